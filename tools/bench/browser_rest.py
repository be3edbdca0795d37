"""The page while a player thinks about a move of Gomoku, beside an empty cartridge, in Chromium."""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from tools.bench.browser_start import TAP_AND_TIME, pyxels_empty_page
from tools.build import web
from tools.chromium import (
    COUNT_SHOWN,
    PLUG_IN_PAD,
    RUNTIME,
    SMALL,
    TIME_BY_THE_DISPLAY,
    WARM_UP,
    Tab,
    chromium,
    serve_runtime,
)

SECONDS, ROUNDS = 8, 5
PRESSES = {
    "key": "dispatchEvent(new KeyboardEvent('keydown', {key: 'ArrowLeft'}))",
    "finger": """for (const type of ["touchstart", "touchend"]) dispatchEvent(new TouchEvent(type, {
        changedTouches: [
            new Touch({identifier: 0, target: canvas, clientX: 60, clientY: 120})]}))""",
    "pad": "hold(15, true)",
}
# The milliseconds from a press, at any point of a frame, to the next frame that is shown.
TIME_ANSWER = """press => new Promise(resolve => setTimeout(() => {
    const began = performance.now();
    window.onShown = () => (hold(15, false), resolve(performance.now() - began));
    eval(press);
}, 17 * Math.random()))"""


def load_of(browser: Browser, page: Page) -> tuple[float, float, float]:
    """The milliseconds of processor time a second, in all and in the page; and frames a second."""
    devtools = browser.new_browser_cdp_session()

    def sample() -> list[float]:
        processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
        return [
            1000 * sum(each["cpuTime"] for each in processes),
            1000 * sum(each["cpuTime"] for each in processes if each["type"] == "renderer"),
            page.evaluate("shownFrames"),
            time.monotonic(),
        ]

    before = sample()
    page.wait_for_timeout(SECONDS * 1000)
    whole, own, frames, seconds = (new - old for new, old in zip(sample(), before))
    return whole / seconds, own / seconds, frames / seconds


def time_answers(tab: Tab) -> None:
    tab.page.evaluate(PLUG_IN_PAD)
    for device, press in PRESSES.items():
        rested, awake = [], []
        for _ in range(ROUNDS):
            tab.wait_for_rest()
            rested.append(tab.page.evaluate(TIME_ANSWER, press))
            tab.frames(5)
            awake.append(tab.page.evaluate(TIME_ANSWER, press))
        print(f"By {device}: {median(rested):.0f} ms from rest, {median(awake):.0f} ms awake")


def run() -> None:
    if not RUNTIME:
        sys.exit("PYXEL_WEB_RUNTIME is not set; see docs/shipping.md")
    with tempfile.TemporaryDirectory() as dist, chromium() as browser:
        serve_runtime(context := browser.new_context(**SMALL))
        context.add_init_script(COUNT_SHOWN)
        (empty := context.new_page()).add_init_script(TAP_AND_TIME)
        empty.goto(pyxels_empty_page(page := web.build(Path(dist))).as_uri())
        empty.evaluate(f"timed.then(() => {TIME_BY_THE_DISPLAY})")
        empty.wait_for_timeout(3000)
        other = load_of(browser, empty)
        empty.close()
        (tab := Tab(context, page.as_uri())).press("Gomoku")
        tab.python(WARM_UP)
        tab.keys("Enter")
        tab.wait_for_rest()
        own = load_of(browser, tab.page)
        for title, mine, theirs in zip(("All processes", "The page's process"), own, other):
            print(f"{title}: {mine:.0f} ms a second, empty {theirs:.0f}; ratio {mine / theirs:.2f}")
        print(f"Frames shown: {own[2]:.0f} a second, empty {other[2]:.0f}", flush=True)
        time_answers(tab)
