"""The built page, on Pyxel's real web runtime."""

import base64
import io
import json
import re
import shutil
import zipfile
from contextlib import contextmanager

import pytest
from PIL import Image

from cart.picture import Picture
from cart.play.specs import SPECS
from cart.rules import Twenty48, dumps
from cart.rules.work import finish
from cart.sharing import link
from cart.sharing.reader import read_game
from tests.boards import wander
from tests.host.photos import TURNED, UPRIGHT, assert_corners, encoded, photo, sideways
from tests.library.stored import HERE, old_texts
from tests.shipping.site import MOVES, NO_RUNTIME, STORED_PICTURE, Site
from tests.window import assert_even, eventually
from tools.build import web
from tools.build.cart import pyxel_command
from tools.build.runtime import PYXEL, pinned_address
from tools.chromium import (
    CANVAS_BOX,
    DESKTOP,
    FIND_APP,
    FRAMES,
    NETWORK,
    PHONE,
    RUNTIME,
    Tab,
    serve_runtime,
)
from tools.libraries import read_library

needs_runtime = pytest.mark.skipif(not RUNTIME, reason=NO_RUNTIME)

FORGET_PICTURE = """from cart.host.store import Change
store = app.shell.host.store
next(store.put([Change("picture", store.get("picture"), None)]))"""


@pytest.fixture(scope="module")
def url(build):
    return (build("web") / "web" / "index.html").as_uri()


@pytest.fixture
def visit(browser, url):
    contexts = []

    def open_tab(device=DESKTOP, before="", address=url):
        contexts.append(context := browser.new_context(**device))
        serve_runtime(context)
        context.add_init_script(before)
        return Tab(context, address, touch=device is PHONE)

    yield open_tab
    for context in contexts:
        context.close()


def test_without_its_runtime_the_page_says_so(browser, url):
    page = browser.new_page()
    page.route(NETWORK, lambda route: route.abort())
    page.goto(url)
    assert page.title() == "Quartet"
    assert "could not be loaded" in page.wait_for_selector("#splash.failed").inner_text()


def test_the_splash_follows_the_browsers_language(browser, url):
    with browser.new_context(locale="es-MX") as context:
        context.route(NETWORK, lambda route: route.abort())
        (page := context.new_page()).goto(url)
        assert "No se pudo cargar" in page.wait_for_selector("#splash.failed").inner_text()


@needs_runtime
def test_the_page_follows_the_browser_with_kanji_of_its_own_and_then_the_choice(visit, tmp_path):
    tab = visit({**DESKTOP, "locale": "ja-JP"})
    drawn = (
        "from cart.console import fonts, text; fonts.drawable(text.letters(app.shell.top.title))"
    )
    tab.press("Settings")
    assert tab.python(drawn) == "設定"
    tab.page.screenshot(path=tmp_path / "settings.png")
    tab.press("Language")
    tab.frames(90)
    tab.page.reload()
    assert "请点按" in tab.page.wait_for_selector("#splash.ready", timeout=90_000).inner_text()
    tab.start()
    tab.press("Settings")
    assert (tab.python(drawn), tab.errors) == ("设置", [])


def test_the_games_room_is_the_window_before_the_runtimes_style_has_come(browser, url):
    with browser.new_context(**PHONE) as context:
        context.route(NETWORK, lambda route: route.abort())
        (page := context.new_page()).goto(url)
        assert page.locator("#pyxel-screen").bounding_box() == {"x": 0, "y": 0, **PHONE["viewport"]}


@needs_runtime
def test_a_style_that_comes_after_the_canvas_causes_no_error(browser, url):
    with browser.new_context(**PHONE) as context:
        serve_runtime(context)
        context.route("**/pyxel.css", lambda route: route.fulfill(content_type="text/css", body=""))
        tab = Tab(context, url, touch=True)
        tab.press("2048")
        assert tab.errors == []


