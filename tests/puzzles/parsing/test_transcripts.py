"""Transcripts, remarks and feedback that is not understood. All were written for the tests."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pegwise import BadInput, solve
from pegwise.model.settings import Settings
from pegwise.operations.read import read
from pegwise.puzzles.parsing.words import split_words

CLUES = [("5071", (0, 2)), ("2846", (1, 0)), ("9350", (1, 1))]
RIDDLE = [
    "517 - one digit is right and it's in the right place",
    "560 - one digit is right but isn't in the right place",
    "745 - two digits are right but aren't in the right place",
]


def clues(text):
    return [(clue.guess, clue.feedback) for clue in solve(text).clues]


@pytest.mark.parametrize(
    "row",
    [
        "My turn: {g}\nCows and bulls? {m} {e}",
        "My turn: {g}\nHow many bulls and cows? {e}{m}",
        "<player> {g}\n<referee> Heard {g}. Score: {e} black, {m} white",
        'Kim plays {g}, the box shows "{e} bulls and {m} cows"',
        "Try {g}\nHow many whites? {m}\nHow many blacks? {e}",
        "{g} yields {e}A{m}B",
    ],
)
def test_transcripts(row):
    assert clues("\n".join(row.format(g=g, e=e, m=m) for g, (e, m) in CLUES)) == CLUES


@given(st.integers(0, 2), st.integers(2, 9), st.sampled_from(["blorp", "hardly", "far", "❌", "☃"]))
def test_a_strange_word_gives_the_same_clues_or_a_warning(row, at, word):
    words = RIDDLE[row].split()
    lines = [*RIDDLE[:row], " ".join([*words[:at], word, *words[at:]]), *RIDDLE[row + 1 :]]
    solution, true = solve("\n".join(lines)), clues("\n".join(RIDDLE))
    found = [(clue.guess, clue.feedback) for clue in solution.clues]
    if word != "❌":  # That sign has a meaning.
        assert found == true or (solution.unread and {*found} < {*true})


@pytest.mark.parametrize("frame", ["{}", "Tuesday teaser\n{}", "{}\nTook me ages!"])
def test_titles_remarks_and_apostrophes_change_nothing(frame):
    text = frame.format("\n".join(RIDDLE).replace("'", ""))
    assert clues(text.replace("its in", "in")) == [
        ("517", (1, 0)),
        ("560", (0, 1)),
        ("745", (0, 2)),
    ]


def test_with_no_clue_read_there_is_no_answer_but_a_way_forward(ask, run):
    text = "517 yksi oikein\n560 ei mitään\n745 yksi oikein\n"
    unread = ask("solve", stdin=text, status=2)["unread"]
    assert unread[1] == {"line": 2, "guess": "560", "text": "ei mitään"}
    assert "'517=?,?' '560=?,?' '745=?,?'" in run("solve", stdin=text).stderr
    puzzle = read([text], Settings()).told("yksi oikein", (1, 0))
    assert (puzzle.lines, len(puzzle.unread)) == ((1, 3), 1)
    with pytest.raises(BadInput, match="No clue could be read"):
        solve("The code has 3 digits.\n" + text)


def test_the_game_comes_from_the_text():
    assert solve("4711 ;1 correct\n0815 ;2 correct").game == "4x10/rule=exact"
    assert solve("We play with 7 colours.\n1122 1 0").game == "4x7"
    assert solve("123 0 1\nFind the unique 3-digit code").game == "3x10"
    assert solve("house - 2\nplant - 1").game == "jotto"


def test_scripts_stay_whole():
    assert split_words("が सही") == ["が", "सही"]
