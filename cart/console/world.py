"""The visual themes of screens. Each game has a `World` of its own, and the menu has `HOME`."""

from abc import ABC, abstractmethod
from functools import cached_property, lru_cache

import pyxel

from cart.console import colours as c
from cart.console import paint, text
from cart.console.colours import Material, Ramp
from cart.console.layout import BOARD_SIDE, BOARD_Y, HEIGHT, ROW_Y, WIDTH, Box
from cart.rules.dice import Dice
from cart.rules.phrase import Phrase

ACCENT_ROWS = 6  # The pixel rows above a title's capitals that accents, as in É, may use.
# The attributes that override every world's own while the Plain setting is on.
PLAIN_RAMPS = {
    "accent": Ramp(c.WHITE, c.GOLD, c.AMBER, c.INK),
    "plain": Ramp(c.WHITE, c.INK, c.MIST, c.WHITE),
    "sunken": Ramp(c.SLATE, c.INK, c.NIGHT, c.MIST),
    "trim": Ramp(c.MIST, c.SLATE, c.HAZE, c.WHITE),
    "props": (),
}


class World(ABC):
    """A visual theme: the scenery behind a screen, and the colours of its buttons and plates."""

    accent: Ramp  # For titles, and for the button that has the focus.
    plain: Ramp  # For other buttons.
    sunken: Ramp  # For disabled buttons. Its face is the background of every card and plate.
    trim: Ramp  # For the rims of cards and plates.
    corner: str  # The sprite in a card's top left corner, which the others mirror.
    road = Ramp(c.MAPLE, c.OAK, c.BARK, c.INK)  # For the unlit part of the road on the stage map.
    # Sprites for the stage map: two for its bottom edge, and then those for the roadside.
    props: tuple[str, ...] = ()

    is_plain = False  # Whether the Plain setting is on. `make_plain` sets it for all worlds.
    all: list["World"] = []

    def __init__(self) -> None:
        self.all.append(self)
        self._apply_plain_setting()

    def _apply_plain_setting(self) -> None:
        """Apply or remove the Plain setting's colours, and drop the cached scenery."""
        vars(self).clear()
        vars(self).update(PLAIN_RAMPS if self.is_plain else {})

    @abstractmethod
    def paint_scenery(self, image: pyxel.Image) -> None:
        """Paint this world's backdrop on `image`, which is the size of the screen.

        It is called once, and the result is cached. In a game, the board hides all but its top and
        bottom.
        """

    @cached_property
    def _scenery(self) -> pyxel.Image:
        """The cached backdrop for the whole screen.

        With the Plain setting, it is one dark colour.
        """
        image = pyxel.Image(WIDTH, HEIGHT)
        if self.is_plain:
            image.cls(c.NIGHT)
        else:
            self.paint_scenery(image)
        return image

    def draw_backdrop(self, top: int = 0, bottom: int = HEIGHT) -> None:
        """Draw the scenery between the pixel rows `top` and `bottom`: by default, all of it."""
        pyxel.blt(0, top, self._scenery, 0, top, WIDTH, bottom - top)

    def draw_foot(self) -> None:
        """Draw the scenery under the board, behind the row of buttons."""
        self.draw_backdrop(ROW_Y - 1)

    def board_layer(self) -> pyxel.Image:
        """Return a copy of the scenery behind the board, for a view to paint on and then `lay`."""
        image = pyxel.Image(BOARD_SIDE, BOARD_SIDE)
        image.blt(0, 0, self._scenery, 0, BOARD_Y, BOARD_SIDE, BOARD_SIDE)
        return image

    def lay(self, layer: pyxel.Image) -> None:
        """Draw `layer`, an image from `board_layer`, and the scenery just above and below it.

        This fills all between the header and the buttons, much faster than `paint.stamp` could.
        """
        self.draw_backdrop(BOARD_Y - 1, BOARD_Y)
        pyxel.blt(0, BOARD_Y, layer, 0, 0, BOARD_SIDE, BOARD_SIDE)
        self.draw_backdrop(BOARD_Y + BOARD_SIDE, ROW_Y - 1)

    def draw_card(self, box: Box) -> None:
        """Draw a framed, dark card in `box`, as a background for text.

        WHITE, PAPER, MIST, GOLD and the accent's light are legible on it. Its frame is 5 pixels
        wide, and its corners reach 8 pixels in.
        """
        paint.stamp(_card(self, box.w, box.h), box.x, box.y)

    def draw_plate(self, box: Box) -> None:
        """Draw a dark background for text with only a thin rim, for where a card has no room."""
        trim = self.trim
        paint.slab(*box, Ramp(trim.light, self.sunken.face, trim.shadow, c.PAPER))

    def draw_label(self, box: Box) -> None:
        """Draw a dark background with no rim, for a single line of text."""
        x, y, w, h = box
        paint.rounded(x, y, w, h, c.INK)
        paint.rounded(x + 1, y + 1, w - 2, h - 2, self.sunken.face, radius=1)

    def write_title(self, x: float, y: int, title: Phrase, room: int = WIDTH - 24) -> None:
        """Write `title` centred on `x` in the accent colour, outlined and lighter at the top."""
        font = text.Font.TITLE
        text.write(x, y, title, self.accent.face, font, text.CENTRE, outline=c.INK, room=room)
        if text.title_font(title, room) is font:
            left = int(x - text.width(title, font) / 2 + 0.5)
            paint.stamp(_upper_half(text.letters(title), self.accent.light), left, y - ACCENT_ROWS)


