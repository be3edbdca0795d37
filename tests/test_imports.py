"""Imports point one way."""

import ast
import re
import shutil
import subprocess
import sys
from collections import Counter, defaultdict
from graphlib import CycleError, TopologicalSorter
from itertools import accumulate, islice, pairwise
from unittest.mock import Mock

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
    "mirror": {"mirror", "play", "host", "scenes", "table", "views", "console", "rules"},
    "results": {"ai", "results", "stages", "views", "library", "play", "rules"},
}
GAMES = ("twenty48", "snake", "fifteen", "gomoku")
SOURCES = {
    p.relative_to(ROOT / "cart"): p.read_text("utf-8") for p in (ROOT / "cart").rglob("*.py")
}


def dotted(path):
    return ".".join(path.with_suffix("").parts).removesuffix(".__init__")


def module_of(path):
    return dotted("cart" / path)


def imports(source):
    return imports_in(ast.parse(source))


def imports_in(tree):
    for node in ast.walk(tree):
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
    slow |= {"statistics", "subprocess", "pyperclip"}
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
        monkeypatch.setattr(warm_up, "step", step := Mock(return_value=False))
        player.wait(frames)
        return step.call_count

    player.on_frame = player.app.warm_up
    assert steps_in(5) == 0
    player.wait(30)
    assert steps_in(5) == 5
    player.keys("RETURN")
    assert steps_in(60) == 0


def needs_of(sources):
    """For each of these modules, by name, the others that it imports, even within a function.

    Importing `a.b.c` runs `a` and `a.b` first. Those count, except for a module that lies in them
    itself, and so finds them begun. `go` is the one way from an area of screens to another, so
    what its functions import does not count.
    """
    needs = {}
    for name, source in sources.items():
        tree, own, needs[name] = ast.parse(source), name.split("."), set()
        if name == "cart.scenes.go":
            tree.body = [node for node in tree.body if not isinstance(node, ast.FunctionDef)]
        for parts in imports_in(tree):
            target = parts if ".".join(parts) in sources else parts[:-1]
            packages = (target[:depth] for depth in range(1, len(target)))
            run = [target, *(package for package in packages if package != own[: len(package)])]
            needs[name] |= {".".join(each) for each in run} & sources.keys() - {name}
    return needs


def between_neighbours(needs):
    """The needs among the modules and packages of each folder, with a package taken as a whole."""
    neighbours = defaultdict(set)
    for name, others in needs.items():
        for other in others:
            paths = zip(*(accumulate(each.split("."), "{}.{}".format) for each in (name, other)))
            for ours, theirs in islice((pair for pair in paths if pair[0] != pair[1]), 1):
                neighbours[ours].add(theirs)
    return neighbours


def circle_in(sources):
    """The modules, or else the packages, of one circle of imports. Empty if there is none."""
    needs = needs_of(sources)
    try:
        TopologicalSorter(needs).prepare()
        TopologicalSorter(between_neighbours(needs)).prepare()
    except CycleError as error:
        return set(error.args[1])
    return set()


def test_imports_go_round_in_no_circle():
    paths = (path for top in ("cart", "tools", "art") for path in (ROOT / top).rglob("*.py"))
    sources = {dotted(path.relative_to(ROOT)): path.read_text("utf-8") for path in paths}
    assert {"cart.app", "tools.bench.rig", "art.pictures"} <= sources.keys()
    assert circle_in(sources) == set()


@pytest.mark.parametrize(
    ("sources", "circle"),
    [
        ({"a": "import b", "b": "from c import name", "c": "import a"}, "a b c"),
        ({"a": "import b", "b": "def late():\n    import a"}, "a b"),
        ({"a": "import b", "b": "if TYPE_CHECKING:\n    from a import Name"}, "a b"),
        ({"p": "from p.a import name", "p.a": "from p import other"}, "p p.a"),
        ({"p": "from p.a import name", "p.a": "from p import b", "p.b": ""}, ""),
        ({"p": "import a", "p.b": "", "a": "import p.b"}, "a p"),
        ({"p.a": "import q.a", "p.b": "", "q.a": "", "q.b": "import p.b"}, "p q"),
    ],
)
def test_each_kind_of_circle_is_found(sources, circle):
    assert circle_in(sources) == set(circle.split())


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
    """Files have encodings, the protocol is a stream, and the atlas is our own file."""

    def users(pattern):
        return {path.name for path, text in SOURCES.items() if re.search(pattern, text)}

    assert users(r"\.decode\(\w|\.decode\(['\"]") == {
        "document.py",
        "encoding.py",
        "pbrain.py",
    }
    assert users(r"json\.loads") == {"document.py", "resources.py"}
