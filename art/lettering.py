"""The fonts, some drawn in art/fonts and some derived from those, as BDF text."""

import unicodedata
from collections.abc import Mapping

from art.sheets import ART, CLEAR, Sprite, doubled, sheet

ACCENT_ROWS = 3  # Above the capitals.
CAPITAL_ROWS, SMALL_TOP = 7, 2


def fonts() -> dict[str, str]:
    text, tiny, numerals = (sheet(ART / f"fonts/{n}.txt") for n in ("text", "tiny", "numerals"))
    accented = _accented(text)
    titles, accented_titles = (
        {c: _bold(doubled(g)) for c, g in s.items()} for s in (text, accented)
    )
    # Pyxel's font has an empty row above each kanji, and these lie in the same cell.
    hanzi = {c: [CLEAR * 9, *glyph] for c, glyph in sheet(ART / "fonts/hanzi.txt").items()}
    return {
        "hanzi": _bdf(hanzi, gap=1, space=3),
        "text": _bdf(text, gap=1, space=3, raised=accented, by=ACCENT_ROWS),
        "tiny": _bdf(tiny, gap=1, space=3),
        "numerals": _bdf(numerals, gap=1, space=4),
        "large": _bdf({c: doubled(glyph) for c, glyph in numerals.items()}, gap=2, space=6),
        "title": _bdf(titles, gap=1, space=5, raised=accented_titles, by=2 * ACCENT_ROWS),
    }


def _accented(letters: dict[str, Sprite]) -> dict[str, Sprite]:
    """The letters of Latin-1 that are a plain one with a mark. Each has `ACCENT_ROWS` on top."""
    marks, found = sheet(ART / "fonts/accents.txt"), {}
    for char in map(chr, range(0xC0, 0x100)):
        if len(parts := unicodedata.normalize("NFD", char)) != 2:
            continue
        letter, name = letters[parts[0]], unicodedata.name(parts[1]).split()[1]
        if parts[0] == "i":  # Its mark takes the place of its dot, and needs more width.
            letter = [f".{row if y >= SMALL_TOP else CLEAR}." for y, row in enumerate(letter)]
        width = max(len(letter[0]), len(marks[name][0]))
        rows = [row.ljust(width, CLEAR) for row in [""] * ACCENT_ROWS + letter + ["", ""]]
        top = ACCENT_ROWS + CAPITAL_ROWS if name == "CEDILLA" else SMALL_TOP * char.islower()
        for y, mark in enumerate(marks[name], top):
            rows[y] = mark.center(width, CLEAR)
        found[char] = rows[: ACCENT_ROWS + CAPITAL_ROWS + 2]
    return found


def _bold(glyph: Sprite) -> Sprite:
    return ["".join(min(a, b) for a, b in zip(row + CLEAR, CLEAR + row)) for row in glyph]


def _bdf(
    glyphs: dict[str, Sprite], gap: int, space: int, raised: Mapping[str, Sprite] = {}, by: int = 0
) -> str:
    """Those that are `raised` begin `by` so many rows above the others."""
    height = max(map(len, glyphs.values()))
    glyphs = {" ": [CLEAR * (space - gap)], **glyphs, **raised}
    lines = ["STARTFONT 2.1", f"FONTBOUNDINGBOX 24 {height} 0 0", f"CHARS {len(glyphs)}"]
    for char, rows in glyphs.items():
        width = len(rows[0])
        bits = -(-width // 8) * 8
        lines += [f"STARTCHAR U+{ord(char):04X}", f"ENCODING {ord(char)}"]
        bottom = height - len(rows) + by * (char in raised)
        lines += [f"DWIDTH {width + gap} 0", f"BBX {width} {len(rows)} 0 {bottom}"]
        lines.append("BITMAP")
        for row in rows:
            value = int(row.replace("#", "1").replace(CLEAR, "0").ljust(bits, "0"), 2)
            lines.append(f"{value:0{bits // 4}X}")
        lines.append("ENDCHAR")
    return "\n".join([*lines, "ENDFONT", ""])
