"""What is particular to words, shapes, grids, lies, shifting codemakers and a user's own rule."""

from contextlib import suppress
from functools import cache
from itertools import combinations, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pegwise
import plain
from pegwise.limits import Limits
from pegwise.model.counting import Counting
from pegwise.model.position import Position
from pegwise.model.settings import parse_game
from pegwise.model.words import WordList
from pegwise.puzzles.languages import LANGUAGES
from pegwise.puzzles.parsing.reader import read_reply
from pegwise.strategies.catalogue import STRATEGIES
from pegwise.strategies.codemakers import Shifting


@pytest.mark.parametrize(
    ("game", "secret", "guess", "feedback"),
    [
        ("jotto", "steal", "least", [5]),
        ("jotto", "apple", "PAPER", [4]),
        ("jotto/any-letters", "crane", "aeiou", [2]),
        ("jotto/rule=slots", "abbey", "babes", [1, 1, 2, 2, 0]),
        ("jotto/rule=slots", "crane", "eerie", [0, 0, 1, 0, 2]),
        ("classic/blanks", "1123", "_1_2", [1, 1]),
        ("grand", "r1g2b3y4", "r1 b3 o5 y2", [1, 1, 1]),
        ("grand", "r1g2b3y4", "g1 r1 o5 o5", [0, 1, 0]),  # The white peg has used the first place.
        ("grid", "123/412/341", "132 412 111", [1, 2, 3, 0, 1, 0, 2, 0, 1, 0, 2, 0]),
    ],
)
def test_worked_examples(ask, game, secret, guess, feedback):
    found = ask("score", secret, guess, "--game", game)
    assert (found["feedback"], found["won"]) == (feedback, False)


def test_an_anagram_rules_the_guess_out_and_only_win_wins(ask):
    found = ask("solve", "--game", "jotto", "least=5")["solutions"]
    assert "steal" in found
    assert "least" not in found
    assert ask("solve", "--game", "jotto", "least=win")["solutions"] == ["least"]


@pytest.mark.parametrize("length", range(3, 9))
def test_english_has_common_secrets_and_more_guesses(length):
    game = parse_game(f"jotto/pegs={length}")
    assert 400 < game.secrets.size < game.guesses.size
    assert not game.guess_objection(game.secrets.sample(Random(length)))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "Élève\r\n\r\narbre\r\nARBRE  \r\nchat\r\nplage",
        "word,count\nélève,12\narbre,7\nplage,3\n",
        "élève, arbre, plage",
        "# French\n3\nélève/S\narbre/S\nplage 17\naujourd'hui\n",
    ],
)
def test_a_word_list_reads_as_people_save_it(ask, tmp_path, text, encoding):
    (path := tmp_path / "mots.txt").write_bytes(text.encode(encoding))
    found = ask("solve", "--game", "jotto", "--words", path, "PLAGE=2")
    assert found["solutions"] == ["arbre", "élève"]


def test_accents_are_the_same_however_they_are_composed():
    assert WordList.parse("e\u0301te\u0301") == WordList.parse("ÉTÉ")
    with pytest.raises(pegwise.BadInput, match="élève is"):
        pegwise.Game.parse("jotto", words=["élève", "arbre"]).score("arbre", "eleve")


def test_a_tree_carries_its_word_list(ask, run, tmp_path):
    (words := tmp_path / "words.txt").write_text("kissa\nkoira\nsäile\nleipä\n", "utf-8")
    tree = tmp_path / "tree.json"
    name = ask("evaluate", "--game", "jotto", "--words", words, "--out", tree)["game"]
    words.unlink()
    assert ask("verify", tree)["games"] == ask("evaluate", "--strategy", tree)["games"] == 4
    assert "--words" in run("next", "--game", name).stderr


@pytest.mark.parametrize(
    ("args", "told"),
    [
        ("score crane aeiou --game jotto", "--any-letters"),
        ("next --game jotto --pegs 9", "3 to 8 letters"),
        ("next --game jotto --symbols a-f", "letters from its words"),
        ("score 1234 1_23 --game classic", "--blanks"),
        ("score 1_34 1123 --game classic --blanks", "only a guess"),
        ("next --blanks --rule difference", "no blanks"),
        ("next --game grid --pegs 5", "--grid"),
        ("next --game grid --grid 9x9", "too many places"),
        ("next --game grand --shapes 1", "2 to 9 shapes"),
        ("next --game grand r1g2b3y4=3,1,0", "two places"),
        ("next --game grid 111222333=1,0,0,0,0,0,0,0,0,0,0,0", "the rows have 1 exact"),
        ("next --game jotto --rule slots crane=22221", "nowhere else"),
        ("next --game jotto --rule slots crane=2200", "5 numbers"),
        ("next --lies 10", "0 to 9 lies"),
        ("evaluate --game super --lies 1", "--sample"),
        ("evaluate --game super --codemaker exact", "--codemaker greedy"),
        ("evaluate --codemaker sly", "fixed, greedy or exact"),
        ("optimal --lies 1 --objective mean", "--objective worst"),
    ],
)
def test_refusals_name_the_way_out(run, args, told):
    result = run(*args.split())
    assert result.exit_code == 2
    assert told in result.stderr


