"""What the page says before the cartridge runs, in every language."""

import json

from cart.console import language
from cart.rules.phrase import Phrase

WORDS = {
    "loading": Phrase("Loading…"),
    "ready": Phrase("Tap, click or press a key"),
    "start": Phrase("Start").meaning("the game, at the splash"),
    "reader": Phrase("Play with a screen reader"),
    "unreachable": Phrase(
        "Pyxel's runtime could not be loaded. Check the connection, then reload."
    ),
    "broken": Phrase("Quartet could not start."),
    "old": Phrase(
        "This browser is too old for Quartet. Please update it: Safari needs 16.4 or newer."
    ),
    "noWebGl": Phrase("Quartet needs WebGL, which is turned off in this browser."),
}


def table() -> str:
    """As JavaScript. It is all ASCII with no `<`, so that no text can end its script."""
    languages = map(language.named, language.codes())
    found = {each.code: {key: each.letters(WORDS[key]) for key in WORDS} for each in languages}
    return json.dumps(found).replace("<", "\\u003c")
