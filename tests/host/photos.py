"""Photos as cameras store them, for the tests of pictures on the desktop and in browsers."""

import io

import pytest
from PIL import Image

from cart.picture import SIDE

RED, GREEN, BLUE, YELLOW = (220, 30, 30), (30, 200, 30), (30, 30, 220), (230, 230, 30)
UPRIGHT = [RED, GREEN, BLUE, YELLOW]


def photo(width=600, height=400):
    """Four coloured quarters in the middle square, and black where the crop must cut."""
    side = min(width, height)
    quarters = Image.frombytes("RGB", (2, 2), bytes(sum(UPRIGHT, ())))
    image = Image.new("RGB", (width, height))
    square = quarters.resize((side, side), Image.Resampling.NEAREST)
    image.paste(square, ((width - side) // 2, (height - side) // 2))
    return image


def encoded(image, kind, **options):
    image.save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


# By EXIF orientation: what a camera has done to the upright picture.
STORED_AS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}


def sideways(kind="JPEG", orientation=6, endian=">"):
    exif = Image.Exif()
    exif.endian, exif[0x0112] = endian, orientation
    return encoded(photo().transpose(STORED_AS[orientation]), kind, exif=exif)


TURNED = {
    **{f"WEBP {n}": sideways("WEBP", n, "<>"[n % 2]) for n in STORED_AS},
    **{f"{kind} {n}": sideways(kind, n) for kind in ("JPEG", "PNG", "AVIF") for n in (5, 6)},
}


def assert_corners(picture, colours):
    for (x, y), colour in zip(((9, 9), (206, 9), (9, 206), (206, 206)), colours):
        found = picture.palette[picture.pixels[y * SIDE + x]].to_bytes(3)
        assert list(found) == pytest.approx(colour, abs=14)
