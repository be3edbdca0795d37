"""Gomoku's options, seats, measures and results."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from cart.ai.advice import LEVELS, Advice, Thinker
from cart.ai.findings import Reason
from cart.play import swap2
from cart.play.notes import Notes
from cart.play.options import NextGame, Option, Variant, size_option
from cart.play.result import (
    MOVES,
    PLAIN_STARS,
    Cause,
    Level,
    Measure,
    Milestone,
    Result,
    Verdict,
    moves,
    percent,
)
from cart.play.seats import AT_ONE_BOARD, BY_LINK, Seating
from cart.play.spec import Spec
from cart.rules.gomoku import OTHER, Gomoku
from cart.rules.phrase import NOTHING, Phrase
from cart.rules.record import Record
from cart.rules.squares import squares
from cart.rules.symmetry import Symmetry

COLOURS = {"white": Phrase("White"), "black": Phrase("Black")}
PLAYERS = (Phrase("Player 1"), Phrase("Player 2"))
RULE = Option(
    "rule",
    Phrase("Rule"),
    {"exact": Phrase("Exact five"), "freestyle": Phrase("Freestyle"), "renju": Phrase("Renju")},
    "exact",
    always_tagged=True,
    is_rule=True,
)
OPPONENT = Option(
    "opponent",
    Phrase("Opponent"),
    {
        "easy": Phrase("Easy"),
        "normal": Phrase("Normal").meaning("an opponent"),
        "keen": Phrase("Keen"),
        "sharp": Phrase("Sharp"),
        "hard": Phrase("Hard"),
        "expert": Phrase("Expert"),
        "master": Phrase("Master"),
        AT_ONE_BOARD: Phrase("Two players"),
        BY_LINK: Phrase("Friend by link"),
    },
    "normal",
    always_tagged=True,
)
OPENING = Option(
    "opening",
    Phrase("Opening"),
    {
        "free": Phrase("Free"),
        "you_open": Phrase("Swap2, you open"),
        "they_open": Phrase("Swap2, they open"),
    },
    "free",
    about=Phrase(
        "Swap2 is how tournaments begin. One player places three stones. The other takes a "
        "colour, or adds two stones and lets the first one choose."
    ),
)
SIDE = Option(
    "side",
    Phrase("You play"),
    COLOURS,
    "white",
    Phrase("As {name}"),
    moot_when={OPPONENT.key: (AT_ONE_BOARD,), OPENING.key: ("you_open", "they_open")},
    for_newcomers="black",
)

# The winner's own moves.
STONES = Measure(
    "stones",
    Phrase("Won in"),
    moves,
    Phrase("Fastest win"),
    less_is_better=True,
    needs_win=True,
    boast=Phrase("won in {value}"),
)
POINTS = Measure("points", Phrase("Score"), percent, average_label=Phrase("Average score"))
# How far apart two opponents are on Progress's chart, and the most stones that a board holds.
RUNG, MOST_STONES = 100, 20 * 20
LADDER = POINTS._replace(
    label=Phrase("Opponents beaten"),
    show=lambda height: OPPONENT.names[LEVELS[height // RUNG - 1]] if height >= RUNG else NOTHING,
    step=RUNG,
)
TRIES = Measure(
    "tries",
    Phrase("Tries"),
    lambda count: Phrase("{count:,} try", "{count:,} tries", count=count),
    less_is_better=True,
)
PERCENT = {Verdict.WON: 100, Verdict.DRAWN: 50, Verdict.LOST: 0}
FIVES = {"black": Cause.BLACK_FIVE, "white": Cause.WHITE_FIVE}
RESIGNATIONS = {"black": Cause.BLACK_RESIGNED, "white": Cause.WHITE_RESIGNED}


def opponents_colour(variant: Variant) -> str | None:
    """The colour of the computer or of a friend by link; None if two people share the board."""
    return None if variant.value(OPPONENT) == AT_ONE_BOARD else OTHER[variant.value(SIDE)]


def _is_swap2(variant: Variant, game: Gomoku) -> bool:
    """Whether the game begins with the Swap2 opening. A position that was set up never does."""
    return variant.value(OPENING) != "free" and game.options["start"] is None


def _opening_words(variant: Variant, turn: swap2.Turn, game: Gomoku, is_players: bool) -> Phrase:
    """Words on what must happen next in the Swap2 opening.

    If the turn `is_players`, they ask the player to act. Otherwise they say what the opponent is
    doing.
    """
    who = Phrase("Swap2") if opponents_colour(variant) else PLAYERS[not turn.is_openers]
    if opponents_colour(variant) and not is_players:
        who = OPPONENT.names[variant.value(OPPONENT)]
        placing = Phrase("{who} is placing stone {number} of {total}…")
        words = Phrase("{who} is choosing…") if turn.choices else placing
    elif turn.choices:
        words = Phrase("{who}: choose a colour. White moves next")
    else:
        words = Phrase("{who}: place stone {number} of {total}, for {colour}")
    total = swap2.FIRST_STONES if turn.is_openers else swap2.ALL_STONES
    return words.given(
        who=who, number=len(game.moves) + 1, total=total, colour=COLOURS[game.to_move]
    )


def _colours_words(variant: Variant, first: str) -> Phrase:
    """Words on who has which colour after Swap2. `first` is that of the player, or Player 1."""
    ours, theirs = COLOURS[first], COLOURS[OTHER[first]]
    if variant.value(OPPONENT) == BY_LINK:
        return Phrase("You are {ours}, and your friend is {theirs}", ours=ours, theirs=theirs)
    if opponents_colour(variant):
        name = OPPONENT.names[variant.value(OPPONENT)]
        return Phrase("You are {ours}, and {name} is {theirs}", ours=ours, name=name, theirs=theirs)
    return Phrase("Player 1 is {ours}, and Player 2 is {theirs}", ours=ours, theirs=theirs)


def _ending(game: Gomoku, variant: Variant, winner: str | None, cause: Cause) -> Result:
    """The player's result of a game that `winner` has won, or that is drawn if there is none."""
    theirs = opponents_colour(variant)
    if not theirs:
        return Result(Verdict.DECIDED if winner else Verdict.DRAWN, cause, {})
    verdict = Verdict.DRAWN if not winner else Verdict.LOST if winner == theirs else Verdict.WON
    if variant.value(OPPONENT) == BY_LINK:  # A friend's strength is not known.
        return Result(verdict, cause, {})
    measures = {POINTS.key: PERCENT[verdict]}
    if verdict is Verdict.WON and game.outcome:
        measures[STONES.key] = (len(game.moves) + 1) // 2
    return Result(verdict, cause, measures)


