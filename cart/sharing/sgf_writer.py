"""Writing a Gomoku game in the Smart Game Format."""

import re
from typing import cast

from cart import __version__
from cart.rules.commentary import Commentary
from cart.rules.gomoku import Gomoku
from cart.rules.record import Record
from cart.rules.squares import squares
from cart.sharing.sgf import ABOUT, COLOURS

RULE_NAMES = {"exact": "Standard", "freestyle": "Freestyle", "renju": "Renju"}
RESULTS = {"black": "B+", "white": "W+", "draw": "0"}

Tree = dict[str, "Tree"]  # What may follow each move. The key "" ends the main line.


def write(record: Record) -> str:
    """The text of an .sgf file for a Gomoku record, with all its lines and its commentary.

    A side line ends before a move that is no square.
    """
    game, commentary = cast(Gomoku, record.deal()), Commentary.of(record)
    text = f"(;FF[4]GM[4]CA[UTF-8]AP[Quartet:{__version__}]"
    text += f"SZ[{game.size}]RU[{RULE_NAMES[game.rule]}]"
    letters = "BW" if game.to_move == "black" else "WB"
    if start := game.options["start"]:
        for letter, colour in COLOURS.items():
            if start[colour]:
                text += f"A{letter}" + "".join(_point(name, game.size) for name in start[colour])
        text += f"PL[{letters[0]}]"
    for move in record.moves:
        game.push(move)
    about = dict(commentary.about)
    if game.outcome and not about.get("RE", "").upper().startswith(RESULTS[game.outcome][0]):
        about["RE"] = RESULTS[game.outcome]
    text += "".join(_property(name, about.get(name, "")) for name in ABOUT)

    def nodes(tree: Tree, path: tuple[str, ...]) -> str:
        """The SGF for `tree`, which has all that follows the moves `path`."""
        branches = []
        for move, rest in tree.items():
            node, here = "", (*path, move)
            if move:
                node = f";{letters[len(path) % 2]}{_point(move, game.size)}"
                node += _property("C", commentary.at(here)) + nodes(rest, here)
            branches.append(node)
        if len(branches) == 1:
            return branches[0]
        # Where a side line goes on from the main line's end, an empty node keeps it a side line.
        return "".join(f"\n({branch or ';'})" for branch in branches)

    return f"{text}{_property('C', commentary.at([]))}\n{nodes(_tree(record, game.size), ())})\n"


def _tree(record: Record, size: int) -> Tree:
    """Join the lines of `record` into a tree, in which they share their common beginnings."""
    tree: Tree = {}
    for number, line in enumerate(record.lines):
        branch = tree
        for move in line[: size * size]:
            if move not in squares(size):
                break
            branch = branch.setdefault(move, {})
        if number == 0:
            branch[""] = {}
    return tree


def _point(name: str, size: int) -> str:
    """The square `name` as an .sgf value, such as `[hh]`."""
    return "[" + "".join(chr(ord("a") + v) for v in squares(size)[name]) + "]"


def _property(name: str, value: str) -> str:
    """An .sgf property with its text escaped; "" if `value` is empty."""
    escaped = re.sub(r"[\\\]]", r"\\\g<0>", value)
    return f"{name}[{escaped}]" if value else ""
