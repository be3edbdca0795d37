"""Gomoku's options, seats, measures and results."""

from cart.ai.advice import LEVELS
from cart.play.options import Option, Variant, size_option
from cart.play.result import ACCURACY, MOVES, Cause, Measure, Result, Verdict, counted
from cart.play.spec import Spec
from cart.rules.gomoku import OTHER, Gomoku

RULE = Option(
    "rule",
    "Rule",
    {"exact": "Exact five", "freestyle": "Freestyle", "renju": "Renju"},
    "exact",
    always_tagged=True,
    is_rule=True,
)
OPPONENT = Option(
    "opponent",
    "Opponent",
    {**{level: level.title() for level in LEVELS}, "friend": "Two players"},
    "normal",
    always_tagged=True,
)
SIDE = Option(
    "side",
    "You play",
    {"white": "White", "black": "Black"},
    "white",
    "As {}",
    moot_when=("opponent", ("friend",)),
)

# The winner's own moves.
STONES = Measure("stones", "Won in", counted, "Fastest win", less_is_better=True, needs_win=True)
POINTS = Measure("points", "Score", "{}%".format)
PERCENT = {Verdict.WON: 100, Verdict.DRAWN: 50, Verdict.LOST: 0}
FIVES = {"black": Cause.BLACK_FIVE, "white": Cause.WHITE_FIVE}


def computer(variant: Variant) -> str | None:
    """The colour that the computer plays, if it does."""
    return None if variant.value(OPPONENT) == "friend" else OTHER[variant.value(SIDE)]


class GomokuSpec(Spec[Gomoku]):
    name, title = Gomoku.name, "Gomoku"
    rules = (
        "Black starts. Five stones in a row win: across, down or diagonally. Six do not, "
        "except in Freestyle, and for white in Renju. Renju also forbids black six, two open "
        "threes or two fours at once."
    )
    options = (size_option((9, 13, 15, 19, 20), 15), RULE, OPPONENT, SIDE)
    figures = (MOVES._replace(label="Stones"), STONES, ACCURACY)
    bests, trend, averaged = (STONES,), POINTS, (POINTS,)
    rivals = OPPONENT
    headlines = {Verdict.LOST: "You lose"}
    is_dealt = False

    def result(self, game: Gomoku, variant: Variant) -> Result:
        if not game.outcome:
            return Result(Verdict.UNFINISHED, Cause.NONE, {})
        if game.outcome == "draw":
            is_full = len(game.stones) == game.size**2
            verdict, cause = Verdict.DRAWN, Cause.FULL_BOARD if is_full else Cause.NO_LEGAL_POINT
        else:
            verdict = Verdict.LOST if game.outcome == computer(variant) else Verdict.WON
            cause = FIVES[game.outcome]
        if not computer(variant):
            return Result(verdict if verdict is Verdict.DRAWN else Verdict.DECIDED, cause, {})
        measures = {POINTS.key: PERCENT[verdict]}
        if verdict is Verdict.WON:
            measures[STONES.key] = (len(game.moves) + 1) // 2
        return Result(verdict, cause, measures)

    def opponent(self, game: Gomoku, variant: Variant) -> str | None:
        if game.to_move == computer(variant) and not game.outcome:
            return str(variant.value(OPPONENT))
        return None

    def sides(self, variant: Variant) -> tuple[str, ...]:
        return tuple(colour for colour in OTHER if colour != computer(variant))

    def undo_length(self, game: Gomoku, variant: Variant) -> int:
        """The computer's reply goes with the move that it answered."""
        return 2 if OTHER[game.to_move] == computer(variant) else 1
