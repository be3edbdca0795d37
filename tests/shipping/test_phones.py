"""The page in a phone's browser, or in a chat app's, whose troubles are simulated in Chromium."""

import io
import json

import pytest
from PIL import Image

from tests.shipping.site import NO_RUNTIME, Site
from tests.window import eventually
from tools.chromium import PHONE, RUNTIME, SMALL, Tab, serve_runtime

pytestmark = pytest.mark.skipif(not RUNTIME, reason=NO_RUNTIME)
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
SAFARI = f"{IPHONE} Version/17.5 Safari/604.1"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15"
ANDROID = "Mozilla/5.0 (Linux; Android 14{}) AppleWebKit/537.36 Chrome/126.0 Mobile Safari/537.36"
SMALL_PHONE = PHONE | SMALL | {"device_scale_factor": 1}
OVERLAY = "#pyxel-error-overlay"
INJECTED = """addEventListener("DOMContentLoaded", () => document.head.append(
        Object.assign(document.createElement("script"), {src: "missing.js"})));
    setInterval(() => { Promise.reject(new Error("no bridge")); window.bridge.post(); }, 300);
    addEventListener("resize", () => window.bridge.post());"""
LOSE_WEBGL = """(canvas.getContext("webgl2") ?? canvas.getContext("webgl"))
    .getExtension("WEBGL_lose_context").loseContext()"""
# Safari's connection goes on failing, and so does each new one while `isServerLost`.
LOSABLE_STORAGE = """const lost = () => new DOMException("Connection lost", "UnknownError");
    const {transaction} = IDBDatabase.prototype, known = new Set();
    window.loseConnections = () => known.forEach(each => each.isLost = true);
    IDBDatabase.prototype.transaction = function (...given) {
        known.add(this);
        if (this.isLost || window.isServerLost) throw lost();
        return transaction.apply(this, given);
    };"""
NO_CLIPBOARD = "delete Navigator.prototype.clipboard; document.execCommand = () => false;"
SHARE_SHEET = """navigator.canShare = () => true;
    navigator.share = ({files}) => new Promise((yes, no) => window.sheet = {files, yes, no});"""


@pytest.fixture
def visit(browser, build):
    contexts = []

    def open_tab(before="", **device):
        contexts.append(context := browser.new_context(**SMALL_PHONE | device))
        serve_runtime(context)
        context.add_init_script(before)
        return Tab(context, site.url, touch=True)

    with Site(build("web") / "web", only="index.html") as site:
        yield open_tab
    for context in contexts:
        context.close()


def play(tab):
    for way in "LDRU":
        tab.swipe(way)


def screen(tab):
    return tab.python("type(app.shell.top).__name__")


def words(tab):
    return tab.python("app.shell.top._words")


def notices(tab):
    return tab.python("' '.join(app.shell.notices.waiting)")


def picture(tab):
    """A sample of the game's pixels, as the player sees them."""
    shot = Image.open(io.BytesIO(tab.page.screenshot())).convert("RGB")
    return shot.resize((30, 40), Image.Resampling.BOX).tobytes()


def looks_like(tab, other):
    return max(abs(a - b) for a, b in zip(picture(tab), other)) < 12


def test_only_quartets_own_errors_cover_the_game(visit):
    tab = visit(INJECTED)
    tab.page.add_script_tag(content="window.bridge.post()")
    tab.press("2048")
    play(tab)
    assert tab.moves()
    assert any("no bridge" in error for error in tab.errors)
    assert tab.page.locator(OVERLAY).count() == 0
    tab.page.evaluate("setTimeout(() => pyxelContext.pyodide.runPython('1 / 0'))")
    assert "ZeroDivisionError" in tab.page.wait_for_selector(OVERLAY).inner_text()
    tab.page.evaluate("setTimeout(() => quartetPage.mirror.show('[]'))")
    eventually(lambda: "TypeError" in tab.page.inner_text(OVERLAY))


def test_the_picture_comes_back_after_webgl_is_lost(visit):
    tab = visit()
    tab.press("Settings")
    settings = picture(tab)
    tab.press("Back", "2048")
    assert not looks_like(tab, settings)
    game = picture(tab)
    tab.page.evaluate(LOSE_WEBGL)
    tab.frames(10)
    eventually(lambda: looks_like(tab, game))
    tab.press("Pause", "Menu", "Settings")
    eventually(lambda: looks_like(tab, settings))
    assert tab.page.locator(OVERLAY).count() == 0


def test_a_lost_connection_to_the_storage_is_made_again_or_the_player_is_told_to_reload(visit):
    tab = visit(LOSABLE_STORAGE)
    tab.press("2048")
    tab.page.evaluate("loseConnections()")
    play(tab)
    eventually(lambda: tab.python("app.shell.library.is_saved"))
    assert notices(tab) == ""
    tab.page.evaluate("window.isServerLost = true")
    play(tab)
    eventually(lambda: "reload the page" in notices(tab))
    moves = tab.moves()
    tab.page.on("dialog", lambda dialog: dialog.accept())
    tab.page.reload()
    tab.start()
    tab.press("2048")
    assert tab.moves() == moves


