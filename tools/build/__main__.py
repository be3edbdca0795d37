"""Build Quartet into dist/."""

import argparse
import re
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from tools import ROOT

_CART = {"pyxel": ".", "charset_normalizer": "."}
NEEDS = {
    "cart": _CART | {"pyperclip": "."},
    "web": _CART | {"PIL": "."},
    "app": _CART | {"PIL": ".", "pyperclip": ".", "PyInstaller": '".[app]"'},
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.build", description=__doc__)
    parser.add_argument("way", choices=list(NEEDS))
    parser.add_argument("--dist", type=Path, default=ROOT / "dist")
    parser.add_argument(
        "--runtime",
        type=Path,
        metavar="DIR",
        help="for web: serve the runtime in DIR from the site",
    )
    parser.add_argument(
        "--address",
        default="",
        metavar="URL",
        help="where the page is published, so that this build can share links to it",
    )
    args = parser.parse_args()
    if args.address and not re.fullmatch(r"https?://[^\s#]+", args.address):
        parser.error("--address must begin with http:// or https://, and have no # or space")
    if args.runtime and args.way != "web":
        parser.error("--runtime goes with web")
    for module, target in NEEDS[args.way].items():
        if not find_spec(module):
            sys.exit(f"tools.build: {module} is missing; install it with: pip install -e {target}")
    args.dist.mkdir(parents=True, exist_ok=True)
    options = {"address": args.address} | ({"runtime": args.runtime} if args.runtime else {})
    built = import_module(f"tools.build.{args.way}").build(args.dist.resolve(), **options)
    print(f"{built} ({built.stat().st_size / 1e6:.2f} MB)")


if __name__ == "__main__":
    main()