@needs_runtime
@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_each_game_plays_and_resumes_after_a_reload(visit, device, tmp_path):
    tab, played = visit(device), {}
    tab.page.screenshot(path=tmp_path / "menu.png")
    assert "Quit" not in tab.python("str([b.label for b in app.shell.top.panel.buttons])")
    for title in ("2048", "Snake", "15-puzzle", "Gomoku"):
        tab.press(title)
        if title == "Gomoku":
            tab.tap(96, 120)
            if device is PHONE:
                assert tab.python(MOVES) == ""
                tab.tap(96, 120)
            tab.frames(200)
            assert tab.python(MOVES).startswith("f11 ")
        else:
            for way in "ULD":
                if device is PHONE:
                    tab.swipe(way)
                else:
                    tab.keys({"U": "ArrowUp", "L": "ArrowLeft", "D": "ArrowDown"}[way])
        tab.page.screenshot(path=tmp_path / f"{title}.png")
        tab.frames(50 * bool(tab.python("app.shell.top.table.has_ended")))
        tab.press("Pause")
        played[title] = tab.python(MOVES)
        assert played[title]
        tab.press("Menu")
    assert tab.page.evaluate("[scrollX, scrollY, visualViewport.offsetTop]") == [0, 0, 0]
    tab.page.reload()
    tab.start()
    for title, moves in played.items():
        tab.press(title)
        assert tab.python(MOVES) == moves
        tab.press("Pause")
        tab.press("Menu")
    assert tab.errors == []


@needs_runtime
def test_denied_storage_gives_a_notice_and_a_hidden_tab_pauses(visit):
    denied = """for (const name of ['localStorage', 'indexedDB'])
        Object.defineProperty(window, name, {get() { throw new Error('no'); }})"""
    tab = visit(before=denied)
    first = tab.python("app.shell.notices.waiting[0]")
    assert first.startswith("Nothing is being saved: the browser's storage is denied")
    tab.keys("ArrowRight Enter")
    tab.look()
    tab.keys("ArrowUp")
    audio = "pyxelContext.pyodide._module.SDL2.audioContext"
    # A hidden tab gets no frames, and on a phone loses its sound.
    tab.page.evaluate(f"{audio}.suspend(); for (const t = Date.now(); Date.now() < t + 1500; );")
    tab.frames(3)
    assert tab.python("app.shell.top.title") == "Paused"
    tab.tap(120, 20)
    tab.page.wait_for_function(f"{audio}.state == 'running'")
    assert tab.errors == []


@needs_runtime
def test_the_screen_stays_awake_while_the_coach_plays_and_keeping_is_asked_for_at_an_ending(visit):
    spies = """window.locks = window.askings = 0;
        navigator.wakeLock.request = async () => (locks++, {release: () => locks--});
        navigator.storage.persist = async () => askings++;"""
    tab = visit(before=spies)
    tab.press("15-puzzle")
    tab.python("app.shell.settings.values['pace'] = 'turbo'")
    assert tab.page.evaluate("[locks, askings]") == [0, 0]
    tab.keys("c")
    tab.page.wait_for_function("locks == 1 && askings == 0")
    tab.page.wait_for_function("locks == 0 && askings == 1", timeout=120_000)


@needs_runtime
def test_compiled_code_is_kept_for_its_own_build_alone(visit, build, tmp_path):
    """The new build's file has the old one's size, which is all that Python would look at."""
    page = (build("web") / "web" / "index.html").read_text("utf-8")
    inside = re.search(r'id="cartridge"[^>]*>([^<]+)', page)[1]
    with (
        zipfile.ZipFile(io.BytesIO(base64.b64decode(inside))) as old,
        zipfile.ZipFile(data := io.BytesIO(), "w") as new,
    ):
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b'Phrase("Progress")', b'Phrase("Progrezz")'))
    changed = page.replace(inside, base64.b64encode(data.getvalue()).decode())
    (path := tmp_path / "index.html").write_text(page, "utf-8")
    tab = visit(address=path.as_uri())
    tab.page.wait_for_timeout(4000)
    renamed = re.sub(r'(quartet-build" content=")', r"\1new", changed)
    for html, label in ((changed, "Progress"), (renamed, "Progrezz")):
        path.write_text(html, "utf-8")
        tab.page.reload()
        tab.start()
        assert label in tab.python("str([b.label for b in app.shell.top.panel.buttons])")