def test_safaris_seven_days_are_told_of_once_when_there_are_games_to_keep(visit):
    tab = visit(user_agent=SAFARI)
    for games_so_far in range(3):
        assert screen(tab) == "Menu"
        tab.press("2048")
        if games_so_far:
            tab.press("Pause", "New game")
        play(tab)
        tab.press("Pause", "Menu")
    assert "Add to Home Screen" in words(tab)
    with tab.page.expect_download() as download:
        tab.press("Save a backup")
    assert len(json.loads(download.value.path().read_bytes())["games"]) == 3
    assert "A chat app's browser may drop it" in words(tab)  # Not every one can be recognised.
    assert "Add to Home Screen" in words(tab)
    tab.press("Back")
    tab.page.reload()
    tab.start()
    eventually(lambda: tab.python("app.shell.library.loader.is_read"))
    tab.frames(3)
    assert screen(tab) == "Menu"


@pytest.mark.parametrize(
    ("agent", "more", "device"),
    [
        (SAFARI, "", "phone"),
        (IPHONE, "navigator.standalone = true", ""),
        (f"{MAC} Safari/605.1.15", "", "mac"),
        (MAC, "Object.defineProperty(navigator, 'maxTouchPoints', {value: 5})", "phone"),
        (f"{MAC} Chrome/126.0 Safari/537.36", "", ""),
        (ANDROID.format(""), "", ""),
    ],
    ids=["iPhone", "Home Screen", "Mac", "iPad", "Chrome on a Mac", "Android"],
)
def test_only_safaris_tabs_count_as_forgetful(browser, build, agent, more, device):
    with browser.new_context(user_agent=agent) as context, Site(build("web") / "web") as site:
        context.route("**/pyxel.js", lambda route: route.abort())
        context.add_init_script(more)
        (page := context.new_page()).goto(site.url)
        assert page.evaluate("quartetPage.forgetfulDevice()") == device


def test_a_backup_goes_to_the_share_sheet_and_says_what_became_of_it(visit):
    tab = visit(SHARE_SHEET, user_agent=IPHONE)
    tab.press("2048")
    play(tab)
    tab.press("Pause", "Menu", "History", "Backup", "Save a backup")
    assert len(json.loads(tab.page.evaluate("sheet.files[0].text()"))["games"]) == 1
    tab.page.evaluate("sheet.no({name: 'AbortError'}); window.sheet = null")
    eventually(lambda: words(tab) == "Nothing was shared.")
    # A large backup takes so long that the browser no longer counts the press.
    tab.page.evaluate("Object.defineProperty(navigator.userActivation, 'isActive', {value: false})")
    tab.press("Save a backup")
    assert "Tap anywhere" in words(tab)
    tab.press("Back")
    tab.page.evaluate("sheet.yes()")
    eventually(lambda: "has been shared" in words(tab))


def test_an_app_with_no_share_sheet_copies_a_backup_that_can_be_pasted_elsewhere(visit):
    clipboard = ["clipboard-read", "clipboard-write"]
    tab = visit(user_agent=ANDROID.format("; wv"), permissions=clipboard)
    tab.press("2048")
    play(tab)
    tab.press("Pause", "Menu", "History", "Backup", "Save a backup")
    eventually(lambda: "on the clipboard" in words(tab))
    tab.page.close()
    other = visit(user_agent=ANDROID.format(""), permissions=clipboard)
    other.press("History", "Open", "Paste")
    eventually(lambda: screen(other) == "Question")
    other.press("Add it")
    eventually(lambda: "1 game added" in notices(other))


def test_an_app_that_can_neither_share_nor_copy_says_that_nothing_was_saved(visit):
    tab = visit(NO_CLIPBOARD, user_agent=f"{SAFARI} Instagram 340.0")
    tab.press("2048")
    play(tab)
    tab.press("Pause", "Menu", "History", "Backup", "Save a backup")
    eventually(lambda: "Nothing was saved" in words(tab))


def test_the_phones_back_cancels_the_choice_of_a_tile_and_then_leaves_the_game(visit):
    tab = visit()
    tab.press("2048")
    play(tab)
    tab.press(tab.python("str(app.shell.top.table.look.tool.label)"))
    assert tab.python("app.shell.top.table.is_picking")
    tab.page.evaluate("history.back()")
    eventually(lambda: not tab.python("app.shell.top.table.is_picking"))
    tab.page.wait_for_function("history.state == 1")
    tab.page.evaluate("history.back()")
    eventually(lambda: screen(tab) == "Menu")
