"""From dropping a noisy 12-megapixel photo to playing on it."""

import tempfile
from pathlib import Path
from time import perf_counter

from PIL import Image

from tools.bench.rig import timed_player

SIZE = (4000, 3000)


def run() -> None:
    ramp, noise = Image.linear_gradient("L").resize(SIZE), Image.effect_noise(SIZE, 12)
    image = Image.merge("RGB", (ramp, noise, Image.radial_gradient("L").resize(SIZE)))
    with tempfile.TemporaryDirectory() as folder, timed_player() as player:
        for suffix in ("jpg", "png", "webp"):
            image.save(path := Path(folder, f"photo.{suffix}"))
            began = perf_counter()
            player.drop(path)
            print(f"{suffix}: {perf_counter() - began:.2f} s")
