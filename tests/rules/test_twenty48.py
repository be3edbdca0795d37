import pytest

from cart.rules import IllegalMove, Twenty48
from tests.boards import tiles
from tests.outside import shared


def slide(rows, move):
    """The board after `move`, without the tile that it spawned, and the points."""
    game = Twenty48(start=rows)
    y, x = divmod(game.push(move).born, game.size)
    after = game.rows
    assert after[y][x] in (2, 4)
    after[y][x] = 0
    return after, game.score


def rotate(rows):
    return [list(row) for row in zip(*rows[::-1])]


@pytest.mark.parametrize(
    ("row", "move", "result", "points"),
    [
        ("8 8 16 .", "L", "16 16 . .", 16),
        ("2 2 2 2", "R", ". . 4 4", 8),
        (". 4 4 4", "R", ". . 4 8", 8),
    ],
)
def test_a_tile_merges_once_a_move_in_every_direction(row, move, result, points):
    before, after = (tiles(text + "/. . . ." * 3) for text in (row, result))
    for _ in range(4):
        assert slide(before, move) == (after, points)
        before, after, move = rotate(before), rotate(after), "URDLU"["URDL".index(move) + 1]


def test_slides_and_endings_agree_with_the_original():
    data = shared("2048_moves.json")
    for case in data["moves"]:
        move = case["direction"][0].upper()
        if case["moved"]:
            assert slide(case["before"], move) == (case["after"], case["points"])
        elif any(map(any, case["before"])):
            assert move not in Twenty48(start=case["before"]).legal_moves()
    for case in data["game_over"]:
        assert (Twenty48(start=case["board"]).outcome == "lost") == case["game_over"]


def test_a_move_that_shifts_nothing_spawns_nothing():
    game = Twenty48(start=tiles("2 . ./. . ./. . ."))
    with pytest.raises(IllegalMove, match="moves no tile"):
        game.push("L")
    assert (game.rows, game.moves) == (tiles("2 . ./. . ./. . ."), [])


def test_one_new_tile_in_ten_is_a_four_unless_fours_are_off():
    def faces(**options):
        games = (Twenty48(seed=seed, **options) for seed in range(20_000))
        return [face for game in games for row in game.rows for face in row if face]

    assert 3800 < faces().count(4) < 4200
    assert set(faces(fours=False)) == {2}


def test_making_2048_does_not_end_the_game():
    game = Twenty48(start=tiles("1024 1024 ./. . ./. . ."))
    game.push("L")
    assert (game.rows[0][0], game.score, game.outcome) == (2048, 2048, None)


def test_delete_revives_a_stuck_board_and_can_be_undone():
    game = Twenty48(start=tiles("2 4 2/4 8 4/2 4 2"))
    assert (game.outcome, game.legal_moves()) == ("lost", [])
    game.push("xa3")
    assert (game.rows, game.outcome, game.score) == (tiles(". 4 2/4 8 4/2 4 2"), None, 0)
    game.pop()
    assert game.outcome == "lost"


@pytest.mark.parametrize(("move", "cause"), [("xa1", "last tile"), ("xb2", "no tile")])
def test_delete_refuses_the_last_tile_and_an_empty_cell(move, cause):
    with pytest.raises(IllegalMove, match=cause):
        Twenty48(start=tiles(". . ./. . ./2 . .")).push(move)
