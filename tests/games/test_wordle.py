"""Wordle as its players use it."""

import pytest

import pegwise
from pegwise import BadInput, Contradiction, Game, Match

WORDLE = Game.parse("wordle")
CLUES = (("crane", (0, 1, 0, 0, 0)), ("sport", (0, 0, 1, 1, 0)))


@pytest.mark.parametrize("word", ["joust", "admin", "intro", "saute", "morph", "kebab"])
def test_rare_clipped_and_accented_words_can_be_the_secret(word):
    assert WORDLE.code_at(WORDLE.index_of(word)) == word


@pytest.mark.parametrize("pegs", [3, 11])
def test_every_length_gives_advice(pegs):
    assert len(Game.parse("wordle", pegs=pegs).start().suggest().guess) == pegs


def test_the_likeliest_words_come_first_with_their_odds(ask):
    answer = ask("solve", "crane=.....", "moist=.g.gg")
    odds = {each["code"]: each["probability"] for each in answer["likeliest"]}
    assert list(odds) == answer["solutions"]
    assert odds["boost"] > odds["joust"] > 0
    assert sum(odds.values()) == pytest.approx(1)
    assert ask("next", "crane=.....", "moist=.g.gg")["likeliest"] == answer["likeliest"]


def test_the_only_one_says_of_which_list(run):
    for command in ("solve", "next"):
        said = run(command, "--game", "jotto/rule=slots", "crane=.....", "moist=.g.gg").stdout
        assert "only one of Pegwise's 3,456 common words" in said
        assert "joust" in said


def test_a_missing_word_is_named_before_any_slip(run):
    clues = "--game", "jotto/rule=slots", "crane=.....", "moist=.g.gg", "boost=.g.gg"
    said = run("solve", *clues).stdout
    assert said.index("may be missing") < said.index("joust") < said.index("slip")
    for command in ("next", "review", "scoreboard"):
        result = run(command, *clues)
        assert (result.exit_code, "fits: joust" in result.stderr) == (1, True)


@pytest.mark.parametrize("game", ["wordle", "jotto/rule=slots"])
@pytest.mark.parametrize("guess", ["qzxjk", "qzxjñ"])
def test_the_guess_of_a_clue_may_be_any_letters(game, guess):
    assert "cloth" in Game.parse(game).start().after(guess, ".....").candidates(10**5)


@pytest.mark.parametrize(
    "text",
    [
        "crane ⬛🟨⬛⬛⬛\nsport ⬛⬛🟨🟨⬛",
        "⬜🟦⬜⬜⬜ CRANE\n⬜⬜🟦🟦⬜ SPORT",
        "crane\n.y...\nsport\n..yy.",
        "1. CRANE: 01000\n2. SPORT: 00110",
        "C R A N E - bybbb\nS P O R T - bbyyb",
        "crane grey, yellow, grey, grey, grey\nsport gray gray yellow yellow gray",
        "Wordle 1,234 X/6\n\n⬛🟨⬛⬛⬛\n⬛⬛🟨🟨⬛\n\ncrane\nsport",
        "My words: crane, sport\n⬛🟨⬛⬛⬛\n⬛⬛🟨🟨⬛",
        "Guess 1: crane ⬛🟨⬛⬛⬛ Guess 2: sport ⬛⬛🟨🟨⬛",
        "⬛🟨⬛⬛⬛ ||crane||\n⬛⬛🟨🟨⬛ >!sport!<",
        "crane :black_large_square::large_yellow_square:"
        + ":black_large_square:" * 3
        + "\nsport ⬛⬛🟨🟨⬛",
    ],
)
@pytest.mark.parametrize("game", [None, "wordle"])
def test_marks_as_players_write_them(text, game):
    position = pegwise.read(text, game)
    assert (str(position.game), position.clues) == ("wordle", CLUES)


def test_marks_are_never_reduced_to_counts():
    assert pegwise.read(["crane=⬛⬛🟨⬛🟩"]).clues == (("crane", (0, 0, 1, 0, 2)),)
    assert pegwise.read(["crane=🟩🟨⬛⬛⬛"]).clues == (("crane", (2, 1, 0, 0, 0)),)
    assert pegwise.read("1234 ⬛🟩⬛🟨").clues == (("1234", (0, 2, 0, 1)),)
    with pytest.raises(BadInput, match="a mark for each place"):
        pegwise.read(["crane=⬛⬛🟨⬛🟩"], "jotto")


def test_a_grid_without_its_words_is_refused():
    with pytest.raises(BadInput, match="2 rows of marks and 0 words"):
        pegwise.read("Wordle 5 2/6\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩")


def test_a_review_takes_the_words_of_a_won_game(ask):
    review = ask("review", "qzxjk", "moist", "joust", "--time-limit", 0.1)
    assert [move["feedback"] for move in review["moves"]] == [
        [0, 0, 0, 1, 0],
        [0, 2, 0, 2, 2],
        [2, 2, 2, 2, 2],
    ]
    assert review["par"] + review["cost"] - review["luck"] == pytest.approx(3, abs=1e-4)


def test_hard_mode_in_play_advice_and_review():
    hard = Game.parse("wordle/hard")
    match = Match(hard, secret="those")
    match.guess("crane")
    with pytest.raises(BadInput, match="moist"):
        match.guess("moist")
    assert match.guess("slate") == (1, 0, 0, 1, 2)
    assert hard.start().after("batch", ".gggg").suggest().guess.endswith("atch")
    assert not WORDLE.start().after("batch", ".gggg").suggest().guess.endswith("atch")
    with pytest.raises(BadInput, match="Move 2"):
        pegwise.review(hard.start().after("crane", "....g").after("moist", ".y.yy"))


def test_words_inline_on_standard_input_and_from_two_lists(ask, run, tmp_path):
    (tmp_path / "more.txt").write_text("pardon\n")
    clue = "harbor=3", "--rule", "exact"
    lists = "--words", "harbor,garden", "--words", tmp_path / "more.txt"
    assert ask("solve", *clue, *lists)["solutions"] == ["pardon"]
    assert "pardon" in run("solve", *clue, "--words", "-", stdin="garden\npardon\n").stdout
    assert "only once" in run("solve", "--words", "-", stdin="garden\npardon\n").stderr


def test_a_word_is_found_without_its_accents():
    game = Game.parse("wordle", words=["árbol", "perro", "gatos"])
    assert game.start().after("arbol", "ggggg").candidates() == ["árbol"]


def test_against_plays_only_the_secrets_given(ask, tmp_path):
    (tmp_path / "secrets.txt").write_text("joust\nCLOTH\nqzxjk\ncloth\n")
    result = ask("evaluate", "--game", "wordle", "--against", tmp_path / "secrets.txt")
    assert (result["games"], result["unreachable"]) == (2, ["qzxjk"])
    assert result["mean"] == result["total"] / 2
    assert pegwise.evaluate("3x3", against=["123", "321", "999"]).unreachable == ("999",)
    with pytest.raises(BadInput, match="No code of the list"):
        pegwise.evaluate("3x3", against=["999"])


def test_a_scoreboard_fits_a_terminal(run):
    for clues in (["crane=....g"], ["crane=.....", "moist=.g.gg"]):
        lines = run("scoreboard", *clues).stdout.splitlines()
        assert max(len(line) for line in lines if not line.startswith("Game")) <= 80


def test_no_secret_at_all_is_still_a_contradiction():
    with pytest.raises(Contradiction, match="may be missing"):
        WORDLE.start().after("qzxjk", "gggg.").suggest()
