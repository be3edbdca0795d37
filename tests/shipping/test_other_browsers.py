"""One short run in Firefox and one in WebKit, Safari's engine: real windows, real keys and clicks.

A driver's clicks would not count as a player's gesture. So xdotool plays, and the test only looks,
through a script that the server adds to the page.
"""

import json
import os
import queue
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest
from PIL import ImageGrab

from cart.picture import Picture
from cart.sharing.reader import read_game
from tests.host.photos import UPRIGHT, assert_corners, sideways
from tests.outside import program
from tests.shipping.site import MOVES, STORED_PICTURE, Files, Site
from tests.window import assert_even, display, eventually
from tools.chromium import (
    CANVAS_BOX,
    FIND_APP,
    FLAGS,
    SCREEN_IS_SEEN,
    TIME_BY_THE_DISPLAY,
    button_middle,
)

PROBE = b"""<script>
addEventListener("error", event => (window.errors ??= []).push(event.message));
addEventListener("pointermove", e => {
    window.corner = [e.screenX - e.clientX, e.screenY - e.clientY];
}, true);
(async () => {
    for (let answer = ""; ; ) {
        const question = await (await fetch("probe", {method: "POST", body: answer})).text();
        try { answer = question && JSON.stringify([eval(question) ?? null]); }
        catch { answer = "[null]"; }
    }
})();
</script>"""
FIREFOX_SETTINGS = {
    "browser.aboutwelcome.enabled": False,
    "browser.preonboarding.enabled": False,
    "termsofuse.bypassNotification": True,
    "datareporting.policy.dataSubmissionEnabled": False,
    "permissions.default.persistent-storage": 1,
    "webgl.force-enabled": True,
    # Whatever it would ask of the network by itself goes to a closed port on this machine.
    "network.proxy.type": 1,
    **{f"network.proxy.{kind}": "127.0.0.1" for kind in ("http", "ssl")},
    **{f"network.proxy.{kind}_port": 9 for kind in ("http", "ssl")},
}


class Probed(Files):
    def answer(self, body, kind):
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self):
        if self.path in ("/", "/index.html"):
            page = Path(self.directory, "index.html").read_bytes()
            self.answer(page.replace(b"<body>", b"<body>" + PROBE), "text/html; charset=utf-8")
        else:
            super().do_GET()

    def do_POST(self):
        if said := self.rfile.read(int(self.headers.get("Content-Length", 0))):
            self.server.answers.put(json.loads(said)[0])
        try:
            question = self.server.questions.get(timeout=0.5)
        except queue.Empty:
            question = ""
        self.answer(question.encode(), "text/plain")


def firefox(folder):
    settings = "".join(
        f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in FIREFOX_SETTINGS.items()
    )
    (folder / "user.js").write_text(settings)
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    return path and [path, "--no-remote", "--profile", folder, "--width=900", "--height=820"]


def webkit(folder):
    path = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    return path and [path, "--geometry=900x900"]


# To the browser's own question about pasting. Firefox takes no answer in its first second.
AGREE = {
    firefox: "sleep 1.5 key --delay 80 Down Return",
    webkit: "mousemove 950 90 sleep 0.3 click 1",
}


class Person:
    def __init__(self, site, screen, folder):
        self.site, self.screen, self.folder = site, screen, folder
        site.questions, site.answers = queue.Queue(), queue.Queue()

    def run(self, *command):
        environment = os.environ | {"DISPLAY": self.screen}
        return subprocess.run(
            command, env=environment, capture_output=True, text=True, timeout=30
        ).stdout

    def look(self, script):
        self.site.questions.put(script)
        return self.site.answers.get(timeout=120)

    def python(self, code):
        return self.look(f"pyxelContext.pyodide.runPython({json.dumps(code)})")

    def start(self):
        eventually(lambda: self.look("document.querySelector('#splash').className") == "ready", 120)
        self.run(
            "xdotool",
            "mousemove",
            "400",
            "500",
            "sleep",
            "0.3",
            "mousemove",
            "410",
            "510",
            "click",
            "1",
        )
        eventually(lambda: self.look("!document.querySelector('#splash')"), 60)
        eventually(lambda: self.python(f"{FIND_APP}; True"), 60)

    def keys(self, names):
        self.run("xdotool", "key", "--delay", "80", *names.split())

    def press(self, *labels):
        for label in labels:
            middle = eventually(
                partial(self.python, f"{SCREEN_IS_SEEN} and {button_middle(label)}")
            )
            (x, y), box = json.loads(middle), self.look(CANVAS_BOX)
            (left, top), scale = self.look("corner"), box["width"] / 240
            place = (left + box["x"] + x * scale, top + box["y"] + y * scale)
            self.run("xdotool", "mousemove", *(str(round(v)) for v in place), "click", "1")
            time.sleep(0.3)

    def screenshot(self, name):
        time.sleep(0.6)
        (shot := ImageGrab.grab(xdisplay=self.screen)).save(self.folder / f"{name}.png")
        return shot


