"""The built page in real Chromium, with its runtime served from local folders."""

import json
import os
import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import (
    Browser,
    BrowserContext,
    BrowserType,
    ConsoleMessage,
    Page,
    Route,
    sync_playwright,
)

from cart.console.events import SEEING_FRAMES
from cart.console.layout import HEIGHT, WIDTH
from cart.rules.game import DIRECTIONS
from tools.build.runtime import PYODIDE

RUNTIME = os.environ.get("PYXEL_WEB_RUNTIME")
NETWORK = re.compile(r"^https?://(?!127\.0\.0\.1[:/])")
FLAGS = ["--enable-unsafe-swiftshader", "--disable-quic", "--disable-background-networking"]
DESKTOP: dict[str, Any] = {"viewport": {"width": 1000, "height": 640}}
# With no graphics card, each pixel costs processor time.
SMALL: dict[str, Any] = {"viewport": {"width": WIDTH, "height": HEIGHT}}
PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 800},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}


# The cartridge offers no way in, on purpose; the collector finds it all the same.
FIND_APP = (
    "import gc; from cart.app import App; gc.unfreeze(); "
    "app = next(o for o in gc.get_objects() if type(o) is App); gc.freeze()"
)
# What a page does once, in its first idle seconds.
WARM_UP = "from cart import warm_up\nwhile warm_up.step(): pass"
SCREEN_IS_SEEN = (
    f"app.shell.frames_shown >= {SEEING_FRAMES} and type(app.shell.top).__name__ != 'Loading' "
    "and not app.shell.top.panel.has_just_changed"
)
# Pyxel 2.9.9 does this itself. An older wheel that stands in for it runs its frames from a timer.
TIME_BY_THE_DISPLAY = "pyxelContext.pyodide._module._emscripten_set_main_loop_timing(1, 1)"
FRAMES = "async n => { while (n--) await new Promise(requestAnimationFrame); }"
# Counts the frames that Pyxel shows, and tells `onShown` of each.
COUNT_SHOWN = """window.shownFrames = 0;
    for (const {prototype} of [WebGLRenderingContext, WebGL2RenderingContext]) {
        const draw = prototype.drawArrays;
        prototype.drawArrays = function (...given) {
            shownFrames++;
            window.onShown?.();
            return draw.apply(this, given);
        };
    }"""
IS_AT_REST = """async () => {
    const before = shownFrames;
    for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
    return shownFrames === before;
}"""
# A simulated pad. `hold(number, isDown)` works one of its buttons.
PLUG_IN_PAD = """() => {
    const buttons = Array.from({length: 17}, () => ({pressed: false, value: 0}));
    const gamepad = {id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 1,
        axes: [0, 0, 0, 0], buttons};
    navigator.getGamepads = () => [gamepad];
    window.hold = (number, isDown) => {
        buttons[number] = {pressed: isDown, value: Number(isDown)};
        gamepad.timestamp++;
    };
    dispatchEvent(Object.assign(new Event("gamepadconnected"), {gamepad}));
}"""
CANVAS_BOX = (
    "Element.prototype.getBoundingClientRect.call(document.querySelector('#canvas')).toJSON()"
)


def button_middle(label: str) -> str:
    """Python that gives the middle of a button on the screen, as JSON."""
    box = f"next(b.box for b in app.shell.top.panel.buttons if b.label == {label!r})"
    return f"(lambda x, y, w, h: str([x + w * 3 // 4, y + h // 2]))(*{box})"


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=_program(), args=FLAGS)


@contextmanager
def chromium_profile(folder: Path, device: dict[str, Any]) -> Iterator[BrowserContext]:
    """A browser that keeps what pages store in `folder`. The others keep it in memory."""
    with sync_playwright() as playwright, profile(playwright.chromium, folder, device) as context:
        yield context


def profile(kind: BrowserType, folder: Path, device: dict[str, Any]) -> BrowserContext:
    return kind.launch_persistent_context(folder, executable_path=_program(), args=FLAGS, **device)


def _program() -> str | None:
    return shutil.which("chromium") or shutil.which("chromium-browser")


