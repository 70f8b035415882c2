"""Playing alone, and the scores, in a real browser."""

import json
import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from browsing import (
    LANDSCAPE,
    LOOKS,
    MARKUP,
    NO_ANSWER,
    PHONE,
    button,
    check,
    go,
    guess,
    held,
    in_view,
    lose_reply,
    own_game,
    played,
    press,
    says,
    secret_of,
    shows,
    tap_twice,
)
from pegwise import Game
from serving import Server


def drag_by_finger(page, *ends):
    boxes = [end.bounding_box() for end in ends]
    start, end = ({"x": b["x"] + b["width"] / 2, "y": b["y"] + b["height"] / 2} for b in boxes)
    screen = page.context.new_cdp_session(page)
    for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        page.wait_for_timeout(250)  # Else it is a fling, which takes the next tap to stop.


def classic(visit, **options):
    page = visit("play", **options)
    press(page, "Play Classic")
    shows(page, "Guess 1")
    return page


def wrong(server, page, code="1111", other="2222"):
    return code if secret_of(server, page) != code else other


def test_a_whole_game_by_keyboard_alone_then_its_name_its_review_and_its_score(visit, own):
    page = visit("solve", own().server.url)

    def tab_to(name):
        label = "document.activeElement.closest('label') ?? document.activeElement"
        for _ in range(60):
            page.keyboard.press("Tab")
            if page.evaluate(f"({label}).ariaLabel ?? ({label}).textContent").startswith(name):
                return
        pytest.fail(f"Tab does not reach {name}")

    for name in ("Play", "Play Classic"):
        tab_to(name)
        page.keyboard.press("Enter")
    position = Game.parse("classic").start()
    while (told := guess(page, code := position.suggest("knuth").guess)) != "the code":
        expect(page.get_by_role("status")).to_contain_text(f"{code}: {told}")
        position = position.after(code, told)
    shows(page, "Cracked in")
    tab_to("Your name")
    page.keyboard.type(f"{MARKUP}\n")
    says(page, f"Your score is saved as {MARKUP}")
    tab_to("Review my moves")
    page.keyboard.press("Enter")
    expect(page.locator(".chart rect")).to_have_count(2 * len(position.clues) + 2)
    says(page, "Perfect play averages 4.34 guesses")
    check(page)
    tab_to("Scores")
    page.keyboard.press("Enter")
    expect(page.get_by_role("cell", name=MARKUP)).to_be_visible()
    check(page)


def test_tap_and_drag_on_a_phone_with_learning_hints_undo_and_a_reload(visit):
    page = visit("play", **LOOKS["phone-dark"])
    expect(page.locator(".gallery .peg").first).to_be_in_viewport()
    check(page)
    own_game(page, "classic", {"Learning mode": True, "Codemaker": "greedy"})
    in_view(button(page, "2 green"))
    drag_by_finger(page, button(page, "2 green"), page.get_by_label("Place 4"))
    for name in ("1 red", "1 red", "2 green", "Guess"):
        button(page, name).tap()
    shows(page, "256 codes left")
    page.reload()
    expect(played(page).get_by_role("img", name="1 red, 1 red, 2 green, 2 green")).to_be_visible()
    press(page, "Hint")
    expect(page.locator(".note")).to_contain_text("256 codes left")
    expect(page.get_by_role("button", name="1 red, ruled out")).to_be_visible()
    in_view(page.locator(".note"), page.locator(".row.active"), played(page))
    check(page)
    press(page, "Undo")
    shows(page, "1,296 codes left")


@pytest.mark.parametrize(
    ("game", "variants", "legend", "keys", "spoken"),
    [
        ("super", {}, "Exact: ", "rgbwc", "1 red, 2 green, 3 blue, 7 white, 8 cyan"),
        ("bulls", {}, "Cow: ", "0123", "0, 1, 2, 3"),
        ("wordle", {"Hard mode": True}, "Elsewhere: ", "CRANE", "c, r, a, n, e"),
        ("jotto", {"Feedback": "slots"}, "Absent: ", "CRANE", "c, r, a, n, e"),
        ("grand", {}, "Blue", "r1g2b3o5", "r1, g2, b3, o5"),
        ("grid", {}, "column", "123412341", "1 red, 2 green"),
        (
            "lock",
            {"Length": "5", "Symbols": "0-14"},
            "Misplaced: ",
            "1,12,1,0,14",
            "1, 12, 1, 0, 14",
        ),
        ("classic", {"Blanks in guesses": True}, "blanks", "1__2", "1 red, blank, blank, 2 green"),
        ("classic", {"Length": "10", "Colours": "15"}, "10 pegs from 0-14", "2345678923", "2"),
    ],
)
def test_each_kind_of_game_is_explained_and_fits_a_phone(
    visit, game, variants, legend, keys, spoken
):
    for _ in range(3):  # The secret is random, and a lucky guess leaves no active row to measure.
        page = visit("play", **PHONE)
        own_game(page, game, variants)
        expect(page.locator(".how")).to_contain_text(legend)
        in_view(page.locator(".example .row").first, page.locator(".row.active"))
        check(page)
        if guess(page, keys) != "the code":
            break
    expect(played(page).get_by_role("img", name=spoken)).to_be_visible()
    for pegs in (played(page), page.locator(".row.active")):
        assert pegs.locator(".peg").first.bounding_box()["width"] >= 24
    check(page)


