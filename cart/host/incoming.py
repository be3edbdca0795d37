"""A file that the player has handed to the cartridge: dropped, picked, or named."""

from collections.abc import Generator
from typing import Protocol

from cart.host.store import OtherFile
from cart.picture import Picture
from cart.rules.phrase import Phrase

MAX_PIXELS = 120_000_000
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".avif", ".heic", ".heif")
_SIGNATURES = {b"\x89PNG": "PNG", b"\xff\xd8\xff": "JPEG", b"GIF8": "GIF", b"BM": "BMP"}
HEAD_BYTES = 16
PASTED = Phrase("The pasted text")
DATABASE_HEAD = b"SQLite format 3\0"


class BadFile(ValueError):
    """A file cannot be used. The message names the cause, and reads well after "name: "."""


class Incoming(Protocol):
    """A file or text that the player has handed over, and whose kind is not yet known."""

    name: str

    def read(self, limit: int) -> bytes:
        """The file's first `limit` bytes. Raises `BadFile`."""

    def database(self) -> Generator[float, None, OtherFile]:
        """Read the file as a Quartet database, pausing with the share done. Raises `BadFile`."""

    def is_picture(self) -> bool:
        """Whether the file is a picture, by its content and not its name. Raises `BadFile`."""

    def picture(self) -> Generator[float, None, Picture]:
        """Decode the file as an upright, square picture. Raises `BadFile`.

        It pauses with the share done.
        """


def picture_format(head: bytes) -> str | None:
    """The picture format, such as "PNG", that a file's first bytes `head` show; None if none."""
    if head[:4] == b"RIFF" and head[8:12] == b"WEBP":
        return "WebP"
    if head[4:11] == b"ftypavi":
        return "AVIF"
    if head[4:8] == b"ftyp" and head[8:11] in (b"hei", b"hev", b"mif", b"msf"):
        return "HEIC"
    if head.startswith(b"BM") and b"\0" not in head:  # Text can start so too.
        return None
    return next((name for start, name in _SIGNATURES.items() if head.startswith(start)), None)


def why_undecodable(head: bytes) -> BadFile:
    """The error to raise for a picture that could not be decoded, given its first bytes."""
    kind = picture_format(head)
    if kind in ("HEIC", "AVIF"):
        return BadFile(f"this {kind} picture cannot be read here; save it as a JPEG first")
    if kind:
        return BadFile(f"this {kind} picture is cut short or damaged")
    return BadFile("it is not a PNG, JPEG, GIF, BMP or WebP picture")


def check_size(width: int, height: int) -> None:
    """Raise `BadFile` if a picture of this size has too many pixels to decode safely."""
    if width * height > MAX_PIXELS:
        raise BadFile(f"at {width}x{height} it is over {MAX_PIXELS // 10**6} megapixels")
