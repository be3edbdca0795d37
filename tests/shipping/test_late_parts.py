"""The page on a slow line, where the coaches' tables and the rarer kanji come after the menu."""

import threading
from pathlib import Path

import pytest

from tests.shipping.site import NO_RUNTIME, Files, Site
from tests.window import eventually
from tools.build.web import LATE_FILES
from tools.chromium import RUNTIME, SMALL, Tab, serve_runtime

pytestmark = pytest.mark.skipif(not RUNTIME, reason=NO_RUNTIME)
RARE_KANJI = "from cart.console import fonts; fonts.drawable('鶴')"
HAS_HINT = "app.shell.top.table.hint is not None"
NOTE_LONG_TIMERS = """const plainTimeout = setTimeout;
    window.longTimers = [];
    window.setTimeout = (deed, ms) =>
        (ms >= 60000 && longTimers.push(deed), plainTimeout(deed, ms));"""


class HeldBack(Files):
    """Sends the page up to its late parts. Those follow once the site's `go_on` is set."""

    def do_GET(self):
        if self.path != "/index.html":
            self.send_error(404)
            return
        page = Path(self.directory, "index.html").read_bytes()
        late = page.index(f'<script id="{LATE_FILES[0]}"'.encode())
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", str(len(page)))
        self.end_headers()
        self.wfile.write(page[:late])
        self.server.go_on.wait()
        self.wfile.write(page[late:][: self.server.most])


@pytest.fixture
def site(build):
    with Site(build("web") / "web", only="index.html", handler=HeldBack) as served:
        served.go_on, served.most = threading.Event(), None
        yield served
        served.go_on.set()


@pytest.fixture
def tab(browser, site):
    """A player who has asked for a hint in 2048 while the tables are still on their way."""
    with browser.new_context(**SMALL) as context:
        serve_runtime(context)
        context.add_init_script(NOTE_LONG_TIMERS)
        (player := Tab(context, site.url)).press("2048")
        player.keys("ArrowLeft ArrowDown h")
        yield player


def test_a_coach_waits_for_its_table_and_then_thinks_with_all_its_patience(tab, site):
    # The older wheel that stands in for the real one has the whole font.
    tab.python("from cart.console.fonts import PYXELS_FONT; PYXELS_FONT.unlink(missing_ok=True)")
    tab.frames(30)
    assert tab.python("app.shell.top.status()") == "The coach is thinking…"
    assert tab.python("app.shell.top.table.coach._thought._seconds") == 0
    assert tab.python(RARE_KANJI) == "□"
    site.go_on.set()
    eventually(lambda: tab.python(HAS_HINT))
    assert tab.python(RARE_KANJI) == "鶴"
    assert tab.python("len(app.shell.notices.waiting)") == 0


def test_if_the_line_is_cut_the_coach_says_that_its_table_is_missing(tab, site):
    site.most = 1000
    site.go_on.set()
    tab.page.evaluate("longTimers.forEach(deed => deed())")  # A minute passes.
    eventually(lambda: ".z is missing" in tab.python("str(app.shell.notices.waiting)"))
