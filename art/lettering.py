"""The five fonts, three drawn in art/fonts and two derived from them, as BDF text."""

from art.sheets import ART, CLEAR, Sprite, doubled, sheet


def fonts() -> dict[str, str]:
    text, tiny, numerals = (sheet(ART / f"fonts/{n}.txt") for n in ("text", "tiny", "numerals"))
    return {
        "text": _bdf(text, gap=1, space=3),
        "tiny": _bdf(tiny, gap=1, space=3),
        "numerals": _bdf(numerals, gap=1, space=4),
        "large": _bdf({c: doubled(glyph) for c, glyph in numerals.items()}, gap=2, space=6),
        "title": _bdf({c: _bold(doubled(glyph)) for c, glyph in text.items()}, gap=1, space=5),
    }


def _bold(glyph: Sprite) -> Sprite:
    return ["".join(min(a, b) for a, b in zip(row + CLEAR, CLEAR + row)) for row in glyph]


def _bdf(glyphs: dict[str, Sprite], gap: int, space: int) -> str:
    glyphs = {" ": [CLEAR * (space - gap)], **glyphs}
    height = max(map(len, glyphs.values()))
    lines = ["STARTFONT 2.1", f"FONTBOUNDINGBOX 24 {height} 0 0", f"CHARS {len(glyphs)}"]
    for char, rows in glyphs.items():
        width = len(rows[0])
        bits = -(-width // 8) * 8
        lines += [f"STARTCHAR U+{ord(char):04X}", f"ENCODING {ord(char)}"]
        lines += [f"DWIDTH {width + gap} 0", f"BBX {width} {len(rows)} 0 {height - len(rows)}"]
        lines.append("BITMAP")
        for row in rows:
            value = int(row.replace("#", "1").replace(CLEAR, "0").ljust(bits, "0"), 2)
            lines.append(f"{value:0{bits // 4}X}")
        lines.append("ENDCHAR")
    return "\n".join([*lines, "ENDFONT", ""])
