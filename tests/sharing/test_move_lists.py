"""Move strings on several lines: a list of games, or one game that was wrapped."""

import pytest

from cart.sharing import read
from cart.sharing.reader import read_game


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
