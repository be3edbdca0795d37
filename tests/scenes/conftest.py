import pytest

from tools.player import Player


@pytest.fixture
def ann(player):
    """One of two friends who play by link."""
    return player


@pytest.fixture
def ben(tmp_path):
    """The other friend, who has a Quartet of his own."""
    friend = Player(tmp_path / "ben")
    friend.chance.seed(1)
    return friend
