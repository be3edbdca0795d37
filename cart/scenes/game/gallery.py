"""Choosing options from pictures: the page, and the line of Options that leads to it."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Any

from cart.console import paint, text
from cart.console.colours import Ramp
from cart.console.layout import Box, row
from cart.console.widgets import Button
from cart.play.options import Option
from cart.play.spec import Spec
from cart.rules.phrase import NOTHING, Phrase, listed
from cart.scenes.page import Page
from cart.scenes.shell import Shell
from cart.views import LOOKS
from cart.views.look import Gallery

TOP, TILE_HEIGHT, ROW_PITCH, OPTION_GAP = 47, 56, 58, 4
MOST_IN_A_ROW, ROWS_OF_MANY = 4, 3  # An option with more values than fit one row gets three.


def _gallery_of(spec: Spec[Any]) -> Gallery:
    gallery = LOOKS[spec.name].gallery
    assert gallery
    return gallery


class GalleryButton(Button):
    """The button in Options that opens a game's gallery, and names what is chosen there."""

    shares_row = False

    def __init__(
        self, box: Box, spec: Spec[Any], values: dict[str, Any], press: Callable[[], object]
    ) -> None:
        gallery = _gallery_of(spec)
        super().__init__(box, gallery.title, press)
        names = (option.names[option.read(values, f"{spec.name}.")] for option in gallery.options)
        self.value = listed(*names)

    def draw(self, ramp: Ramp, sunk: bool) -> None:
        x, y, w, h = self.box
        paint.slab(x, y + sunk, w, h - sunk, ramp)
        top, left = y + (h - 9) // 2 + sunk, 9 + text.width(self.label)
        text.write(x + 9, top, self.label, ramp.text)
        text.write(x + w - 26, top, self.value, ramp.text, align=text.RIGHT, room=w - left - 32)
        paint.icon("picture", x + w - 14, y + 13 + sunk, ramp.text)


class PictureButton(Button):
    """One value of an option: its picture over its name, with a tick if it is the chosen one."""

    shares_row = False

    def __init__(
        self, box: Box, gallery: Gallery, option: Option, value: Any, press: Callable[[], object]
    ) -> None:
        super().__init__(box, option.names[value], press)
        self.about = gallery.about.get(value, NOTHING)
        self._draw_picture = partial(gallery.draw, option, value)

    def draw(self, ramp: Ramp, sunk: bool) -> None:
        x, y, w, h = self.box
        paint.slab(x, y + sunk, w, h - sunk, ramp)
        self._draw_picture(Box(x + 3, y + 3 + sunk, w - 6, h - 16))
        text.write(
            x + w / 2, y + h - 12 + sunk, self.label, ramp.text, align=text.CENTRE, room=w - 4
        )
        if self.is_chosen:
            paint.medal(x + w - 8, y + 8 + sunk, 8, self.world.sunken)
            paint.sprite("tick", x + w - 8, y + 8 + sunk)


class GalleryPage(Page):
    """The page on which options, such as Snake's gardens, are chosen from pictures.

    The choices are written into `values`. Back calls `done`, which must close the page.
    """

    def __init__(
        self, shell: Shell, spec: Spec[Any], values: dict[str, Any], done: Callable[[], None]
    ) -> None:
        self._gallery, self._prefix = _gallery_of(spec), f"{spec.name}."
        self._values, self._done = values, done
        super().__init__(shell, self._gallery.title, LOOKS[spec.name].world)
        first = self._gallery.options[0]
        self.panel.focus = list(first.names).index(first.read(values, self._prefix))

    def buttons(self) -> list[Button]:
        buttons, top = list[Button](), TOP
        for option in self._gallery.options:
            count, chosen = len(option.names), option.read(self._values, self._prefix)
            rows = 1 if count <= MOST_IN_A_ROW else ROWS_OF_MANY
            columns = row(top, *[1] * ceil(count / rows), margin=4, gap=2)
            for place, value in enumerate(option.names):
                line, column = divmod(place, len(columns))
                box = columns[column]._replace(y=top + line * ROW_PITCH, h=TILE_HEIGHT)
                choose = partial(self._values.__setitem__, self._prefix + option.key, value)
                buttons.append(tile := PictureButton(box, self._gallery, option, value, choose))
                tile.is_chosen = value == chosen
            top += rows * ROW_PITCH + OPTION_GAP
        return [*buttons, self.back_button()]

    def update(self) -> None:
        """Rebuild the buttons, and explain the focused picture in the subtitle."""
        super().update()
        focused = self.panel.buttons[self.panel.focus]
        about = focused.about if isinstance(focused, PictureButton) else NOTHING
        self.subtitle = about or Phrase("Each choice has bests of its own")

    def back(self) -> None:
        """Leave the page by calling `done`, so that the caller can act on the choices."""
        self._done()
