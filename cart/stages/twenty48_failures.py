"""What went wrong in a failed try at a stage of 2048: the swipe, and what came of it."""

from cart.ai.advice import Work
from cart.ai.habits import tell_apart
from cart.ai.twenty48.habits import BURIED, CHAIN, HOME_ROW
from cart.ai.twenty48.swipe import Swipe
from cart.play.goal import Refutation
from cart.rules import Twenty48
from cart.rules.game import DIRECTIONS, WAYS
from cart.rules.phrase import Phrase
from cart.stages.certain import Aim, Certain, slides, within

SEARCH_PAUSES, SHOWN_SWIPES = 300, 12
FAULTS = {
    HOME_ROW: Phrase("Swipe {number} ({way}) left your row loose"),
    CHAIN: Phrase("Swipe {number} ({way}) left large tiles apart"),
    BURIED: Phrase("Swipe {number} ({way}) walled a tile in"),
}


def what_went_wrong(failed: Twenty48, aim: Aim, swipes: int) -> Work[Refutation | None]:
    """Explain why the try `failed` missed the goal `aim`, which `swipes` swipes can always meet.

    Returns None if a tile was removed, or if the search takes too long. `failed` may be changed.
    """
    moves = failed.moves
    if not moves or not set(moves) <= set(DIRECTIONS):
        return None
    if aim.is_spoilt_by(bytes(failed.ranks)):
        return _lost_corner(failed, aim)
    return (yield from within(SEARCH_PAUSES, _wrong_turn(failed, aim, swipes)))


def _lost_corner(failed: Twenty48, aim: Aim) -> Refutation:
    """Explain the try `failed`, which lost the corner, by replaying its last swipe.

    The swipe before is replayed too, if it left no way to keep the corner. `failed` is taken back
    one move.
    """
    moves, size, top = tuple(failed.moves), failed.size, max(failed.ranks)
    cells = tuple((c % size, c // size) for c, rank in enumerate(failed.ranks) if rank == top)
    failed.pop()
    ply, words = len(moves) - 1, Phrase("Swiping {way} left {tile} out of the corner")
    if ply and all(map(aim.is_spoilt_by, slides(size, bytes(failed.ranks)).values())):
        ply, words = ply - 1, Phrase("After {way}, no swipe could keep the corner")
    return Refutation(ply, moves[ply:], words.given(way=WAYS[moves[ply]], tile=1 << top), cells)


def _wrong_turn(failed: Twenty48, aim: Aim, swipes: int) -> Work[Refutation | None]:
    """Explain the try `failed` from its first swipe that strayed from the shortest sure way.

    A sure way meets `aim` within `swipes` whatever tiles come. None if no such swipe is found.
    """
    game = Twenty48(seed=failed.seed, **failed.options)
    for ply, move in enumerate(failed.moves):
        search = Certain(game, aim)
        if not (found := (yield from search.shortest(swipes - ply))):
            return None
        if not (yield from search.is_certain(move, found[1])):
            words = _fault(Swipe(game, move), Swipe(game, found[0]))
            shown = tuple(failed.moves[ply:][:SHOWN_SWIPES])
            return Refutation(ply, shown, words.given(number=ply + 1, way=WAYS[move]))
        game.push(move)
        yield None
    return None


def _fault(wrong: Swipe, right: Swipe) -> Phrase:
    """A sentence on what the swipe `wrong` did that `right` does not; it needs {number}, {way}."""
    if told := tell_apart(FAULTS, wrong, right):
        return FAULTS[told[0]]
    if not all(map(right.has_merged, wrong.sources(*wrong.merged))):
        return Phrase("Swipe {number} ({way}) merged too soon")
    if len(wrong.merged) < len(right.merged):
        return Phrase("Swipe {number} ({way}) missed a merge")
    return Phrase("Swipe {number} ({way}) was the wrong turn")
