"""Pyxel's Japanese font, which its web runtime lacks. A build has it; no commit does."""

import re
from pathlib import Path

from cart.console.fonts import EXCERPT, OTHER_KANJI, PYXELS_FONT
from cart.console.language import CATALOGUES

NOTICE = """\
{excerpt} and {others} have the glyphs of {font}, unchanged. That font comes
with Pyxel, and is made from the M+ bitmap fonts, whose makers allow anyone to use, copy, change and
distribute them, with no warranty.

{copyright}
"""


def write_kanji(folder: Path) -> None:
    """In two files, so that the large one is loaded only for the words in somebody's file."""
    texts = (path.read_bytes().decode(errors="ignore") for path in CATALOGUES.glob("*.mo"))
    wanted = {ord(char) for text in texts for char in text if not char.isascii()}
    whole = PYXELS_FONT.read_text(encoding="utf-8")
    glyphs = list(re.finditer(r"(?s)STARTCHAR .*?ENCODING (\d+).*?ENDCHAR\n", whole))
    head = whole[: whole.index("\nCHARS ")]
    for path, is_wanted in ((EXCERPT, True), (OTHER_KANJI, False)):
        kept = [glyph[0] for glyph in glyphs if (int(glyph[1]) in wanted) == is_wanted]
        part = f"{head}\nCHARS {len(kept)}\n{''.join(kept)}ENDFONT\n"
        (folder / path.name).write_text(part, encoding="utf-8")
    (owner,) = re.findall(r'COPYRIGHT "(.*)"', head)
    notice = NOTICE.format(
        excerpt=EXCERPT.name, others=OTHER_KANJI.name, font=PYXELS_FONT.name, copyright=owner
    )
    (folder / f"{EXCERPT.stem}-NOTICE.txt").write_text(notice, encoding="utf-8")
