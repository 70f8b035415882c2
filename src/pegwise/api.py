"""The library's public face. Codes go in and come out as text; the layers below are private."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from random import Random
from typing import TypedDict, Unpack

from pegwise.errors import BadInput
from pegwise.evaluation import evaluate as evaluation
from pegwise.evaluation.evaluate import Evaluation
from pegwise.evaluation.optimum import Optimum, optimum_of
from pegwise.limits import Limits
from pegwise.model import game as games
from pegwise.model import position as positions
from pegwise.model.codes import Feedback
from pegwise.model.counting import Counting
from pegwise.model.rules.custom import Scorer
from pegwise.model.settings import Settings, parse_game
from pegwise.model.words import WordList
from pegwise.puzzles import solve as solving
from pegwise.puzzles.generation import generator
from pegwise.puzzles.generation.writing import Style
from pegwise.puzzles.parsing.reader import read_clue, read_reply, read_text
from pegwise.puzzles.parsing.rows import Reading
from pegwise.puzzles.proofs import explanation
from pegwise.puzzles.puzzle import Puzzle, make_puzzle
from pegwise.puzzles.report import Solution, report
from pegwise.search.exact.objective import SearchOptions, read_first, usual_objective
from pegwise.search.exact.optimise import optimise
from pegwise.search.partitions.scoreboard import Split, scoreboard
from pegwise.search.static.guess_lists import StaticPlay, static_play
from pegwise.search.trees import verification
from pegwise.search.trees.formats import load_tree
from pegwise.search.trees.verification import Verdict
from pegwise.strategies.advice import Choice, advise
from pegwise.strategies.catalogue import Player

_USUAL = Limits()


class StrategyOptions(TypedDict, total=False):
    """The options of a strategy, as keywords."""

    first: str | None
    consistent: bool
    scan: int | None
    max_guesses: int | None
    width: int | None
    noise: float | None


@dataclass(frozen=True, repr=False)
class Game:
    """Secrets, guesses and a rule. `str(game)` is a name that `Game.parse` reads back."""

    _game: games.GameSpec

    @classmethod
    def parse(cls, name: str, *, words: Iterable[str] | PathLike[str] | None = None) -> "Game":
        """A preset or a size, with any changes: `classic`, `4x10n`, `bulls/pegs=5/rule=exact`.

        `words` replaces the English list: the words themselves, or the path of a file of them.
        """
        if isinstance(words, str | PathLike):
            return cls(parse_game(name, WordList.load(Path(words))))
        return cls(parse_game(name, None if words is None else WordList.parse("\n".join(words))))

    def with_rule(self, function: Scorer) -> "Game":
        """The same codes, scored by `function(secret, guess)`: a whole number, or a tuple of them.

        A code is given to it as a string, or as a tuple if a symbol is longer than one character.
        """
        return Game(replace(self._game.settings, rule=function).build())

    def __str__(self) -> str:
        return str(self._game)

    def __repr__(self) -> str:
        return f"Game.parse({str(self)!r})"

    @property
    def pegs(self) -> int:
        return self._game.pegs

    @property
    def symbols(self) -> tuple[str, ...]:
        return self._game.alphabet.symbols

    @property
    def size(self) -> int:
        """How many secrets there are."""
        return self._game.secrets.size

    def code_at(self, index: int) -> str:
        """The secret with this index in lexicographic order. The secrets are not listed."""
        return self._game.write(self._game.secrets.code_at(index))

    def index_of(self, code: str) -> int:
        return self._game.secrets.index_of(self._game.read_secret(code))

    def score(self, secret: str, guess: str) -> Feedback:
        return self._game.rule.score(self._game.read_secret(secret), self._game.read_guess(guess))

    def start(self) -> "Position":
        return Position(positions.GameState(self._game))


@dataclass(frozen=True, repr=False)
class Position:
    """A game with its clues. It never changes: `after` gives a new one."""

    _position: positions.GameState

    def __repr__(self) -> str:
        return f"{self.game!r}.start()" + "".join(f".after{clue!r}" for clue in self.clues)

    @property
    def game(self) -> Game:
        return Game(self._position.game)

    @property
    def clues(self) -> tuple[tuple[str, Feedback], ...]:
        return tuple((self._position.game.write(c.guess), c.feedback) for c in self._position.clues)

    @property
    def count(self) -> int:
        """How many codes fit the clues."""
        return self._position.count(_USUAL)

    def after(self, guess: str, feedback: Iterable[int] | int | str) -> "Position":
        """The feedback is its numbers, or text in any notation, such as `1A2B` or `win`."""
        game = self._position.game
        text = str(feedback) if isinstance(feedback, str | int) else ",".join(map(str, feedback))
        try:
            clue = game.clue(
                game.read_guess(guess), read_reply(text, game, Counting.EXACT_MISPLACED)
            )
        except BadInput as error:
            raise BadInput(f"Clue {len(self.clues) + 1}: {error}") from None
        return Position(self._position.after(clue))

    def candidates(self, limit: int = solving.USUAL_LIMIT) -> list[str]:
        """The first codes that fit, in order."""
        return list(
            map(self._position.game.write, self._position.filter(max(limit, 0), _USUAL).first)
        )

    def suggest(
        self,
        strategy: str = "auto",
        *,
        seed: int | None = None,
        limits: Limits = _USUAL,
        **habits: Unpack[StrategyOptions],
    ) -> Choice:
        player = Player(strategy, **habits)
        return advise(self._position, player.for_game(self._position.game), Random(seed), limits)

    def scoreboard(self, *, consistent: bool = False, limits: Limits = _USUAL) -> list[Split]:
        """How the guesses split the codes that fit, one guess for each class under symmetry."""
        return scoreboard(self._position, limits, consistent).splits

    def explain(self, *, limits: Limits = _USUAL) -> list[str]:
        """A proof of all that the clues settle, a sentence a step, indented inside case splits."""
        lines = explanation.explain(self._position.game, self._position.clues, limits)
        return ["  " * line.depth + line.text for line in lines]


@dataclass(frozen=True)
class Generated:
    """A puzzle with exactly one answer and no clue to spare. `solve` reads its text back."""

    text: str
    clues: tuple[tuple[str, Feedback], ...]
    answer: str
    difficulty: str


def solve(
    puzzle: str | Iterable[str],
    game: Game | str | None = None,
    *,
    feedback: str | None = None,
    limit: int = solving.USUAL_LIMIT,
    limits: Limits = _USUAL,
) -> Solution:
    """Solve a text as people post it, or a list of clues such as `713=1,0`.

    Clues that contradict each other are no error: the count is 0, and the repairs say why.
    """
    read = _read(puzzle, game, feedback)
    read.require_clues().position()
    return report(solving.solve(read, limit, limits))


def evaluate(
    game: Game | str,
    strategy: str = "auto",
    *,
    sample: int | None = None,
    codemaker: str = "fixed",
    seed: int | None = None,
    limits: Limits = _USUAL,
    **habits: Unpack[StrategyOptions],
) -> Evaluation:
    """Play a strategy against every secret, or against `sample` of them."""
    player = Player(strategy, **habits)
    return evaluation.evaluate(_inner(game), player, sample, seed, limits, codemaker)


def compare(
    game: Game | str,
    strategies: Iterable[str] = evaluation.COMPARED,
    *,
    sample: int | None = None,
    codemaker: str = "fixed",
    seed: int | None = None,
    limits: Limits = _USUAL,
    **habits: Unpack[StrategyOptions],
) -> list[Evaluation]:
    """Evaluate each strategy on the same secrets."""
    names = [strategies] if isinstance(strategies, str) else strategies
    players = [Player(name, **habits) for name in names]
    return evaluation.compare(_inner(game), players, sample, seed, limits, codemaker)


def optimal(
    start: Position | Game | str,
    objective: str | None = None,
    *,
    max_guesses: int | None = None,
    consistent: bool = False,
    first: str | None = None,
    width: int | None = None,
    checkpoint: str | PathLike[str] | None = None,
    scheduler: str | None = None,
    limits: Limits = _USUAL,
) -> Optimum:
    """Search for the best strategy. Out of time or interrupted, it returns the best so far."""
    position = (
        start._position if isinstance(start, Position) else positions.GameState(_inner(start))
    )
    objective = usual_objective(position) if objective is None else objective
    search = SearchOptions(
        objective, max_guesses, consistent, read_first(position, first, consistent), width
    )
    journal = None if checkpoint is None else Path(checkpoint)
    return optimum_of(optimise(position, search, limits, journal, scheduler), search)


def verify(path: str | PathLike[str], *, limits: Limits = _USUAL) -> Verdict:
    """Replay a saved tree against every secret."""
    return verification.verify(load_tree(Path(path)), limits)


def static(
    game: Game | str, guesses: Iterable[str] = (), *, seed: int = 0, limits: Limits = _USUAL
) -> StaticPlay:
    """Find a short list of guesses that identifies every secret, or check the one given."""
    return static_play(_inner(game), list(guesses), Random(seed), limits)


def generate(
    game: Game | str,
    count: int = 1,
    *,
    clues: int | None = None,
    difficulty: str | None = None,
    notation: str = "prose",
    language: str = "en",
    seed: int | None = None,
    limits: Limits = _USUAL,
) -> list[Generated]:
    inner, style = _inner(game), Style(notation, language)
    style.check(inner)
    return [
        Generated(
            style.text(inner, riddle.clues),
            Position(positions.GameState(inner, riddle.clues)).clues,
            inner.write(riddle.answer),
            riddle.difficulty,
        )
        for riddle in generator.generate(inner, count, clues, difficulty, Random(seed), limits)
    ]


def _inner(game: Game | str) -> games.GameSpec:
    return parse_game(game) if isinstance(game, str) else game._game


def _read(puzzle: str | Iterable[str], game: Game | str | None, feedback: str | None) -> Puzzle:
    settings = game._game.settings if isinstance(game, Game) else Settings(game=game)
    reading = read_text(puzzle, settings) if isinstance(puzzle, str) else Reading()
    for clue in () if isinstance(puzzle, str) else puzzle:
        reading.extend(read_clue(clue, settings))
    return make_puzzle(reading, settings, None if feedback is None else Counting.parse(feedback))
