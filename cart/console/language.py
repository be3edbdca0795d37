"""The player's language. Here alone does a phrase become the letters that a player reads."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NewType

from cart.rules.phrase import Phrase, Squares, fill

CATALOGUES = Path(__file__).resolve().parent.parent / "locale"
# Translators: the name of your language, in itself.
OWN_NAME = Phrase("English").meaning("the name of this language")
# Translators: what parts the digits of a large number into groups.
THOUSANDS = Phrase(",").meaning("between thousands")

Letters = NewType("Letters", str)
"""Text as it is drawn: a phrase in the player's language, a line of one, or a mark on a board."""


class Language:
    """English, in which the phrases are written."""

    code = "en"

    def template(self, phrase: Phrase) -> str:
        is_plural = phrase.plural and phrase.arguments.get("count") != 1
        return phrase.plural if is_plural else phrase.template

    def letters(self, words: str | int) -> Letters:
        """Squares are in capitals like the board's, since l8 looks like 18."""
        if not isinstance(words, Phrase):
            return Letters(words.upper() if isinstance(words, Squares) else str(words))
        template = self.template(words)
        if words.arguments:
            template = fill(template, words.arguments, self.letters, self.template(THOUSANDS))
        return Letters(template.replace("。 ", "。"))  # That stop has its space within it.


class Translated(Language):
    """What its catalogue lacks stays English."""

    def __init__(self, code: str) -> None:
        import gettext  # English does without it.

        self.code = code
        with (CATALOGUES / f"{code}.mo").open("rb") as file:
            self._catalogue = gettext.GNUTranslations(file)

    def template(self, phrase: Phrase) -> str:
        key, count = phrase.template, phrase.arguments.get("count")
        if phrase.context:
            key = f"{phrase.context}\4{key}"  # As gettext joins them.
        if phrase.plural:
            found = self._catalogue.ngettext(key, key, count if type(count) is int else 0)
        else:
            found = self._catalogue.gettext(key) if key else key
        return super().template(phrase) if found is key else found


ENGLISH = Language()
current = ENGLISH


def codes() -> list[str]:
    return [ENGLISH.code, *sorted(path.stem for path in CATALOGUES.glob("*.mo"))]


@cache
def named(code: str) -> Language:
    return ENGLISH if code == ENGLISH.code else Translated(code)


def first_known(wishes: Iterable[object]) -> str | None:
    """Of names such as `ja`, `es-MX` or `zh_CN.UTF-8`. A region's own catalogue comes first."""
    for wish in wishes:
        parts = re.split(r"[-_.@]", wish.strip()) if isinstance(wish, str) else [""]
        if (code := parts[0].lower()) == ENGLISH.code:
            return code
        for name in (f"{code}_{''.join(parts[1:2]).upper()}", code) if code else ():
            if name in codes():
                return name
    return None


def speak(language: Language) -> None:
    global current
    current = language
