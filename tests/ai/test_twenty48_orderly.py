"""The rule of thumb for 2048 at any size, and its memory of lines."""

import gc

from cart.ai.memo import Memo
from cart.ai.twenty48 import orderly
from cart.rules import Twenty48
from cart.rules.work import finish
from tests.boards import wander


def test_a_full_memo_starts_again_and_still_answers():
    memo = Memo(bytes.upper, most=3)
    assert [memo[line] for line in b"a b a c d a".split()] == b"A B A C D A".split()
    assert list(memo) == [b"d", b"a"]


def test_remembered_lines_give_the_garbage_collector_no_work():
    game = wander(Twenty48(size=8), 200)
    search = orderly.Orderly(8, bytes(game.ranks), fours=True)
    finish(search.value(next(iter(search.moves)), 2))
    for memo in (orderly._towards_start, orderly._towards_end, orderly._worth):
        assert memo
        assert not any(map(gc.is_tracked, [*memo, *memo.values()]))