@needs_runtime
def test_a_french_keyboard_steers_with_zqsd(visit):
    tab = visit()
    tab.press("2048")
    tab.python("app.shell.top.table.play(app.shell.top.session.game.legal_moves()[0])")
    for key, code in ("zW", "qA", "sS", "dD"):
        event = json.dumps({"key": key, "code": f"Key{code}"})
        tab.page.evaluate(f"dispatchEvent(new KeyboardEvent('keydown', {event}))")
    assert {"U", "L"} & {*tab.moves().split()[1:]}
    assert not tab.python("app.shell.top.session.notes.assisted")


@needs_runtime
def test_the_number_pad_steers_with_num_lock_on(visit):
    tab = visit()
    tab.press("2048")
    for digit in "8426":
        event = json.dumps({"key": digit, "code": f"Numpad{digit}"})
        tab.page.evaluate(f"dispatchEvent(new KeyboardEvent('keydown', {event}))")
    assert len(tab.moves().split()) >= 2


def test_the_page_gets_the_pinned_runtime_whichever_pyxel_builds_it():
    export = '<script src="https://example.org/gh/kitao/pyxel@2.10.1/wasm/pyxel.js"></script>'
    assert pinned_address(export) == f"https://example.org/gh/kitao/pyxel@{PYXEL}/wasm/pyxel.js"
    with pytest.raises(SystemExit, match=f"pyxel=={PYXEL}"):
        pinned_address('<script src="https://example.org/runtime.js"></script>')


@pytest.mark.parametrize(
    "flaw",
    ["delete window.WebAssembly", "WebAssembly.validate = () => false", "delete WebAssembly.Tag"],
)
def test_a_browser_that_is_too_old_is_told_so(browser, url, flaw):
    with browser.new_context() as context:
        serve_runtime(context)
        context.add_init_script(flaw)
        (page := context.new_page()).goto(url)
        assert "too old for Quartet" in page.wait_for_selector("#splash.failed").inner_text()


@needs_runtime
def test_a_page_whose_cartridge_is_damaged_says_so(browser, build, tmp_path):
    html = (build("web") / "web" / "index.html").read_text("utf-8")
    (damaged := tmp_path / "index.html").write_text(re.sub(">UEsD[^<]+", ">UEsD", html), "utf-8")
    with browser.new_context() as context:
        serve_runtime(context)
        (page := context.new_page()).goto(damaged.as_uri())
        words = page.wait_for_selector("#splash.failed", timeout=90_000).inner_text()
    assert ("could not start" in words, "not a zip file" in words) == (True, True)


def told(tab, words):
    eventually(lambda: words in tab.python("str(app.shell.notices.waiting)"))
    tab.python("app.shell.notices.waiting.clear()")


def pick(tab, label, name, data):
    with tab.page.expect_file_chooser() as chooser:
        tab.press(label)
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


@needs_runtime
def test_a_phone_picks_pictures_and_a_game(visit):
    tab = visit(PHONE)
    tab.press("15-puzzle", "Pause", "Options")
    pick(tab, "Use your own picture", "me.jpg", sideways()[:2000])
    told(tab, "cut short")
    for data in (sideways(), sideways() + b"\xff\xda trailing", encoded(photo(), "AVIF")):
        tab.python(FORGET_PICTURE)
        eventually(lambda: not tab.page.evaluate(STORED_PICTURE))
        pick(tab, "Use your own picture", "me", data)
        told(tab, "now shows your picture")
        stored = eventually(lambda: tab.page.evaluate(STORED_PICTURE))
        assert_corners(Picture.parse(stored), UPRIGHT)
    tab.press("Back", "Menu", "History", "Open")
    pick(tab, "Choose a file", "game.sgf", b"(;B[hh];W[ig])")
    eventually(lambda: tab.python("type(app.shell.top).__name__") == "Play")
    assert (tab.python(MOVES), tab.errors) == ("h8 i9", [])


