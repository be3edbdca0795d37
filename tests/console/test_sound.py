import subprocess
import sys
import wave
from array import array

import pyxel

from cart.console import sound
from cart.console.resources import atlas
from tests.outside import ROOT
from tests.waits import await_save

DEFAULT_GAIN = 0.125  # Pyxel renders to a file through fresh channels.


def peak(source, seconds, path):
    """As a share of full scale."""
    source.save(str(path), seconds)
    with wave.open(f"{path}.wav") as file:
        samples = array("h", file.readframes(file.getnframes()))
    return max(max(samples), -min(samples)) / 32768


def bars(tune):
    """Each bar of a baked tune, in spare banks: Pyxel renders a long one very slowly."""
    voices = [pyxel.sounds[voice] for voice in tune]
    assert len({voice.total_sec() for voice in voices}) == 1  # Or they would drift as they loop.
    bar = pyxel.Music()
    bar.set([61], [62], [63])
    for start in range(0, len(voices[0].notes), 8):
        for spare, voice in zip(list(pyxel.sounds)[61:], voices, strict=True):
            spare.speed, spare.tones[:] = voice.speed, list(voice.tones)
            for part in ("notes", "volumes", "effects"):
                getattr(spare, part)[:] = list(getattr(voice, part))[start : start + 8]
        yield bar, voices[0].speed / 15


def test_nothing_is_silent_and_no_effect_over_any_bar_clips(player, tmp_path):
    for channel in pyxel.channels:
        channel.gain = DEFAULT_GAIN
    effects = [peak(pyxel.sounds[n], 1.5, tmp_path / "a") for n in atlas()["effects"].values()]
    music = [peak(*bar, tmp_path / "a") for tune in atlas()["tunes"].values() for bar in bars(tune)]
    assert min(effects + music) > 0.01
    assert (max(effects) * sound.EFFECT_GAIN + max(music) * sound.MUSIC_GAIN) / DEFAULT_GAIN < 0.9


def test_switching_tunes_never_hangs():
    """With `playm`, this many switches lock up against the audio thread."""
    script = (
        "from tools.player import start_pyxel; from cart.console import sound; start_pyxel()\n"
        "for _ in range(300_000): sound.start_tune('menu'); sound.play('click')"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT, timeout=120).returncode == 0


def test_an_effect_leaves_the_music_playing(player):
    player.press("2048")
    player.keys("LEFT RIGHT")
    playing = [pyxel.play_pos(channel) for channel in range(sound.EFFECT_CHANNEL)]
    assert None not in playing


def test_music_and_effects_have_their_own_remembered_volumes(player):
    player.press("Settings")
    player.keys("DOWN DOWN DOWN DOWN LEFT LEFT LEFT DOWN RIGHT")
    await_save(player)
    player.restart()
    assert [round(channel.gain, 3) for channel in pyxel.channels] == [0, 0, 0, sound.EFFECT_GAIN]
