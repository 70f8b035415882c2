import click

from pegwise.cli.options import common
from pegwise.cli.render.output import notice, say, say_json
from pegwise.errors import BadInput
from pegwise.model.counting import Counting
from pegwise.model.inference import infer_game
from pegwise.model.settings import Settings


@click.command("score")
@click.argument("secret")
@click.argument("guess")
@common.game_options
@common.counting_option
@common.json_option
def command(
    secret: str, guess: str, settings: Settings, counting: Counting | None, as_json: bool
) -> None:
    """Score GUESS against SECRET.

    For example: pegwise score 1234 1122
    """
    game, assumed = infer_game(settings, [secret, guess])
    codes = []
    for name, read, text in (
        ("secret", game.read_secret, secret),
        ("guess", game.read_guess, guess),
    ):
        try:
            codes.append(read(text))
        except BadInput as error:
            raise BadInput(f"The {name}: {error}") from None
    clue = game.answer(*codes)
    if as_json:
        say_json({"game": str(game), "feedback": clue.feedback, "won": clue.won})
        return
    if assumed:
        notice(f"Assumed: {'; '.join(assumed)}.")
    words = (counting or Counting.EXACT_MISPLACED).describe(clue.feedback, game.rule)
    say(words + (": that is the code." if clue.won else ""))
