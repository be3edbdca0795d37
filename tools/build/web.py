"""One page, with the cartridge inside it, for any static host."""

import base64
import io
import re
import tempfile
from pathlib import Path

from tools.build import cart
from tools.build.emblem import emblem

HERE = Path(__file__).parent


def build(dist: Path) -> Path:
    with tempfile.TemporaryDirectory() as scratch:
        cartridge = cart.build(Path(scratch))
        # Pyxel's own export knows where the runtime of exactly this version is served.
        cart.pyxel_command("app2html", cartridge.name, cwd=cartridge.parent)
        export = cartridge.with_suffix(".html").read_text(encoding="utf-8")
        icon = io.BytesIO()
        emblem(12).save(icon, "PNG")
        parts = {
            "RUNTIME": re.findall(r'<script src="([^"]+)"', export)[0],
            "ICON": "data:image/png;base64," + base64.b64encode(icon.getvalue()).decode(),
            "SCRIPT": "".join((HERE / js).read_text("utf-8") for js in ("inbox.js", "page.js")),
            "CARTRIDGE": base64.b64encode(cartridge.read_bytes()).decode(),
        }
    template = (HERE / "page.html").read_text(encoding="utf-8")
    page = dist / "web" / "index.html"
    page.parent.mkdir(exist_ok=True)
    page.write_text(re.sub(r"@(\w+)@", lambda m: parts[m[1]], template), encoding="utf-8")
    return page
