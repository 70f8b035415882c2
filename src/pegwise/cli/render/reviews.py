"""A review in words."""

from pegwise.cli.render.output import say, say_table, strong
from pegwise.errors import counted
from pegwise.model.codes import Feedback
from pegwise.model.counting import Counting
from pegwise.model.game import GameSpec
from pegwise.operations.review import Review


def say_review(
    review: Review, game: GameSpec, counting: Counting = Counting.EXACT_MISPLACED
) -> None:
    def figure(value: float | None, exact: bool, sign: str = "") -> str:
        return "?" if value is None else f"{'' if exact else '~'}{round(value, 2) + 0.0:{sign}.2f}"

    def told(feedback: Feedback) -> str:
        rule = game.rule
        return rule.describe(feedback) if rule.marks else rule.write(counting.write(feedback, rule))

    rows = [
        (
            number,
            game.show(game.read_code(move.guess)) + ("" if move.possible else "*"),
            "win" if move.won else told(move.feedback),
            move.before or "?",
            move.after or "?",
            "the same" if move.best == move.guess else game.show(game.read_code(move.best)),
            figure(move.cost, move.exact),
            figure(move.luck, move.exact, "+"),
        )
        for number, move in enumerate(review.moves, 1)
    ]
    header = ("Move", "Guess", "Told", "Before", "After", "Best guess", "Cost", "Luck")
    say_table(header, rows, "><<>><>>")
    if not all(move.possible for move in review.moves):
        say("* could not have been the code.")
    if review.luck is None:
        say("This board is too large to count its codes, so a move cannot be priced.")
        return
    say("Cost and luck are in guesses." + ("" if review.exact else " ~ marks an estimate."))
    par, cost = figure(review.par, review.exact), figure(review.cost, review.exact)
    luck = f"{'saved' if review.luck >= 0 else 'added'} {figure(abs(review.luck), review.exact)}"
    taken = f": {counted(len(rows), 'guess')}" if review.moves[-1].won else " so far"
    say(strong(f"Perfect play averages {par}. Your choices added {cost}, and luck {luck}{taken}."))
