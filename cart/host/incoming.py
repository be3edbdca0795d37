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
    """The message names the cause, and reads well after the file's name and a colon."""


class Incoming(Protocol):
    name: str

    def read(self, limit: int) -> bytes:
        """Its first `limit` bytes. Raises `BadFile`."""

    def database(self) -> Generator[float, None, OtherFile]:
        """Read it as one of Quartet's databases, pausing with the share done. Raises `BadFile`."""

    def is_picture(self) -> bool:
        """By its content. Raises `BadFile`."""

    def picture(self) -> Generator[float, None, Picture]:
        """Decode it, upright and cropped, pausing with the share done. Raises `BadFile`."""


def picture_format(head: bytes) -> str | None:
    """What a file's first bytes say that it is, whatever its name says."""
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
    kind = picture_format(head)
    if kind in ("HEIC", "AVIF"):
        return BadFile(f"this {kind} picture cannot be read here; save it as a JPEG first")
    if kind:
        return BadFile(f"this {kind} picture is cut short or damaged")
    return BadFile("it is not a PNG, JPEG, GIF, BMP or WebP picture")


def check_size(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise BadFile(f"at {width}x{height} it is over {MAX_PIXELS // 10**6} megapixels")
