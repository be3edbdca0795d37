"""The screens that the first frame does without, and importing them in spare moments.

`later.play` is the module `cart.scenes.play`, imported on the spot if `warm_up` has not got to it.
"""

import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import cache_from_source
from pathlib import Path
from typing import TYPE_CHECKING

from cart.ai.coaches import METHODS, PACKAGES

if TYPE_CHECKING:
    from cart.scenes import arrivals as arrivals
    from cart.scenes import backup as backup
    from cart.scenes import help as help
    from cart.scenes import history as history
    from cart.scenes import options as options
    from cart.scenes import play as play
    from cart.scenes import practice as practice
    from cart.scenes import stage_map as stage_map
    from cart.scenes import today as today
else:

    def __getattr__(name):
        if f"cart.scenes.{name}" not in MODULES:
            raise AttributeError(f"cart.scenes.{name} is not in {__name__}.MODULES")
        return import_module(f"cart.scenes.{name}")


CART = Path(__file__).parents[1]
# Each comes after most of what it imports, so that no step is long.
MODULES = (
    "cart.scenes.help",
    "cart.scenes.backup",
    "cart.scenes.options",
    "cart.scenes.share",
    "cart.scenes.board",
    "cart.scenes.review",
    "cart.scenes.play",
    *PACKAGES.values(),
    *METHODS.values(),
    *(f"{package}.review" for package in PACKAGES.values()),
    "cart.scenes.history",
    "cart.scenes.practice",
    "tomllib",
    "cart.stages",
    "cart.scenes.stage_map",
    "cart.scenes.today",
    "cart.scenes.arrivals",
    "cart.scenes.study_board",
)


def _uncompiled() -> list[Path]:
    """A page and `pyxel play` unpack the cartridge afresh, so there every file is one."""
    if sys.dont_write_bytecode:
        return []
    paths = (p for p in CART.rglob("*.py") if not Path(cache_from_source(str(p))).exists())
    return sorted(paths, key=lambda path: path.parent.name != "scenes")  # Those are wanted first.


def _steps() -> Iterator[bool]:
    """Compiling is most of an import's cost, and unlike importing it can go a file at a time."""
    for path in _uncompiled():
        SourceFileLoader(path.stem, str(path)).get_code(path.stem)  # That fills Python's cache.
        yield True
    for name in MODULES:
        import_module(name)
        yield True


_left = _steps()


def warm_up() -> bool:
    """Compile one file or import one module. False once there is nothing left to do."""
    return next(_left, False)
