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
    """Turns phrases into text. This base class is English, in which the phrases are written."""

    code = "en"

    def template(self, phrase: Phrase) -> str:
        """Return the wording of `phrase`, singular or plural, with its {fields} still unfilled."""
        is_plural = phrase.plural and phrase.arguments.get("count") != 1
        return phrase.plural if is_plural else phrase.template

    def letters(self, words: str | int) -> Letters:
        """Return `words` as the text to draw: a phrase is translated and its fields are filled.

        Anything else is only made a string. Names of squares are put in capitals, as on the board,
        since l8 looks like 18.
        """
        if not isinstance(words, Phrase):
            return Letters(words.upper() if isinstance(words, Squares) else str(words))
        template = self.template(words)
        if words.arguments:
            template = fill(template, words.arguments, self.letters, self.template(THOUSANDS))
        return Letters(template.replace("。 ", "。"))  # This full stop includes its own space.


class Translated(Language):
    """A language that is read from a gettext catalogue. Phrases that it lacks stay in English."""

    def __init__(self, code: str) -> None:
        import gettext  # Imported here, since English does not need it.

        self.code = code
        with (CATALOGUES / f"{code}.mo").open("rb") as file:
            self._catalogue = gettext.GNUTranslations(file)

    def template(self, phrase: Phrase) -> str:
        """Return the catalogue's wording of `phrase`, or the English if it has none."""
        key, count = phrase.template, phrase.arguments.get("count")
        if phrase.context:
            key = f"{phrase.context}\4{key}"  # As gettext joins them.
        if phrase.plural:
            wording = self._catalogue.ngettext(key, key, count if type(count) is int else 0)
        else:
            wording = self._catalogue.gettext(key) if key else key
        return super().template(phrase) if wording is key else wording


ENGLISH = Language()
current = ENGLISH


def codes() -> list[str]:
    """Return the codes of all the available languages, such as "es". English comes first."""
    return [ENGLISH.code, *sorted(path.stem for path in CATALOGUES.glob("*.mo"))]


@cache
def named(code: str) -> Language:
    """Return the language with `code`, which must be one of `codes()`."""
    return ENGLISH if code == ENGLISH.code else Translated(code)


def first_known(wishes: Iterable[object]) -> str | None:
    """Return the code of the first of `wishes` that is an available language, or None.

    A wish is a locale name such as `ja`, `es-MX` or `zh_CN.UTF-8`, and anything else is skipped. A
    catalogue for its region is preferred to the one for its language.
    """
    for wish in wishes:
        parts = re.split(r"[-_.@]", wish.strip()) if isinstance(wish, str) else [""]
        if (code := parts[0].lower()) == ENGLISH.code:
            return code
        for name in (f"{code}_{''.join(parts[1:2]).upper()}", code) if code else ():
            if name in codes():
                return name
    return None


def speak(language: Language) -> None:
    """Make `language` the one in which all text is shown from now on."""
    global current
    current = language
