"""Words for a player, as data: a whole sentence or label, with named arguments.

Only `cart/console/language.py` turns a phrase into what is drawn, and knows the language.
"""

import re
from collections.abc import Callable, Mapping
from typing import Self

# `{score:,}` has a number's digits in groups. This is no `str.format`, since a template may come
# from a translation, and must not reach an argument's attributes.
FIELD = re.compile(r"\{(\w+)(:,)?\}")


class Squares(str):
    """One or more squares, such as `h8`. The screen has them in capitals, as on the board."""


Argument = int | str
"""A number, a `Phrase` that names something, `Squares`, or else text that stays as it is."""


class Phrase(str):
    """As a string it is English. Joining or recasing gives a plain one, which cannot be drawn."""

    template: str
    plural: str = ""  # The template for any `count` but one, if that matters.
    arguments: Mapping[str, Argument] = {}
    context: str = ""

    def __new__(cls, template: str, plural: str = "", /, **arguments: Argument) -> Self:
        chosen = plural if plural and arguments.get("count") != 1 else template
        phrase = super().__new__(cls, fill(chosen, arguments, str) if arguments else chosen)
        phrase.template, phrase.plural, phrase.arguments = template, plural, arguments
        return phrase

    def given(self, **arguments: Argument) -> "Phrase":
        """For a template that stands in a table, and gets its arguments later."""
        return Phrase(self.template, self.plural, **arguments).meaning(self.context)

    def meaning(self, context: str) -> Self:
        """For a new phrase whose English has another meaning too, which may need other words."""
        self.context = context
        return self


NOTHING = Phrase("")


def fill(
    template: str, arguments: Mapping[str, Argument], show: Callable[[str], str], comma: str = ","
) -> str:
    """`show` gives what stands for each argument that is no number."""

    def shown(field: re.Match[str]) -> str:
        value = arguments.get(field[1], field[0])
        if isinstance(value, str):
            return show(value)
        return f"{value:,}".replace(",", comma) if field[2] else str(value)

    return FIELD.sub(shown, template)


def verbatim(text: Argument) -> Phrase:
    """What is the same in every language, such as a figure or the name of a file."""
    return Phrase("{text}", text=text)


def listed(*parts: Phrase, between: str = " · ") -> Phrase:
    """Labels or sentences side by side, each of them whole. Empty ones are left out."""
    named = {f"part{number}": part for number, part in enumerate(parts) if part}
    return Phrase(between.join(f"{{{name}}}" for name in named), **named)
