"""A record as the fragment of a link."""

import base64
import re
import zlib

from cart.rules.document import BadRecord, NewerFormat

MAX_BYTES = 8 * 1024 * 1024
MARK = re.compile(r"#q(\d{1,9})=")


def fragment(text: str) -> str:
    return "#q1=" + base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def unpack(link: str) -> bytes:
    """The record in a link, or in text that ends with one."""
    _, version, rest = MARK.split(link, maxsplit=1)
    if version != "1":
        raise NewerFormat(f"a q{version} link needs a newer Quartet")
    # Mail wraps long lines and puts brackets round links; browsers may escape the padding.
    code = re.sub(r"\s|%3[Dd]|=", "", rest).rstrip(">).\"'")
    if stray := re.search(r"[^A-Za-z0-9_-]", code):
        raise BadRecord(f"the link has a stray {stray[0]!r} at character {stray.start() + 1}")
    if len(code) % 4 != 1:
        packed = base64.urlsafe_b64decode(code + "==")
        for window in (zlib.MAX_WBITS, -zlib.MAX_WBITS):  # With zlib's wrapper, or bare.
            inflater = zlib.decompressobj(window)
            try:
                data = inflater.decompress(packed, MAX_BYTES + 1)
            except zlib.error:
                continue
            if len(data) > MAX_BYTES:
                raise BadRecord("the link unpacks to over 8 MB")
            if inflater.eof:
                return data
    raise BadRecord("the link is cut short or damaged")
