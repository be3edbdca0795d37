"""The page's start in Chromium, beside an empty cartridge in the same page. Needs the runtime."""

import base64
import io
import re
import sys
import tempfile
import zipfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from tools.build import web
from tools.chromium import DESKTOP, RUNTIME, chromium, serve_runtime

ROUNDS = 7
KEEPING_MS = 4000  # By then a page has kept what it compiled.
# What start.js calls, with nothing in it.
EMPTY = {
    "start.py": "def prepare(_): pass",
    "app.py": "import pyxel\ndef run(*_):\n pyxel.init(240, 320, fps=60, capture_sec=0)\n"
    " pyxel.run(int, lambda: pyxel.cls(0))",
    "host/current.py": "def this_host(): pass",
    "warm_up.py": "def step(): return False",
    "scenes/game/by_link.py": "",
    "scenes/today/today.py": "",
    "ai/fifteen.py": "",
}
# The page taps for itself, as soon as it asks.
# The first frame has been drawn when the task that first calls WebGL's `drawArrays` is over.
TAP_AND_TIME = """window.timed = new Promise(resolve => {
    let tap;
    new MutationObserver(() => {
        if (tap || !document.querySelector("#splash.ready")) return;
        tap = performance.now();
        setTimeout(() => document.body.click());
    }).observe(document, {subtree: true, attributes: true});
    for (const {prototype} of [WebGLRenderingContext, WebGL2RenderingContext]) {
        const draw = prototype.drawArrays;
        prototype.drawArrays = function (...given) {
            prototype.drawArrays = draw;
            queueMicrotask(() => resolve([performance.now() - tap, performance.now()]));
            return draw.apply(this, given);
        };
    }
})"""


def emptied(page: Path) -> Path:
    """A copy of the page, with `EMPTY` as its cartridge."""
    with zipfile.ZipFile(data := io.BytesIO(), "w") as cartridge:
        for file, source in EMPTY.items():
            cartridge.writestr(f"quartet/cart/{file}", source)
    inside = base64.b64encode(data.getvalue()).decode()
    html = re.sub(r'(id="cartridge"[^>]*>)[^<]+', rf"\g<1>{inside}", page.read_text("utf-8"))
    (copy := page.with_name("empty.html")).write_text(html, "utf-8")
    return copy


def visits(browser: Browser, page: Path) -> list[float]:
    """Milliseconds to the first frame, from the tap and from the address: twice, in one profile."""
    times = []
    with browser.new_context(**DESKTOP) as context:
        serve_runtime(context)
        context.add_init_script(TAP_AND_TIME)
        for stay_ms in (KEEPING_MS, 0):
            (tab := context.new_page()).goto(page.as_uri())
            times += tab.evaluate("timed")
            tab.wait_for_timeout(stay_ms)
            tab.close()
    return times


def run() -> None:
    if not RUNTIME:
        sys.exit("PYXEL_WEB_RUNTIME is not set; see docs/shipping.md")
    with tempfile.TemporaryDirectory() as dist, chromium() as browser:
        empty = emptied(page := web.build(Path(dist)))
        rounds = [visits(browser, page) + visits(browser, empty) for _ in range(ROUNDS)]
    times = [*map(median, zip(*rounds))]
    titles = (
        "First visit, from the tap",
        "  from the address",
        "Later, from the tap",
        "  from the address",
    )
    for title, own, other in zip(titles, times, times[len(titles) :]):
        print(f"{title}: Quartet {own:.0f} ms, empty {other:.0f} ms, ratio {own / other:.2f}")
