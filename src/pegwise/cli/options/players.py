"""The options that choose a player. Apart from the others, so that `solve` loads no strategy."""

from dataclasses import fields

from pegwise.cli.options.common import group, option, with_options
from pegwise.strategies.catalogue import STRATEGIES, Player
from pegwise.strategies.codemakers import CODEMAKERS

_NAMES = ", ".join(STRATEGIES)
_HABITS = (
    option("--first", "Always open with this guess.", "GUESS"),
    option("--consistent", "Guess only codes that could be the secret."),
    option("--scan", "Try only a sample: N of the candidates and N other guesses.", "N"),
    option(
        "--max-guesses",
        "With auto, lookahead or optimal: play to win within N guesses in all.",
        "N",
    ),
    option("--width", "With lookahead: how many guesses to try at each position.", "N"),
    option(
        "--noise", "With bayesian: the chance that a feedback is wrong (0.05).", "P", type=float
    ),
)

player_options = group(
    "player",
    Player,
    option(
        "--strategy", f"One of {_NAMES}; or the file of a tree.", "S", STRATEGIES, default="auto"
    ),
    *_HABITS,
)
PLAYER_FIELDS = tuple(field.name for field in fields(Player))
habit_options = group("player", Player, *_HABITS)
strategies_option = with_options(
    option(
        "--strategy strategies",
        f"Repeat it, or list with commas: {_NAMES}.",
        "S",
        STRATEGIES,
        multiple=True,
    )
)
sample_option = with_options(option("--sample", "Play N random secrets instead of all.", "N"))
codemaker_option = with_options(
    option(
        "--codemaker",
        "fixed keeps a secret; greedy and exact change it, true to every answer so far.",
        "WHO",
        CODEMAKERS,
        default="fixed",
    )
)
