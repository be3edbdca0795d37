"""Every sound, as the arguments of Pyxel's `Sound.set`."""

from typing import NamedTuple

from art.sheets import table

# A small merge rings higher the larger its tile, up a pentatonic scale so that runs agree.
MERGE_NOTES = ["c2", "d2", "e2", "g2", "a2", "c3", "d3"]


class Score(NamedTuple):
    notes: str
    tones: str
    volumes: str
    effects: str
    speed: int


def effects() -> dict[str, Score]:
    scores = {}
    for line in table("effects.txt"):
        name, notes, tones, volumes, shapes, speed = (part.strip() for part in line.split("|"))
        scores[name] = Score(notes, tones, volumes, shapes, int(speed))
    for step, (low, high) in enumerate(zip(MERGE_NOTES, MERGE_NOTES[2:])):
        scores[f"merge_{step}"] = Score(f"{low} {high} {high}", "tpp", "643", "nnf", 4)
    return scores
