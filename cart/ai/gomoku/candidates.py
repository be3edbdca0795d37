"""The coach's three best moves in a position, which improve for as long as it thinks."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import tanh

from cart.ai.advice import WIN, Advice, Work
from cart.ai.gomoku.analysis import after, ask, played_out
from cart.ai.gomoku.engine import Effort
from cart.ai.gomoku.review import VALUE_PER_LOG_ODDS
from cart.ai.gomoku.search import DECIDED
from cart.ai.gomoku.shapes import FOURS, threat
from cart.ai.gomoku.shortest import longest_defence
from cart.rules import Gomoku
from cart.rules.gomoku import OTHER

MOST_CANDIDATES = 3
MOST_TRIES = 6  # In one round: a move that is proved to lose makes room for another.
ROUNDS = (150, 1_500, 8_000, 40_000)  # The work that each move gets, in stones placed.
LONGEST_PROOF = 12  # In the winner's moves.

Candidates = tuple[Advice, ...]
"""The best first. Values are for the side to move, and here a loss can be `proven` too."""


def chance(advice: Advice) -> int:
    """The mover's chance to win after `advice`, in percent. Only a proof makes it 0 or 100."""
    if advice.proven:
        return 100 * (advice.value > 0)
    return min(max(round(50 + 50 * tanh(advice.value / VALUE_PER_LOG_ODDS / 2)), 1), 99)


def moves_to_five(advice: Advice) -> int:
    """How many moves the winner needs, the five included, if `advice` is a proved win or loss."""
    return (WIN - int(abs(advice.value)) + 1) // 2


def candidates(game: Gomoku, rounds: Iterable[int] = ROUNDS) -> Iterator[Candidates | None]:
    """Search for the three best moves in `game`, yielding None to pause or the best so far.

    Each of `rounds` is a deeper pass, given as the work for each move. There are fewer than three
    if no other move is worth a look.
    """
    return _think(game.fork(), rounds)


def _think(game: Gomoku, rounds: Iterable[int]) -> Iterator[Candidates | None]:
    """Pick and value the best moves of `game` in each of `rounds`, yielding pauses and rankings."""
    known: dict[str, Advice] = {}
    for work in () if game.outcome else rounds:
        effort = Effort(work=work, proof_work=work // 3, noise=0, hasty=False)
        # A proof is final. Every other move is chosen and weighed again.
        fresh = {move: advice for move, advice in known.items() if advice.proven}
        for _ in range(MOST_TRIES):
            if sum(chance(advice) > 0 for advice in fresh.values()) >= MOST_CANDIDATES:
                break
            if not (pick := (yield from _pick(game, effort, tuple(fresh)))):
                break
            known[pick.move] = fresh[pick.move] = yield from _weigh(game, pick, effort)
            yield _best(known.values())
        known = fresh
        yield _best(known.values())


def _best(advices: Iterable[Advice]) -> Candidates:
    """The best three of `advices`, the best first."""
    ranked = sorted(advices, key=lambda advice: (chance(advice), advice.value), reverse=True)
    return tuple(ranked[:MOST_CANDIDATES])


def _pick(game: Gomoku, effort: Effort, taken: tuple[str, ...]) -> Work[Advice | None]:
    """Ask the engine for its best move in `game` that is not among `taken`; None if it has none."""
    effort = effort._replace(work=effort.work // 2, avoids=taken)
    pick = yield from ask(game, effort)
    if pick.move in taken and pick.proven:  # The engine names a win whatever it is told to avoid.
        pick = yield from ask(game, effort._replace(proof_work=0))
    if pick.move in taken and pick.proven:
        # With a win at hand it does not search. Other wins lie where the loser would block.
        passed = game.fork()
        passed.to_move = OTHER[game.to_move]
        move = (yield from ask(passed, effort._replace(proof_work=0, makes_fours=False))).move
        pick = Advice(move, (move,), 0, proven=False)
    return None if pick.move in taken or game.foul_at(pick.move) else pick


def _weigh(game: Gomoku, pick: Advice, effort: Effort) -> Work[Advice]:
    """Value the move `pick` in `game` by searching the best reply, and return it with its line.

    The line of a proved win or loss goes on to the five.
    """
    if pick.proven:
        return replace(pick, line=(yield from played_out(game, pick)))
    move, position = pick.move, after(game, pick.move)
    if position.outcome:
        is_five = bool(position.winning_line)
        return Advice(move, (move,), (WIN - 1) * is_five, is_five)
    reply = yield from ask(position, effort)
    if reply.proven or threat(game, move, game.to_move).shape in FOURS:
        # The engine spends no thought on the one block of a four, so look beyond it.
        reply = yield from _weigh(position, reply, effort)
    elif reply.value < -DECIDED:  # The search skips some defences; a proof tries them all.
        defence = yield from longest_defence(position, LONGEST_PROOF, effort.proof_work)
        if defence and defence.loses:
            stoutest = Advice(defence.move, (defence.move,), 0, proven=False)
            reply = yield from _weigh(position, stoutest, effort)
    value = -reply.value
    if reply.proven:  # The five is one ply further off.
        value += 1 if value < 0 else -1
    return Advice(move, (move, *reply.line), value, reply.proven)
