"""Importing, in spare moments, the screens and coaches that the first frame does without."""

import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import cache_from_source
from itertools import chain
from pathlib import Path

CART = Path(__file__).parent
# A package comes after those that it imports, so that no step is long.
PACKAGES = ("results", "table", "sharing", "scenes.game", "ai", "stages", "scenes")
# What a page can import while Pyxel is still on its way.
WITHOUT_PYXEL = ("cart.rules", "cart.ai", "cart.play.specs", "cart.host", "cart.sessions")


def _uncompiled() -> Iterator[Path]:
    """Yield the cartridge's source files that have no cached bytecode, the most needed first.

    A page and `pyxel play` unpack the cartridge afresh, so at first that is every file there.
    """
    if not sys.dont_write_bytecode:
        first = (CART.joinpath(*package.split(".")).rglob("*.py") for package in PACKAGES)
        for path in chain(*first, CART.rglob("*.py")):
            if not Path(cache_from_source(str(path))).exists():
                yield path


def _steps() -> Iterator[bool]:
    """Compile every source file and then import every screen and coach, pausing after each.

    Compiling is most of an import's cost, and unlike importing it can go a file at a time.
    """
    import pkgutil  # The first frame does without it.

    for path in _uncompiled():
        SourceFileLoader(path.stem, str(path)).get_code(path.stem)  # That fills Python's cache.
        yield True
    for name in PACKAGES:
        package = import_module(f"cart.{name}")
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            yield True
            import_module(module.name)


_left = _steps()
_left_without_pyxel = map(import_module, WITHOUT_PYXEL)


def step_without_pyxel() -> bool:
    """Import one of the packages that need no Pyxel. Return False once there is none left.

    A page calls this while Pyxel is still downloading.
    """
    return bool(next(_left_without_pyxel, None))


def step() -> bool:
    """Compile one file or import one module ahead of need. Return False once all are done."""
    return next(_left, False)
