"""The emblem as an image file, for the page and the app."""

from PIL import Image

from art import sheets


def emblem(scale: int) -> Image.Image:
    rows = sheets.sheet(sheets.ART / "sprites" / "emblem.txt")["emblem"]
    colours = {mark: rgb.to_bytes(3) + b"\xff" for mark, (_, rgb) in sheets.palette().items()}
    pixels = b"".join(colours.get(mark, bytes(4)) for row in rows for mark in row)
    image = Image.frombytes("RGBA", (len(rows[0]), len(rows)), pixels)
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)