@pytest.mark.parametrize(("screen", "text"), [(PHONE, 100), (PHONE, 150), (LANDSCAPE, 100)])
def test_the_last_row_and_the_result_stay_in_view_even_after_a_double_tap(
    visit, server, screen, text
):
    page = classic(visit, **screen)
    page.evaluate(f"document.documentElement.style.fontSize = '{text}%'")
    for _ in range(8):
        guess(page, wrong(server, page))
    in_view(page.locator(".status h2"), played(page).last, page.locator(".row.active"))
    check(page)
    address = page.url
    page.keyboard.type(secret_of(server, page))
    tap_twice(page, "Guess")
    shows(page, "Cracked in 9")
    in_view(page.locator(".status h2"), played(page).last)
    assert page.url == address
    check(page)


def test_a_slow_move_is_shown_as_pending_and_keeps_what_is_typed_meanwhile(visit):
    page = visit("play")
    own_game(page, "classic", {"Codemaker": "greedy"})
    shows(page, "Guess 1")
    with held(page, "matches/*/moves"):
        page.keyboard.type("1122\n\n34")
        says(page, "Sending your guess…")
    expect(played(page)).to_have_count(1)
    guess(page, "56")
    expect(played(page).last.get_by_role("img")).to_have_accessible_name(re.compile("^3.*4.*5.*6"))


def test_a_hanging_move_times_out_and_a_move_sent_again_counts_once(visit, server):
    page = classic(visit)
    page.clock.install()
    with held(page, "matches/*/moves"):
        page.keyboard.type(f"{wrong(server, page)}\n")
        says(page, "Sending your guess…")
        page.clock.fast_forward(20_000)
        says(page, NO_ANSWER)
    press(page, "Try again")
    expect(played(page)).to_have_count(1)
    guess(page, wrong(server, page))
    lose_reply(page, "matches/*/moves")
    press(page, "Undo")
    press(page, "Try again")
    expect(played(page)).to_have_count(1)
    page.reload()
    shows(page, "Guess 2 ")


def test_a_game_whose_first_reply_is_lost_is_begun_once_and_is_listed_later(visit, own):
    api = own("matches=1")
    page = visit("play", api.server.url, **PHONE)
    lose_reply(page, "matches")
    press(page, "Play Bulls and Cows")
    press(page, "Try again")
    shows(page, "Guess 1")
    page.keyboard.type("1123\n")
    expect(page.get_by_role("alert")).to_contain_text("repeats 1")
    page.keyboard.press("Backspace")
    page.reload()
    guess(page, wrong(api.server, page, "1023", "4567"))
    go(page, "Play")
    expect(page.locator(".unfinished")).to_contain_text("after 1 guess")
    check(page)
    page.locator(".unfinished").get_by_role("link").click()
    expect(played(page)).to_contain_text("bull")
    press(page, "Give up")
    says(page, "You gave up.")
    press(page, "Review my moves")
    says(page, "Perfect play averages 5.21 guesses")


def test_the_daily_code_is_played_once_and_today_has_its_table(visit, own):
    server = own().server
    page = visit("play", server.url, **PHONE)
    tap_twice(page, "Today’s code of Classic")
    guess(page, wrong(server, page))
    guess(page, secret_of(server, page))
    address = page.url
    page.get_by_label("Your name").fill("👩‍👩‍👧 می‌خواهم")
    press(page, "Save")
    says(page, "Your score is saved")
    page.go_back()
    page.evaluate("localStorage.removeItem('pegwise.seats')")
    own_game(page, "classic", {"Length": "4"}, "Play today’s code")
    shows(page, "Cracked in 2")
    assert page.url == address
    go(page, "Scores")
    shows(page, "Classic: today’s code")
    says(page, "1 of 1 game won")
    says(page, "Your place: 1 of 1")
    says(page, "👩‍👩‍👧 می‌خواهم")
    check(page)
    assert page.locator(".scroller").evaluate("each => each.scrollWidth <= each.clientWidth")


def test_lies_are_shown_at_the_end(visit):
    page = visit("play")
    own_game(page, "classic", {"Lies": "1", "Codemaker": "greedy"})
    guess(page, "1122")
    press(page, "Give up")
    says(page, re.compile("The codemaker (never lied|lied in row 1)"))


@pytest.mark.parametrize(
    ("path", "told"), [("play/x", "may be mistyped"), ("scores?game=x", "not played here")]
)
def test_a_broken_link_gets_a_message(visit, path, told):
    expect(visit(path).get_by_role("alert")).to_contain_text(told)


def test_the_theme_can_be_chosen_and_is_remembered(visit):
    page = visit("scores", color_scheme="light")
    press(page, "Dark theme")
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(21, 24, 27)")
    check(page)


@pytest.mark.usefixtures("installed_equations")
def test_a_game_from_another_package_is_offered_played_and_advised(visit, tmp_path):
    with Server(tmp_path / "equations.db") as server:
        page = visit("play", server.url, **PHONE)
        own_game(page, "equations", {"Length": "6"})
        code = wrong(server, page, "12/4=3", "12/3=4")
        guess(page, code)
        expect(page.get_by_role("img", name=", ".join(code))).to_be_visible()
        expect(page.locator(".rows .mark")).to_have_count(6)
        check(page)
        clues = json.dumps([{"guess": "12/4=3", "feedback": [2, 2, 2, 1, 2, 1]}])
        query = urlencode({"game": "equations/pegs=6", "clues": clues})
        shows(visit(f"assist?{query}", server.url), "Guess 12.3=4")