def test_columns_in_another_order_are_not_misread(run):
    result = run("solve", "-", "--game", "grand", stdin="Guess,White,Black,Blue\nr1g2b3y4,1,0,2")
    assert (result.exit_code, "order black, white and blue" in result.stderr) == (2, True)


def test_a_word_that_is_also_a_label_is_a_guess(ask):
    found = ask("solve", "-", "--game", "jotto", stdin="My game\n1. GUESS - 1\ntrial: 2\nround 3")
    assert [clue["guess"] for clue in found["clues"]] == ["guess", "trial", "round"]


def despite_lies(game, clues):
    def lies(code):
        wrong = [clue for clue in clues if game.answer(code, clue.guess) != clue]
        return 99 if any(clue.won or clue.guess == code for clue in wrong) else len(wrong)

    return [code for code in plain.codes(game, game.secrets) if lies(code) <= game.lies]


@given(st.sampled_from(["3x4/lies=1", "3x3/lies=2", "3x3/rule=common/lies=1"]), st.randoms())
def test_lies_keep_the_codes_that_contradict_few_enough_clues(name, rng):
    game, limits = parse_game(name), Limits()
    position = Position(game)
    position.candidates(limits)
    for _ in range(rng.randrange(6)):
        position = position.after(game.answer(game.secrets.sample(rng), game.guesses.sample(rng)))
    expected = despite_lies(game, position.clues)
    assert Position(game, position.clues).sift(99, limits).first == expected
    assert list(map(tuple, position.candidates(limits).T.tolist())) == expected
    assert [c for c in plain.codes(game, game.secrets) if position.allows(c)] == expected
    guess = game.guesses.sample(rng)
    for reply in position.replies(guess, limits):
        assert reply.count(limits) == len(despite_lies(game, reply.clues)) > 0


def test_solve_and_next_name_the_lie(ask, run):
    clues = "713=1,0 702=0,1 357=1,1 891=0,0 915=0,1 520=2,0 253=1,2 623=2,0 524=2,0".split()  # noqa: SIM905
    assert ask("solve", *clues, status=1)["count"] == 0
    found = ask("solve", *clues, "--lies", 1)
    assert (found["solutions"], found["lies"]) == (["523"], [[{"clue": 3, "feedback": [0, 2]}]])
    assert ask("next", *clues, "--lies", 1)["lies"] == [3]
    assert (
        "clue 3 was a lie (truly 0 exact, 2 misplaced)" in run("next", *clues, "--lies", 1).stdout
    )


def plain_worst(game):
    """The least worst case, by trying every guess and every answer."""
    guesses = plain.codes(game, game.guesses)

    def after(state, guess, told):
        kept = ((c, n - (game.rule.score(c, guess) != told)) for c, n in state if c != guess)
        return frozenset((code, left) for code, left in kept if left >= 0)

    @cache
    def wins(state, left):
        return len(state) <= left or (
            left > 1
            and any(all(wins(after(state, g, f), left - 1) for f in game.replies) for g in guesses)
        )

    start = frozenset((code, game.lies) for code in plain.codes(game, game.secrets))
    return next(left for left in range(1, 20) if wins(start, left))


@pytest.mark.parametrize("name", ["2x3/lies=1", "3x2/lies=1", "2x4n/lies=1", "2x3/lies=2"])
def test_the_search_with_lies_finds_the_least_worst_case(name):
    found = pegwise.optimal(name)
    assert (found.worst, found.proven) == (plain_worst(parse_game(name)), True)


def test_a_static_list_against_a_liar_leaves_one_code_whatever_he_says():
    game = parse_game("2x3/lies=1")
    guesses = [game.read_guess(guess) for guess in pegwise.static("2x3/lies=1").guesses]
    for secret, (at,) in product(
        plain.codes(game, game.secrets), combinations(range(len(guesses)), 1)
    ):
        for told in game.replies if guesses[at] != secret else []:
            clues = [game.answer(secret, guess) for guess in guesses]
            clues[at] = game.clue(guesses[at], told)
            assert despite_lies(game, clues) == [secret]
    assert not pegwise.static("2x3/lies=1", pegwise.static("2x3").guesses).identifies