def make_plain(is_plain: bool) -> None:
    """Turn the Plain setting on or off in every world: no scenery, and the strongest contrast."""
    if is_plain != World.is_plain:
        World.is_plain = is_plain
        _card.cache_clear()
        for world in World.all:
            world._apply_plain_setting()


@lru_cache(maxsize=16)
def _upper_half(title: text.Letters, colour: int) -> pyxel.Image:
    """Return an image of the top half of `title` in `colour`, to lay over it as a highlight."""
    font = text.Font.TITLE
    image = paint.blank(text.width(title, font) + 1, ACCENT_ROWS + font.value // 2)
    text.write(0, ACCENT_ROWS, title, colour, font, on=image, outline=c.INK)
    return image


@lru_cache(maxsize=16)
def _card(world: World, w: int, h: int) -> pyxel.Image:
    """Return a cached image of a card in the style of `world`: a frame around a dark background."""
    image, trim = paint.blank(w, h), world.trim
    paint.slab(0, 0, w, h, trim, image)
    image.rect(4, 4, w - 8, h - 8, c.INK)
    image.rect(5, 5, w - 10, h - 10, world.sunken.face)
    for x in () if world.is_plain else (4, w - 5):
        for y in (4, h - 5):
            paint.sprite(world.corner, x, y, image, flip_x=x > 4, flip_y=y > 4)
    return image


class Fair(World):
    """The menu's world: a night at the fair, under bunting in the colours of the four games."""

    accent = c.EMBER._replace(material=Material.CLOTH, grain=c.ORANGE)
    plain = c.PLAIN
    sunken = c.SUNKEN
    trim = Ramp(c.TEAL, c.LAGOON, c.DEEP, c.WHITE)
    corner = "corner_home"

    def paint_scenery(self, image: pyxel.Image) -> None:
        paint.bands(image, ((0, c.INK), (22, c.NIGHT), (110, c.NAVY), (236, c.INDIGO)))
        dice = Dice(4)
        for count in range(70):
            x, y = dice.below(WIDTH), dice.below(60 if count < 24 else 250)
            image.pset(x, y, c.HAZE if count % 3 else c.ICE)
        for x, y in ((14, 38), (37, 50), (203, 47)):
            paint.sprite("spark", x, y, image)
        image.circ(223, 35, 8, c.CREAM)
        image.circ(219, 33, 7, c.NIGHT)
        for x, y, w in ((-50, 262, 170), (90, 254, 210)):
            image.elli(x, y, w, 110, c.LAGOON)
            image.elli(x, y + 1, w + 2, 110, c.DEEP)
        image.elli(-30, 282, 300, 120, c.NIGHT)
        self._hang_bunting(image)

    @staticmethod
    def _hang_bunting(image: pyxel.Image) -> None:
        flags = (c.EMBER, c.MEADOW, c.WATER, Ramp(c.SALMON, c.RED, c.CRIMSON, c.WHITE))
        for count, drop in enumerate((17, 15, 13, 10, 6, 1)):
            for x, dx, turn in ((count * 12, 1, 0), (WIDTH - 1 - count * 12, -1, 2)):
                flag, y = flags[(count + turn) % len(flags)], drop - 8
                image.tri(x, y, x + 10 * dx, y - 2, x + 6 * dx, y + 10, flag.shadow)
                image.tri(x, y, x + 8 * dx, y - 2, x + 5 * dx, y + 8, flag.face)
                image.line(x - dx, y, x + 11 * dx, y - 2, c.PAPER)


HOME = Fair()
