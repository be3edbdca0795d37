"""Playing Swap2: offering a position in which neither colour is better, and taking a colour."""

from collections.abc import Collection

from cart.ai.advice import TWO_MORE, Advice, Thinker, Work
from cart.ai.findings import Reason
from cart.ai.gomoku.analysis import after, ask
from cart.ai.gomoku.engine import Effort
from cart.rules import Gomoku
from cart.rules.dice import Dice
from cart.rules.phrase import Phrase, Squares
from cart.rules.squares import square, squares

GLANCE = Effort(work=2_500, proof_work=0, depth=4, noise=0, hasty=False)
STUDY = Effort(work=12_000, proof_work=1_000, noise=0, hasty=False)
CHOICE = STUDY._replace(work=50_000, proof_work=5_000)
GLANCES, STUDIES = 24, 4  # How many points get a quick search, and how many then get a longer one.
LAST_PLIES = (2, 4)  # Where the next stone is the last before a choice.
LEVEL = 25  # A smaller lead is no reason to take a colour. 128 is about one in log-odds.


def place(game: Gomoku, variety: int) -> Thinker:
    """Choose the next stone of a Swap2 opening, yielding None to pause or the best `Advice` so far.

    The first ones fall by chance, seeded by `variety`. The last before a choice of colour is the
    one that leaves the colours most even.
    """
    count = len(game.moves)
    dice = Dice(variety, 1000 * count)
    is_last = count in LAST_PLIES
    points = _points(game, reach=5 if is_last else 2)
    points.sort(key=lambda _: dice.below(2**16))
    yield _advice(points[0], 0)
    if not is_last:
        return
    for effort, tries in ((GLANCE, GLANCES), (STUDY, STUDIES)):
        leads = {}
        for point in points[:tries]:
            leads[point] = abs((yield from _whites_lead(after(game, point), effort)))
        points = sorted(leads, key=leads.__getitem__)
        yield _advice(points[0], leads[points[0]])


def choose(game: Gomoku, answers: Collection[str]) -> Thinker:
    """Choose a colour in the Swap2 opening `game`, yielding pauses or the best `Advice` so far.

    The advice's move is "black" or "white". In an even position it is `TWO_MORE`, to place two more
    stones, if `answers` allows that.
    """
    for effort in (GLANCE, CHOICE):
        lead = yield from _whites_lead(game, effort)
        if abs(lead) < LEVEL and TWO_MORE in answers:
            yield _advice(TWO_MORE, 0)
        else:
            yield _advice("white" if lead >= 0 else "black", abs(lead))


def explain(game: Gomoku, advice: Advice) -> Reason:
    """The words of a hint that advises where to place a stone of a Swap2 opening."""
    if len(game.moves) in LAST_PLIES:
        return Reason(Phrase("{move} keeps the two colours even", move=Squares(advice.move)))
    return Reason(Phrase("Any point will do for now, such as {move}", move=Squares(advice.move)))


def _advice(move: str, value: float) -> Advice:
    """Wrap a `move`, or a choice of colour, as unproved `Advice` with no line after it."""
    return Advice(move, (move,), value, proven=False)


def _whites_lead(game: Gomoku, effort: Effort) -> Work[float]:
    """Search `game`, in which white is to move, and return its value for white. 0 is even."""
    return (yield from ask(game, effort)).value


def _points(game: Gomoku, reach: int) -> list[str]:
    """Where a stone of the opening may go: the free points within `reach` of the first stone.

    The first stone itself may go anywhere but on the edge.
    """
    size, legal = game.size, game.legal_moves()
    if not game.moves:
        inside = range(1, size - 1)
        return [square(x, y, size) for x in inside for y in inside]
    x, y = squares(size)[game.moves[0]]
    places = ((name, squares(size)[name]) for name in legal)
    return [name for name, (u, v) in places if max(abs(u - x), abs(v - y)) <= reach] or legal