@needs_runtime
def test_a_photo_comes_upright_however_it_is_stored(visit):
    tab = visit(PHONE)
    tab.press("15-puzzle", "Pause", "Options")
    for data in TURNED.values():
        tab.python(FORGET_PICTURE)
        eventually(lambda: not tab.page.evaluate(STORED_PICTURE))
        pick(tab, "Use your own picture", "me", data)
        stored = eventually(lambda: tab.page.evaluate(STORED_PICTURE))
        assert_corners(Picture.parse(stored), UPRIGHT)


@needs_runtime
def test_commentary_in_an_older_encoding_can_be_read(visit):
    words = "疏星开局，这一手是妙手，黑方优势。"
    tab = visit(PHONE)
    tab.press("History", "Open")
    pick(tab, "Choose a file", "study.sgf", f"(;B[hh]C[{words}])".encode("gbk"))
    told(tab, "Its encoding was guessed: GBK")
    comment = "app.shell.scenes[1].session.record().unknown['commentary']['comments']['h8']"
    drawn = tab.python(f"from cart.console import fonts; fonts.drawable({comment})")
    assert (drawn.replace(",", "，"), tab.errors) == (words, [])


@needs_runtime
def test_two_thumbs_give_two_turns_and_a_rotation_shows_no_arrow(visit):
    tab = visit(PHONE)
    tab.press("Snake", "Controls")
    tab.python(
        "(driver := app.shell.top.table._driver).due_move = lambda game: None"
    )  # So they wait.
    left, right, turns = {0: (20, 250)}, {1: (220, 250)}, []
    for kind, fingers in (("Start", left), ("Start", left | right), ("End", left), ("End", {})):
        tab.fingers(f"touch{kind}", fingers)
        tab.frames(3)
        turns.append(tab.python("''.join(driver._turns)"))
    assert turns == ["U", "UR", "UR", "UR"]
    tab.page.set_viewport_size({"width": 800, "height": 390})
    tab.frames(10)
    assert tab.page.evaluate(CANVAS_BOX)["height"] == pytest.approx(390)
    assert (tab.python("app._controls.pointer.arrow is None"), tab.errors) == (True, [])


@needs_runtime
def test_the_browsers_chords_stay_its_own_and_losing_focus_pauses(visit):
    tab = visit(before="""addEventListener('keydown', e => window.last = e, true)""")
    tab.keys("Enter")
    tab.look()
    tab.keys("ArrowLeft ArrowDown ArrowRight ArrowUp")
    moves = tab.python(MOVES).split()
    assert (len(moves) > 2, tab.page.evaluate("last.defaultPrevented")) == (True, True)
    for chord in ("Control+s", "Control+d", "Control+r", "Control+l", "Meta+n", "F5", "F11"):
        tab.keys(chord)
        assert (tab.python(MOVES).split(), tab.page.evaluate("last.defaultPrevented")) == (
            moves,
            False,
        )
    for key in ("Meta", "z"):  # A Mac sends no key-up for the z.
        tab.page.keyboard.down(key)
    tab.page.keyboard.up("Meta")
    tab.frames(60)
    assert tab.python(MOVES).split() == moves[:-1]
    tab.page.keyboard.up("z")
    tab.keys("Control+Shift+Z")
    assert tab.python(MOVES).split() == moves
    tab.press("Pause", "Menu", "Snake")
    tab.keys("ArrowUp")
    tab.page.evaluate("dispatchEvent(new Event('blur'))")
    assert tab.python("app.shell.top.title") == "Paused"
    tab.press("Options", "Settings", "Full screen")
    eventually(lambda: tab.python("app.shell.top.panel.buttons[-2].value") == "On")
    tab.page.evaluate("document.exitFullscreen()")
    eventually(lambda: tab.python("app.shell.top.panel.buttons[-2].value") == "Off")
    assert tab.errors == []


