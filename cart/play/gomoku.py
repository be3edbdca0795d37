"""Gomoku's options, seats, measures and results."""

from typing import Any

from cart.ai.advice import LEVELS
from cart.play import swap2
from cart.play.options import Option, Variant, size_option
from cart.play.result import ACCURACY, MOVES, Cause, Measure, Result, Verdict, counted
from cart.play.spec import Seating, Spec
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
OPENING = Option(
    "opening",
    "Opening",
    {"free": "Free", "you_open": "Swap2, you open", "they_open": "Swap2, they open"},
    "free",
    about=(
        "Swap2 is how tournaments begin. One player places three stones. The other takes a "
        "colour, or adds two stones and lets the first one choose."
    ),
)
SIDE = Option(
    "side",
    "You play",
    {"white": "White", "black": "Black"},
    "white",
    "As {}",
    moot_when={OPPONENT.key: ("friend",), OPENING.key: ("you_open", "they_open")},
)

# The winner's own moves.
STONES = Measure(
    "stones",
    "Won in",
    counted,
    "Fastest win",
    less_is_better=True,
    needs_win=True,
    phrase="won in {}",
)
POINTS = Measure("points", "Score", "{}%".format)
PERCENT = {Verdict.WON: 100, Verdict.DRAWN: 50, Verdict.LOST: 0}
FIVES = {"black": Cause.BLACK_FIVE, "white": Cause.WHITE_FIVE}


def computer(variant: Variant) -> str | None:
    """The colour that the computer plays, if it does."""
    return None if variant.value(OPPONENT) == "friend" else OTHER[variant.value(SIDE)]


def _is_swap2(variant: Variant, game: Gomoku) -> bool:
    return variant.value(OPENING) != "free" and game.options["start"] is None


def _opening_words(variant: Variant, turn: swap2.Turn, game: Gomoku, is_players: bool) -> str:
    """The player's own turn is put as a request."""
    count = len(game.moves)
    stone = f"stone {count + 1} of {swap2.FIRST_STONES if turn.is_openers else swap2.ALL_STONES}"
    if not (computer(variant) is None or is_players):
        rival = OPPONENT.names[variant.value(OPPONENT)]
        return f"{rival} is choosing…" if turn.choices else f"{rival} is placing {stone}…"
    who = "Swap2" if computer(variant) else f"Player {1 if turn.is_openers else 2}"
    if not turn.choices:
        return f"{who}: place {stone}, {game.to_move}"
    return f"{who}: choose a colour. White moves next"


def _colours_words(variant: Variant, openers: str, side: str) -> str:
    if computer(variant):
        rival = OPPONENT.names[variant.value(OPPONENT)]
        return f"You are {side.title()}, and {rival} is {OTHER[side].title()}"
    return f"Player 1 is {openers.title()}, and Player 2 is {OTHER[openers].title()}"


class GomokuSpec(Spec[Gomoku]):
    name, title = Gomoku.name, "Gomoku"
    rules = (
        "Black starts. Five stones in a row win: across, down or diagonally. Six do not, "
        "except in Freestyle, and for white in Renju. Renju also forbids black six, two open "
        "threes or two fours at once."
    )
    options = (size_option((9, 13, 15, 19, 20), 15), RULE, OPPONENT, SIDE, OPENING)
    figures = (MOVES._replace(label="Stones played"), STONES, ACCURACY)
    bests, trend, averaged = (STONES,), POINTS, (POINTS,)
    rivals = OPPONENT
    headlines = {Verdict.LOST: "You lose"}
    is_dealt, has_study_board = False, True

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

    def seating(self, variant: Variant, answers: tuple[str, ...], game: Gomoku) -> Seating:
        if not _is_swap2(variant, game):
            return Seating(variant)
        opens, ply = variant.value(OPENING) == "you_open", len(game.moves)
        if turn := swap2.turn(ply, answers):
            is_players = turn.is_openers == opens
            side = game.to_move if is_players else OTHER[game.to_move]
            openers = game.to_move if turn.is_openers else OTHER[game.to_move]
            words = _opening_words(variant, turn, game, is_players)
        else:
            openers = swap2.openers_colour(answers)
            side = openers if opens else OTHER[openers]
            is_news = ply <= swap2.stones_before_last(answers) + 1
            words = _colours_words(variant, openers, side) if is_news else ""
        seated = self.variant(dict(variant.choices) | {OPENING.key: "free", SIDE.key: side})
        return Seating(seated, turn is not None, turn.choices if turn else {}, openers, words)

    def answers_before(self, ply: int, answers: tuple[str, ...]) -> tuple[str, ...]:
        return swap2.answered_by(ply, answers)

    def fixed_plies(self, variant: Variant, answers: tuple[str, ...], first: Gomoku) -> int:
        """The computer's first stones, and those on which somebody has answered."""
        if not _is_swap2(variant, first):
            return int(self.opponent(first, variant) is not None)
        fixed, opens = swap2.stones_before_last(answers), variant.value(OPENING) == "you_open"
        if not computer(variant):
            return fixed
        if not answers:
            return 0 if opens else swap2.FIRST_STONES
        if turn := swap2.turn(fixed, answers):
            return fixed if turn.is_openers == opens else swap2.ALL_STONES
        computer_is_white = (swap2.openers_colour(answers) == "white") != opens
        return fixed + 1 if computer_is_white else fixed

    def values_at(self, variant: Variant, game: Gomoku) -> dict[str, Any]:
        """If a computer is chosen to take over one side, the player has the next move."""
        values = dict(variant.choices)
        return values if computer(variant) else values | {SIDE.key: game.to_move}

    def next_rival(self, variant: Variant) -> str | None:
        return dict(zip(LEVELS, LEVELS[1:])).get(variant.value(OPPONENT))

    def opponent(self, game: Gomoku, variant: Variant) -> str | None:
        if game.to_move == computer(variant) and not game.outcome:
            return str(variant.value(OPPONENT))
        return None

    def sides(self, variant: Variant) -> tuple[str, ...]:
        return tuple(colour for colour in OTHER if colour != computer(variant))

    def undo_length(self, game: Gomoku, variant: Variant) -> int:
        """The computer's reply goes with the move that it answered."""
        return 2 if OTHER[game.to_move] == computer(variant) else 1
