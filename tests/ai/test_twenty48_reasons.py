"""Each thing that is said of a swipe, on a board where it is true and on one where it is not."""

import pytest

from cart.ai.advice import Advice
from cart.ai.twenty48 import reasons
from cart.rules import Twenty48
from cart.rules.game import WAY_NAMES
from tests.boards import tiles

# A finder, a board, the swipe and a better one, the words, and the cells before and after.
FAULTS = [
    ("placed_worse", ". . ./. . ./. 8 64", "LU", "pulls 64 out of its corner", "22", "12"),
    ("placed_worse", "4 . ./16 . ./. . .", "RD", "leaves 16 out of the corner", "01", "21"),
    ("placed_worse", ". . ./8 . 4/. . .", "RL", "pulls 8 away from the edge", "01", "11"),
    ("placed_worse", ". . 4/. 64 ./. 8 .", "DU", "leaves 64 away from the edge", "11", "11"),
    ("parted", "16 16 ./. 64 ./. . .", "DL", "parts the two 16s", "00 10", "02 11"),
    ("crowded", ". 64 64/64 32 16/32 2 64", "UL", "leaves no free cell", "00", "02"),
    ("crowded", "64 8 ./64 . 16/32 2 64", "LU", "leaves one free cell", "20 11", "20 21"),
    ("unmerged", ". . ./. 16 16/. . .", "UL", "leaves the two 16s unmerged", "11 21", "10 20"),
    ("broken_chain", ". 64 ./. 16 8/. . .", "UD", "takes 8 away from 16", "11 21", "11 20"),
    ("broken_chain", ". . 64/. . ./. 32 .", "LU", "leaves 32 away from 64", "20 12", "00 02"),
    (
        "wedged",
        "32 . ./4 . ./. . 64",
        "LU",
        "leaves the 4 wedged between 32 and 64",
        "00 01 22",
        "00 01 02",
    ),
    (
        "wedged",
        "64 . ./. 8 ./. 64 .",
        "LU",
        "leaves the 8 wedged between 64 and 64",
        "00 11 12",
        "00 01 02",
    ),
    ("not_lined_up", "64 . ./. . 64/. . .", "UL", "leaves the two 64s apart", "00 21", "00 20"),
    ("gap", "64 8 4/2 . ./. 16 .", "RU", "opens a gap beside 64 for a new tile", "00", "00 01"),
    ("gap", "16 . ./2 4 ./. . .", "RU", "leaves a gap beside 16 for a new tile", "00", "20 10"),
    (
        "fewer_merges",
        ". . ./4 4 ./. . .",
        "UL",
        "merges nothing, when one pair could merge",
        "01 11",
        "00 10",
    ),
    (
        "fewer_merges",
        "4 4 ./. 4 4/. . .",
        "UL",
        "merges only one pair, when 2 pairs could merge",
        "00 10 11 21",
        "00 10 20",
    ),
    (
        "fewer_ready",
        "4 . ./. . 4/. . .",
        "UL",
        "leaves no pair side by side, when one pair could be",
        "00 21",
        "00 20",
    ),
]
NEAR_MISSES = [
    ("placed_worse", ". . ./. . ./. . 64", "LU"),  # From one corner to another.
    ("placed_worse", ". . ./. . ./. 2 4", "LU"),  # A 4 is too small to matter.
    ("placed_worse", ". . ./. . 2/. 8 64", "LU"),  # The other swipe pulls it out too.
    ("parted", "16 16 ./. . ./. . .", "DL"),  # They move together.
    ("parted", "16 16 ./. 64 ./. . .", "LD"),  # They merge.
    ("parted", "16 . 16/. . 64/. . .", "DL"),  # They were not side by side.
    ("crowded", ". 64 2/64 32 16/32 2 64", "UL"),  # The other swipe leaves no more.
    ("crowded", ". . ./4 4 8/. . 2", "UL"),  # Four are left.
    ("unmerged", ". 16 ./. 16 16/. . .", "UL"),  # Two of the 16s do merge.
    ("unmerged", ". . ./. 4 4/. . .", "UL"),
    ("broken_chain", ". 64 ./. 16 4/. . .", "UD"),  # A 4 is not half of 16.
    ("broken_chain", ". . ./. 64 32/. . .", "UD"),
    ("wedged", "32 . ./16 . ./. . 64", "LU"),  # A 16 can soon merge with the 32.
    ("wedged", "32 . ./4 . ./64 . 2", "LU"),  # It is wedged either way.
    ("not_lined_up", "64 . ./. . 64/. . .", "LU"),
    ("not_lined_up", "64 . ./2 . 64/. . .", "UL"),  # The other swipe leaves them apart too.
    ("gap", "64 8 4/2 . ./. 16 .", "UR"),
    ("gap", "64 64 ./8 4 2/2 16 4", "RU"),  # The 64s have become 128.
    ("fewer_merges", "4 4 ./4 . ./. . .", "UL"),
    ("fewer_ready", ". . ./. . ./64 64 .", "LU"),  # The pair has merged.
    ("fewer_ready", ". . ./4 4 ./. . .", "UD"),
]
MERITS = [
    ("4 . ./16 . ./. . .", "D", "brings 16 to a corner", "01", "02"),
    (". 16 ./. . 16/. . .", "L", "brings 16 to a corner", "10", "00"),
    ("64 . ./. 16 16/. . .", "L", "merges the two 16s", "11 21", "01"),
    ("64 . ./. . 64/. . .", "L", "lines up the two 64s", "00 21", "00 01"),
    (". . 64/. . ./. 32 .", "U", "keeps 64 in a corner", "20", "20"),
    ("64 . ./. 16 16/. . .", "U", "keeps 64 in a corner", "00", "00"),  # The 16s were lined up.
    (". . ./4 4 ./. . .", "L", "merges one pair", "01 11", "01"),
    ("2 . ./2 4 ./. 4 .", "U", "merges 2 pairs", "00 01 11 12", "00 10"),
    (". . ./4 4 ./. . .", "U", "leaves one pair side by side", "01 11", "00 10"),
]


