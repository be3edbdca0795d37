"""The page in Chromium with three years of ten games a day, beside none. Needs the runtime."""

import json
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext, Page

from tools.bench.browser_start import TAP_AND_TIME
from tools.build import web
from tools.chromium import DESKTOP, FIND_APP, RUNTIME, chromium_profile, serve_runtime
from tools.libraries import many_games

GAMES, ROUNDS = 3 * 3650, 7
# So that careless play lasts about as long as a practised person's game.
KINDS: tuple[tuple[str, int, dict[str, int]], ...] = (
    ("2048", 1000, {"size": 6}),
    ("snake", 1500, {}),
    ("fifteen", 200, {}),
    ("gomoku", 45, {}),
)
# A game can be played from the first frame on. The menu looks up its cards' levels once every game
# is listed. Finding the app would take time.
NOTE_WHEN_READ = """from cart.scenes.menu import Card
import js
look_up = Card.look_up_level
Card.look_up_level = lambda *given: (js.eval("self.readAt ??= performance.now()"), look_up(*given))
"""
WITH_MOVES = (
    "sum(bool(app.shell.library.record(g.id).moves) for g in app.shell.library.past.games())"
)


def visit(profile: BrowserContext, url: str) -> tuple[Page, float, float]:
    """The milliseconds to the first frame, and until every game is listed."""
    (page := profile.new_page()).goto(url)
    _, first_frame = page.evaluate("timed")
    return page, first_frame, page.wait_for_function("self.readAt").json_value()


def run() -> None:
    if not RUNTIME:
        sys.exit("PYXEL_WEB_RUNTIME is not set; see docs/shipping.md")
    with tempfile.TemporaryDirectory() as folder:
        html = web.build(Path(folder))
        before_tap = "from cart import app\n"
        source = html.read_text("utf-8").replace(before_tap, f"{before_tap}{NOTE_WHEN_READ}\n")
        html.write_text(source, "utf-8")
        times = defaultdict[int, list[tuple[float, float]]](list)
        for number in range(ROUNDS + 1):
            for count in (0, GAMES):
                # The browser starts afresh each time, so the games come from the disk.
                with chromium_profile(Path(folder, str(count)), DESKTOP) as profile:
                    serve_runtime(profile)
                    profile.add_init_script(TAP_AND_TIME)
                    page, first_frame, listed = visit(profile, html.as_uri())
                    if number == 0:
                        changes = json.dumps(many_games(count, KINDS))
                        page.evaluate("changes => quartetStore.put(changes).ended", changes)
                        continue
                    times[count].append((first_frame, listed))
                    if number == ROUNDS and count:
                        code = f"{FIND_APP}; {WITH_MOVES}"
                        kept = page.evaluate("c => pyxelContext.pyodide.runPython(c)", code)
                        print(f"{kept:,} of {count:,} games have their moves")
    for place, moment in enumerate(("the first frame", "every game listed")):
        none, many = (median(pair[place] for pair in times[count]) for count in (0, GAMES))
        print(
            f"To {moment}: {none:.0f} ms with none, {many:.0f} ms with all; ratio {many / none:.2f}"
        )
