"""The browser host and the rules, on npm's Pyodide in Chromium."""

import base64
import json
import os
import shutil
from pathlib import Path

import pytest

from cart.rules import Fifteen, Gomoku, Snake, Twenty48, dumps
from tests.boards import STATE, wander
from tests.host import store_cases
from tests.library.stored import HERE, old_texts, text_of
from tests.sharing.writers import SENTENCES, commented
from tests.shipping.site import Site
from tools.chromium import serve_runtime
from tools.libraries import read_library

FILL = """for (let n = 1 << 22; n >= 1; n /= 2) try {
    localStorage.setItem('fill' + n, 'x'.repeat(n)); } catch {}"""
START = """async cartridge => {
    window.python = await loadPyodide();
    python.unpackArchive(Uint8Array.from(atob(cartridge), c => c.charCodeAt(0)), "zip");
}"""
PRELUDE = """
import asyncio, js, sys; sys.path.insert(0, "quartet")
from pyodide.ffi import create_proxy
from cart import sessions
from cart.host.current import this_host
from cart.library import backup
from cart.library.library import Library
from cart.library.restore import merge
from cart.play.specs import SPECS
from cart.results.export import write_backup
from cart.rules import loads

async def run(work):
    try:
        while True:
            next(work)
            await asyncio.sleep(0)
    except StopIteration as done:
        return done.value

async def new_host():
    js.eval("delete globalThis.quartetStore")
    await (host := this_host()).store._js.opening.ended
    return host

async def open_library():
    global library, notices
    host, notices = await new_host(), []
    library = Library(host.store, host.old_files, notices.append)
    js.addEventListener("pagehide", create_proxy(lambda _: library.close()))
    await run(library.read())

async def play(*choices):
    global session
    library.put_in_play(session := await run(sessions.where_left(library, SPECS["2048"])))
    go_on(*choices)

def go_on(*choices):
    for choice in choices:
        session.play(session.game.legal_moves()[choice])

async def lengths():
    await run(library.settle())
    return str(sorted(game.length for game in library.past.games()))
"""


@pytest.fixture(scope="module")
def open_tab(browser, build):
    """Gives what opens a tab, in a new profile unless it is `beside` another."""
    dist = build("cart")
    (dist / "bare.html").write_text(
        '<script src="https://runtime.test/pyodide/pyodide.js"></script>'
    )
    cartridge = base64.b64encode((dist / "quartet.pyxapp").read_bytes()).decode()

    def new_tab(beside=None, url=None):
        if not beside:
            serve_runtime(context := browser.new_context())
        page = (beside.context if beside else context).new_page()

        def start():
            page.goto(url or (dist / "bare.html").as_uri())
            page.evaluate(START, cartridge)
            page.python(PRELUDE)

        page.python = lambda code: page.evaluate("code => python.runPythonAsync(code)", code)
        page.start = start
        start()
        return page

    return new_tab


@pytest.fixture(scope="module")
def page(open_tab):
    return open_tab()


@pytest.fixture
def tab(open_tab):
    yield (tab := open_tab())
    tab.context.close()


@pytest.mark.parametrize("kind", [Twenty48, Snake, Fifteen, Gomoku])
def test_a_record_replays_to_the_same_board_as_on_the_desktop(page, kind):
    for seed in (0, 77, 2**32 - 1):
        game = wander(kind(seed=seed), 600, seed)
        there = page.python(
            f"g = loads({dumps(game)!r}); repr([getattr(g, n) for n in {STATE[kind]}])"
        )
        assert there == repr([getattr(game, name) for name in STATE[kind]])


@pytest.mark.parametrize("codec", SENTENCES)
def test_the_cartridge_carries_what_guesses_an_encoding(page, codec):
    data = commented(SENTENCES[codec]).encode(codec)
    page.python("from cart.sharing.reader import read_game")
    comment = page.python(f"read_game({data!r}).play['commentary']['comments']['h8 i9']")
    assert comment == SENTENCES[codec]


@pytest.mark.parametrize("case", store_cases.CASES)
def test_indexed_db_does_what_a_store_must(page, case):
    page.evaluate("() => new Promise(done => indexedDB.deleteDatabase('quartet').onsuccess = done)")
    page.python(Path(store_cases.__file__).read_text())
    page.python(f"await run({case}((await new_host()).store, (await new_host()).store))")