def board(text):
    return Twenty48(start=tiles(text))


def cells(text):
    """Each word is an x and a y, from the top left."""
    return {(int(x), int(y)) for x, y in text.split()}


def seen(reason):
    return reason.words, set(reason.before), set(reason.after)


def find(finder, text, moves):
    return getattr(reasons, f"_{finder}")(*(reasons.Swipe(board(text), move) for move in moves))


def test_every_finder_is_tried_both_ways():
    finders = {finder.__name__[1:] for finder in reasons.FAULTS}
    assert {row[0] for row in FAULTS} == {row[0] for row in NEAR_MISSES} == finders


@pytest.mark.parametrize(("finder", "text", "moves", "words", "before", "after"), FAULTS)
def test_a_fault_is_named_and_marked(finder, text, moves, words, before, after):
    sentence = f"{WAY_NAMES[moves[0]]} {words}."
    assert seen(find(finder, text, moves)) == (sentence, cells(before), cells(after))


@pytest.mark.parametrize(("finder", "text", "moves"), NEAR_MISSES)
def test_a_fault_is_not_named_where_it_does_not_hold(finder, text, moves):
    assert find(finder, text, moves) is None


def test_of_two_faults_the_graver_is_told():
    assert reasons.fault(board("64 16 16/. . 2/4 . ."), "D", "L").words == (
        "Down pulls 64 out of its corner."
    )
    assert find("parted", "64 16 16/. . 2/4 . .", "DL").words == "Down parts the two 16s."


def test_nothing_is_said_of_two_swipes_that_mirror_each_other():
    assert reasons.fault(board(". . ./. 64 ./. . ."), "L", "R") is None


@pytest.mark.parametrize(("text", "move", "words", "before", "after"), MERITS)
def test_a_merit_is_named_and_marked(text, move, words, before, after):
    hint, marks = f"{WAY_NAMES[move]} {words}", (cells(before), cells(after))
    assert seen(reasons.merit(board(text), move)) == (f"{hint}.", *marks)
    assert seen(reasons.explain(board(text), Advice(move, (move,), 0, False))) == (hint, *marks)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("4 . ./16 . ./. . .", "R"),  # It comes to an edge, not a corner.
        (". 4 ./. . ./. . .", "L"),  # A 4 in a corner is no merit.
        ("64 2 ./. . ./. . .", "R"),  # It leaves its corner.
        (". . ./16 2 16/. . 4", "L"),  # A tile between them keeps the pair apart.
    ],
)
def test_a_swipe_that_does_nothing_to_speak_of_has_no_merit(text, move):
    assert reasons.merit(board(text), move) is None


@pytest.mark.parametrize(
    ("move", "words"), [("D", "Down brings 16 to a corner"), ("R", "Slide right")]
)
def test_a_hint_gives_the_merit_or_only_the_way(move, words):
    advice = Advice(move, (move,), 0, False)
    assert reasons.explain(board("4 . ./16 . ./. . ."), advice).words == words
