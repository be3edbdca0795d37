"""Positions of 2048 and solutions of the 15-puzzle, as people write them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cart.ai import best_move
from cart.rules import BadRecord, Fifteen, Twenty48, dumps
from cart.sharing import read
from tests.boards import wander
from tests.sharing.damage import mangled


@given(st.integers(3, 8), st.integers(0, 999), st.sampled_from(["0 ", "-\t", ".,", "\t", ","]))
@settings(max_examples=60)
def test_any_2048_position_is_read_back(size, seed, marks):
    empty, space = marks[:-1], marks[-1]
    rows = wander(Twenty48(size=size, seed=seed), seed, 60).rows
    table = "\n".join(space.join(str(value or empty) for value in row) for row in rows)
    forms = [
        table + "\n",
        f"My board:\n{table}\n",
        str(rows),
        str([v for row in rows for v in row]),
    ]
    if size == 4:
        forms.append("".join(f"{max(v.bit_length() - 1, 0):x}" for row in rows for v in row))
    assert [read(form).rows for form in forms] == [rows] * len(forms)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2 4 8 16/0 0 0 0/0 0 100 0/2 2 2 2", "'100' is not a tile of 2048"),
        ("2 4 8 16/0 0 0 0/0 0 0/2 2 2 2", "row 3 has 3; write an empty cell as 0"),
        ("2 4 NaN 16\n0 0 0 0\n0 0 8 0\n2 2 2 2", "'NaN' is not a tile of 2048"),
        ("0" * 16, "has no tile"),
        ("RRUL", "solve no puzzle"),
        ("UL7", "needs a puzzle of 8 rows"),
        ("1 2 3/4 5 6/7 0 8 Solution: U", "move 1: no tile can move U"),
        ("1 2 3/4 5 6/0 7 8 Solution: L X L", "is not made of U, D, L and R"),
        ("https://slidysim.github.io/replay?r=eNot0F1P", "cut short or damaged"),
    ],
)
def test_a_wrong_position_or_solution_is_refused_by_name(text, cause):
    with pytest.raises(BadRecord, match=cause):
        read(text)


@pytest.mark.parametrize("tile", ["2,048", "2.048", "2 048", "2'048", "2.048E+03"])
def test_a_large_tile_as_a_spreadsheet_shows_it(tile):
    assert read(f"{tile}\t2\t0\n0\t0\t0\n4\t0\t0").rows[0] == [2048, 2, 0]


@pytest.mark.parametrize(("size", "seed"), [(3, 1), (3, 2), (4, 3), (5, 4)])
def test_a_solution_gives_its_scramble_and_its_moves(size, seed):
    game, ways = Fifteen(size=size, seed=seed), ""
    start = game.tiles
    for move in best_move(game, "method").line:
        slide = game.push(move)
        way = {1: "R", -1: "L", size: "D", -size: "U"}[slide.step]
        ways += way + (str(len(slide.tiles)) if slide.tiles[1:] else "")
    scramble = " ".join(map(str, start))
    for text in (
        ways,
        f"{size}x{size} solution: {ways.lower()}",
        f"Scramble: {scramble} Solution: {ways}",
        f"Scramble: {scramble}\nMoves: {game.steps}\nSolution: {ways}\nTime: 4.95",
        f"{scramble}\n{ways}\n",
        f"Scramble: {scramble}\nSolution: {' '.join(game.moves)}",
    ):
        solved = read(text)
        assert (solved.options["start"], solved.steps, solved.outcome) == (start, game.steps, "won")


@given(mangled([b"L2DRURDLU2LURDRDRDLU2RUL3", b"CBA9865300100221", b"1,2, 1,-4", b"808\n1209"]))
@settings(max_examples=200)
def test_a_mangled_one_is_a_game_or_our_own_error(data):
    try:
        game = read(data)
    except BadRecord:
        return
    assert read(dumps(game)).moves == game.moves
