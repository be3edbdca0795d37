"""Trees of moves: written as SGF, and read from SGF and RenLib's .lib."""

from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sgfmill import sgf_grammar

from cart.rules import Gomoku
from cart.rules.commentary import Commentary
from cart.rules.record import Record
from cart.sharing import read, sgf_writer
from cart.sharing.link import MAX_BYTES
from cart.sharing.reader import read_game
from cart.sharing.stones import MOST_SIDE_LINES
from tests.sharing import writers

SQUARES = ["h8", "i9", "a15", "o1", "c3"]
LINES = st.lists(
    st.lists(st.sampled_from(SQUARES), unique=True, max_size=4), min_size=1, max_size=7
)


def lines_read(data):
    record = read_game(data if isinstance(data, bytes) else data.encode())
    return [record.moves, *(line.split() for line in record.play.get("variations", []))]


def written(lines, commentary=None, **options):
    record = Record.of(Gomoku(**options)).with_lines(*lines)
    return sgf_writer.write((commentary or Commentary()).added_to(record))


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
    text = written(lines, size=16, rule="renju", start=start)
    main, *others = lines_read(text)
    assert (main, sorted(map(tuple, others))) == (lines[0], sorted(side_lines(lines)))
    assert read_game(text.encode()).options == {"size": 16, "rule": "renju", "start": start}
    colours = "BWBW" if to_move == "black" else "WBWB"
    assert sgfmill_lines(sgf_grammar.parse_sgf_game(text.encode())) == [
        tuple((c, f"{m[0]}{chr(97 + 16 - int(m[1:]))}") for c, m in zip(colours, line))
        for line in (main, *others)
    ]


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
    assert lines_read(written(lines)[:-6]) == lines[:2]
    assert lines_read(writers.lib(lines)[:-1]) == lines[:2]


@pytest.mark.parametrize("count", [300, MOST_SIDE_LINES + 1, MOST_SIDE_LINES + 2])
def test_side_lines_are_kept_up_to_the_limit_and_past_it_that_is_noted(count):
    firsts = [f"{x}{y}" for x in "abcdefg" for y in range(1, 16)]
    lines = [[first, f"{x}{y}"] for first in firsts for x in "hijk" for y in range(1, 16)][:count]
    for data in (written(lines).encode(), writers.lib(lines)):
        assert lines_read(data) == lines[: MOST_SIDE_LINES + 1]
        assert read_game(data).play.get("cut") == ("limit" if count > MOST_SIDE_LINES + 1 else None)


def test_a_library_of_any_size_opens_at_its_main_line():
    fork = bytes([0x78, 0x80, 0x79, 0x40])  # h8 and i8, after which another line begins.
    data = writers.lib([["a1"]])[:20] + bytes([0, 0]) + fork * (3 * MAX_BYTES // len(fork))
    assert (read(data).moves, read_game(data).play["cut"]) == (["h8", "i8"], "limit")


TEXT = st.text(st.characters(exclude_categories=["Cs", "Cc"]) | st.sampled_from("\\[]();:\n{}"))
TEXTS = TEXT.map(str.strip).filter(bool)


@given(TEXTS, TEXTS, TEXTS, TEXTS)
@settings(max_examples=100)
def test_any_text_is_written_and_read_back_as_text(name, first, main, side):
    about = {"PB": name, "DT": "2031-03-02", "RE": "W+R"}
    commentary = Commentary(about, {"": first, "h8 i9": main, "h8 a15": side})
    text = written([["h8", "i9"], ["h8", "a15"]], commentary)
    assert Commentary(**read_game(text.encode()).play["commentary"]) == commentary
    root = sgf_grammar.parse_sgf_game(text.encode()).sequence[0]
    assert sgf_grammar.text_value(root["C"][0]).decode() == first


@pytest.mark.parametrize(
    ("named", "encoding", "words"),
    [("CA[gb2312]", "gbk", "黑必胜"), ("", "cp1252", "Müller"), ("CA[SJIS]", "sjis", "四三の表")],
)
def test_a_comment_in_an_older_encoding_keeps_its_words(named, encoding, words):
    data = f"(;{named};C[{words}]B[hh];W[ig])".encode(encoding)
    assert read_game(data).play["commentary"] == {"comments": {"h8": words}}


def test_a_librarys_comments_are_kept():
    data = writers.lib([["h8", "i9"]], True, "妙手\b这一手之后，黑方必胜".encode("gb18030"), b"")
    play = read_game(data).play
    assert play["commentary"]["comments"]["h8 i9"] == "妙手\n这一手之后，黑方必胜"
    assert play["encoding_guessed"] == "GBK"


def test_a_five_is_written_as_the_result():
    assert "RE[B+]" in written([["h8", "a1", "i8", "a2", "j8", "a3", "k8", "a4", "l8"]])