class GomokuSeats:
    """Gomoku's `Seats`: who has which colour, and whose turn it is, with or without Swap2."""

    opponents, side = OPPONENT, SIDE

    def seating(self, variant: Variant, answers: tuple[str, ...], game: Gomoku) -> Seating:
        """Work out who has which colour in the position of `game`, and who must act next.

        `answers` are the choices made so far in a Swap2 opening.
        """
        turn, openers, words = None, "black", NOTHING
        if _is_swap2(variant, game):
            opens, ply = variant.value(OPENING) == "you_open", len(game.moves)
            if turn := swap2.turn(ply, answers):
                openers = game.to_move if turn.is_openers else OTHER[game.to_move]
                words = _opening_words(variant, turn, game, turn.is_openers == opens)
            else:
                openers = swap2.openers_colour(answers)
            side = openers if opens else OTHER[openers]
            if not turn and ply <= swap2.stones_before_last(answers) + 1:
                words = _colours_words(variant, side if opponents_colour(variant) else openers)
            values = dict(variant.choices) | {OPENING.key: "free", SIDE.key: side}
            variant = GomokuSpec().variant(values)
        theirs = opponents_colour(variant)
        is_their_turn = game.to_move == theirs and not game.outcome
        return Seating(
            variant,
            sides=(OTHER[theirs],) if theirs else (openers, OTHER[openers]),
            opponent=variant.value(OPPONENT) if is_their_turn else None,
            # The computer's reply goes with the move that it answered.
            undo_length=2 if OTHER[game.to_move] == theirs and not turn else 1,
            is_opening=turn is not None,
            choices=turn.choices if turn else {},
            words=words,
        )

    def answers_before(self, ply: int, answers: tuple[str, ...]) -> tuple[str, ...]:
        """The choices made in Swap2 that still hold if the game is cut after `ply` stones."""
        return swap2.answered_by(ply, answers)

    def fixed_plies(self, variant: Variant, answers: tuple[str, ...], game: Gomoku) -> int:
        """How many of the first stones Undo cannot take back.

        Those are the opponent's first stones, and any that were on the board at a choice in Swap2.
        """
        if not _is_swap2(variant, game):
            first = OTHER[game.to_move] if len(game.moves) % 2 else game.to_move
            return int(first == opponents_colour(variant))
        fixed, opens = swap2.stones_before_last(answers), variant.value(OPENING) == "you_open"
        if not opponents_colour(variant):
            return fixed
        if not answers:
            return 0 if opens else swap2.FIRST_STONES
        if turn := swap2.turn(fixed, answers):
            return fixed if turn.is_openers == opens else swap2.ALL_STONES
        opponent_is_white = (swap2.openers_colour(answers) == "white") != opens
        return fixed + 1 if opponent_is_white else fixed

    def after_resignation(self, game: Gomoku, variant: Variant, side: str) -> Result:
        """The player's result if the colour `side` resigns."""
        return _ending(game, variant, OTHER[side], RESIGNATIONS[side])

    def is_clearly_lost(self, game: Gomoku, side: str) -> bool:
        """Whether the other side makes five next, whatever `side` does: after an open four, say."""
        taken = game.stones
        empty = [name for name in squares(game.size) if name not in taken]
        fives = [name for name in empty if game.five_at(name, OTHER[side])]
        if not fives or game.to_move != side:
            return bool(fives)
        can_block = len(fives) == 1 and not game.foul_at(fives[0])
        return not (can_block or any(game.five_at(name, side) for name in empty))

    def values_at(self, variant: Variant, game: Gomoku) -> dict[str, Any]:
        """The options, by key, to start from when the player chooses how to play on from `game`.

        If they then have a computer take over one side of a game for two people, they get the next
        move.
        """
        values = dict(variant.choices)
        return values if opponents_colour(variant) else values | {SIDE.key: game.to_move}

    def across(self, variant: Variant) -> Variant:
        """The same options as the other player has them, with the colour and the opener swapped."""
        openings = {"you_open": "they_open", "they_open": "you_open"}
        swapped = {
            SIDE.key: OTHER[variant.value(SIDE)],
            OPENING.key: openings.get(variant.value(OPENING)),
        }
        return GomokuSpec().variant(dict(variant.choices) | swapped)

    def think_opening(self, game: Gomoku, choices: Mapping[str, Phrase]) -> Thinker:
        """Start the coach on a turn of Swap2: picking one of `choices`, or else placing a stone."""
        from cart.ai.gomoku.swap2 import choose, place  # The start does without the engine.

        return choose(game.fork(), choices) if choices else place(game.fork(), game.seed)

    def explain_opening(self, game: Gomoku, advice: Advice) -> Reason:
        """The reason to give the player for the coach's `advice` in the Swap2 opening."""
        from cart.ai.gomoku.swap2 import explain

        return explain(game, advice)


