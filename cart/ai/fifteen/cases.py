"""The parts of a 15-puzzle game in which a habit showed, and whether they add up to a lesson."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from cart.ai.advice import Work
from cart.ai.fifteen.grid import distance
from cart.ai.fifteen.habits import FINISHED_ROW, LONG_WAY, ONE_AT_A_TIME, finished_rows, last_two
from cart.ai.fifteen.method import GAP, Solving, goals
from cart.ai.fifteen.trail import Snapshot, Trail
from cart.ai.fifteen.ways import Ways, ways
from cart.ai.habits import Habit

SLIP_MOVES = 4  # An error that is put right within this many moves is a slip, and is ignored.
MOST_MOVES = 200  # The most moves that are examined, of those that were spent on one goal.
LEAST_DETOUR = 4  # The fewest wasted moves, on one goal, that count as a detour.
CLEAR_LEAD = 4  # The play must fit one aim by this many moves better than another, to show intent.
# What a habit must waste in all to be taught: (a number of moves, a share of the game's moves).
LEAST_WASTE = {ONE_AT_A_TIME: (4, 0.03), FINISHED_ROW: (8, 0.06), LONG_WAY: (10, 0.06)}
GREAT_WASTE = 60  # This many wasted moves are enough, however long the game.


class Case(NamedTuple):
    """A part of a 15-puzzle game, from `start` to `stop`, that shows a bad habit."""

    start: Snapshot
    stop: Snapshot
    waste: int  # The moves that it wasted, apart from slides that were soon taken back.
    suspects: list[int]  # The plies of the moves that may be to blame, the clearest first.
    shown: Snapshot  # The position in which the habit is plainest to see.


def cases_of(habit: Habit, trail: Trail) -> Work[list[Case]]:
    """Find each part of the game `trail` that shows `habit`, in the order of play."""
    if habit is FINISHED_ROW:
        return (yield from _broken_rows(trail))
    find, cases = _placed_alone if habit is ONE_AT_A_TIME else _detour, []
    for start, stop in trail.stretches():
        if _follows_the_order(trail, start, stop) and (
            case := (yield from find(trail, start, stop))
        ):
            cases.append(case)
        yield None
    return cases


def is_a_habit(habit: Habit, cases: list[Case], trail: Trail) -> bool:
    """Whether `cases`, the parts of the game `trail` with `habit`, waste enough to teach it."""
    moves, share = LEAST_WASTE[habit]
    enough = min(max(moves, share * trail.snapshots[-1].steps), GREAT_WASTE)
    return sum(case.waste for case in cases) >= enough


def _follows_the_order(trail: Trail, start: Snapshot, stop: Snapshot) -> bool:
    """Whether, from `start` to `stop`, the player worked on the next tiles in row-by-row order.

    A player who goes by columns or by the fringe brings other tiles home for good meanwhile. One
    who plans for the whole board brings all of them nearer. Neither is judged.
    """
    size, is_met = trail.size, stop.met > start.met
    later = set(trail.settled).difference(*goals(size)[: start.met + 1])
    others = [ply for tile in later if (ply := trail.settled[tile]) < stop.ply]
    if len(others) >= (2 if is_met else 1) and max(others) > start.ply:
        return False
    before, after = (
        sum(distance(cell, tile - 1, size) for cell, tile in enumerate(snapshot.tiles) if tile)
        for snapshot in (start, stop)
    )
    return 2 * (before - after) < stop.steps - start.steps


def _without_slips(trail: Trail, start: Snapshot, stop: Snapshot) -> list[Snapshot]:
    """The positions of `trail` from `start` to `stop`, without slides that were soon taken back.

    Their `steps` leave those slides out too. Only the first `MOST_MOVES` positions are looked at.
    """
    kept = [start]
    for before, now in pairwise(trail.snapshots[start.ply : stop.ply + 1][:MOST_MOVES]):
        if kept[1:] and kept[-2].tiles == now.tiles and now.ply - kept[-2].ply <= SLIP_MOVES:
            kept[-2:] = [now._replace(steps=kept[-2].steps)]
        else:
            kept.append(now._replace(steps=kept[-1].steps + now.steps - before.steps))
    return kept


def _waste(to_goal: Ways, start: Snapshot, stop: Snapshot) -> int:
    """How many moves from `start` to `stop` did not shorten the way that `to_goal` measures.

    If tiles that were finished at `start` are out of place at `stop`, every move counts as wasted.
    """
    left = to_goal.length(stop.tiles) if stop.met >= start.met else to_goal.length(start.tiles)
    return stop.steps - start.steps + left - to_goal.length(start.tiles)


def _broken_rows(trail: Trail) -> Work[list[Case]]:
    """Find each part of the game `trail` in which a finished row lay broken for more than a slip.

    A part lasts from the move that breaks the row until the row is whole again, or the game ends.
    """
    size, cases = trail.size, []
    start: Snapshot | None = None
    for before, now in pairwise(trail.snapshots):
        if not start and finished_rows(now.tiles, size) < finished_rows(before.tiles, size):
            start = before
        if start and (
            finished_rows(now.tiles, size) >= finished_rows(start.tiles, size)
            or now is trail.snapshots[-1]
        ):
            if now.ply - start.ply > SLIP_MOVES:
                broken = trail.snapshots[start.ply + 1]
                cases.append(Case(start, now, now.steps - start.steps, [start.ply], broken))
            start = None
        if now.ply % 32 == 0:
            yield None
    return cases


def _placed_alone(trail: Trail, start: Snapshot, stop: Snapshot) -> Work[Case | None]:
    """Find whether, from `start` to `stop`, a row's last tile but one was put home on its own.

    That shuts the last tile out. Returns the case, or None.

    Sound methods also take the tile through its home, and may leave it there by chance. So it must
    have been brought there by a way that does not set up the last tile, or else the last tile must
    have been brought up under the corner, where it is shut out.
    """
    size, met = trail.size, start.met
    if not (goal := last_two(start.tiles, size)):
        return None
    (first, last), snapshots = goal, _without_slips(trail, start, stop)
    door = last - 1 + size  # The cell under the corner.
    placing = yield from ways(size, met, [first])
    parking = yield from ways(size, met, [last], [first - 1])
    for alone, left in _stays_at_home(snapshots, first):
        nearest = min(alone, key=lambda now: distance(now.tiles.index(last), door, size))
        is_shut_out = nearest.tiles[door] == last
        lead = _waste(parking, start, alone[0]) - _waste(placing, start, alone[0])
        if lead >= CLEAR_LEAD or (is_shut_out and _waste(parking, alone[0], left) > 0):
            suspects = _moves_of_pair(snapshots, alone, first)
            waste = _waste((yield from ways(size, met)), start, snapshots[-1])
            return Case(start, stop, waste, suspects, nearest)
    return None


def _stays_at_home(
    snapshots: list[Snapshot], first: int
) -> Iterator[tuple[list[Snapshot], Snapshot]]:
    """Yield each run of `snapshots` in which tile `first` stays home while its row is unfinished.

    `first` is the row's last tile but one. Each item is (the run, the snapshot after it). None
    follow once the row's last two have stood in each other's homes, as any method must then part
    them.
    """

    def is_alone(now: Snapshot) -> bool:
        """Whether at `now` tile `first` is home, without the last tile of its row."""
        return now.met == snapshots[0].met and now.tiles[first - 1] == first

    for is_home, group in groupby(snapshots, is_alone):
        run = list(group)
        if is_home and run[-1].steps - run[0].steps >= SLIP_MOVES:
            yield run, next((now for now in snapshots if now.ply > run[-1].ply), run[-1])
        if any(now.tiles[first - 1 : first + 1] == bytes([first + 1, first]) for now in run):
            return


def _moves_of_pair(snapshots: list[Snapshot], alone: list[Snapshot], first: int) -> list[int]:
    """The plies that may be to blame for tile `first` being home without its right neighbour.

    `alone` is the run of `snapshots` in which it was so. The plies go up to the end of that run,
    the clearest first, starting with the move that put `first` home.
    """

    def clarity(before: Snapshot, after: Snapshot) -> tuple[int, int]:
        """A sort key for the move from `before` to `after`: the more plainly to blame, the less.

        Moves before `first` was home lead, and of those the ones that slid it. Of later moves,
        those that slid its neighbour lead. Ties go to the move nearest to when `first` came home.
        """
        is_later = before.ply >= alone[0].ply
        is_slid = before.tiles.index(first + is_later) != after.tiles.index(first + is_later)
        return 2 * is_later + (not is_slid), abs(before.ply - alone[0].ply)

    moves = [pair for pair in pairwise(snapshots) if pair[0].ply < alone[-1].ply]
    ranked = sorted(moves, key=lambda pair: clarity(*pair))
    return [before.ply for before, _ in ranked if before.met == alone[0].met]


def _detour(trail: Trail, start: Snapshot, stop: Snapshot) -> Work[Case | None]:
    """Find whether, from `start` to `stop`, a tile took many more moves to get home than it needs.

    Returns the case, or None. There are many sound ways for two tiles that go home together, so for
    those only the gap's walks are measured, and no move is blamed.
    """
    snapshots, goal = _without_slips(trail, start, stop), goals(trail.size)[start.met]
    if len(goal) == 2:
        waste = yield from _wasted_walking(snapshots, trail.size)
        return Case(start, stop, waste, [], start) if waste >= LEAST_DETOUR else None
    if len(goal) > 2:
        return None
    to_home = yield from ways(trail.size, start.met)
    end = next(now for now in reversed(snapshots) if now.met >= start.met)
    if (waste := _waste(to_home, start, end)) < LEAST_DETOUR:
        return None
    yield None

    def is_astray(move: tuple[Snapshot, Snapshot]) -> bool:
        """Whether `move`, a pair of positions (before, after), strays from a shortest way home."""
        return move[0].met == move[1].met == start.met and _waste(to_home, *move) > 0

    def is_about_tile(before: Snapshot, after: Snapshot) -> bool:
        """Whether the move from `before` to `after` slid the tile being placed, or should have."""
        (tile,) = to_home.tiles
        is_slid = before.tiles.index(tile) != after.tiles.index(tile)
        return is_slid or to_home.line(before.tiles)[0] == str(tile)

    runs = [list(run) for astray, run in groupby(pairwise(snapshots), is_astray) if astray]
    runs.sort(key=lambda run: (len(run), is_about_tile(*run[0])), reverse=True)
    return Case(start, stop, waste, [run[0][0].ply for run in runs], start)


def _wasted_walking(snapshots: list[Snapshot], size: int) -> Work[int]:
    """How many moves the gap wasted in `snapshots`, between slides of the next pair of tiles."""
    *done, pair = goals(size)[: snapshots[0].met + 1]
    finished, waste = {tile - 1 for goal in done for tile in goal}, 0
    for places, group in groupby(snapshots, lambda now: [now.tiles.index(tile) for tile in pair]):
        begun, *rest = group
        closed = {*finished, *places}
        if rest and begun.met == rest[-1].met == snapshots[0].met:
            walk = Solving(begun.tiles).way(GAP, [rest[-1].tiles.index(GAP)], closed)
            waste += 0 if walk is None else rest[-1].steps - begun.steps - len(walk)
        yield None
    return waste
