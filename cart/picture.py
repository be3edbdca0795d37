"""A picture for the 15-puzzle, and the text in which it is stored."""

import base64
import json
import zlib
from typing import NamedTuple

from cart.rules.document import BadRecord, Fields, parse

FORMAT = 1
SIDE = 216
MAX_COLOURS = 192


class Picture(NamedTuple):
    """A square picture: `SIDE` rows of `SIDE` indices into a palette of its own."""

    palette: tuple[int, ...]
    pixels: bytes

    def data(self) -> dict[str, object]:
        """The picture as it is stored, ready for `json.dumps`."""
        palette = " ".join(f"{rgb:06x}" for rgb in self.palette)
        pixels = base64.b64encode(zlib.compress(self.pixels)).decode()
        return {"format": FORMAT, "palette": palette, "pixels": pixels}

    def text(self) -> str:
        return json.dumps(self.data())

    @classmethod
    def parse(cls, text: str) -> "Picture":
        """Read a stored picture from JSON text. Raises `BadRecord`."""
        return cls.read(parse(text, FORMAT))

    @classmethod
    def read(cls, fields: Fields) -> "Picture":
        """Read a stored picture from its JSON object. Raises `BadRecord`."""
        colours, packed = fields.get("palette", str), fields.get("pixels", str)
        try:
            palette = tuple(int(rgb, 16) & 0xFFFFFF for rgb in colours.split())
            pixels = zlib.decompressobj().decompress(base64.b64decode(packed), SIDE**2 + 1)
        except (ValueError, zlib.error):
            raise BadRecord("its palette or pixels cannot be read") from None
        if len(pixels) != SIDE**2 or not max(pixels) < len(palette) <= MAX_COLOURS:
            raise BadRecord("its pixels do not fit its size or palette")
        return cls(palette, pixels)
