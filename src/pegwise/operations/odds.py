"""The likeliest secrets, where some are likelier than others."""

from pegwise.limits import Limits
from pegwise.model.codes import each_code
from pegwise.model.position import GameState
from pegwise.operations.solution import Odds


def likeliest(position: GameState, most: int, limits: Limits) -> list[Odds] | None:
    """`None` in a game without weights."""
    if not position.game.secrets.is_weighted:
        return None
    codes, weights = position.likeliest(limits)
    chances = (weights[:most] / max(weights.sum(), 1)).tolist()
    return list(map(Odds, map(position.game.write, each_code(codes[:, :most])), chances))
