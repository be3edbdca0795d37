"""The deep questions that a Gomoku review asks of one position."""

from cart.ai.advice import Advice, Work
from cart.ai.findings import conclude
from cart.ai.gomoku import EFFORTS
from cart.ai.gomoku.engine import Effort, think
from cart.ai.gomoku.search import DECIDED
from cart.ai.gomoku.shapes import FOURS, threat
from cart.rules import Gomoku
from cart.rules.gomoku import OTHER

# A loss is called forced only on a proof that Master finds too, so Master can play it out. A move
# is said to hold only if twice that effort finds none.
PROOF = Effort(work=0, proof_work=EFFORTS["master"].proof_work, hasty=False)
DEEP = Effort(work=12_000, proof_work=2 * PROOF.proof_work, noise=0, hasty=False)
QUIET = Effort(work=10_000, proof_work=0, noise=0, hasty=False, makes_fours=False)
GLANCE = Effort(work=300, proof_work=0, noise=0, hasty=False)
LONGEST_WIN, LONGEST_LINE = 41, 5


def after(game: Gomoku, move: str) -> Gomoku:
    """A copy of `game` with `move` played."""
    (twin := game.fork()).push(move)
    return twin


def ask(game: Gomoku, effort: Effort) -> Work[Advice]:
    """Run the engine on `game` with `effort`, pausing as it goes, and return its final advice."""
    return conclude(think(game.fork(), effort, 0))


def hint(game: Gomoku) -> Work[Advice]:
    """Search `game` exactly as the Hint button does, with pauses, and return its advice."""
    return conclude(think(game.fork(), EFFORTS["master"], game.seed % 2**32))


def win(game: Gomoku) -> Work[Advice | None]:
    """Search for a forced win for the side to move in `game`; None if none is proved."""
    advice = None if game.outcome else (yield from ask(game, PROOF))
    return advice if advice and advice.proven else None


def played_out(game: Gomoku, proof: Advice) -> Work[tuple[str, ...]]:
    """The moves of `proof`, a forced win in `game`, continued until five in a row is made.

    A proof stops at the threat that cannot be met. If playing on makes no five, it is returned as
    it was.
    """
    game, winner, line = game.fork(), game.to_move, list(proof.line)
    for move in line:
        game.push(move)
    while not game.outcome and len(line) < LONGEST_WIN:
        advice = yield from ask(game, PROOF if game.to_move == winner else GLANCE)
        line.append(advice.move)
        game.push(advice.move)
    return tuple(line) if game.outcome == winner else proof.line


def only_delays(game: Gomoku, move: str) -> Work[str | None]:
    """If `move` is a four that only postpones the opponent's forced win, its block; else None."""
    if threat(game, move, game.to_move).shape not in FOURS:
        return None
    defender, game = game.to_move, after(game, move)
    block = (yield from ask(game, GLANCE)).move
    if (game := after(game, block)).outcome:
        return None
    game.to_move = OTHER[defender]  # As if the defender passed.
    return block if (yield from win(game)) else None


def outlook(game: Gomoku, move: str) -> Work[Advice | None]:
    """Search the reply to `move` deeply, and return `move` with its value and the next few moves.

    Returns None if the move is found to lose by force.
    """
    if (game := after(game, move)).outcome:
        return Advice(move, (move,), 0, False)
    reply = yield from ask(game, DEEP)
    if reply.value > DECIDED:
        return None
    return Advice(move, (move, *reply.line)[:LONGEST_LINE], -reply.value, False)


def defence(game: Gomoku, played: str, tries: int) -> Work[Advice | None]:
    """Find a move in `game`, other than `played`, that does not lose by force, or return None.

    Up to `tries` of the engine's choices are tested. A four that only postpones a loss does not
    count.
    """
    tried = [played]
    for _ in range(tries):
        best = yield from ask(game, QUIET._replace(avoids=tuple(tried)))
        if best.move in tried or best.value < -DECIDED:
            break
        if not (yield from only_delays(game, best.move)):  # noqa: SIM102
            if found := (yield from outlook(game, best.move)):
                return found
        tried.append(best.move)
    return None
