"""Assist and Explore, in a real browser."""

import json
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from browsing import (
    LOOKS,
    NO_ANSWER,
    PHONE,
    button,
    check,
    go,
    held,
    in_view,
    lose_reply,
    press,
    says,
    shows,
    tap_twice,
)
from pegwise import Game


def rows(page):
    return page.locator(".clues .row")


def tell(scope, feedback):
    for name, count in zip(("Exact", "Misplaced"), feedback, strict=True):
        scope.get_by_role("spinbutton", name=name).fill(str(count))
    scope.get_by_role("spinbutton", name="Misplaced").press("Enter")


@pytest.mark.parametrize("look", LOOKS)
def test_assist_breaks_a_code_after_a_row_is_corrected(visit, look):
    page, game = visit("assist", **LOOKS[look]), Game.parse("classic")
    shows(page, "Guess 1123")
    tell(page, (0, 0))
    shows(page, "Guess 44")
    check(page)
    press(page, "Edit clue 1")
    tell(page.locator(".editor"), game.score("3626", "1123"))
    expect(rows(page)).to_contain_text("1 exact, 1 misplaced")
    for count in range(1, 7):
        expect(rows(page)).to_have_count(count)
        if (code := page.locator(".status h2").text_content()[-4:]) == "3626":
            break
        tell(page, game.score("3626", code))
    press(page, "It won")
    shows(page, "Cracked in")


def test_enter_twice_adds_one_row_and_a_typed_count_stands_alone(visit):
    page = visit("assist")
    shows(page, "Guess 1123")
    exact = page.get_by_role("spinbutton", name="Exact")
    press(page, "Fewer exact")
    exact.click()
    page.keyboard.type("1")
    expect(exact).to_have_value("1")
    with held(page, "next"):
        page.keyboard.type("\n\n")
        says(page, "Thinking…")
    expect(rows(page)).to_have_count(1)
    page.keyboard.press("Enter")
    says(page, "Give what the guess scored")
    expect(rows(page)).to_have_count(1)
    expect(rows(page)).to_contain_text("1 exact, 0 misplaced")


def test_a_row_that_is_lost_on_its_way_comes_back_and_is_added_once(visit):
    page = visit("assist")
    shows(page, "Guess 1123")
    lose_reply(page, "next")
    tell(page, (2, 0))
    says(page, NO_ANSWER)
    expect(page.get_by_role("spinbutton", name="Exact")).to_have_value("2")
    tap_twice(page, "Try again")
    expect(rows(page)).to_have_count(1)


def test_a_variant_another_game_or_another_page_erases_nothing(visit):
    page = visit("assist")
    shows(page, "Guess 1123")
    tell(page, (1, 0))
    expect(rows(page)).to_have_count(1)
    page.get_by_text("Variants").click()
    page.get_by_role("spinbutton", name="Colours").fill("8")
    page.keyboard.press("Tab")
    shows(page, "Assist: .*8 colours")
    expect(rows(page)).to_have_count(1)
    go(page, "Play")
    go(page, "Assist")
    expect(rows(page)).to_have_count(1)
    page.get_by_role("spinbutton", name="Length").fill("5")
    page.keyboard.press("Tab")
    says(page, "They are kept under Earlier games")
    press(page, "Wordle")
    shows(page, "Assist: Wordle")
    page.get_by_role("button", name="1 row").click()
    expect(rows(page)).to_contain_text("1 exact, 0 misplaced")


def test_wordle_by_typing_and_tapping_in_hard_mode_to_a_review(visit):
    page, game = visit("assist", **PHONE), Game.parse("wordle")
    press(page, "Wordle")
    shows(page, "Assist: Wordle")
    page.get_by_label("Hard mode").first.check()
    shows(page, "Assist: .*hard")
    page.keyboard.type("crane\n")
    says(page, "Tap each tile")
    for place, mark in enumerate(game.score("shard", "crane"), 1):
        for _ in range(mark):
            page.get_by_role("button", name=f"Place {place}").tap()
    press(page, "Add row")
    says(page, "Likeliest: ")
    shows(page, "The likeliest answers")
    advised = page.locator(".status h2").text_content()[-5:]
    assert (advised[2], "r" in advised) == ("a", True)
    in_view(page.locator(".status h2"), rows(page), button(page, "Add row"))
    check(page)
    page.keyboard.type("shard")
    press(page, "It won")
    shows(page, "Cracked in 2 guesses")
    press(page, "Review my moves")
    shows(page, "Move by move")
    check(page)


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


@pytest.mark.parametrize("path", ["assist?clues=[1]", "assist?game=x", "explore?game=classic/x=1"])
def test_a_broken_link_gets_a_message_and_a_game(visit, path):
    page = visit(path)
    expect(page.get_by_role("alert")).to_contain_text("could not be opened")
    expect(button(page, "Add row")).to_be_visible()
