"""Sets of codes as Python integers, a bit for each secret: an intersection is one `&`."""

from collections.abc import Callable, Sequence
from functools import partial, reduce
from itertools import accumulate
from operator import and_

import numpy as np

from pegwise.model.codes import Codes, Mask
from pegwise.model.game import Clue, GameSpec
from pegwise.threads import in_threads

CodeSet = int


def code_sets(
    game: GameSpec, tests: Sequence[Callable[[Codes], Mask]], threads: int = 1
) -> list[CodeSet]:
    """For each test, the secrets that pass it. Bits follow the order of the secrets, with gaps."""

    def pack(block: Codes) -> list[bytes]:
        return [np.packbits(test(block), bitorder="little").tobytes() for test in tests]

    packed = zip(*in_threads(pack, game.secrets.blocks(), threads), strict=True)
    return [int.from_bytes(b"".join(parts), "little") for parts in packed]


def clue_sets(game: GameSpec, clues: Sequence[Clue], threads: int = 1) -> list[CodeSet]:
    return code_sets(game, [partial(game.fits, clue=clue) for clue in clues], threads)


def everything(game: GameSpec) -> CodeSet:
    return code_sets(game, [lambda block: np.ones(block.shape[1], bool)])[0]


def common(start: CodeSet, sets: Sequence[CodeSet]) -> CodeSet:
    return reduce(and_, sets, start)


def irreducible(start: CodeSet, sets: Sequence[CodeSet]) -> list[int]:
    """Which of the sets it takes to leave nothing of `start`: none to spare, and early ones first.

    Together they must leave nothing. The set at which nothing is left cannot be done without.
    """
    needed: list[int] = []
    while left := common(start, [sets[at] for at in needed]):
        emptied = (at for at, each in enumerate(accumulate(sets, and_, initial=left)) if not each)
        needed.append(next(emptied) - 1)
    return needed
