"""The built page, on Pyxel's real web runtime, from file://."""

import pytest

from cart.picture import Picture
from cart.rules import Twenty48, dumps
from cart.sharing import link
from cart.sharing.reader import read_game
from tests.boards import wander
from tests.host.test_pictures import UPRIGHT, assert_corners, sideways
from tests.window import eventually
from tools.chromium import DESKTOP, NETWORK, PHONE, RUNTIME, Tab, serve_runtime

needs_runtime = pytest.mark.skipif(
    not RUNTIME, reason="PYXEL_WEB_RUNTIME names no folder, and the runtime is in no registry"
)
MOVES = "' '.join(app.shell.scenes[1].view.game.moves)"


@pytest.fixture(scope="module")
def url(build):
    return (build("web") / "web" / "index.html").as_uri()


@pytest.fixture
def visit(browser, url):
    contexts = []

    def open_tab(device=DESKTOP, before="", fragment=""):
        contexts.append(context := browser.new_context(**device))
        serve_runtime(context)
        context.add_init_script(before)
        return Tab(context, url + fragment, touch=device is PHONE)

    yield open_tab
    for context in contexts:
        context.close()


def test_without_its_runtime_the_page_says_so(browser, url):
    page = browser.new_page()
    page.route(NETWORK, lambda route: route.abort())
    page.goto(url)
    assert page.title() == "Quartet"
    assert "could not be loaded" in page.wait_for_selector("#splash.failed").inner_text()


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
                assert tab.python(MOVES) == "h8"
                tab.tap(96, 120)
            tab.frames(200)
            assert tab.python(MOVES).startswith("h8 f11 ")
        else:
            for way in "ULD":
                if device is PHONE:
                    tab.swipe(way)
                else:
                    tab.keys({"U": "ArrowUp", "L": "ArrowLeft", "D": "ArrowDown"}[way])
        tab.page.screenshot(path=tmp_path / f"{title}.png")
        tab.frames(50 * bool(tab.python("app.shell.top.ended")))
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
    denied = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('no'); }})"
    tab = visit(before=denied)
    assert "saved: the browser's storage is denied" in tab.python("app.shell.notices.waiting[0]")
    tab.keys("ArrowRight Enter ArrowUp")
    assert "Nothing is being saved" in tab.python("str(app.shell.notices.waiting)")
    audio = "pyxelContext.pyodide._module.SDL2.audioContext"
    # A hidden tab gets no frames, and on a phone loses its sound.
    tab.page.evaluate(f"{audio}.suspend(); for (const t = Date.now(); Date.now() < t + 1500; );")
    tab.frames(3)
    assert tab.python("app.shell.top.title") == "Paused"
    tab.tap(120, 20)
    tab.page.wait_for_function(f"{audio}.state == 'running'")
    assert tab.errors == []


@needs_runtime
def test_a_phone_picks_a_sideways_photo_and_a_broken_one_is_refused(visit, tmp_path):
    tab = visit(PHONE)
    for label in ("15-puzzle", "Pause", "Options"):
        tab.press(label)
    for data, words in ((sideways()[:2000], "cut short"), (sideways(), "now shows your picture")):
        with tab.page.expect_file_chooser() as chooser:
            tab.press("Use your own picture")
        chooser.value.set_files({"name": "me.jpg", "mimeType": "image/jpeg", "buffer": data})
        eventually(lambda words=words: words in tab.python("str(app.shell.notices.waiting)"))
    assert_corners(
        Picture.parse(tab.page.evaluate("localStorage['quartet:picture.json']")), UPRIGHT
    )
    assert tab.errors == []


@needs_runtime
def test_a_link_opens_its_game_and_sharing_copies_one_that_does_too(visit):
    game = wander(Twenty48(seed=3), 12)
    tab = visit(fragment=link.fragment(dumps(game)))
    eventually(lambda: tab.python("len(app.shell.scenes)") == 2)
    assert (tab.python(MOVES).split(), "#" in tab.page.url) == (game.moves, False)
    tab.keys("h")
    eventually(lambda: tab.python("app.shell.top.view.hint is not None"))
    tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    for label in ("Pause", "More", "Share", "The game with its moves"):
        tab.press(label)
    copied = tab.page.evaluate("navigator.clipboard.readText()")
    assert read_game(copied.encode()).moves == game.moves
    tab.page.evaluate("location.hash = '#q1=<img src=x onerror=alert(1)>'")
    eventually(lambda: "stray" in tab.python("str(app.shell.notices.waiting)"))
    assert (tab.page.locator("img[src=x]").count(), tab.errors) == (0, [])
