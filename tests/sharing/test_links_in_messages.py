"""A link with a friend's words around it."""

import pytest

from cart.rules import Twenty48, dumps
from cart.sharing import link, read
from tests.boards import wander


@pytest.mark.parametrize("version", link.DICTIONARIES)
@pytest.mark.parametrize("seed", range(4))  # So that the link has each length there is, modulo 4.
@pytest.mark.parametrize(
    "message",
    [
        "{} good luck!",
        "Try ({}).",
        "{}\n\nSent from my phone",
        "「{}」がんばって",
        "[go]({}), and x",
    ],
)
def test_a_link_is_found_inside_its_message(message, seed, version):
    game = wander(Twenty48(seed=seed), seed, 9 + seed)
    address = "https://example.org/" + link.fragment(dumps(game), version)
    assert read(message.format(address)).moves == game.moves
    assert read(message.format(f"> {address[:70]}\r\n> {address[70:]}")).moves == game.moves
