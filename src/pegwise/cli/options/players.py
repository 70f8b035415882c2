"""The options that choose a player. Apart from the others, so that `solve` loads no strategy."""

from dataclasses import fields

from pegwise.cli.options.common import flag, group, with_options
from pegwise.operations.players import CODEMAKERS, STRATEGIES, Player, StrategyOptions

_NAMES = ", ".join(STRATEGIES)
_OPTIONS = tuple(
    flag(
        f"--{each.name.replace('_', '-')}",
        each.metadata["help"],
        each.metadata["metavar"],
        type=float if each.type == float | None else None,
    )
    for each in fields(StrategyOptions)
)

player_options = group(
    "player",
    Player,
    flag("--strategy", f"One of {_NAMES}; or the file of a tree.", "S", STRATEGIES, default="auto"),
    *_OPTIONS,
)
PLAYER_FIELDS = tuple(field.name for field in fields(Player))
strategy_options = group("player", Player, *_OPTIONS)
strategies_option = with_options(
    flag(
        "--strategy strategies",
        f"Repeat it, or list with commas: {_NAMES}.",
        "S",
        STRATEGIES,
        multiple=True,
    )
)
sample_option = with_options(flag("--sample", "Play N random secrets instead of all.", "N"))
codemaker_option = with_options(
    flag(
        "--codemaker",
        "fixed keeps a secret; greedy and exact change it, true to every answer so far.",
        "WHO",
        CODEMAKERS,
        default="fixed",
    )
)