@needs_runtime
def test_the_browsers_back_leaves_one_screen_and_not_the_site(visit, url):
    (tab := visit()).press("History", "Backup")
    for screen in ("History", "Menu"):
        tab.page.evaluate("history.back()")
        eventually(lambda screen=screen: tab.python("type(app.shell.top).__name__") == screen)
    tab.press("2048", "Pause", "Menu")
    eventually(lambda: not tab.page.evaluate("history.state"))
    assert (tab.page.url, tab.errors) == (url, [])


@needs_runtime
def test_pixels_are_even_where_that_leaves_four_fifths_of_the_room(visit):
    tab = visit({"viewport": {"width": 1000, "height": 640}, "device_scale_factor": 1.25})
    tab.keys("F1")
    tab.frames(30)
    for height, scale in ((864, 3), (600, 2), (744, None)):
        tab.page.set_viewport_size({"width": 1000, "height": height})
        tab.frames(10)
        shot, box = Image.open(io.BytesIO(tab.page.screenshot())), tab.page.evaluate(CANVAS_BOX)
        assert shot.convert("RGB").getpixel((3, 3)) == (0x14, 0x11, 0x1F)
        assert box["height"] * 1.25 == pytest.approx(320 * scale if scale else height * 1.25)
        if scale:
            assert_even(shot, round(box["x"] * 1.25), round(box["y"] * 1.25), scale)


def share(tab):
    tab.press("Pause", "Share")
    about = tab.python("app.shell.top._words")
    tab.press("The game with its moves")
    eventually(lambda: tab.python("app.shell.top._words") != about)  # The browser answers later.
    return tab.python("app.shell.top._words")


@needs_runtime
def test_a_link_opens_its_game_and_sharing_copies_one_that_does_too(visit, build):
    game = wander(Twenty48(seed=3), 12)
    with Site(build("web") / "web", only="index.html") as site:
        tab = visit(address=site.url + link.fragment(dumps(game)))
    eventually(lambda: tab.python("len(app.shell.scenes)") == 2)
    assert (tab.python(MOVES).split(), "#" in tab.page.url) == (game.moves, False)
    tab.keys("h")
    eventually(lambda: tab.python("app.shell.top.table.hint is not None"))
    tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    assert share(tab) == "Your message and its link are on the clipboard."
    copied = tab.page.evaluate("navigator.clipboard.readText()")
    assert read_game(copied.encode()).moves == game.moves
    assert copied.startswith(f"Quartet 2048 (4×4).\n{site.url}")
    tab.page.evaluate(
        "navigator.share = d => new Promise((yes, no) => window.sheet = {...d, yes, no}); 0"
    )
    for answer, words in (
        ("no({name: 'AbortError'})", "Nothing was"),
        ("yes()", "has been shared"),
    ):
        tab.press("The game with its moves")
        assert (
            tab.page.evaluate("sheet.url ?? sheet.text"),
            words in tab.python("app.shell.top._words"),
        ) == (
            copied,
            False,
        )
        tab.page.evaluate(f"sheet.{answer}")
        eventually(lambda words=words: words in tab.python("app.shell.top._words"))
    tab.page.evaluate("navigator.clipboard.writeText('h8 i9 j10')")
    tab.keys("Control+v")
    eventually(lambda: tab.python(MOVES) == "h8 i9 j10")
    tab.page.evaluate("location.hash = '#q1=<img src=x onerror=alert(1)>'")
    told(tab, "The link cannot be opened")
    assert tab.page.locator("img[src=x]").count() == 0
    assert [error for error in tab.errors if "404" not in error and "ERR_CONN" not in error] == []