class GomokuSpec(Spec[Gomoku]):
    name, title = Gomoku.name, Phrase("Gomoku")
    rules = Phrase(
        "Black starts. Five stones in a row win: across, down or diagonally. Six do not, "
        "except in Freestyle, and for white in Renju. Renju also forbids black six, two open "
        "threes or two fours at once."
    )
    options = (size_option((9, 13, 15, 19, 20), 15), RULE, OPPONENT, SIDE, OPENING)
    figures = (MOVES._replace(label=Phrase("Stones played")), STONES)
    bests, trend, averaged = (STONES,), LADDER, (POINTS,)
    steadiest, task_measure, task_trend = POINTS, TRIES, PLAIN_STARS
    headlines = {Verdict.LOST: Phrase("You lose")}
    seats = GomokuSeats()

    def result(self, game: Gomoku, variant: Variant) -> Result:
        """How the game stands for the player, whose colour `variant` gives."""
        if not game.outcome:
            return Result(Verdict.UNFINISHED, Cause.NONE, {})
        if game.outcome != "draw":
            return _ending(game, variant, game.outcome, FIVES[game.outcome])
        is_full = len(game.stones) == game.size**2
        return _ending(game, variant, None, Cause.FULL_BOARD if is_full else Cause.NO_LEGAL_POINT)

    def level(self, games: Sequence[tuple[Variant, Result]]) -> Level:
        """Sum up how the player fares against the opponent of their latest game."""
        opponent = games[-1][0].value(OPPONENT)
        met = [result.verdict for variant, result in games if variant.value(OPPONENT) == opponent]
        name, won = OPPONENT.names[opponent], met.count(Verdict.WON)
        brief = Phrase("Beats {name}") if 2 * won > len(met) > 1 else Phrase("Facing {name}")
        words = Phrase("{won} of {count} won against {name}", won=won, count=len(met), name=name)
        return Level(words, brief.given(name=name))

    def task_number(self, result: Result, stars: int, tries: int) -> int | None:
        """How many tries the daily puzzle took, if this one solved it."""
        return tries if stars else None

    def milestone(self, variant: Variant, result: Result) -> Milestone | None:
        """The landmark of beating this game's computer opponent, if the player won."""
        if result.verdict is not Verdict.WON:
            return None
        name = OPPONENT.names[opponent := variant.value(OPPONENT)]
        return Milestone(LEVELS.index(opponent), Phrase("Your first win against {name}", name=name))

    def plotted(self, variant: Variant, result: Result) -> int | None:
        """How high a result stands on Progress's chart, a ladder with a rung for each opponent.

        A win stands on its opponent's rung, and a loss on the rung below. A game against a person
        gives None.
        """
        if (points := POINTS.of(result)) is None:
            return None
        return LEVELS.index(variant.value(OPPONENT)) * RUNG + points

    def steady_value(self, result: Result) -> int | None:
        """A number by which Progress orders results against the computer, to find a trend.

        Any win is above any loss. A quicker win is higher, and so is a longer loss.
        """
        if (points := POINTS.of(result)) is None:
            return None
        return (points - PERCENT[Verdict.DRAWN]) * (MOST_STONES + 1 - result.measures[MOVES.key])

    def next_game(
        self, variant: Variant, result: Result, notes: Notes, tried: Collection[Variant]
    ) -> NextGame | None:
        """Offer a game against the next stronger opponent, if the player has just won."""
        level = dict(pairwise(LEVELS)).get(variant.value(OPPONENT))
        if not (level and result.verdict is Verdict.WON and notes.won):
            return None
        return NextGame(
            self.variant(dict(variant.choices) | {OPPONENT.key: level}),
            f"face_{level}",
            Phrase("Play {name}", name=OPPONENT.names[level]),
            Phrase("The next opponent is waiting"),
        )

    def turned(self, record: Record, game: Gomoku, symmetry: Symmetry) -> Record:
        """`record` with the board turned or mirrored by `symmetry`.

        Its moves are turned, rather than set up, so that the last stone is still marked.
        """
        options = dict(record.options)
        if start := options["start"]:
            options["start"] = start | {side: [*map(symmetry.move, start[side])] for side in OTHER}
        return replace(record, options=options, moves=[*map(symmetry.move, record.moves)])
