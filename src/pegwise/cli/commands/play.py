import shlex
from dataclasses import replace

import click

from pegwise.cli.interactive.breaking import say_how_to_guess, take_turn
from pegwise.cli.interactive.prompts import agrees
from pegwise.cli.interactive.saving import Table, at_the_table
from pegwise.cli.options import common, matches, players
from pegwise.cli.render.boards import Drawing
from pegwise.cli.render.output import say
from pegwise.cli.render.reviews import say_review
from pegwise.errors import counted, listed
from pegwise.evaluation.evaluate import new_seed
from pegwise.limits import Limits
from pegwise.model.settings import Settings
from pegwise.play.match import Match, Seat
from pegwise.play.review import review
from pegwise.play.terms import Terms


@click.command("play")
@click.argument("game_id", required=False, metavar="[ID]")
@common.game_options
@matches.rows_option
@players.codemaker_option
@common.with_options(
    common.option("--consistent", "Refuse a guess that cannot be the code."),
    common.option(
        "--learn", "Show the codes left and what is certain, and warn of wasted guesses."
    ),
    common.option("--name", "Your name in the high scores.", "NAME", default="You"),
)
@common.seed_option
@matches.resume_option
@common.limit_options()
def command(
    game_id: str | None,
    settings: Settings,
    rows: int | None,
    codemaker: str,
    consistent: bool,
    learn: bool,
    name: str,
    seed: int | None,
    resume: bool,
    limits: Limits,
) -> None:
    """Break a code. With the ID of a friend's game, you get the same one.

    For example: pegwise play --game jotto --learn
    """
    if resume:
        matches.refuse_other_terms("A saved game")
    elif game_id:
        matches.refuse_other_terms("A game id", "learn", "name", "words")
        terms = replace(Terms.from_id(game_id, settings.words), learning=learn)
    else:
        game = settings.build()
        seed, rows = matches.seed_and_rows(game, seed, rows)
        terms = Terms(game, seed, "solo", rows, codemaker, consistent, learn)
    if not resume:
        terms.check(limits)
    with at_the_table(resume) as table:
        if resume:
            table.resume("solo")
        else:
            table.begin(Match.begin(terms, Seat(name)))
        while _play(table, limits):
            again = replace(table.match.terms, seed=new_seed())
            table.begin(Match.begin(again, *table.match.seats))


def _play(table: Table, limits: Limits) -> bool:
    """One game to its end. Returns whether another is wanted."""
    terms, drawing = table.match.terms, Drawing(table.match.terms)
    is_first = True
    while table.match.phase != "over":
        position = table.match.boards[0].position
        drawing.board(position)
        if is_first:
            say_how_to_guess(drawing, is_alone=True)
        if terms.learning:
            drawing.knowledge(position, limits)
        take_turn(table, 0, drawing, limits)
        is_first = False

    board = table.match.boards[0]
    drawing.board(board.position)
    _say_end(table.match, drawing)
    say(f"A friend gets the same game with: pegwise play {shlex.quote(terms.id)}")
    if board.guesses and agrees("Review it?"):
        say_review(review(board.position, limits, terms.consistent), terms.game)
    return agrees("Play again?")


def _say_end(match: Match, drawing: Drawing) -> None:
    board, secret = match.boards[0], match.revealed(0)
    assert secret
    if board.is_won:
        aids = f" (assisted: {', '.join(sorted(board.aids))})" if board.aids else ""
        drawing.line((f"You cracked it in {counted(board.guesses, 'guess')}", "bold"), f"{aids}.")
    else:
        verb = "was" if match.terms.codemaker == "fixed" else "could still have been"
        lead = "" if board.gave_up else "Out of rows. "
        drawing.line(f"{lead}The code {verb} ", drawing.code(secret), ".")
    if match.terms.game.lies:
        lies = [f"row {number}" for number in board.position.misscored(secret)]
        say(f"The codemaker lied in {listed(lies)}." if lies else "The codemaker never lied.")
