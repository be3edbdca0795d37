"""The parts of Pyxel's Japanese font that a build has. No commit has any."""

import re
from pathlib import Path

from cart.console.fonts import EXCERPT, OTHER_KANJI, PYXELS_FONT
from cart.console.language import CATALOGUES

NOTICE = """\
The glyphs in {files} are those of {font}, unchanged. That font comes
with Pyxel, and is made from the M+ bitmap fonts, whose makers allow anyone to use, copy, change and
distribute them, with no warranty.

{copyright}
"""


def write_kanji(folder: Path, with_all: bool) -> None:
    """Those of the catalogues; and `with_all`, the rest in a file that is loaded only if needed."""
    texts = (path.read_bytes().decode(errors="ignore") for path in CATALOGUES.glob("*.mo"))
    wanted = {ord(char) for text in texts for char in text if not char.isascii()}
    whole = PYXELS_FONT.read_text(encoding="utf-8")
    glyphs = list(re.finditer(r"(?s)STARTCHAR .*?ENCODING (\d+).*?ENDCHAR\n", whole))
    head = whole[: whole.index("\nCHARS ")]
    paths = [EXCERPT, OTHER_KANJI] if with_all else [EXCERPT]
    for path in paths:
        kept = [glyph[0] for glyph in glyphs if (int(glyph[1]) in wanted) == (path == EXCERPT)]
        part = f"{head}\nCHARS {len(kept)}\n{''.join(kept)}ENDFONT\n"
        (folder / path.name).write_text(part, encoding="utf-8")
    (owner,) = re.findall(r'COPYRIGHT "(.*)"', head)
    files = " and ".join(path.name for path in paths)
    notice = NOTICE.format(files=files, font=PYXELS_FONT.name, copyright=owner)
    (folder / f"{EXCERPT.stem}-NOTICE.txt").write_text(notice, encoding="utf-8")