def serve_runtime(context: BrowserContext) -> None:
    """Answer every request to the network from the local folders, so that none goes out."""

    def answer(route: Route) -> None:
        url = route.request.url
        if "/pyodide/" in url:
            path = PYODIDE / url.rpartition("/")[2]
        else:
            path = Path(RUNTIME or "", url.partition("pyxel@")[2].partition("/")[2])
        if path.is_file():
            route.fulfill(path=path, headers={"Access-Control-Allow-Origin": "*"})
        else:
            route.abort()

    context.route(NETWORK, answer)


class Tab:
    """A player in a browser tab. Coordinates are the game's own."""

    def __init__(self, context: BrowserContext, url: str, touch: bool = False) -> None:
        self.page: Page = context.new_page()
        self.errors: list[str] = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_error)
        self._touch = context.new_cdp_session(self.page) if touch else None
        self.page.goto(url, wait_until="commit")  # The end of the page may come after the menu.
        self.start()

    def _note_error(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url']})")

    def start(self, press: Callable[[], object] | None = None) -> None:
        """Leave the splash with a tap or a key, or by `press`."""
        self.page.wait_for_selector("#splash:not(.loading)", timeout=90_000)
        if self.page.locator("#splash.failed").count():
            raise RuntimeError(f"{self.page.inner_text('#message')} {self.errors}")
        if press:
            press()
        elif self._touch:
            self.page.touchscreen.tap(9, 9)
        else:
            self.page.keyboard.press("Shift")
        self.page.wait_for_selector("#splash", state="detached")
        self.frames(5)
        self.page.evaluate(TIME_BY_THE_DISPLAY)
        self.frames(15)
        self.python(FIND_APP)

    def python(self, code: str) -> Any:
        return self.page.evaluate("code => pyxelContext.pyodide.runPython(code)", code)

    def moves(self) -> str:
        """Those of the game in play, if there is one."""
        games = "(s.session.game.moves for s in app.shell.scenes if s.session)"
        return str(self.python(f"' '.join(next({games}, []))"))

    def frames(self, count: int) -> None:
        self.page.evaluate(FRAMES, count)

    def wait_for_rest(self, frames: int = 4000) -> None:
        """Wait until Pyxel shows no more frames. The page needs `COUNT_SHOWN`."""
        if not any(self.page.evaluate(IS_AT_REST) for _ in range(frames // 20)):
            raise TimeoutError("the page never came to rest")

    def keys(self, names: str) -> None:
        for name in names.split():
            self.page.keyboard.press(name)
        self.frames(3)

    def look(self) -> None:
        """Wait until a person would have seen the screen."""
        while not self.python(SCREEN_IS_SEEN):
            self.frames(3)

    def tap(self, x: int, y: int) -> None:
        self.look()
        self._stroke((x, y))

    def swipe(self, way: str, x: int = 120, y: int = 200) -> None:
        dx, dy = DIRECTIONS[way]
        self._stroke(*((x + dx * reach, y + dy * reach) for reach in (0, 15, 40)))

    def press(self, *labels: str) -> None:
        for label in labels:
            self.look()
            self.tap(*json.loads(self.python(button_middle(label))))
        self.look()

    def on_page(self, x: int, y: int) -> dict[str, float]:
        box = self.page.evaluate(CANVAS_BOX)
        return {
            "x": box["x"] + (x + 0.5) * box["width"] / WIDTH,
            "y": box["y"] + (y + 0.5) * box["height"] / HEIGHT,
        }

    def fingers(self, kind: str, points: dict[int, tuple[int, int]]) -> None:
        """`kind` is touchStart, touchMove or touchEnd, and `points` has each finger's place."""
        assert self._touch
        touches = [{"id": finger, **self.on_page(*point)} for finger, point in points.items()]
        self._touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def _stroke(self, *points: tuple[int, int]) -> None:
        for count, point in enumerate(points):
            if self._touch:
                self.fingers("touchMove" if count else "touchStart", {0: point})
            else:
                place = self.on_page(*point)
                self.page.mouse.move(place["x"], place["y"])
                if not count:
                    self.page.mouse.down()
        if self._touch:
            self.fingers("touchEnd", {})
        else:
            self.page.mouse.up()
        self.frames(3)