@pytest.mark.parametrize("strategy", [name for name in STRATEGIES if name != "random"])
def test_the_exact_codemaker_holds_every_strategy_to_five_guesses(strategy):
    limits = Limits(seconds=0.05)
    result = pegwise.evaluate(
        "classic", strategy, codemaker="exact", sample=2, seed=1, limits=limits
    )
    assert (result.codemaker, sum(result.histogram[:4])) == ("exact", 0)


@given(st.sampled_from(["3x3", "2x4", "3x3/rule=common", "2x3/lies=1"]), st.randoms())
def test_a_shifting_codemaker_stays_true_to_some_code(name, rng):
    game, limits = parse_game(name), Limits()
    for exact in (False, True):
        position, codemaker = Position(game), Shifting(exact)
        while not position.is_won:
            guess = rng.choice(despite_lies(game, position.clues))
            position = position.after(codemaker.answer(position, guess, rng, limits))
        assert len(despite_lies(game, position.clues)) == 1
    assert len(position.clues) >= _worst(name)


_worst = cache(lambda name: plain_worst(parse_game(name)))


def higher_or_lower(secret, guess):
    return sum(s == g for s, g in zip(secret, guess, strict=True)), secret > guess


@pytest.mark.parametrize("strategy", [name for name, each in STRATEGIES.items() if each.lists])
def test_a_plain_function_is_a_rule_for_every_listing_strategy(strategy):
    game = pegwise.Game.parse("3x4").with_rule(higher_or_lower)
    assert pegwise.evaluate(game, strategy, seed=1).games == 64


def test_a_plain_function_plays_as_the_rule_that_it_copies():
    classic = pegwise.Game.parse("3x5")
    copy = classic.with_rule(cache(classic.score))
    assert pegwise.optimal(copy).total == 451
    assert pegwise.evaluate(copy, "knuth").histogram == pegwise.evaluate(classic, "knuth").histogram
    assert (
        pegwise.solve(["123=1,1"], copy).solutions == pegwise.solve(["123=1,1"], classic).solutions
    )


@pytest.mark.parametrize("result", ["high", -1, 0.5, None, ()])
def test_a_function_that_returns_no_count_is_refused(result):
    with pytest.raises(pegwise.BadInput, match="whole number"):
        pegwise.evaluate(pegwise.Game.parse("2x2").with_rule(lambda secret, guess: result))


@pytest.mark.parametrize(
    ("game", "text", "read"),
    [
        ("jotto", "# Saved: 2026\nCRANE - 2 letters\nmoist: one", [[2], [1]]),
        ("jotto/rule=slots", "crane\n⬛🟨⬛⬛🟩\nMOIST .g...", [[0, 1, 0, 0, 2], [0, 2, 0, 0, 0]]),
        ("grand", "r1 g2 b3 y4  1 0 2\nr1r1g2o5: 1 black 1 blue", [[1, 0, 2], [1, 0, 1]]),
        ("grid", "123 412 341 10 02 11 / 11 10 02", [[1, 0, 0, 2, 1, 1, 1, 1, 1, 0, 0, 2]]),
    ],
)
def test_clues_as_people_write_them(ask, game, text, read):
    found = ask("solve", "-", "--game", game, stdin=text)
    assert ([clue["feedback"] for clue in found["clues"]], found["ignored"]) == (read, [])


def test_a_guess_without_its_feedback_is_named(ask):
    found = ask("solve", "-", "--game", "jotto", stdin="crane\nmoist 1\nbuild,")
    assert [each["line"] for each in found["ignored"]] == [1, 3]


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_a_bare_number_word_is_never_read_as_another_number(language):
    for number, forms in enumerate(language.numbers.split()[:6]):
        for word, name in product(forms.split("/"), ("jotto", "super")):
            with suppress(pegwise.BadInput):
                assert sum(read_reply(word, parse_game(name), Counting.EXACT_MISPLACED)) == number


def test_a_board_too_large_to_list_takes_blanks(ask):
    clues = "--game", "10x10", "--blanks", "__________=0,0", "01234_____=1,2"
    for strategy in ("auto", "hill-climbing"):
        assert "_" not in ask("next", *clues, "--strategy", strategy, "--time-limit", 0.1)["guess"]
