"""The same frames in Chromium, on the built page. Needs PYXEL_WEB_RUNTIME."""

import json
import sys
import tempfile
from pathlib import Path

from tools import ROOT
from tools.bench.loads import DRAWING, THINKING, summary
from tools.build import web
from tools.chromium import RUNTIME, Tab, chromium, serve_runtime

FRAMES = 600


def run() -> None:
    if not RUNTIME:
        sys.exit("PYXEL_WEB_RUNTIME is not set; see docs/shipping.md")
    with tempfile.TemporaryDirectory() as dist, chromium() as browser:
        context = browser.new_context(viewport={"width": 240, "height": 320})
        serve_runtime(context)
        tab = Tab(context, web.build(Path(dist)).as_uri())
        for name in ("tools.positions", "tools.bench.loads"):
            source = (ROOT / f"{name.replace('.', '/')}.py").read_text(encoding="utf-8")
            tab.python(f"import sys; loads = sys.modules[{name!r}] = type(sys)({name!r})")
            tab.python(f"exec({source!r}, vars(loads))")
        for name in DRAWING | THINKING:
            tab.python(
                f"times = loads.time_frames(app, (loads.DRAWING | loads.THINKING)[{name!r}])"
            )
            tab.frames(FRAMES)
            print(f"{name}: {summary(json.loads(tab.python('str(times)')))}", flush=True)
