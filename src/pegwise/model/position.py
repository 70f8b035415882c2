"""A game with the clues so far. The clues are the state; candidates are derived from them."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random

import numpy as np

from pegwise.errors import BadInput, Contradiction, TooLarge, amount, option, quoted
from pegwise.limits import Limits
from pegwise.model import hard_mode, listing
from pegwise.model.codes import Code, Codes, Keys, Mask, Weights, as_column, code_in, each_code
from pegwise.model.game import Clue, GameSpec
from pegwise.threads import in_threads

_UNLISTED = (
    f"Under the rules pegs and exact, without lies, {option('strategy', 'auto')} needs no list."
)


def contradiction_after(number: int) -> Contradiction:
    return Contradiction(
        f"No code fits: nothing is left after clue {number}. "
        "Check that clue and those before it; solving them shows the likely slip."
    )


@dataclass(frozen=True)
class Filtered:
    """How many codes were left after each clue and at the end, and the first of those."""

    remaining: tuple[int, ...]
    count: int
    first: list[Code]


@dataclass(frozen=True)
class GameState:
    """Immutable: `after` gives a new position, so going back is keeping the old one."""

    game: GameSpec
    clues: tuple[Clue, ...] = ()
    _cache: list[Codes] = field(default_factory=list, compare=False, repr=False)

    @property
    def is_won(self) -> bool:
        return any(clue.won for clue in self.clues)

    def after(self, clue: Clue) -> "GameState":
        after = GameState(self.game, (*self.clues, clue))
        for codes in self._cache:
            true = self.game.outcomes(codes, as_column(clue.guess))
            kept, _ = self._survivors(true, self.game.outcome_of(clue), self._lies_told(codes))
            after._cache.append(codes.compress(kept, axis=1))
        return after

    def lie_counts(self, codes: Codes) -> Keys:
        """How many lies each code would imply; more than are allowed if it is ruled out."""
        game, counts = self.game, np.zeros(codes.shape[1], np.int32)
        for clue in self.clues:
            true = game.outcomes(codes, as_column(clue.guess))
            counts += game.lies_needed(true, game.outcome_of(clue))
        return counts

    def replies(self, guess: Code, limits: Limits) -> Iterator["GameState"]:
        """Each position that the guess can lead to, the won one included."""
        game, candidates = self.game, self.candidates(limits)
        true, lies = game.outcomes(candidates, as_column(guess)), self._lies_told(candidates)
        if lies is not None and (lies < game.lies).any():
            told = game.all_outcomes
            parts = [np.flatnonzero(self._survivors(true, each, lies)[0]) for each in told]
        else:  # The parts do not overlap, so one sort finds them all.
            order = np.argsort(true, kind="stable")
            parts = np.split(order, np.flatnonzero(np.diff(true[order])) + 1)
            told = [int(true[part[0]]) for part in parts if len(part)]
        for outcome, part in zip(told, parts, strict=False):
            if len(part):
                clues = (*self.clues, game.clue_for(guess, outcome))
                yield GameState(game, clues, [candidates.take(part, axis=1)])

    def misscored(self, code: Code) -> dict[int, Clue]:
        """The clues that this code contradicts, by number, each as the code would have it."""
        true = ((clue, self.game.answer(code, clue.guess)) for clue in self.clues)
        return {number: mine for number, (clue, mine) in enumerate(true, 1) if mine != clue}

    def allows(self, code: Code) -> bool:
        """Whether the code could be the secret."""
        if self.game.secret_objection(code):
            return False
        wrong = self.misscored(code)
        is_about_a_win = any(mine.won or self.clues[n - 1].won for n, mine in wrong.items())
        return len(wrong) <= self.game.lies and not is_about_a_win

    def legal(self, guesses: Codes) -> Codes:
        """Those of some guesses that may be played now."""
        if not (self.game.hard and self.clues):
            return guesses
        return guesses.compress(hard_mode.legal(self.clues, guesses), axis=1)

    def objection(self, guess: Code) -> str | None:
        """Why one of the game's guesses may not be played now, as the end of a sentence."""
        return hard_mode.objection(self.game, self.clues, guess) if self.game.hard else None

    def require_legal(self, guess: Code) -> Code:
        if objection := self.objection(guess):
            raise BadInput(f"{quoted(self.game.write(guess))} {objection}.")
        return guess

    def weights(self, limits: Limits) -> Weights:
        """Of the candidates."""
        return self.game.secrets.weights_of(self.candidates(limits))

    def likeliest(self, limits: Limits) -> tuple[Codes, Weights]:
        """The candidates, the likeliest first and else in order, and their weights."""
        weights = self.weights(limits)
        order = np.argsort(-weights, kind="stable")
        return self.candidates(limits).take(order, axis=1), weights[order]

    def draw(self, rng: Random, limits: Limits) -> Code:
        """A candidate by chance, each as likely as its weight says."""
        candidates, ends = self.require_candidates(limits), self.weights(limits).cumsum()
        return code_in(candidates, int(np.searchsorted(ends, rng.randrange(ends[-1]), "right")))

    def count(self, limits: Limits) -> int:
        """How many codes fit. They need not fit in memory."""
        if self._cache:
            return int(self._cache[0].shape[1])
        return self.filter(0, limits).count

    def filter(self, keep: int, limits: Limits) -> Filtered:
        """Pass every secret through the clues, keeping at most `keep` of those that fit.

        It keeps the first, or with weights the likeliest.
        """
        if not (keep and self.game.secrets.is_weighted):
            return self._filtered(keep, limits)
        return replace(
            self._filtered(0, limits), first=each_code(self.likeliest(limits)[0][:, :keep])
        )

    def _filtered(self, keep: int, limits: Limits) -> Filtered:
        secrets = self.game.secrets
        if not self.clues:
            first = [secrets.code_at(index) for index in range(min(keep, secrets.size))]
            return Filtered((), secrets.size, first)
        remaining, first = np.zeros(len(self.clues), np.int64), []
        for counts, block in self._filtered_blocks(limits):
            remaining[: len(counts)] += counts
            first += each_code(block[:, : keep - len(first)])
        return Filtered(tuple(remaining.tolist()), int(remaining[-1]), first)

    def blocks(self, limits: Limits) -> Iterator[Codes]:
        """The codes that fit, in order, a few at a time."""
        return (block for _, block in self._filtered_blocks(limits))

    def candidates(self, limits: Limits) -> Codes:
        """The codes that fit, in order."""
        if not self._cache:
            if not self.clues:
                self._require_room(self.game.secrets.size, limits)
            blocks, count = [], 0
            for block in self.blocks(limits):
                blocks.append(block)
                count += block.shape[1]
                self._require_room(count, limits)
            self._cache[:] = [np.concatenate(blocks, axis=1)]
        return self._cache[0]

    def require_candidates(self, limits: Limits) -> Codes:
        """The codes that fit; a contradiction is an error."""
        candidates = self.candidates(limits)
        if not candidates.size:
            if not self.game.secrets.size:
                raise Contradiction("No code meets the conditions. Check them.")
            raise contradiction_after(self.filter(0, limits).remaining.index(0) + 1)
        return candidates

    def _require_room(self, count: int, limits: Limits) -> None:
        limits.require_memory(
            2 * count * self.game.pegs,  # Joining the blocks holds each code twice.
            "Listing the codes that fit",
            f"Give more clues. {_UNLISTED}",
        )

    def _filtered_blocks(self, limits: Limits) -> Iterator[tuple[list[int], Codes]]:
        size = self.game.secrets.size
        if size > listing.MOST_AT_ALL:
            raise TooLarge(
                f"This game has {amount(size)} codes, and Pegwise goes through at most "
                f"{amount(listing.MOST_AT_ALL)}. Use a smaller game. {_UNLISTED}"
            )
        done = 0
        for counts, block in in_threads(
            self._filter_block, self.game.secrets.blocks(), limits.threads
        ):
            done += counts[0]
            limits.report("Checking the codes", done, max(size, 1))
            yield counts[1:], block

    def _filter_block(self, block: Codes) -> tuple[list[int], Codes]:
        game, counts = self.game, [block.shape[1]]
        lies = GameState(game)._lies_told(block)
        for clue in self.clues:
            true = game.outcomes(block, as_column(clue.guess))
            kept, lies = self._survivors(true, game.outcome_of(clue), lies)
            block = block.compress(kept, axis=1)
            counts.append(block.shape[1])
            if not block.size:
                break
        return counts, block

    def _lies_told(self, codes: Codes) -> Keys | None:
        return self.lie_counts(codes) if self.game.lies else None

    def _survivors(self, true: Keys, told: int, lies: Keys | None) -> tuple[Mask, Keys | None]:
        """Which codes survive an answer, by their true outcomes; and the lies that those imply."""
        if lies is None:
            return true == told, None
        lies = lies + self.game.lies_needed(true, told)
        kept = lies <= self.game.lies
        return kept, lies[kept]
