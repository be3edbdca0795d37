"""The browser host and the rules, on npm's Pyodide in Chromium."""

import base64
import json

import pytest

from cart.rules import Fifteen, Gomoku, Snake, Twenty48, dumps
from tests.boards import STATE, wander
from tests.library.test_migration import everything, stored
from tools.chromium import serve_runtime
from tools.libraries import read_library

FILL = """for (let n = 1 << 22; n >= 1; n /= 2) try {
    localStorage.setItem('fill' + n, 'x'.repeat(n)); } catch {}"""
START = """async cartridge => {
    window.python = await loadPyodide();
    python.unpackArchive(Uint8Array.from(atob(cartridge), c => c.charCodeAt(0)), "zip");
    python.runPython(`
        import sys; sys.path.insert(0, "quartet")
        from cart.host import this_host
        from cart.rules import loads
        from cart.library.shelf import Shelf
        notices = []
        shelf = Shelf(this_host().storage, notices.append)`);
}"""


@pytest.fixture(scope="module")
def page(browser, build):
    dist = build("cart")
    (dist / "bare.html").write_text(
        '<script src="https://runtime.test/pyodide/pyodide.js"></script>'
    )
    context = browser.new_context()
    serve_runtime(context)
    page = context.new_page()
    cartridge = base64.b64encode((dist / "quartet.pyxapp").read_bytes()).decode()

    def start():
        page.goto((dist / "bare.html").as_uri())
        page.evaluate(START, cartridge)

    page.start, page.python = start, lambda code: page.evaluate("c => python.runPython(c)", code)
    start()
    return page


@pytest.mark.parametrize("kind", [Twenty48, Snake, Fifteen, Gomoku])
def test_a_record_replays_to_the_same_board_as_on_the_desktop(page, kind):
    for seed in (0, 77, 2**32 - 1):
        game = wander(kind(seed=seed), 600, seed)
        there = page.python(
            f"g = loads({dumps(game)!r}); repr([getattr(g, n) for n in {STATE[kind]}])"
        )
        assert there == repr([getattr(game, name) for name in STATE[kind]])


def test_storage_survives_a_reload_under_its_own_keys(page):
    page.evaluate("localStorage.setItem('other', '1')")
    page.python(
        "shelf.write('a.json', 'é'); shelf.flush(); shelf.storage.rename('a.json.bak', 'b')"
    )
    page.start()
    assert page.evaluate("localStorage.getItem('quartet:a.json')") == "é"
    found = (
        "repr([sorted(shelf.storage.names()), shelf.load('a.json', str), shelf.storage.read('c')])"
    )
    assert page.python(found) == "[['a.json', 'b'], 'é', None]"


def test_full_storage_gives_a_notice_and_saving_resumes(page):
    page.evaluate(FILL)
    page.python("shelf.plan('c.json', lambda: shelf.write('c.json', 'y' * 999)); shelf.step()")
    assert "storage is full" in page.python("notices[-1]")
    page.evaluate("localStorage.clear()")
    assert page.python("shelf.flush(); notices[-1]") == "Saving works again."
    assert page.python("shelf.storage.read('c.json')") == "y" * 999


def test_what_format_1_left_in_a_full_local_storage_opens_as_on_the_desktop(page):
    old = stored()
    page.evaluate(
        """texts => {
            localStorage.clear();
            for (const name in texts) localStorage.setItem('quartet:' + name, texts[name]);
        }""",
        old.texts,
    )
    page.evaluate(FILL)
    read = """
from cart.library import backup
from cart.library.library import Library
from cart.rules.work import finish
library = Library(this_host().storage, notices.append)
text = finish(backup.write(library)); library.close(); text"""
    for _ in range(2):
        page.start()
        assert json.loads(page.python(read)) == everything(read_library(old))[0]
        assert page.python("len(notices)") == 0
    assert not [key for key in page.evaluate("Object.keys(localStorage)") if "results" in key]


def test_the_stages_are_in_the_cartridge_and_their_solutions_hold_there(page):
    stars = page.python("""
        import datetime
        from cart.stages import daily_puzzle, stages
        last = [stages(name)[-1] for name in ("2048", "snake", "fifteen", "gomoku")]
        stars = []
        for stage in [*last, daily_puzzle(datetime.date(2026, 12, 25))]:
            game = stage.deal()
            for move in stage.solution:
                game.push(move)
            stars.append(stage.stars(game))
        repr(stars)""")
    assert stars == "[3, 3, 3, 3, 3]"
