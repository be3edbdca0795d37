"""The site: one page with the cartridge inside it, and what makes it installable and offline."""

import base64
import hashlib
import io
import json
import re
import shutil
import tempfile
import zipfile
from pathlib import Path

from PIL import Image

from cart.console.fonts import OTHER_KANJI
from tools import ROOT
from tools.build import cart, splash
from tools.build.emblem import emblem
from tools.build.runtime import PYODIDE_FILES, copy_runtime, pinned_address

PAGE = Path(__file__).parent / "page"
SCRIPTS = (
    PAGE / "offline.js",
    ROOT / "cart" / "host" / "indexed.js",  # It reads the games while the runtime loads.
    *(PAGE / f"{name}.js" for name in ("errors", "screen", "picture", "mirror", "rest", "input")),
    *(PAGE / f"{name}.js" for name in ("upright", "inbox", "outbox", "compiled", "parts", "start")),
)
BACKGROUND = "#14111f"
ICON_SIDES = (192, 512)
# What the menu does not wait for, in the order in which it follows the rest of the cartridge.
LATE_FILES = (OTHER_KANJI.name, "method.z", "fifteen.z", "twenty48.z")
PART = """\
    <script id="{}" type="application/octet-stream">{}</script>
    <script>quartetPage.partHasCome()</script>"""


def _source(name: str) -> str:
    return (PAGE / name).read_text(encoding="utf-8")


def _fill(name: str, parts: dict[str, str]) -> str:
    return re.sub(r"@([A-Z_]+)@", lambda found: parts[found[1]], _source(name))


def _png(image: Image.Image) -> bytes:
    image.save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def _in_parts(cartridge: Path) -> str:
    """The cartridge as elements of the page, each with a zip file. parts.js unpacks them."""
    elements = []
    with zipfile.ZipFile(cartridge) as whole:
        late = {Path(name).name: name for name in whole.namelist() if Path(name).name in LATE_FILES}
        first = [name for name in whole.namelist() if name not in late.values()]
        for label, names in {"cartridge": first, **{n: [late[n]] for n in LATE_FILES}}.items():
            with zipfile.ZipFile(data := io.BytesIO(), "w") as part:
                for name in names:
                    method = zipfile.ZIP_STORED if name.endswith(".z") else zipfile.ZIP_DEFLATED
                    part.writestr(zipfile.ZipInfo(name), whole.read(name), method, 9)
            elements.append(PART.format(label, base64.b64encode(data.getvalue()).decode()))
    return "\n".join(elements)


def _home_screen_files() -> dict[str, bytes]:
    """A phone may crop an icon to a circle, so the emblem keeps to the middle of an opaque one."""
    files, icons = {}, []
    for side in ICON_SIDES:
        icon, mark = Image.new("RGBA", (side, side), BACKGROUND), emblem(side // 28)
        icon.alpha_composite(mark, ((side - mark.width) // 2, (side - mark.height) // 2))
        files[name := f"icon-{side}.png"] = _png(icon)
        icons.append(
            {"src": name, "sizes": f"{side}x{side}", "type": "image/png", "purpose": "any maskable"}
        )
    manifest = {
        "name": "Quartet",
        "description": "2048, Snake, the 15-puzzle and Gomoku in pixel art",
        "start_url": ".",
        "display": "standalone",
        "background_color": BACKGROUND,
        "theme_color": BACKGROUND,
        "icons": icons,
    }
    return files | {"manifest.webmanifest": json.dumps(manifest, indent=1).encode()}


def build(dist: Path, runtime: Path | None = None, address: str = "") -> Path:
    """With `runtime`, the site serves that itself, and asks no other host for anything."""
    site = dist / "web"
    site.mkdir(exist_ok=True)
    script = copy_runtime(runtime, site) if runtime else None
    for folder in site.glob("runtime-*"):
        if not (script and script.startswith(f"{folder.name}/")):
            shutil.rmtree(folder)
    with tempfile.TemporaryDirectory() as scratch:
        cartridge = cart.build(Path(scratch), address, for_page=True)
        # Pyxel's own export knows where its runtime is served.
        cart.pyxel_command("app2html", cartridge.name, cwd=cartridge.parent)
        export = cartridge.with_suffix(".html").read_text(encoding="utf-8")
        parts = {
            "RUNTIME": script or pinned_address(export),
            "ICON": "data:image/png;base64," + base64.b64encode(_png(emblem(12))).decode(),
            "CHECK": _fill("check.js", {"WORDS": splash.table()}),
            "SCRIPT": "\n".join(path.read_text("utf-8") for path in SCRIPTS),
            "CARTRIDGE": _in_parts(cartridge),
        }
    files = _home_screen_files()
    parts["BUILD"] = hashlib.sha256(
        repr((parts, files, _source("index.html"))).encode()
    ).hexdigest()
    files["index.html"] = _fill("index.html", parts).encode()
    parts |= {"OWN_FILES": json.dumps(list(files)), "PYODIDE_FILES": json.dumps(PYODIDE_FILES)}
    files["worker.js"] = _fill("worker.js", parts).encode()
    for name, data in files.items():
        (site / name).write_bytes(data)
    return site / "index.html"