@contextmanager
def running(command, screen, folder):
    environment = os.environ | {"DISPLAY": screen, "HOME": str(folder), "NO_AT_BRIDGE": "1"}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=environment, start_new_session=True, **quiet) as process:
        try:
            yield
        except AssertionError:
            ImageGrab.grab(xdisplay=screen).save(folder / "failure.png")
            raise
        finally:
            os.killpg(process.pid, signal.SIGKILL)


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_start_play_reload_pick_a_picture_share_and_paste(engine, own_site, tmp_path):
    if not ((command := engine(tmp_path)) and shutil.which("xclip") and shutil.which("openbox")):
        pytest.skip(f"{engine.__name__}, xclip or openbox is not installed; see docs/shipping.md")
    (tmp_path / "me.jpg").write_bytes(sideways())
    with (
        display("1000x950") as screen,
        Site(own_site, handler=Probed) as site,
        running(["openbox"], screen, tmp_path),
    ):
        person = Person(site, screen, tmp_path)
        with running([*command, site.url], screen, tmp_path):
            person.start()
            person.screenshot("menu")
            person.press("15-puzzle")
            person.keys("Left Up Right Down")
            moves = eventually(lambda: person.python(MOVES))
            person.look("window.isOld = true")
            person.keys("F5")
            time.sleep(3)
            assert person.look("window.isOld") is None
            person.start()
            browser = person.run("xdotool", "getactivewindow")
            person.press("15-puzzle", "Pause", "Options", "Use your own picture")
            eventually(lambda: person.run("xdotool", "getactivewindow") not in ("", browser))
            person.screenshot("picker")
            person.run("xdotool", "type", "--delay", "40", str(tmp_path / "me.jpg"))
            time.sleep(1)
            person.keys("Return")
            stored = eventually(lambda: person.look(STORED_PICTURE), 60)
            assert_corners(Picture.parse(stored), UPRIGHT)
            person.press("Back", "Resume")
            person.screenshot("puzzle")
            first_moves, moves = moves, person.python(MOVES)  # More keys may have arrived since.
            assert moves.startswith(first_moves)
            person.press("Pause", "Share", "The game with its moves")
            eventually(
                lambda: (
                    person.python("app.shell.top._words")
                    == "Your message and its link are on the clipboard."
                )
            )
            box, (left, top) = person.look(CANVAS_BOX), person.look("corner")
            assert box["height"] == 640
            assert_even(
                person.screenshot("share"), round(left + box["x"]), round(top + box["y"]), 2
            )
            copied = person.run("xclip", "-out", "-selection", "clipboard")
            assert (f".\n{site.url}" in copied, read_game(copied.encode()).moves) == (
                True,
                moves.split(),
            )
            person.press("Back", "Menu", "History", "Open")
            (tmp_path / "moves.txt").write_text("h8 i9 j10")
            offer = ["xclip", "-quiet", "-sel", "c", "-target", "text/plain;charset=utf-8"]
            with running([*offer, tmp_path / "moves.txt"], screen, tmp_path):
                person.press("Paste")
                person.screenshot("paste")
                person.run("xdotool", *AGREE[engine].split())
                person.screenshot("pasted")
                eventually(lambda: person.python("type(app.shell.top).__name__") == "Play")
            assert person.python(MOVES) == "h8 i9 j10"
            assert person.look("window.errors") is None


def test_a_tab_that_is_really_hidden_falls_silent_and_pauses(own_site, tmp_path):
    """A driver tells its page that it is always in view, so this Chromium has none."""
    chromium = [program("chromium", "chromium-browser"), *FLAGS, "--no-first-run"]
    chromium += ["--no-sandbox"] * (os.geteuid() == 0)  # It refuses root otherwise.
    chromium += [f"--user-data-dir={tmp_path}", "--window-size=900,900", "--window-position=0,0"]
    chromium += ["--proxy-server=127.0.0.1:9"]  # As in Firefox's settings.
    state = "[document.hidden, pyxelContext.pyodide._module.SDL2.audioContext.state]"
    with (
        display("1000x950") as screen,
        Site(own_site, handler=Probed) as site,
        running([*chromium, site.url], screen, tmp_path),
    ):
        person = Person(site, screen, tmp_path)
        person.start()
        person.look(TIME_BY_THE_DISPLAY)
        person.press("15-puzzle")
        person.keys("Left Up Right Down")
        eventually(lambda: person.python(MOVES) and person.look(state) == [False, "running"])
        person.keys("ctrl+t")
        eventually(lambda: person.look(state) == [True, "suspended"])
        person.keys("ctrl+w")
        eventually(lambda: person.look(state) == [False, "running"])
        assert person.python("app.shell.top.title") == "Paused"
