"""Making long texts small, since a browser has room for only 5 MB."""

import base64
import zlib
from collections.abc import Iterator
from functools import lru_cache

from cart.rules.document import BadRecord, decode

MOVES_PER_PIECE = 4096
MOST_PLAIN_MOVES = 64  # So few are left as they are, since packing would save nothing.
MOST_BYTES = 16_000_000


def pack(text: str) -> str:
    return base64.b64encode(zlib.compress(text.encode("utf-8", "replace"))).decode()


def unpack(packed: str) -> str:
    """Raises `BadRecord`. zlib's checksum tells if a single character has changed."""
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.b64decode(packed), MOST_BYTES)
    except (ValueError, zlib.error):
        data = b""
    if not inflater.eof:
        raise BadRecord("a packed part cannot be unpacked")
    return decode(data)


class _Piece:
    """The moves that were last packed at one place in a game, and what they came to."""

    moves: list[str] = []
    packed = ""


@lru_cache(maxsize=1024)
def _piece_at(start: int, first_moves: tuple[str, ...]) -> _Piece:
    return _Piece()


def pack_moves(moves: list[str]) -> Iterator[str]:
    """The moves, piece by piece. Joined by spaces, the unpacked pieces give them all.

    Between two saves of a long game only its last piece changes, so only that is packed again.
    """
    for start in range(0, len(moves), MOVES_PER_PIECE):
        part = moves[start : start + MOVES_PER_PIECE]
        piece = _piece_at(start, tuple(part[:32])) if len(part) == MOVES_PER_PIECE else _Piece()
        if piece.moves != part:
            piece.moves, piece.packed = part, pack(" ".join(part))
        yield piece.packed