@needs_runtime
def test_from_a_file_sharing_gives_a_file_and_a_backup_moves_to_another_browser(visit):
    tab = visit()
    tab.press("2048")
    tab.keys("ArrowLeft ArrowDown ArrowRight")
    with tab.page.expect_download() as download:
        assert "download" in share(tab)
    assert read_game(download.value.path().read_bytes()).moves == tab.python(MOVES).split()
    moves = tab.python(MOVES)
    with tab.page.expect_download() as download:
        tab.press("Back", "Menu", "History", "Backup", "Save a backup")
    backup = download.value.path().read_bytes()
    tab.page.close()
    (other := visit()).press("History")
    other.press("Open")
    pick(other, "Choose a file", "backup.json", backup)
    eventually(lambda: other.python("type(app.shell.top).__name__") == "Question")
    other.press("Add it")
    told(other, "1 game added")
    other.press("Back", "Back", "2048")
    assert (other.python(MOVES), tab.errors, other.errors) == (moves, [], [])


@needs_runtime
def test_a_pasted_scramble_opens_and_a_file_built_with_an_address_links_to_it(visit, tmp_path):
    address = "https://example.org/quartet/"
    tab = visit(address=web.build(tmp_path, address=address).as_uri())
    tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.page.evaluate("navigator.clipboard.writeText('1 2 3/4 5 6/7 0 8')")
    tab.keys("Control+v")
    eventually(lambda: tab.python("type(app.shell.top).__name__") == "Play")
    tiles = [1, 2, 3, 4, 5, 6, 7, 0, 8]
    assert tab.python("str(list(app.shell.top.session.game.tiles))") == str(tiles)
    tab.look()
    tab.keys("ArrowRight")
    assert share(tab) == "Your message and its link are on the clipboard."
    copied = tab.page.evaluate("navigator.clipboard.readText()")
    assert copied.splitlines()[-1].startswith(f"{address}#q")
    assert (read_game(copied.encode()).moves, tab.errors) == (["7"], [])


@needs_runtime
def test_after_a_reset_the_click_on_the_splash_starts_the_sound_and_is_not_the_menus(visit):
    # As in a browser that lets sound start only during a gesture.
    silent = """window.AudioContext = class extends AudioContext {
        constructor(...options) { super(...options); this.suspend(); window.sound = this; }
        resume() { return window.event?.type == 'click' ? super.resume() : Promise.resolve(); }
    }"""
    tab = visit(before=silent)
    card = tab.on_page(60, 90)
    tab.page.evaluate("setTimeout(resetPyxel)")
    tab.start(lambda: tab.page.mouse.click(card["x"], card["y"]))
    tab.page.wait_for_function("sound.state == 'running'")
    assert (tab.python("type(app.shell.top).__name__"), tab.errors) == ("Menu", [])


@contextmanager
def pyxels_own_export(browser, build):
    """Gives what opens it in a new tab."""
    dist = build("cart")
    pyxel_command("app2html", "quartet.pyxapp", cwd=dist)

    def open_tab():
        (page := context.new_page()).goto((dist / "quartet.html").as_uri())
        page.wait_for_selector("#pyxel-prompt", timeout=90_000)
        page.mouse.click(9, 9)
        page.wait_for_function("globalThis.quartetStore?.opening.outcome")
        page.evaluate(FRAMES, 20)
        page.python = lambda code: page.evaluate("c => pyxelContext.pyodide.runPython(c)", code)
        page.python(FIND_APP)
        return page

    with browser.new_context(**DESKTOP) as context:
        serve_runtime(context)
        yield open_tab


def press_keys(page, keys):
    for key in keys.split():
        page.keyboard.press(key)
        page.evaluate(FRAMES, 12)


