"""What a request may hold. A code is text, as on the command line."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from pegwise.errors import blaming
from pegwise.games.inference import admitting
from pegwise.model.game import Clue, GameSpec
from pegwise.model.position import GameState
from pegwise.play.seats import MAX_NAME
from pegwise.web.server_limits import MAX_CLUES, MAX_TEXT, game_named

MAX_NAME_OF_GAME = 400

GameName = Annotated[str, Field(max_length=MAX_NAME_OF_GAME, examples=["classic", "bulls/pegs=5"])]
CodeText = Annotated[str, Field(max_length=700, examples=["1122"])]
Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME)]
Count = Annotated[int, Field(ge=0, le=1000)]
StrategyName = Literal["auto", "simple", "knuth", "expected", "entropy", "parts"]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class ClueBody(Body):
    guess: CodeText
    feedback: list[Count] | Literal["win"] = Field(examples=[[1, 0]])

    def read(self, game: GameSpec, number: int) -> Clue:
        with blaming(f"Clue {number}"):
            guess = game.read_played(self.guess)
            return game.checked_clue(
                guess, None if self.feedback == "win" else tuple(self.feedback)
            )


class PuzzleBody(Body):
    text: str = Field(max_length=MAX_TEXT, examples=["713 1 0\n702 0 1\n357 0 2"])
    game: GameName | None = None
    edits: dict[int, ClueBody] = Field(
        default={}, max_length=MAX_CLUES, description="Clues, by number, in place of those read."
    )
    clues: list[int | ClueBody] | None = Field(
        default=None,
        max_length=MAX_CLUES,
        description="All the clues to use, each the number of one that was read or a new one.",
    )


class AnswerBody(PuzzleBody):
    code: CodeText


class NewPuzzleBody(Body):
    game: GameName = "lock"
    difficulty: Literal["easy", "medium", "hard"] | None = None


class PositionBody(Body):
    game: GameName = "classic"
    clues: list[ClueBody] = Field(default=[], max_length=MAX_CLUES)
    consistent: bool = Field(default=False, description="Only guesses that could be the secret.")

    def position(self) -> GameState:
        game = admitting(game_named(self.game), [clue.guess for clue in self.clues])
        return GameState(game, tuple(c.read(game, n) for n, c in enumerate(self.clues, 1)))


class AdviceBody(PositionBody):
    strategy: StrategyName = "auto"


class ScoreboardBody(PositionBody):
    sort: Literal["entropy", "worst", "expected", "parts", "guess"] = "entropy"
    limit: int = Field(default=12, ge=1, le=50)


class NewMatchBody(Body):
    game: GameName = "classic"
    mode: Literal["solo", "duel", "race"] = "solo"
    name: Name = "Player"
    rows: int | None = Field(default=None, ge=1, le=MAX_CLUES)
    rounds: int = Field(default=1, ge=1, le=9)
    codemaker: Literal["fixed", "greedy", "exact"] = "fixed"
    consistent: bool = False
    learning: bool = False
    daily: bool = Field(default=False, description="The code that everyone gets today (UTC).")


class SeatBody(Body):
    name: Name


class MoveBody(Body):
    kind: Literal[
        "guess", "secret", "hint", "undo", "give_up", "start", "leave", "ready", "wait", "rename"
    ]
    code: CodeText = ""
    name: Name = Field(default="Player", description="For `rename`.")
    row: Count | None = Field(
        default=None,
        description="How many guesses you have made. With it, a move sent twice counts once.",
    )
