"""Lists of move strings, 2048 positions, solutions, and links inside messages."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cart.ai import best_move
from cart.rules import BadRecord, Fifteen, Twenty48, dumps
from cart.sharing import link, read
from cart.sharing.reader import read_game
from tests.boards import wander
from tests.outside import shared, shared_path
from tests.sharing.damage import mangled


@pytest.mark.parametrize("folder", ["more-records", "further-records"])
def test_each_shared_file_gives_its_right_result(folder):
    for case in shared(f"{folder}/index.json")["files"]:
        data = shared_path(f"{folder}/{case['file']}").read_bytes()
        if "refusal" in case:
            with pytest.raises(BadRecord, match=f"(?i){case['refusal']}"):
                read(data)
            continue
        game = read(data)
        found = game.name, game.size, game.options["start"], game.moves
        wanted = case.get("game", "gomoku"), case["size"], case.get("start"), case["moves"].split()
        assert found == wanted, case["file"]
        if "comment" in case:
            assert read_game(data).play["commentary"]["comments"][case["moves"]] == case["comment"]


@pytest.mark.parametrize(
    "text",
    [
        '["H8I9J10",\n"C3D4E5"]',
        "['h8 i9 j10', 'c3 d4 e5']",
        "[h8, i9, j10]\n[c3, d4, e5]",
        '[["h8", "i9", "j10"], ["c3", "d4"]]',
        "h8i9j10\r\nc3d4e5\r\n",
        "h8_i9_j10\nc3_d4_e5",
        "h8 i9 j10\nh8 h9 h10",
    ],
)
def test_a_list_of_positions_gives_the_first(text):
    record = read_game(text.encode())
    assert (record.moves, record.play["more_games"]) == (["h8", "i9", "j10"], True)


@pytest.mark.parametrize(
    "text", ['["h8",\n"i9",\n"j10",\n"c3"]', "h8 i9\nj10 c3", "h8 i9 j10\nc3", '"h8 i9","j10 c3"']
)
def test_one_game_on_several_lines_stays_whole(text):
    assert read(text).moves == ["h8", "i9", "j10", "c3"]


def test_a_move_string_that_mail_has_wrapped_stays_whole():
    moves = [f"{x}{y}" for y in (1, 3, 5, 7) for x in "abcdefghijklmno"]
    text = "".join(moves)
    assert read(f"{text[:72]}\n{text[72:]}").moves == moves


@pytest.mark.parametrize("root", ["KM[6.5]RU[Japanese]", "SZ[19]KM[7.5]", "SZ[15]KM[7]RU[Chinese]"])
def test_a_game_of_go_is_refused_as_that(root):
    with pytest.raises(BadRecord, match="game of Go"):
        read(f"(;GM[1]{root};B[dd];W[jj])")


def test_gomoku_from_an_editor_for_go_opens():
    assert read("(;GM[1]SZ[15]KM[0.00]RU[Japanese];B[hh])").moves == ["h8"]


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


@pytest.mark.parametrize("version", link.DICTIONARIES)
@pytest.mark.parametrize("seed", range(4))  # So that the link has each length there is, modulo 4.
@pytest.mark.parametrize(
    "message",
    [
        "{} good luck!",
        "Try ({}).",
        "{}\n\nSent from my phone",
        "「{}」がんばって",
        "[go]({}), and x",
    ],
)
def test_a_link_is_found_inside_its_message(message, seed, version):
    game = wander(Twenty48(seed=seed), seed, 9 + seed)
    address = "https://example.org/" + link.fragment(dumps(game), version)
    assert read(message.format(address)).moves == game.moves
    assert read(message.format(f"> {address[:70]}\r\n> {address[70:]}")).moves == game.moves


@given(mangled([b"L2DRURDLU2LURDRDRDLU2RUL3", b"CBA9865300100221", b"1,2, 1,-4", b"808\n1209"]))
@settings(max_examples=200)
def test_a_mangled_one_is_a_game_or_our_own_error(data):
    try:
        game = read(data)
    except BadRecord:
        return
    assert read(dumps(game)).moves == game.moves
