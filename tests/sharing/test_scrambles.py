import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cart.rules import BadRecord, Fifteen
from cart.rules.fifteen import solvable
from cart.sharing import read
from tests.sharing.damage import mangled

PARTINGS = [
    (" ", "/"),
    (",", " / "),
    ("\t", "\r\n"),
    (";", "\n"),
    (" ", ", "),
    (",", ";"),
    (",", ","),
]


@given(st.integers(3, 6), st.integers(0, 2**32 - 1), st.sampled_from(PARTINGS))
@settings(max_examples=80)
def test_any_deal_is_read_back_and_its_unsolvable_twin_is_refused(size, seed, partings):
    def typed(tiles):
        rows = (tiles[first : first + size] for first in range(0, size * size, size))
        return partings[1].join(partings[0].join(map(str, row)) for row in rows)

    tiles = Fifteen(size=size, seed=seed).tiles
    game = read(typed(tiles))
    assert (game.options, game.moves) == ({"size": size, "start": tiles}, [])
    with pytest.raises(BadRecord, match="unsolvable"):
        read(typed([{1: 2, 2: 1}.get(tile, tile) for tile in tiles]))


@pytest.mark.parametrize(
    "text",
    [
        "123/456/708",
        "Scramble: 1 2 3/4 5 6/7 0 8",
        "My puzzle,,\nMade: 2026-12-25\n1,2,3\n4,5,6\n7,0,8",  # Much like a .rec file.
        "```\n1 2 3\n4 5 6\n7 0 8\n```",
        "1 2 3/\n4 5 6/\n7 _ 8/",
        "01 02 03 | 04 05 06 | 07 -- 08",
        "[[1, 2, 3], [4, 5, 6], [7, 0, 8]]",
        '"1 2 3/4 5 6/7 0 8"',
        "1 2 3 4 5 6 7 x 8.",
        "１ ２ ３／４ ５ ６／７ ０ ８",
        "\n".join("123456708"),
    ],
)
def test_rows_as_people_type_them(text):
    assert read(text).tiles == [1, 2, 3, 4, 5, 6, 7, 0, 8]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1 2 3/4 5 6/7 9 8", "'9' is not a tile: a 3x3 puzzle has 1 to 8, and 0 for the gap"),
        ("1 2 3/4 5 6/7 O 8", "'O' is not a tile"),
        ("1 2 3/4 5 6/7 0 -8", "'-8' is not a tile"),
        ("1 2 3/4 5 5/7 0 8", "tile 5 is repeated, and tile 6 is missing"),
        ("1 2 3/4 5 6/7 0 0", "the gap, 0, is repeated, and tile 8 is missing"),
        ("1 2 3/4 5 6/7 8", "row 3 has 2; write the gap as 0"),
        ("1 2 3 4/5 6 7 8/9 10 11 0", "each of 3 rows needs 3 tiles: row 1 has 4"),
        ("1 2/3 0", "3 to 6 rows, not 2"),
        (" ".join(map(str, range(49))), "3 to 6 rows, not 7"),
        ("1 2 3 4 5 6 7 8", "9, 16, 25 or 36 tiles with the gap, not 8"),
    ],
)
def test_a_wrong_scramble_is_refused_by_name(text, cause):
    with pytest.raises(BadRecord, match=cause):
        read(text)


@given(mangled([b"1 2 3/4 5 6/7 0 8", b"123,456,708"]))
@settings(max_examples=200)
def test_a_mangled_scramble_is_solvable_or_our_own_error(data):
    try:
        game = read(data)
    except BadRecord:
        return
    assert not isinstance(game, Fifteen) or solvable(game.tiles)
