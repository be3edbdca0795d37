import sys

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Whatever the machine speaks, and whatever the test before chose."""
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.delenv("QUARTET_LANGUAGE", raising=False)
    yield
    if "cart.console.world" in sys.modules:
        from cart.console import language, world

        language.speak(language.ENGLISH)
        world.make_plain(False)


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


@pytest.fixture
def player(home):
    """The real cartridge on headless Pyxel, at its menu, with nothing saved."""
    from tools.player import Player

    return Player(home)


@pytest.fixture
def no_display(monkeypatch):
    if sys.platform != "linux":
        pytest.skip("only Linux can be without a display")
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(name, raising=False)
