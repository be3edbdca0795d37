"""The built page in real Chromium, with its runtime served from local folders."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Page, Route, sync_playwright

from cart.console.layout import HEIGHT, WIDTH
from cart.rules.game import DIRECTIONS
from tools import ROOT

PYODIDE = Path(os.environ.get("PYODIDE_DIR") or ROOT / ".venv/web/node_modules/pyodide")
RUNTIME = os.environ.get("PYXEL_WEB_RUNTIME")
NETWORK = re.compile("^https?://")
FLAGS = ["--enable-unsafe-swiftshader", "--disable-quic", "--disable-background-networking"]
DESKTOP: dict[str, Any] = {"viewport": {"width": 1000, "height": 640}}
PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 800},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        path = shutil.which("chromium") or shutil.which("chromium-browser")
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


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
        self.page.on("console", lambda m: self.errors.append(m.text) if m.type == "error" else None)
        self._touch = context.new_cdp_session(self.page) if touch else None
        self.page.goto(url)
        self.start()

    def start(self) -> None:
        self.page.wait_for_selector("#splash.ready", timeout=60_000)
        if self._touch:
            self.tap(2, 2)
        else:
            self.page.keyboard.press("Shift")
        self.page.wait_for_selector("#splash", state="detached")
        self.frames(20)
        # The cartridge offers no way in, on purpose; the collector finds it all the same.
        self.python("import gc; from cart.app import App; gc.unfreeze()")
        self.python("app = next(o for o in gc.get_objects() if type(o) is App); gc.freeze()")

    def python(self, code: str) -> Any:
        return self.page.evaluate("code => pyxelContext.pyodide.runPython(code)", code)

    def frames(self, count: int) -> None:
        self.page.evaluate(
            "async n => { while (n--) await new Promise(requestAnimationFrame); }", count
        )

    def keys(self, names: str) -> None:
        for name in names.split():
            self.page.keyboard.press(name)
        self.frames(3)

    def tap(self, x: int, y: int) -> None:
        self._stroke((x, y))

    def swipe(self, way: str, x: int = 120, y: int = 200) -> None:
        dx, dy = DIRECTIONS[way]
        self._stroke(*((x + dx * reach, y + dy * reach) for reach in (0, 15, 40)))

    def press(self, label: str) -> None:
        box = self.python(
            f"str(next(b.box[:] for b in app.shell.top.panel.buttons if b.label == {label!r}))"
        )
        x, y, w, h = map(int, box.strip("()").split(","))
        self.tap(x + w * 3 // 4, y + h // 2)
        while self.python("type(app.shell.top).__name__") == "Loading":
            self.frames(3)

    def _stroke(self, *points: tuple[int, int]) -> None:
        width, height = self.page.evaluate("[innerWidth, innerHeight]")
        scale = min(width / WIDTH, height / HEIGHT)
        for count, (x, y) in enumerate(points):
            at = {
                "x": width / 2 + (x + 0.5 - WIDTH / 2) * scale,
                "y": height / 2 + (y + 0.5 - HEIGHT / 2) * scale,
            }
            if self._touch:
                kind = "touchMove" if count else "touchStart"
                self._touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [at]})
            else:
                self.page.mouse.move(at["x"], at["y"])
                if not count:
                    self.frames(3)
                    self.page.mouse.down()
            self.frames(3)
        if self._touch:
            self._touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        else:
            self.page.mouse.up()
        self.frames(3)
