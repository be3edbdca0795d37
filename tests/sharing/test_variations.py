"""Trees of moves: written as SGF, and read from SGF and RenLib's .lib."""

from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sgfmill import sgf_grammar

from cart.sharing import sgf
from cart.sharing.reader import read_game
from tests.sharing import writers

SQUARES = ["h8", "i9", "a15", "o1", "c3"]
LINES = st.lists(
    st.lists(st.sampled_from(SQUARES), unique=True, max_size=4), min_size=1, max_size=7
)


def lines_read(data):
    record = read_game(data if isinstance(data, bytes) else data.encode())
    return [record.moves, *(line.split() for line in record.play.get("variations", []))]


def side_lines(lines):
    """Those after the first that no other line holds."""
    return {
        tuple(line)
        for line in lines[1:]
        if line != lines[0] and not any(o != line and o[: len(line)] == line for o in lines)
    }


def sgfmill_lines(tree, before=()):
    moves = (
        *before,
        *((c, node[c][0].decode()) for node in tree.sequence for c in "BW" if c in node),
    )
    return [line for child in tree.children for line in sgfmill_lines(child, moves)] or [moves]


@given(LINES, st.sampled_from(["black", "white"]))
@settings(max_examples=150)
def test_a_tree_is_read_back_alike_by_us_and_by_sgfmill(lines, to_move):
    start = {"black": ["b2"], "white": ["d4", "e4"], "to_move": to_move}
    text = sgf.write_lines(lines, size=16, rule="renju", start=start)
    main, *others = lines_read(text)
    assert (main, sorted(map(tuple, others))) == (lines[0], sorted(side_lines(lines)))
    assert read_game(text.encode()).options == {"size": 16, "rule": "renju", "start": start}
    colours = "BWBW" if to_move == "black" else "WBWB"
    assert sgfmill_lines(sgf_grammar.parse_sgf_game(text.encode())) == [
        tuple((c, f"{m[0]}{chr(97 + 16 - int(m[1:]))}") for c, m in zip(colours, line))
        for line in (main, *others)
    ]


def test_an_illegal_line_is_not_written():
    with pytest.raises(ValueError, match="h8 is taken"):
        sgf.write_lines([["h8"], ["h8", "h8"]])


@given(
    st.sets(st.sampled_from(list(permutations(SQUARES, 3))), min_size=1, max_size=9),
    st.booleans(),
    st.sampled_from([b"", b"a", b"\x78\x40", b"odd"]),
    st.sampled_from([b"", b"A", b"AB"]),
)
@settings(max_examples=80)
def test_a_library_gives_all_its_lines(lines, has_root, comment, board_text):
    lines = sorted(map(list, lines))
    assert lines_read(writers.lib(lines, has_root, comment, board_text)) == lines


def test_only_legal_side_lines_of_the_first_game_are_kept():
    taken, out_of_turn, set_up, mid_pass = ";W[hh]", ";B[aa]", ";AB[aa];W[bb]", ";W[];B[aa]"
    sides = [taken, out_of_turn, ";W[zz]", set_up, mid_pass, ";W[ig]", ";W[aa];B[]", ";W[aa]"]
    text = "(;B[hh](;W[ig];B[ii])" + "".join(f"({side})" for side in sides) + ")(;B[bb])"
    assert lines_read(text) == [["h8", "i9", "i7"], ["h8", "a15"]]


def test_damage_past_the_main_line_costs_only_the_lines_after_it():
    lines = [["h8", "i9"], ["h8", "a15"], ["h8", "c3"]]
    assert lines_read(sgf.write_lines(lines)[:-6]) == lines[:2]
    assert lines_read(writers.lib(lines)[:-1]) == lines[:2]


def test_at_most_200_side_lines_are_kept():
    lines = [[f"{x}{y}", last] for x in "abcdefghij" for y in range(1, 16) for last in ("o1", "o2")]
    assert lines_read(sgf.write_lines(lines)) == lines_read(writers.lib(lines)) == lines[:201]
