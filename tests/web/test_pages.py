"""The pages in real Chromium. Any error in the console, or any request elsewhere, fails a test."""

import json
import re
from urllib.parse import urlencode

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from browser import launch
from pegwise import Game
from serving import Server

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
LOOKS = {
    "desktop-light": {"color_scheme": "light"},
    "phone-dark": {**PHONE, "color_scheme": "dark"},
}
MARKUP = "<img src=x onerror=a()>"
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(browser, server):
    """Open an address in a browser of its own."""
    contexts, faults = [], []

    def heard(message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            faults.append(message.text)

    def visit(path, url=server.url, **options):
        contexts.append(browser.new_context(reduced_motion="reduce", **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(60_000)
        page.on("console", heard)
        page.on("pageerror", faults.append)
        page.on("request", lambda sent: sent.url.startswith(url) or faults.append(sent.url))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(f"{url}/#/{path}")
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not faults


def check(page):
    """Nothing serious for axe-core, and nothing wider than the screen."""
    found = Axe().run(page).response["violations"]
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    assert not [(each["id"], each["nodes"][0]["html"]) for each in serious]
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose(page, name, value):
    page.get_by_role("combobox", name=name).select_option(value)


def shows(page, title):
    expect(page.get_by_role("heading", name=re.compile(title))).to_be_visible()


def drag_by_finger(page, *ends):
    boxes = [end.bounding_box() for end in ends]
    start, end = ({"x": b["x"] + b["width"] / 2, "y": b["y"] + b["height"] / 2} for b in boxes)
    screen = page.context.new_cdp_session(page)
    for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        page.wait_for_timeout(250)  # Else it is a fling, which takes the next tap to stop.


def guess(page, text):
    played = page.get_by_role("list", name="Your guesses").get_by_role("listitem")
    expect(page.get_by_role("button", name="Guess", exact=True)).to_be_visible()
    rows = played.count()
    page.keyboard.type(f"{text}\n")
    expect(played).to_have_count(rows + 1)
    return played.last.locator(".told").text_content()


@pytest.mark.parametrize("look", LOOKS)
def test_solve_answers_proves_takes_an_edit_and_links_to_it(visit, look):
    page = visit("", **LOOKS[look])
    check(page)
    press(page, "Solve the example")
    shows(page, "The code is 042")
    expect(page.locator(".proof li").first).to_contain_text("Clue")
    page.locator("summary.step").nth(1).click()
    expect(page.locator("details[open] .chips li")).to_have_count(38)
    press(page, "Edit clue 3")
    check(page)
    page.get_by_role("spinbutton", name="Exact").fill("2")
    page.get_by_role("spinbutton", name="Misplaced").fill("0")
    press(page, "Save")
    shows(page, "No code fits")
    again = visit(page.url.split("#/")[1], **LOOKS[look])
    expect(again.locator(".row").nth(2)).to_contain_text("2 exact, 0 misplaced")


def test_one_tap_repairs_the_suspect_row(visit):
    page = visit("solve?" + urlencode({"text": "BYGPR 0 5\nPRBGY 1 0"}), **PHONE)
    expect(page.locator(".suspect .number")).to_have_text("2")
    check(page)
    page.get_by_role("button", name="Likely slip. Change to 1 exact, 4 misplaced").tap()
    shows(page, "18 codes fit")


def test_a_new_puzzle_keeps_its_answer_until_asked_and_bad_text_gets_a_message(visit):
    page = visit("solve")
    press(page, "New puzzle")
    shows(page, "Your turn")
    press(page, "Solve")
    shows(page, "The code is")
    page.get_by_role("textbox").fill(MARKUP)
    press(page, "Solve")
    expect(page.get_by_role("alert")).to_contain_text("no clue", ignore_case=True)
    page.get_by_role("textbox").fill(f"713 1 0\n702 {MARKUP} 9")
    press(page, "Solve")
    expect(page.locator(".warning")).to_contain_text(MARKUP)


def test_a_whole_game_by_keyboard_alone_then_its_review_and_its_score(visit):
    page = visit("solve")

    def tab_to(name):
        for _ in range(60):
            page.keyboard.press("Tab")
            label = "document.activeElement.closest('label') ?? document.activeElement"
            if page.evaluate(f"({label}).textContent").startswith(name):
                return
        pytest.fail(f"Tab does not reach {name}")

    tab_to("Play")
    page.keyboard.press("Enter")
    tab_to("Your name")
    page.keyboard.type(f"{MARKUP}\n")
    position = Game.parse("classic").start()
    while (told := guess(page, code := position.suggest("knuth").guess)) != "the code":
        expect(page.get_by_role("status")).to_contain_text(f"{code}: {told}")
        position = position.after(code, told)
    shows(page, "Cracked in")
    tab_to("Review my moves")
    page.keyboard.press("Enter")
    expect(page.locator(".chart rect")).to_have_count(2 * len(position.clues) + 2)
    check(page)
    tab_to("Scores")
    page.keyboard.press("Enter")
    expect(page.get_by_role("cell", name=MARKUP)).to_be_visible()
    check(page)


def test_tap_and_drag_on_a_phone_with_learning_hints_undo_and_a_reload(visit):
    page = visit("play", **LOOKS["phone-dark"])
    page.get_by_label("Learning mode").check()
    choose(page, "Codemaker", "greedy")
    check(page)
    press(page, "Start")
    drag_by_finger(
        page, page.get_by_role("button", name="2 green", exact=True), page.get_by_label("Place 4")
    )
    for name in ("1 red", "1 red", "2 green"):
        page.get_by_role("button", name=name, exact=True).tap()
    page.get_by_role("button", name="Guess", exact=True).tap()
    shows(page, "256 codes left")
    page.reload()
    expect(page.get_by_role("img", name="1 red, 1 red, 2 green, 2 green")).to_be_visible()
    press(page, "Hint")
    expect(page.locator(".note")).to_contain_text("256 codes left")
    expect(page.get_by_role("button", name="1 red, ruled out")).to_be_visible()
    check(page)
    press(page, "Undo")
    shows(page, "1,296 codes left")


@pytest.mark.parametrize(
    ("game", "variants", "keys", "spoken"),
    [
        ("super", {}, "rgbwc", "1 red, 2 green, 3 blue, 7 white, 8 cyan"),
        ("jotto", {"Feedback": "slots"}, "CRANE", "c, r, a, n, e"),
        ("grand", {}, "r1g2b3o5", "r1, g2, b3, o5"),
        ("grid", {}, "123412341", "1 red, 2 green"),
        ("lock", {"Length": "5", "Symbols": "0-14"}, "1,12,1,0,14", "1, 12, 1, 0, 14"),
        ("classic", {"Blanks in guesses": True}, "1__2", "1 red, blank, blank, 2 green"),
    ],
)
def test_each_kind_of_game_fits_a_phone(visit, game, variants, keys, spoken):
    page = visit("play", **PHONE)
    choose(page, "Game", game)
    page.get_by_text("Variants").click()
    for label, value in variants.items():
        if label == "Feedback":
            choose(page, label, value)
        else:
            page.get_by_label(label).check() if value is True else page.get_by_label(label).fill(
                value
            )
    press(page, "Start")
    guess(page, keys)
    expect(page.get_by_role("img", name=spoken).first).to_be_visible()
    check(page)


def test_a_refused_guess_says_why_and_the_daily_code_is_begun_once(visit):
    page = visit("play")
    choose(page, "Game", "bulls")
    press(page, "Play today’s code")
    shows(page, "The code of")
    page.keyboard.type("1123\n")
    expect(page.get_by_role("alert")).to_contain_text("repeats 1")
    address = page.url
    page.get_by_role("link", name="Play", exact=True).click()
    choose(page, "Game", "bulls")
    press(page, "Play today’s code")
    expect(page).to_have_url(address)


@pytest.mark.parametrize("look", LOOKS)
def test_assist_breaks_a_code_after_a_row_is_corrected(visit, look):
    page, game = visit("assist", **LOOKS[look]), Game.parse("classic")

    def tell(feedback, scope=page):
        for name, count in zip(("Exact", "Misplaced"), feedback, strict=True):
            scope.get_by_role("spinbutton", name=name).fill(str(count))
        page.keyboard.press("Enter")

    shows(page, "Guess 1123")
    tell((0, 0))
    shows(page, "Guess 44")
    check(page)
    press(page, "Edit clue 1")
    tell(game.score("3626", "1123"), page.locator(".editor"))
    expect(page.locator("ol .row")).to_contain_text("1 exact, 1 misplaced")
    for rows in range(1, 7):
        expect(page.locator("ol .row")).to_have_count(rows)
        if (code := page.locator(".answer h2").text_content()[-4:]) == "3626":
            break
        tell(game.score("3626", code))
    press(page, "That is the code")
    shows(page, "Cracked in")


@pytest.mark.parametrize("look", LOOKS)
def test_explore_charts_the_guesses_and_unfolds_the_tree(visit, look):
    clues = json.dumps([{"guess": "1122", "feedback": [1, 0]}])
    page = visit("explore?" + urlencode({"clues": clues, "strategy": "knuth"}), **LOOKS[look])
    expect(page.locator(".splits li")).to_have_count(12)
    expect(page.locator(".node .guess").get_by_role("img")).to_have_accessible_name(
        "1 red, 3 blue, 4 yellow, 4 yellow"
    )
    page.locator("summary.branch").first.click()
    expect(page.locator(".node .node .guess")).to_be_visible()
    check(page)


@pytest.mark.parametrize(
    "path", ["assist?clues=[1]", "assist?game=x", "play/x", "together/x", "scores?game=x"]
)
def test_a_broken_link_gets_a_message(visit, path):
    expect(visit(path).get_by_role("alert").first).not_to_be_empty()


def meet(visit, url, mode, guests):
    host = visit("together", url)
    host.get_by_label("Your name").fill("Ann")
    choose(host, "Kind", mode)
    check(host)
    press(host, "Open a room")
    link = host.get_by_label("Send this link").input_value()
    pages = [visit(link.split("#/")[1], url, **LOOKS["phone-dark"]) for _ in guests]
    for page, name in zip(pages, guests, strict=True):
        page.get_by_label("Your name").fill(name)
        press(page, "Join")
    return host, *pages


def test_a_duel_in_two_browsers_outlives_a_killed_server_and_a_reload(visit, tmp_path):
    with Server(tmp_path / "duel.db") as server:
        ann, ben = meet(visit, server.url, "duel", [MARKUP])
        for page, secret in ((ann, "1234"), (ben, "6655")):
            shows(page, "Set a code")
            page.keyboard.type(f"{secret}\n")
        shows(ann, "Your turn")
        assert guess(ann, "6611") == "2 exact, 0 misplaced"
        expect(ben.locator(".rival")).to_contain_text("2 exact, 0 misplaced")
        server.kill()
        expect(ann.get_by_text("The connection is lost")).to_be_visible()
        server.start()
        ben.reload()
        assert guess(ben, "1243") == "2 exact, 2 misplaced"
        shows(ann, "Your turn")
        guess(ann, "6655")
        shows(ben, "One turn to draw")
        check(ben)
        guess(ben, "1324")
        shows(ann, "You win")
        shows(ben, "Ann wins")
        expect(ann.locator(".rival bdi")).to_have_text(MARKUP)
        check(ann)


def test_in_a_race_rivals_show_pegs_only_and_one_who_leaves_holds_nobody_up(visit, server):
    ann, ben, cat = meet(visit, server.url, "race", ["Ben", "Cat"])
    expect(ann.locator(".rival")).to_have_count(2)
    check(ann)
    press(ann, "Start the race")
    guess(ben, "1122")
    expect(ann.locator(".rival .keys")).to_have_count(1)
    expect(ann.locator(".rival .peg")).to_have_count(0)
    press(cat, "Leave")
    for page in (ann, ben):
        if page.get_by_role("button", name="Give up").count():
            press(page, "Give up")
    expect(ann.locator(".lid .face")).to_have_count(4)
    expect(ann.locator(".rival .peg")).to_have_count(4)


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
        choose(page, "Game", "equations")
        page.get_by_text("Variants").click()
        choose(page, "Length", "6")
        press(page, "Start")
        guess(page, "12/4=3")
        expect(page.get_by_role("img", name="1, 2, /, 4, =, 3")).to_be_visible()
        expect(page.locator(".rows .mark")).to_have_count(6)
        check(page)
        clues = json.dumps([{"guess": "12/4=3", "feedback": [2, 2, 2, 1, 2, 1]}])
        query = urlencode({"game": "equations/pegs=6", "clues": clues})
        shows(visit(f"assist?{query}", server.url), "Guess 12.3=4")