@needs_runtime
def test_in_pyxels_own_export_what_cannot_work_is_not_offered(browser, build):
    with pyxels_own_export(browser, build) as open_tab:
        page, labels = open_tab(), ""
        for keys in ("", "ArrowDown Enter", "o", "ArrowUp ArrowUp ArrowRight Enter"):
            press_keys(page, keys)
            labels += page.python("str([b.label for b in app.shell.top.panel.buttons])")
    assert all(word in labels for word in ("History", "Tiles", "Less motion", "Today"))
    assert not any(word in labels for word in ("Open", "own picture", "Full", "Backup", "Share"))


@needs_runtime
def test_pyxels_own_export_keeps_its_games_and_settings_in_indexed_db(browser, build):
    with pyxels_own_export(browser, build) as open_tab:
        press_keys(page := open_tab(), "Enter m ArrowLeft ArrowDown ArrowRight ArrowUp")
        moves = page.python(MOVES)
        eventually(lambda: page.python("app.shell.library.is_saved"))
        assert page.evaluate("localStorage.length") == 0
        page.close()
        press_keys(page := open_tab(), "Enter")
        assert (page.python(MOVES), len(moves) > 3) == (moves, True)
        assert page.python("app.shell.settings.values['sound']") is False


@needs_runtime
@pytest.mark.parametrize("way", ["a reload", "a closed tab"])
def test_the_move_just_before_a_page_goes_is_kept(visit, url, way):
    tab = visit()
    tab.press("2048")
    tab.python("import cart.app; cart.app.SAVE_SECONDS = 1e9")  # So only leaving saves the moves.
    tab.keys("ArrowLeft ArrowDown ArrowRight ArrowUp")
    moves = tab.python(MOVES)
    if way == "a reload":
        tab.page.reload()
        tab.start()
    else:
        with tab.page.expect_event("close"):  # Or the next tab could open before this one has gone.
            tab.page.close(run_before_unload=True)
        tab = Tab(tab.page.context, url)
    tab.press("2048")
    assert (tab.python(MOVES), len(moves) > 3, tab.errors) == (moves, True, [])


@needs_runtime
def test_two_tabs_that_play_the_same_game_keep_both_versions(visit, url):
    def play(tab, choice):
        tab.python(f"app.shell.top.table.play(app.shell.top.session.game.legal_moves()[{choice}])")
        eventually(lambda: tab.python("app.shell.library.is_saved"))
        return tab.python(MOVES)

    (one := visit()).press("2048")
    play(one, 0)
    (other := Tab(one.page.context, url)).press("2048")
    played = [play(one, 0), play(other, -1)]
    told(other, "History has both")
    other.page.close()
    one.page.reload()
    one.start()
    one.press("History")
    tries = "app.shell.top.tries(app.shell.top.rows[0])"
    listed = f"(' '.join(app.shell.library.record(g.id).moves) for g in {tries})"
    assert one.python(f"str(sorted({listed}))") == str(sorted(played))


@needs_runtime
@pytest.mark.parametrize("folder", ["format1-played", "format2"])
def test_all_four_games_go_on_from_what_an_earlier_release_left(visit, folder, home):
    texts = {f"quartet:{name}": text for name, text in old_texts(folder).items()}
    tab = visit(before=f"if (!name) Object.assign(localStorage, {json.dumps(texts)}); name = 'x'")
    shutil.copytree(HERE / folder, home)
    desktop = read_library(home)
    for _ in range(2):
        for name, spec in SPECS.items():
            tab.press(spec.title)
            moves = finish(desktop.resume(name)).game.moves
            assert tab.python(MOVES).split() == moves
            tab.python("app.shell.home()")
        assert tab.python("len(app.shell.library.past.games())") == len(desktop.past.games())
        tab.look()  # Going to the menu steps back in the history, which would cancel a reload.
        tab.page.reload()
        tab.start()
    assert (
        tab.page.evaluate("Object.keys(localStorage).filter(k => /json/.test(k))"),
        tab.errors,
    ) == ([], [])
