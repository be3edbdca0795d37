"""Reducing a photo to a puzzle's picture with Pillow. Imported only when one is needed."""

import io
from contextlib import suppress
from pathlib import Path

from PIL import Image, ImageOps

from cart.host.incoming import BadFile, check_size, why_undecodable
from cart.picture import MAX_COLOURS, SIDE, Picture

FORMATS = ["PNG", "JPEG", "GIF", "BMP", "WEBP"]
if "AVIF" in Image.registered_extensions().values():  # Only later releases of Pillow have it.
    FORMATS.append("AVIF")
ORIENTATION = 0x0112
BAND_ROWS = 16
BEHIND_TRANSPARENCY = "#f4ecdf"


def reduce_photo(path: Path, head: bytes) -> Picture:
    """Crop and shrink the image file `path` to a puzzle's picture. Raises `BadFile`.

    `head` is the file's first bytes, by which an error names its format.
    """
    Image.MAX_IMAGE_PIXELS = None  # `check_size` is the guard, with a message of our own.
    try:
        with Image.open(path, formats=FORMATS) as image:
            check_size(*image.size)
            image.draft(None, (2 * SIDE, 2 * SIDE))  # A JPEG decodes far faster at a smaller scale.
            square = _square(image)
    except BadFile:
        raise
    except Exception as error:  # Pillow's decoders raise many kinds for a damaged file.
        raise why_undecodable(head) from error
    # Choosing the palette and dithering to it take two calls.
    palette = square.quantize(MAX_COLOURS, Image.Quantize.MEDIANCUT)
    reduced = square.quantize(palette=palette, dither=Image.Dither.FLOYDSTEINBERG)
    rgb = bytes(reduced.getpalette() or ())[: 3 * MAX_COLOURS]
    colours = tuple(int.from_bytes(rgb[i : i + 3]) for i in range(0, len(rgb), 3))
    return Picture(colours, reduced.tobytes())


def _square(image: Image.Image) -> Image.Image:
    """The middle of `image`, upright, as opaque sRGB of the puzzle's size."""
    side = min(image.size)
    left, top = (image.width - side) // 2, (image.height - side) // 2
    shrink = max(side // (4 * SIDE), 1)
    square = None
    # A band at a time, since one more copy of a vast picture would take half a gigabyte.
    for y in range(0, side, step := BAND_ROWS * shrink):
        band = _plain(image.crop((left, top + y, left + side, top + min(y + step, side))))
        band = band.reduce(shrink)
        square = square or Image.new(band.mode, (band.width, band.width))
        square.paste(band, (0, y // shrink))
    assert square
    # Something this tiny is an icon or pixel art, and looks best with its pixels kept.
    method = Image.Resampling.NEAREST if side <= SIDE // 3 else Image.Resampling.LANCZOS
    square = square.resize((SIDE, SIDE), method, reducing_gap=2)
    square.info = {}
    with suppress(Exception):  # A good picture with bad metadata is still a good picture.
        square.getexif()[ORIENTATION] = image.getexif().get(ORIENTATION, 1)
        square = ImageOps.exif_transpose(square)
    if square.mode == "RGBA":
        ground = Image.new("RGBA", square.size, BEHIND_TRANSPARENCY)
        square = Image.alpha_composite(ground, square).convert("RGB")
    return _to_srgb(square, image.info.get("icc_profile"))


def _plain(image: Image.Image) -> Image.Image:
    """Convert `image` to a colour mode in which Pillow can resize it well."""
    if image.mode.startswith("I"):  # 16-bit grey, which a plain conversion would burn out.
        image = image.convert("I").point(lambda value: value / 256).convert("L")
    if image.has_transparency_data:
        return image.convert("RGBA")
    return image if image.mode in ("L", "RGB", "CMYK") else image.convert("RGB")


def _to_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Convert `image` to sRGB from its ICC `profile`; to plain RGB if that cannot be used."""
    if profile:
        with suppress(Exception):  # With no colour engine or a bad profile, take it as it is.
            from PIL import ImageCms

            source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, source, srgb, outputMode="RGB") or image
    return image.convert("RGB")
