"""The longest frame in Chromium, in processor time, as each screen first opens."""

import json
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser

from tools.bench.year import KINDS
from tools.build import web
from tools.chromium import RUNTIME, SMALL, WARM_UP, Tab, chromium, serve_runtime
from tools.libraries import many_games

MANY_GAMES = 10_000  # Ten times what a keen player has after some months.
LIMIT_MS = 50
# Each is a way from the menu. A step is a button's label, keys after "+", or a button's number.
# At "...", the player waits for the review.
WAYS = f"""
2048, Pause, New game, +{"w a s d " * 25}, Pause, Options, Back, Help, Back, Share
2048, Pause, Review, Review it, ..., Replay, Back, #0
Snake, Pause, New game, Gardens
15-puzzle, +ArrowLeft ArrowUp ArrowRight, +h
Gomoku, Pause, New game, Opponent, Back, +Enter, Pause, Study board, #1, Lines, Back, More, Set up
Today, Calendar, Back, 2048
Today, Snake
Today, 15-puzzle
Today, Gomoku
Learn, 2048, Puzzles
Learn, Snake, Puzzles
Learn, 15-puzzle, Puzzles
Learn, Gomoku, Puzzles
Learn, 2048, Stages, Snake, 15-puzzle, Gomoku, 1
Learn, Snake, Stages, Twists, 2
Progress, 2048, Snake, 15-puzzle, Gomoku, Bests
History, Snake, 15-puzzle, Gomoku, 2048, #4
History, Backup, Back, Open
Settings
"""
NEVER_WARM_UP = "from cart import warm_up; warm_up._left.close()"
TASKS = ("FireAnimationFrame", "EventDispatch")


@contextmanager
def traced(browser: Browser, tab: Tab) -> Iterator[dict[str, list[float]]]:
    """Gives what fills, at the end, with the milliseconds of the frames after each `mark`.

    A frame counts with the presses before it. Processor time does not grow on a busy machine.
    """
    frames: dict[str, list[float]] = {}
    browser.start_tracing(page=tab.page, categories=["devtools.timeline"])
    yield frames
    events = json.loads(browser.stop_tracing())["traceEvents"]
    times, spent, busy_until = list[float](), 0.0, 0
    for event in sorted(events, key=lambda event: event.get("ts", 0)):
        if event["name"] == "TimeStamp":
            times = frames.setdefault(event["args"]["data"]["message"], [])
        elif event["name"] in TASKS and event["ts"] >= busy_until:
            spent, busy_until = (
                spent + event.get("tdur", 0) / 1000,
                event["ts"] + event.get("dur", 0),
            )
        elif event["name"] == "FunctionCall" and "runner" in str(event["args"]):
            times.append(spent)
            spent = 0


def mark(tab: Tab, label: str) -> None:
    tab.page.evaluate("label => console.timeStamp(label)", label)


def take(tab: Tab, step: str) -> None:
    if step.startswith("+"):
        tab.keys(step[1:])
        tab.frames(20)
    elif step == "...":
        while tab.python("not app.shell.top.analysis.is_done"):
            tab.frames(30)
    elif step.startswith("#"):
        tab.look()
        tab.tap(*json.loads(tab.python(f"str([*app.shell.top.panel.buttons[{step[1:]}].box[:2]])")))
        tab.look()
    else:
        tab.press(step)


def visit(browser: Browser, tab: Tab, ways: list[str], title: str) -> None:
    with traced(browser, tab) as frames:
        for way in ways:
            steps = way.split(", ")
            for count, step in enumerate(steps, 1):
                mark(tab, " > ".join(each[:12] for each in steps[:count]))
                take(tab, step)
            mark(tab, "Menu")
            tab.python("app.shell.home()")
    worst = sorted(((max(times), way) for way, times in frames.items() if times), reverse=True)
    over = sum(time > LIMIT_MS for time, _ in worst)
    print(f"{title}: {over} of {len(worst)} steps take over {LIMIT_MS} ms. The longest:")
    print(*(f"  {time:4.0f} ms  {way}" for time, way in worst[: over + 3]), sep="\n", flush=True)


def run() -> None:
    if not RUNTIME:
        sys.exit("PYXEL_WEB_RUNTIME is not set; see docs/shipping.md")
    ways = WAYS.strip().splitlines()
    with tempfile.TemporaryDirectory() as dist, chromium() as browser:
        url = web.build(Path(dist)).as_uri()
        for games, is_warm in ((0, True), (MANY_GAMES, True), (0, False)):
            with browser.new_context(**SMALL) as context:
                serve_runtime(context)
                tab = Tab(context, url)
                if games:
                    changes = json.dumps(many_games(games, KINDS))
                    tab.page.evaluate("changes => quartetStore.put(changes).ended", changes)
                    tab.python("app.come_back()")
                while tab.python("app.shell.library.loader.is_reading"):
                    tab.frames(10)
                tab.python(WARM_UP if is_warm else NEVER_WARM_UP)
                title = f"With {games:,} games" if is_warm else "With no idle moment first"
                visit(browser, tab, ways, title)
