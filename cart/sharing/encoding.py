"""Which encoding a file's text is in: Unicode, the one that it names, or the likeliest."""

import codecs
import json
import re
from typing import NamedTuple

from cart.rules.document import BadRecord

# The encodings that Gomoku's programs have written, with the names that the player is told.
# Those that Gomoku's files have more often come before those that they could be taken for.
GUESSES = {
    "cp1252": "Windows-1252",
    "cp1251": "Windows-1251",
    "cp932": "Shift_JIS",
    "gb18030": "GBK",
    "cp950": "Big5",
    "cp949": "EUC-KR",
}
# A file names the standard, but has the further characters that Windows added to it.
_SUPERSETS = {
    "iso8859-1": "cp1252",
    "shift_jis": "cp932",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "big5": "cp950",
    "euc_kr": "cp949",
}
_NAME = re.compile(rb"""(?:\bCA\[|<\?xml[^>]{0,40}encoding=["'])\s*([\w-]{1,20})\s*[\]"']""")
_END_OF_SGF_VALUE = re.compile(rb"\](?=\s{0,9}(?:[;()]|[A-Z]{1,2}\[))")
_LONG_ASCII = re.compile(rb"[\0-\x7f]{65,}")


class Encoding(NamedTuple):
    """The encoding of a file's text."""

    codec: str
    guessed: str = ""  # Its name for the player, if it is only a guess.

    def text_of(self, data: bytes) -> str:
        """Decode `data`. A byte that does not fit becomes U+FFFD, which is no part of any move."""
        return data.decode(self.codec, "replace")


def encoding_of(data: bytes) -> Encoding:
    """Find the encoding of a file's bytes: Unicode, or the one that it names, or else a guess.

    Raises `BadRecord` if it has to be guessed, and the package for that is not installed.
    """
    unicode = Encoding(json.detect_encoding(data))
    if unicode.codec != "utf-8" or unicode.text_of(data).encode() == data:
        return unicode
    return _named(data) or _guessed(data)


def _named(data: bytes) -> Encoding | None:
    """The encoding in an .sgf's `CA` or an XML declaration, unless that cannot be the file's."""
    if not (found := _NAME.search(data)):
        return None
    try:
        codec = codecs.lookup(found[1].decode()).name
        named = Encoding(_SUPERSETS.get(codec, codec))
        reads_its_own_name = named.text_of(found[0]) == found[0].decode()
    except (LookupError, ValueError):
        return None
    return named if reads_its_own_name and not codec.startswith(("utf", "ascii")) else None


def _guessed(data: bytes) -> Encoding:
    """Guess which of the `GUESSES` a file is in. Raises `BadRecord` without charset-normalizer."""
    try:
        from charset_normalizer import from_bytes
    except ImportError:
        raise BadRecord(
            "it is not UTF-8 and names no other encoding: save it as UTF-8, or install the "
            "package that can guess one: pip install charset-normalizer"
        ) from None
    # It looks at a few samples only, so it is given the words and not the long runs of moves. The
    # brackets that end values go too, lest it take one for the second half of a character.
    words = _LONG_ASCII.sub(lambda run: run[0][:32] + run[0][-32:], data)
    words = _END_OF_SGF_VALUE.sub(b"\n", words)
    matches = from_bytes(words, cp_isolation=list(GUESSES), threshold=1)
    # A few words often fit several equally well. The first of those in `GUESSES` is then taken.
    equals = {match.encoding for match in matches if not matches[0] < match}
    guesses = (Encoding(codec, name) for codec, name in GUESSES.items() if codec in equals)
    return next(guesses, Encoding("utf-8", "UTF-8"))
