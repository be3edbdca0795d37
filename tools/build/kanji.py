"""The part of Pyxel's Japanese font that the catalogues need. A build has it; no commit does."""

import re
from pathlib import Path

from cart.console.fonts import EXCERPT, PYXELS_FONT
from cart.console.language import CATALOGUES

NOTICE = """\
{excerpt} has some glyphs of {font}, unchanged. That font comes with Pyxel, and is made from
the M+ bitmap fonts, whose makers allow anyone to use, copy, change and distribute them, with no
warranty.

{copyright}
"""


def write_excerpt(folder: Path) -> None:
    texts = (path.read_bytes().decode(errors="ignore") for path in CATALOGUES.glob("*.mo"))
    wanted = {ord(char) for text in texts for char in text if not char.isascii()}
    whole = PYXELS_FONT.read_text(encoding="utf-8")
    glyphs = re.finditer(r"(?s)STARTCHAR .*?ENCODING (\d+).*?ENDCHAR\n", whole)
    kept = [glyph[0] for glyph in glyphs if int(glyph[1]) in wanted]
    head = whole[: whole.index("\nCHARS ")]
    excerpt = f"{head}\nCHARS {len(kept)}\n{''.join(kept)}ENDFONT\n"
    (folder / EXCERPT.name).write_text(excerpt, encoding="utf-8")
    (owner,) = re.findall(r'COPYRIGHT "(.*)"', head)
    notice = NOTICE.format(excerpt=EXCERPT.name, font=PYXELS_FONT.name, copyright=owner)
    (folder / f"{EXCERPT.stem}-NOTICE.txt").write_text(notice, encoding="utf-8")
