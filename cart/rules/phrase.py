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
    """Words that a player reads: an English template and its arguments, translated when drawn.

    As a string it is the English. Joining or recasing it gives a plain string, which cannot be
    drawn.
    """

    template: str
    plural: str = ""  # The template for any `count` but one, if that matters.
    arguments: Mapping[str, Argument] = {}
    context: str = ""  # What tells it from another phrase with the same English.

    def __new__(cls, template: str, plural: str = "", /, **arguments: Argument) -> Self:
        """Make a phrase of `template`, or of `plural` if the argument `count` is not 1."""
        chosen = plural if plural and arguments.get("count") != 1 else template
        phrase = super().__new__(cls, fill(chosen, arguments, str) if arguments else chosen)
        phrase.template, phrase.plural, phrase.arguments = template, plural, arguments
        return phrase

    def given(self, **arguments: Argument) -> "Phrase":
        """A new phrase with this one's template, filled in with `arguments`."""
        return Phrase(self.template, self.plural, **arguments).meaning(self.context)

    def meaning(self, context: str) -> Self:
        """Mark this new phrase with `context`, and return it.

        Use it where the same English has another meaning too, which may need another translation.
        """
        self.context = context
        return self


NOTHING = Phrase("")


def fill(
    template: str, arguments: Mapping[str, Argument], show: Callable[[str], str], comma: str = ","
) -> str:
    """Replace each `{name}` in `template` by that argument.

    Text is passed through `show`. A number in `{name:,}` has its digits grouped with `comma`.
    """

    def shown(field: re.Match[str]) -> str:
        """The text that replaces one matched field. A field with no argument stays as it is."""
        value = arguments.get(field[1], field[0])
        if isinstance(value, str):
            return show(value)
        return f"{value:,}".replace(",", comma) if field[2] else str(value)

    return FIELD.sub(shown, template)


def verbatim(text: Argument) -> Phrase:
    """A phrase for what is the same in every language, such as a figure or the name of a file."""
    return Phrase("{text}", text=text)


def listed(*parts: Phrase, between: str = " · ") -> Phrase:
    """Join whole labels or sentences into one phrase, leaving out those that are empty."""
    named = {f"part{number}": part for number, part in enumerate(parts) if part}
    return Phrase(between.join(f"{{{name}}}" for name in named), **named)
