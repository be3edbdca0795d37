"""Imports point one way."""

import ast
import re
import subprocess
import sys

import pytest

from tests.outside import ROOT

PURE = {
    "array",
    "collections",
    "copy",
    "dataclasses",
    "enum",
    "functools",
    "json",
    "math",
    "typing",
    "weakref",
}
ALLOWED = {
    "rules": {"rules"},
    "ai": {"ai", "rules"},
    "host": {"host", "picture", "rules"},
    "play": {"play", "rules", "ai"},
    "stages": {"stages", "play", "rules", "ai"},
    "library": {"library", "play", "host", "rules", "picture"},
    "sharing": {"sharing", "rules", "__version__"},
    "console": {"console", "rules"},
    "views": {"views", "console", "rules", "picture", "ai", "play"},
}
GAMES = ("twenty48", "snake", "fifteen", "gomoku")
SOURCES = {
    p.relative_to(ROOT / "cart"): p.read_text("utf-8") for p in (ROOT / "cart").rglob("*.py")
}


def imports(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.mark.parametrize("room", ALLOWED)
def test_a_room_imports_only_what_lies_below_it(room):
    for path, source in SOURCES.items():
        for parts in imports(source) if path.parts[0] == room else ():
            if parts[0] == "cart":
                assert parts[1] in ALLOWED[room], path
            elif room == "rules":
                assert parts[0] in PURE, path
            elif room == "ai":
                assert parts[0] in sys.stdlib_module_names - {"time", "random", "datetime"}, path


def test_no_game_imports_another():
    for path, source in SOURCES.items():
        if own := {part.removesuffix(".py") for part in path.parts} & set(GAMES):
            named = {part.lower() for parts in imports(source) for part in parts}
            assert named & set(GAMES) <= own, path


@pytest.mark.parametrize(
    ("pattern", "room"),
    [(r"sys\.platform|import js\b", "host"), (r"pyxel\.(btn|mouse_|input_|dropped)", "console")],
)
def test_only_one_room_knows(pattern, room):
    assert {path.parts[0] for path, text in SOURCES.items() if re.search(pattern, text)} == {room}


@pytest.mark.parametrize(
    "script",
    [
        "import sys; sys.modules['pyxel'] = None; import cart.rules, cart.ai, cart.command",
        "import sys, pyxel; pyxel.init = None; sys.modules['PIL'] = None; import cart.app",
    ],
)
def test_importing_needs_and_starts_nothing(script):
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


def test_a_plain_start_imports_no_coach_and_nothing_slow():
    script = "import sys, cart.__main__, cart.app, cart.host.desktop; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    slow = {"argparse", "traceback", "PIL"}
    assert (slow | {f"cart.ai.{game}" for game in GAMES}).isdisjoint(loaded)


def test_importing_read_imports_no_other_programs_format():
    script = "import sys; from cart.sharing import read; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert {name for name in loaded if name.startswith(("cart.sharing.", "xml", "pyxel"))} == {
        "cart.sharing.link",
        "cart.sharing.reader",
    }


def test_bytes_become_text_and_text_becomes_json_in_one_place():
    """SGF has encodings of its own, the protocol is a stream, and the atlas is our own file."""

    def users(pattern):
        return {path.name for path, text in SOURCES.items() if re.search(pattern, text)}

    assert users(r"\.decode\(\w|\.decode\(['\"]") == {"document.py", "sgf.py", "pbrain.py"}
    assert users(r"json\.loads") == {"document.py", "resources.py"}
