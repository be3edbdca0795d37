"""The attack that won a game of Gomoku, or that would have won it had the game gone on."""

from typing import NamedTuple

from cart.ai.advice import Work
from cart.ai.findings import TurningPoint
from cart.ai.gomoku.analysis import after, played_out, win
from cart.ai.gomoku.shapes import FORKS, FOURS, Shape, Threat, threat
from cart.ai.gomoku.shortest import longest_defence, winning_line
from cart.ai.gomoku.visible import THEIR_WIN, WORK
from cart.rules import Gomoku
from cart.rules.gomoku import OTHER


class Attack(NamedTuple):
    """How a Gomoku game was won: the stone of `side` whose threat was never stopped."""

    side: str
    ply: int  # The number of moves before that stone.
    move: str
    made: Threat  # The threat that it made.
    threats: int  # How many threats the winner had made in a row, just before it.
    fours: int  # How many fours in a row end with that stone.

    def was_allowed_by(self, point: TurningPoint) -> bool:
        """Whether the mistake `point` let this attack happen, and not one that was never played."""
        began = self.ply - 2 * self.threats
        return point.ply >= began - 1 or self.move in point.mistake.moves[1::2]


def winning_attack(game: Gomoku, winner: str) -> Work[Attack | None]:
    """Find the decisive stone of the attack by which `winner` won `game`.

    A game that has not ended is first played on to a forced five. None if `winner` has neither won
    nor a proved win.
    """
    game = game.fork()
    for move in () if game.outcome else (yield from _forced_finish(game, winner)):
        game.push(move)
    if game.outcome != winner:
        return None
    five, made = game.winning_line, list[Attack]()
    while game.moves:
        move = game.pop()
        if game.to_move == winner:
            made.append(Attack(winner, len(game.moves), move, threat(game, move, winner), 0, 0))
            yield None
    # From the five back: its fourth stone and, if that made an open four, its third.
    key, *earlier = (attack for attack in made if attack.move in five)
    if earlier and earlier[0].made.shape in FOURS:
        key, *earlier = earlier
    if key.made.shape is Shape.OPEN_FOUR and earlier:
        key = earlier[0] if earlier[0].made.shape in (*FORKS, Shape.THREE) else key
    shapes = [*(attack.made.shape for attack in made if attack.ply <= key.ply), Shape.NOTHING]
    fours = next(count for count, shape in enumerate(shapes) if shape not in FOURS)
    return key._replace(threats=shapes.index(Shape.NOTHING) - 1, fours=fours)


def _forced_finish(game: Gomoku, winner: str) -> Work[tuple[str, ...]]:
    """The moves by which `winner` forces five in a game that has not ended; else nothing."""
    if game.to_move == winner:
        if line := (yield from winning_line(game, THEIR_WIN, WORK)):
            return line
        proof = yield from win(game)
        return (yield from played_out(game, proof)) if proof else ()
    if (defence := (yield from longest_defence(game, THEIR_WIN, WORK))) and defence.loses:
        return (defence.move, *(yield from _forced_finish(after(game, defence.move), winner)))
    fives = [move for move in game.legal_moves() if game.five_at(move, winner)]
    yield None
    can_win = any(game.five_at(move, OTHER[winner]) for move in game.legal_moves())
    return tuple(fives[:2]) if len(fives) > 1 and not can_win else ()
