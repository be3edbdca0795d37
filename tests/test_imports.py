"""Imports point one way."""

import ast
import re
import shutil
import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter
from itertools import pairwise

import pytest

from cart import warm_up
from tests.outside import ROOT

PURE = {
    "array",
    "bisect",
    "collections",
    "copy",
    "dataclasses",
    "enum",
    "functools",
    "itertools",
    "json",
    "math",
    "re",
    "typing",
    "weakref",
}
ALLOWED = {
    "rules": {"rules"},
    "ai": {"ai", "rules"},
    "host": {"host", "picture", "rules"},
    "play": {"play", "rules", "ai"},
    "stages": {"stages", "play", "rules", "ai"},
    "library": {"library", "play", "host", "rules", "picture", "ai"},
    "sharing": {"sharing", "rules", "__version__"},
    "console": {"console", "rules"},
    "views": {"views", "console", "rules", "picture", "ai", "play"},
    "table": {"table", "views", "console", "library", "play", "ai", "rules"},
    "results": {"ai", "results", "views", "library", "play", "rules"},
}
GAMES = ("twenty48", "snake", "fifteen", "gomoku")
SOURCES = {
    p.relative_to(ROOT / "cart"): p.read_text("utf-8") for p in (ROOT / "cart").rglob("*.py")
}


def module_of(path):
    return ".".join(("cart", *path.with_suffix("").parts)).removesuffix(".__init__")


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
        "import sys, pyxel; pyxel.init = None; sys.modules['PIL'] = None; "
        "import cart.start, cart.app, cart.scenes.history.arrivals",
    ],
)
def test_importing_needs_and_starts_nothing(script):
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


def imported_by(script):
    command = [sys.executable, "-c", f"import sys; {script}; print(*sys.modules)"]
    return set(subprocess.check_output(command, cwd=ROOT, text=True).split())


def test_a_plain_start_imports_no_coach_no_other_screen_and_nothing_slow():
    loaded = imported_by("import cart.__main__, cart.start, cart.app, cart.host.desktop")
    slow = {"argparse", "traceback", "PIL", "tomllib", "cart.stages", "cart.sharing"}
    assert (slow | {f"cart.ai.{game}" for game in GAMES}).isdisjoint(loaded)
    screens = {name.split(".")[2] for name in loaded if name.startswith("cart.scenes.")}
    assert screens == {"menu", "shell", "go", "error", "page", "loading"}


def test_warming_up_leaves_no_screen_or_coach_to_import():
    loaded = imported_by("from cart import app, warm_up; [*iter(warm_up.step, False)]")
    screens = {module_of(path) for path in SOURCES if path.parts[0] == "scenes"}
    coaches = {f"cart.ai.{game}.review" for game in GAMES}
    assert (screens | coaches) - loaded == set()


def test_only_the_menu_at_rest_warms_up(player, monkeypatch):
    def steps_in(frames):
        steps = []
        monkeypatch.setattr(warm_up, "step", lambda: steps.append(1))
        player.wait(frames)
        return len(steps)

    player.on_frame = player.app.warm_up
    assert steps_in(5) == 0
    player.wait(30)
    assert steps_in(5) == 5
    player.keys("RETURN")
    assert steps_in(60) == 0


def test_imports_go_round_in_no_circle():
    """`go` alone imports late, and it does nothing else. Areas of screens have none either."""
    modules = {module_of(path): text for path, text in SOURCES.items()}
    needs, areas = {}, {}
    for name, text in modules.items():
        named = (
            ".".join(parts if ".".join(parts) in modules else parts[:-1]) for parts in imports(text)
        )
        if name.startswith(("cart.scenes.", "cart.table.", "cart.views.", "cart.results.")):
            needs[name] = set(named) - {name} if name != "cart.scenes.go" else set()
            area = name.split(".")[:3]
            others = (other.split(".")[:3] for other in needs[name])
            areas.setdefault(".".join(area), set()).update(".".join(o) for o in others if o != area)
    TopologicalSorter(needs).prepare()
    TopologicalSorter({k: v for k, v in areas.items() if k.startswith("cart.scenes")}).prepare()


def test_no_two_types_have_one_name():
    pattern = r"^class ([A-Z]\w+)|^([A-Z][a-z]\w+) = "
    found = (re.findall(pattern, text, re.MULTILINE) for text in SOURCES.values())
    names = Counter("".join(groups) for each in found for groups in each)
    assert [name for name, count in names.items() if count > 1] == []


def test_shared_code_names_no_game():
    """Old formats are read as they were written, and the study board is Gomoku's own."""
    pattern = r"""["'](2048|snake|fifteen|gomoku)["']|\b(Twenty48|Snake|Fifteen|Gomoku)\)"""
    for path, text in SOURCES.items():
        if path.parts[0] in ("scenes", "table", "results", "library", "sessions.py"):
            assert {"old", "study"} & set(path.parts) or not re.search(pattern, text), path


def test_a_phrase_is_written_out_whole():
    """Only a table of texts and `Phrase` itself give a template as data."""
    made_up = {
        path.name
        for path, text in SOURCES.items()
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Phrase"
        if not all(isinstance(template, ast.Constant) for template in node.args)
    }
    assert made_up == {"phrase.py", "reading.py"}


def test_with_no_bytecode_warming_up_compiles_a_file_at_a_time(tmp_path):
    shutil.copytree(ROOT / "cart", tmp_path / "cart", ignore=shutil.ignore_patterns("__pycache__"))
    script = """
import sys; sys.dont_write_bytecode = False
from cart import app, warm_up
while True:
    print(len(list(warm_up.CART.rglob("*.pyc"))))
    if not warm_up.step(): break
"""
    output = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path)
    counts = list(map(int, output.split()))
    assert {after - before for before, after in pairwise(counts)} == {0, 1}


def test_importing_read_imports_no_other_programs_format():
    loaded = imported_by("from cart.sharing import read")
    assert {name for name in loaded if name.startswith(("cart.sharing.", "xml", "pyxel"))} == {
        "cart.sharing.link",
        "cart.sharing.reader",
    }


def test_bytes_become_text_and_text_becomes_json_in_one_place():
    """SGF has encodings of its own, the protocol is a stream, and the atlas is our own file."""

    def users(pattern):
        return {path.name for path, text in SOURCES.items() if re.search(pattern, text)}

    assert users(r"\.decode\(\w|\.decode\(['\"]") == {
        "document.py",
        "sgf.py",
        "renlib.py",
        "pbrain.py",
    }
    assert users(r"json\.loads") == {"document.py", "resources.py"}
