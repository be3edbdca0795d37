"""The page's start in Chromium, beside an empty cartridge in the same page. Needs the runtime."""

import base64
import io
import re
import sys
import tempfile
import zipfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from tools.build import web
from tools.chromium import DESKTOP, RUNTIME, chromium, serve_runtime

ROUNDS = 5
WAITS_MS = {"a tap at once": 0, "a tap after 3 s": 3000}
# What start.js calls, with nothing in it. `pyxel.init` goes in one of the two places.
EMPTY = {
    "start.py": "import pyxel\ndef prepare(_): {before}",
    "app.py": "import pyxel\ndef run(*_): {after}; pyxel.run(int, lambda: pyxel.cls(0))",
    "host.py": "def this_host(): pass",
    "warm_up.py": "def step(): return False",
}
INIT = "pyxel.init(240, 320, fps=60, capture_sec=0)"
RIVALS = {
    "empty": {"before": "pass", "after": INIT},
    "empty with init before the tap": {"before": INIT, "after": "pass"},
}
# The page taps for itself, and the tap counts from when it was due: a busy page hears of it late.
# The first frame has been drawn when the task that first calls WebGL's `drawArrays` is over.
TAP_AND_TIME = """wait => window.timed = new Promise(resolve => {
    let tap;
    new MutationObserver(() => {
        if (tap || !document.querySelector("#splash.ready")) return;
        tap = performance.now() + wait;
        setTimeout(() => document.body.click(), wait);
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


def emptied(page: Path, name: str) -> Path:
    """A copy of the page, with one of `RIVALS` as its cartridge."""
    with zipfile.ZipFile(data := io.BytesIO(), "w") as cartridge:
        for file, source in EMPTY.items():
            cartridge.writestr(f"quartet/cart/{file}", source.format(**RIVALS[name]))
    inside = base64.b64encode(data.getvalue()).decode()
    html = re.sub(r'(id="cartridge"[^>]*>)[^<]+', rf"\g<1>{inside}", page.read_text("utf-8"))
    (copy := page.with_name(f"{name}.html")).write_text(html, "utf-8")
    return copy


def milliseconds(browser: Browser, page: Path, wait_ms: int) -> list[float]:
    """To the first frame: from the tap, and from the navigation."""
    with browser.new_context(**DESKTOP) as context:
        serve_runtime(context)
        context.add_init_script(f"({TAP_AND_TIME})({wait_ms})")
        (tab := context.new_page()).goto(page.as_uri())
        return list(tab.evaluate("timed"))


def compare(title: str, times: dict[str, list[float]]) -> None:
    own = median(times["Quartet"])
    print(f"{title}: Quartet {own:.0f} ms", flush=True)
    for name in RIVALS:
        print(f"  {name}: {median(times[name]):.0f} ms, ratio {own / median(times[name]):.2f}")


def run() -> None:
    if not RUNTIME:
        sys.exit("PYXEL_WEB_RUNTIME is not set; see docs/shipping.md")
    with tempfile.TemporaryDirectory() as dist, chromium() as browser:
        page = web.build(Path(dist))
        pages = {"Quartet": page} | {name: emptied(page, name) for name in RIVALS}
        for title, wait in WAITS_MS.items():
            taps, loads = defaultdict(list), defaultdict(list)
            for name in [*pages] * ROUNDS:
                tap, load = milliseconds(browser, pages[name], wait)
                taps[name].append(tap)
                loads[name].append(load)
            compare(f"From {title}", taps)
            if not wait:
                compare("The whole load", loads)
