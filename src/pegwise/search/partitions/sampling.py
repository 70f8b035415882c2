"""Samples that need no randomness, so that a search gives the same answer every time."""

from pegwise.model.codes import Codes, as_codes
from pegwise.model.space import Space


def spread(size: int, picks: int) -> list[int]:
    """Up to `picks` rising indices below `size`, one from each equal stretch, starting with 0.

    The offset within a stretch follows the golden ratio: a fixed step would fall in with the
    order of the codes and pick only those with the same ending.
    """
    picks = min(picks, size)
    ends = [pick * size // picks for pick in range(picks + 1)] if picks else []
    return [
        ends[pick] + ((pick * 2654435761 & 0xFFFFFFFF) * (ends[pick + 1] - ends[pick]) >> 32)
        for pick in range(picks)
    ]


def thinned(codes: Codes, picks: int) -> Codes:
    return codes if codes.shape[1] <= picks else codes.take(spread(codes.shape[1], picks), axis=1)


def sample_of(space: Space, picks: int) -> Codes:
    if space.size <= 50 * picks:  # Listing is that much quicker than finding codes one by one.
        return thinned(space.listed(), picks)
    return as_codes([space.code_at(index) for index in spread(space.size, picks)], space.pegs)
