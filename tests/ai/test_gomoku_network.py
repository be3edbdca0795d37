import pytest

from cart.ai import CoachUnavailable, best_move, shelf, tables
from cart.ai.gomoku import network
from cart.ai.gomoku.board import CodedBoard
from cart.ai.gomoku.engine import read_codes
from cart.ai.gomoku.patterns import SHAPES, shape
from cart.rules import Gomoku
from cart.rules.work import finish

BLACK, WHITE = ["c3", "d4", "e4", "c6", "a2"], ["d3", "e5", "f4", "b5"]


def judged(game):
    """The position's value, and each square's appeal."""
    board = CodedBoard(game)
    judge = finish(network.load(board))
    planes = judge.planes(judge.sums, *board.split(finish(read_codes(board)), board.side))
    return judge.value(planes, board.side), dict(zip(board.names, judge.appeal(planes, board.side)))


def position(black=BLACK, white=WHITE, to_move="white", size=15):
    return Gomoku(size=size, start={"black": black, "white": white, "to_move": to_move})


def test_shapes_are_numbered_without_gaps_or_clashes_but_for_mirror_images():
    numbers = {}
    for length in range(1, 10):
        for at in range(max(length - 5, 0), min(length, 5)):
            for stones in range(1 << length):
                row = f"{stones:0{length}b}"[::-1]
                arms = frozenset([row[:at][::-1], row[at + 1 :]])
                numbers.setdefault(shape(stones, length, at), set()).add((arms, row[at]))
    assert sorted(numbers) == list(range(SHAPES))
    assert {len(meanings) for meanings in numbers.values()} == {1}


def test_the_colours_are_judged_alike():
    assert judged(position()) == judged(position(WHITE, BLACK, "black"))


def test_a_mirror_image_is_judged_alike():
    def mirror(name):
        return chr(ord("a") + int(name[1:]) - 1) + str(ord(name[0]) - ord("a") + 1)

    value, appeal = judged(position([*map(mirror, BLACK)], [*map(mirror, WHITE)]))
    assert judged(position()) == (value, {mirror(name): appeal[name] for name in appeal})


def test_the_first_move_is_worth_the_same_on_every_board():
    values = {judged(Gomoku(size=size))[0] for size in (5, 9, 15, 20)}
    assert len(values) == 1
    assert values.pop() > 0


def test_placing_a_stone_gives_the_sums_of_the_new_position():
    board = CodedBoard(position())
    judge, cell = finish(network.load(board)), board.names.index("d5")
    board.place(0, cell, 1)
    fresh = finish(network.load(CodedBoard(position(white=[*WHITE, "d5"]))))
    assert judge.after(judge.sums, cell, 1) == fresh.sums


def test_no_plane_and_no_appeal_can_carry_into_the_next_byte():
    weights = finish(tables.load("a test", network.TABLE, network.TABLE_BYTES, network.Weights))
    assert sum(map(max, weights.appeals[0])) <= 255
    for plane, base in enumerate(weights.base):
        middle = int.from_bytes(bytes([128]) * network.PLANES)
        black, white = (
            [0, *(((share + middle) >> 8 * plane & 255) - 128 for share in side)]
            for side in weights.shapes
        )
        assert 0 <= base + min(black) + min(white) < base + max(black) + max(white) <= 255 // 4


def test_without_its_table_only_easy_plays(monkeypatch, tmp_path):
    monkeypatch.setattr(tables, "DATA", tmp_path)
    monkeypatch.setattr(shelf, "_shelves", {})
    assert best_move(position(), "easy")
    with pytest.raises(CoachUnavailable, match="missing"):
        best_move(position(), "normal")
