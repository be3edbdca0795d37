"""Effects and music. Effects have a channel to themselves, so they never cut the music off."""

import pyxel

from cart.console.resources import atlas

MAX_VOLUME = 5
EFFECT_CHANNEL = 3
MUSIC_GAIN, EFFECT_GAIN = 0.1, 0.2  # At full volume. All four channels together cannot clip.


def play(effect: str) -> None:
    pyxel.play(EFFECT_CHANNEL, atlas()["effects"][effect])


def start_tune(name: str) -> None:
    """Voice by voice: in Pyxel 2.9.9, `playm` can deadlock with the audio thread."""
    for channel, voice in enumerate(atlas()["tunes"][name]):
        pyxel.play(channel, voice, loop=True)


def set_volumes(music: int, effects: int) -> None:
    """Each from 0 to `MAX_VOLUME`."""
    for channel in range(EFFECT_CHANNEL):
        pyxel.channels[channel].gain = MUSIC_GAIN * (music / MAX_VOLUME) ** 1.5
    pyxel.channels[EFFECT_CHANNEL].gain = EFFECT_GAIN * (effects / MAX_VOLUME) ** 1.5
