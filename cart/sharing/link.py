"""A record as the fragment of a link."""

import base64
import re
import zlib
from contextlib import suppress

from cart.rules.document import BadRecord, NewerFormat

MAX_BYTES = 8 * 1024 * 1024
MARK = re.compile(r"(?:#|%23)q(\d{1,9})(?:=|%3[Dd])")
# What zlib may take as read, by the link's version. It is part of the format, and never changes.
# The second has the words of a turn in a game by link, which is then short enough for any message.
DICTIONARIES = {
    "1": b"",
    "2": (
        b'"freestyle","renju","you_open","they_open","answers":["two","black"],"side":"white",'
        b'{"format":1,"game":"gomoku","options":{"size":15,"rule":"exact","start":null},"seed":'
        b',"play":{"opponent":"link","side":"black","opening":"free","turn":true},"moves":"h8 '
    ),
}
# Mail wraps long lines, and may quote them.
_CODE = re.compile(r"(?:[A-Za-z0-9_-]++|[\r\n]\s*+[> ]*+|[\s=]|%3[Dd])*+")


def fragment(text: str, version: str = "1") -> str:
    """Pack the record `text` as the end of a link, such as `#q1=eNq…`.

    It ends on a letter or a digit, since Markdown cuts off a last `_` or `-`.
    """
    packer = zlib.compressobj(9, zdict=DICTIONARIES[version])
    packed = packer.compress(text.encode()) + packer.flush()
    code = base64.urlsafe_b64encode(packed).decode().rstrip("=")
    # The data marks its own end, so readers ignore what follows. The first two releases refuse
    # a single spare letter, which is no whole byte.
    return f"#q{version}={code}{'' if code[-1].isalnum() else 'AA'}"


def is_link(text: str) -> bool:
    """Whether `text` has one of Quartet's own links anywhere in it."""
    return bool(MARK.search(text))


def unpack(message: str) -> bytes:
    """The bytes of the record in the first Quartet link of `message`.

    Raises `BadRecord`. The link's data marks its own end, so words may follow it.
    """
    _, version, rest = MARK.split(message, maxsplit=1)
    if version not in DICTIONARIES:
        raise NewerFormat(f"a q{version} link needs a newer Quartet")
    code = re.sub(r"[\s>=]|%3[Dd]", "", next(_CODE.finditer(rest))[0])
    packed = base64.urlsafe_b64decode(code[: len(code) - (len(code) % 4 == 1)] + "==")
    for window in (zlib.MAX_WBITS, -zlib.MAX_WBITS):  # With zlib's wrapper, or bare.
        with suppress(zlib.error):
            return inflated(packed, zlib.decompressobj(window, DICTIONARIES[version]))
    raise BadRecord("the link is cut short or damaged")


def inflated(packed: bytes, inflater: "zlib._Decompress") -> bytes:
    """Decompress a link's data with `inflater`, up to a limit on its size.

    Raises `zlib.error` if it is cut short or damaged, and `BadRecord` if it is too large.
    """
    data = inflater.decompress(packed, MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise BadRecord("the link unpacks to over 8 MB")
    if not inflater.eof:
        raise zlib.error("it is cut short")
    return data
