"""Turning the tunes of music.txt into three channels: lead, harp and bass."""

from art.audio import Score
from art.sheets import table

NAMES = ["c", "c#", "d", "d#", "e", "f", "f#", "g", "g#", "a", "a#", "b"]
HOLD, REST = "-", "."
BAR_OF_RESTS = [REST] * 8
LOWEST_BASS, LOWEST_HARP = 7, 19  # In semitones above c0.

Bar = tuple[str, list[str]]  # The chord, and the lead's eight steps.


def tunes() -> dict[str, list[Score]]:
    headings: dict[str, list[str]] = {}
    parts: dict[tuple[str, str], list[Bar]] = {}
    for line in table("music.txt"):
        first, *rest = (field.strip() for field in line.split("|"))
        if first.startswith("["):
            name = first.strip("[]")
            headings[name] = rest
        else:
            bars = [(chord, steps.split()) for chord, steps in (bar.split(":") for bar in rest)]
            if any(len(steps) != 8 for _, steps in bars):
                raise ValueError(f"music.txt: a bar needs eight steps in: {line}")
            parts.setdefault((name, first), []).extend(bars)
    scores = {}
    for name, (speed, tone, form, bass, harp) in headings.items():
        bars = [
            (chord, steps if part.isupper() else BAR_OF_RESTS)
            for part in form.split()
            for chord, steps in parts[name, part.upper()]
        ]
        voices = (
            ([step for _, steps in bars for step in steps], tone, 6 if tone == "t" else 4),
            (_accompany(bars, harp, LOWEST_HARP), "t", 3),
            (_accompany(bars, bass, LOWEST_BASS), "t", 6),
        )
        scores[name] = [_score(*voice, int(speed)) for voice in voices]
    return scores


def _accompany(bars: list[Bar], figure: str, lowest: int) -> list[str]:
    steps = []
    for chord, _ in bars:
        root = lowest + (NAMES.index(chord.rstrip("m").lower()) - lowest) % 12
        degrees = {"1": 0, "3": 3 if chord.endswith("m") else 4, "5": 7, "8": 12}
        for step in figure.split():
            octave, name = divmod(root + degrees.get(step, 0), 12)
            steps.append(f"{NAMES[name]}{octave}" if step in degrees else step)
    return steps


def _score(steps: list[str], tone: str, volume: int, speed: int) -> Score:
    """A held note sinks a little, and every note fades on its last step, so that none clicks."""
    notes, volumes, effects, held = ["r"], "", "", 0
    for step, following in zip(steps, [*steps[1:], REST]):
        held = held + 1 if step == HOLD else 0
        notes.append(notes[-1] if step == HOLD else "r" if step == REST else step)
        volumes += str(max(volume - (held + 1) // 2, 2))
        effects += "n" if following == HOLD else "f"
    return Score(" ".join(notes[1:]), tone, volumes, effects, speed)
