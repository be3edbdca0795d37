"""The page's start in Chromium on a slow line, beside an empty cartridge's. Needs the runtime."""

import base64
import gzip
import io
import re
import sys
import tempfile
import threading
import time
import zipfile
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from tools.build import web
from tools.build.cart import pyxel_command
from tools.chromium import RUNTIME, SMALL, chromium

ROUNDS = 7
BYTES_A_SECOND, DELAY_SECONDS, PACKET_BYTES = 10e6 / 8, 0.06, 16_384
KEEPING_MS = 4000  # By then a page has kept what it compiled.
EMPTY = "import pyxel\npyxel.init(240, 320, fps=60)\npyxel.run(int, lambda: pyxel.cls(0))\n"
# What start.js calls, with nothing in it.
EMPTY_PARTS = {
    "start.py": "def prepare(_): pass",
    "app.py": f"def run(*_): exec({EMPTY!r}, {{}})",
    "host/current.py": "def this_host(): pass",
    "warm_up.py": "step = step_without_pyxel = bool",
    "scenes/game/by_link.py": "",
    "scenes/today/today.py": "",
    "ai/fifteen.py": "",
    "ai/data/none.txt": "",
}
# The page taps for itself, as soon as it asks.
# The first frame has been drawn when the task that first calls WebGL's `drawArrays` is over.
TAP_AND_TIME = """window.timed = new Promise(resolve => {
    let tap;
    new MutationObserver(() => {
        if (tap || !document.querySelector(window.quartetPage ? "#splash.ready" : "#pyxel-prompt"))
            return;
        tap = performance.now();
        setTimeout(() => document.body.click());
    }).observe(document, {subtree: true, attributes: true, childList: true});
    for (const {prototype} of [WebGLRenderingContext, WebGL2RenderingContext]) {
        const draw = prototype.drawArrays;
        prototype.drawArrays = function (...given) {
            prototype.drawArrays = draw;
            queueMicrotask(() => resolve([performance.now() - tap, performance.now()]));
            return draw.apply(this, given);
        };
    }
})"""


@cache
def _compressed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class SlowLine(SimpleHTTPRequestHandler):
    """Serves compressed files, late, over one line that all of its answers share."""

    protocol_version = "HTTP/1.1"
    _lock, _free_at = threading.Lock(), 0.0

    def do_GET(self) -> None:
        time.sleep(DELAY_SECONDS)
        if (path := Path(self.translate_path(self.path))).is_dir():
            path /= "index.html"
        if not path.exists():
            self.send_error(404)
            return
        is_kept = "If-None-Match" in self.headers
        body = b"" if is_kept else _compressed(path)
        self.send_response(304 if is_kept else 200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("ETag", '"1"')
        self.end_headers()
        for start in range(0, len(body), PACKET_BYTES):
            packet = body[start : start + PACKET_BYTES]
            with self._lock:  # A busy machine may wake this late, which must not slow the line.
                begins = max(SlowLine._free_at, time.monotonic() - DELAY_SECONDS / 2)
                SlowLine._free_at = ends = begins + len(packet) / BYTES_A_SECOND
            time.sleep(max(ends - time.monotonic(), 0))
            self.wfile.write(packet)

    def log_message(self, *_: object) -> None: ...


def pyxels_empty_page(page: Path) -> Path:
    """What `pyxel app2html` makes of an empty cartridge, beside `page` and on its runtime."""
    (folder := page.with_name("empty")).mkdir()
    (folder / "main.py").write_text(EMPTY, "utf-8")
    pyxel_command("package", "empty", "empty/main.py", cwd=page.parent)
    pyxel_command("app2html", "empty.pyxapp", cwd=page.parent)
    (runtime,) = re.findall(r'<script src="[^"]+"', page.read_text("utf-8"))
    export = page.with_name("empty.html")
    export.write_text(re.sub(r'<script src="[^"]+"', runtime, export.read_text("utf-8")), "utf-8")
    return export


def emptied(page: Path) -> Path:
    """A copy of Quartet's own page, with an empty cartridge and no tables in it."""
    with zipfile.ZipFile(data := io.BytesIO(), "w") as cartridge:
        for file, source in EMPTY_PARTS.items():
            cartridge.writestr(f"quartet/cart/{file}", source)
    part = web.PART.format("cartridge", base64.b64encode(data.getvalue()).decode())
    html = re.sub(r'(?s)<script id="cartridge".*</script>', part, page.read_text("utf-8"))
    html = html.replace("  install();", "")  # The service worker would keep the full page.
    (copy := page.with_name("emptied.html")).write_text(html, "utf-8")
    return copy


def visits(browser: Browser, url: str) -> list[float]:
    """The milliseconds to the first frame, of a first visit and of a later one."""
    times = []
    with browser.new_context(**SMALL) as context:
        context.add_init_script(TAP_AND_TIME)
        for stay_ms in (KEEPING_MS, 0):
            (tab := context.new_page()).goto(url)
            times.append(tab.evaluate("timed")[1])
            tab.wait_for_timeout(stay_ms)
            tab.close()
    return times


def run() -> None:
    if not RUNTIME:
        sys.exit("PYXEL_WEB_RUNTIME is not set; see docs/shipping.md")
    with tempfile.TemporaryDirectory() as dist, chromium() as browser:
        page = web.build(Path(dist), Path(RUNTIME))
        names = ["", pyxels_empty_page(page).name, emptied(page).name]
        for path in filter(Path.is_file, page.parent.rglob("*")):
            _compressed(path)
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(SlowLine, directory=page.parent))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        urls = [f"http://127.0.0.1:{server.server_port}/{name}" for name in names]
        rounds = [[visits(browser, url) for url in urls] for _ in range(ROUNDS)]
        server.shutdown()
    for visit, title in enumerate(("First visit", "Later visit")):
        own, *others = ([each[place][visit] for each in rounds] for place in range(len(urls)))
        print(f"{title}: {median(own):.0f} ms ({min(own):.0f} to {max(own):.0f})")
        for name, other in zip(("Pyxel's page", "Quartet's page"), others):
            ratio = median(own) / median(other)
            print(f"  an empty cartridge in {name}: {median(other):.0f} ms, ratio {ratio:.2f}")
