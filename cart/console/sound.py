"""Effects and music. Effects have a channel to themselves, so they never cut the music off."""

import pyxel

from cart.console.resources import atlas

MAX_VOLUME = 5
EFFECT_CHANNEL = 3
MUSIC_GAIN, EFFECT_GAIN = 0.1, 0.2  # At full volume. All four channels together cannot clip.


def play(effect: str) -> None:
    """Play the sound effect with this name, cutting off any effect that is still playing."""
    pyxel.play(EFFECT_CHANNEL, atlas()["effects"][effect])


def start_tune(name: str) -> None:
    """Start looping the tune `name`, in place of any other.

    Its voices are started one by one, since `playm` in Pyxel 2.9.9 can deadlock with the audio
    thread.
    """
    for channel, voice in enumerate(atlas()["tunes"][name]):
        pyxel.play(channel, voice, loop=True)


def set_volumes(music: int, effects: int) -> None:
    """Set the volumes of the music and of the effects, each from 0 to `MAX_VOLUME`."""
    for channel in range(EFFECT_CHANNEL):
        pyxel.channels[channel].gain = MUSIC_GAIN * (music / MAX_VOLUME) ** 1.5
    pyxel.channels[EFFECT_CHANNEL].gain = EFFECT_GAIN * (effects / MAX_VOLUME) ** 1.5