def test_moves_that_were_never_committed_survive_a_reload_and_a_closed_tab(tab, open_tab):
    never_commit = "IDBObjectStore.prototype.put = function () { this.transaction.abort(); }; 0"
    tab.evaluate("localStorage.setItem('other', '1')")
    tab.python("await open_library(); await play(0, 0); await lengths(); go_on(0)")
    tab.evaluate(never_commit)
    tab.start()
    tab.evaluate(never_commit)
    tab.python("await open_library(); await play(0); assert len(session.moves) == 4")
    other = open_tab(beside=tab)
    with tab.expect_event("close"):
        tab.close(run_before_unload=True)
    other.wait_for_function("Object.values(localStorage).some(text => /cursor.{3}4/.test(text))")
    assert other.python("await open_library(); await lengths()") == "[4]"
    assert (other.python("len(notices)"), other.evaluate("Object.keys(localStorage)")) == (
        0,
        ["other"],
    )


def test_two_tabs_lose_no_move_and_see_each_others_games(tab, open_tab):
    tab.python("await open_library(); await play(0, 0); await lengths()")
    (other := open_tab(beside=tab)).python("await open_library(); await play(-1)")
    assert tab.python("go_on(0, 0); await lengths()") == "[4]"
    assert other.python("await lengths()") == "[3, 4]"
    assert "History has both" in other.python("notices[0]")
    other.python("go_on(0, 0, 0); await lengths()")
    assert tab.python("go_on(0); await lengths()") == "[5, 6]"


def test_the_game_in_play_is_saved_again_after_the_sites_data_is_cleared(tab):
    tab.python("await open_library(); await play(0, 0); await lengths()")
    tab.evaluate("() => new Promise(done => indexedDB.deleteDatabase('quartet').onsuccess = done)")
    assert tab.python("await lengths()") == "[]"
    tab.python("go_on(0); await lengths()")
    tab.start()
    assert tab.python("await open_library(); await lengths()") == "[3]"


def test_a_full_local_storage_does_not_stop_the_saving(tab):
    tab.evaluate(FILL)
    tab.python("await open_library(); await play(0, 0); await lengths()")
    tab.start()
    assert (tab.python("await open_library(); await lengths()"), tab.python("len(notices)")) == (
        "[2]",
        0,
    )


def test_a_full_browser_refuses_a_merge_whole_says_so_and_saves_again_later(open_tab, build, home):
    shutil.copytree(HERE / "format2", home)
    (text := json.loads(text_of(read_library(home))))["games"][0]["noise"] = os.urandom(10**6).hex()
    with Site(build("cart")) as site:  # A page from a file has no origin to set a quota for.
        tab = open_tab(url=f"{site.url}bare.html")
    devtools, origin = tab.context.new_cdp_session(tab), site.url.rstrip("/")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 300_000})
    tab.python("await open_library(); await play(0, 0); await lengths()")
    opening = f"await run(merge(library, await run(backup.read({json.dumps(text).encode()!r}))))"
    with pytest.raises(Exception, match="the browser's storage is full"):
        tab.python(opening)
    assert (tab.python("await lengths()"), tab.python("len(notices)")) == ("[2]", 0)
    tab.python("library.settings.values['noise'] = __import__('os').urandom(10**6).hex()")
    tab.python("go_on(0); await lengths()")  # The browser may refuse this small write too.
    assert "Nothing is being saved: the browser's storage is full" in tab.python("notices[0]")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    assert tab.python("await lengths(); notices[-1]") == "Saving works again."
    assert '"cursor":3' in tab.python("(await new_host()).store.get(library.id_of(session)).body")
    tab.context.close()


def test_a_newer_database_is_left_as_it_is(tab):
    opening = """version => new Promise(done => indexedDB.open('quartet', version).onsuccess =
        ({target: {result}}) => done([result.version, result.objectStoreNames.length]))"""
    tab.evaluate(opening, 5)
    assert tab.python("await open_library(); await play(0); await lengths()") == "[1]"
    assert ("newer Quartet" in tab.python("notices[0]"), tab.evaluate(opening, 5)) == (True, [5, 0])


@pytest.mark.parametrize("folder", ["format1-played", "format2"])
def test_what_a_release_left_in_a_full_local_storage_opens_as_on_the_desktop(tab, home, folder):
    shutil.copytree(HERE / folder, home)
    expected, texts = json.loads(text_of(read_library(home))), old_texts(folder)
    store = "texts => { for (const name in texts) localStorage['quartet:' + name] = texts[name]; }"
    tab.evaluate(store, texts)
    tab.evaluate(FILL)
    for _ in range(2):
        written = tab.python("await open_library(); (await run(write_backup(library))).text")
        assert (json.loads(written), tab.python("len(notices)")) == (expected, 0)
        tab.start()
    assert not [key for key in tab.evaluate("Object.keys(localStorage)") if "json" in key]
    originals = """store = (await new_host()).store
        \n(key,) = [key for key, _ in store.summaries(None)[0] if key.startswith("originals")]
        \nstore.get(key).body"""
    assert json.loads(tab.python(originals)) == texts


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
