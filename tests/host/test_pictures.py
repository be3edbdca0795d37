import struct
import sys
import zlib

import pytest
from PIL import Image

from cart.__main__ import main
from cart.host.file import File
from cart.host.incoming import BadFile
from cart.host.quantise import quantise
from cart.picture import SIDE, Picture
from cart.rules import Fifteen
from cart.rules.work import finish
from tests.host.photos import (
    RED,
    TURNED,
    UPRIGHT,
    assert_corners,
    encoded,
    photo,
    sideways,
)
from tests.waits import await_save


def decode(tmp_path, data):
    path = tmp_path / "Mon été 1.JPG"
    path.write_bytes(data)
    return Picture.parse(finish(File(str(path)).picture()).text())


def huge_png():
    header = b"IHDR" + struct.pack(">IIBBBBB", 20_000, 7_000, 8, 2, 0, 0, 0)
    small = encoded(photo(), "PNG")
    return small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]


GOOD = {
    **{kind: encoded(photo(), kind) for kind in ("PNG", "JPEG", "GIF", "BMP", "WEBP")},
    **TURNED,
    "CMYK": encoded(photo().convert("CMYK"), "JPEG"),
    "animated": encoded(photo(), "GIF", save_all=True, append_images=[photo().rotate(180)]),
    "tiny": encoded(photo(2, 2), "PNG"),
    "panorama": encoded(photo(9000, 300), "JPEG"),
    "bad metadata": encoded(photo(), "JPEG", exif=b"Exif\0\0junk", icc_profile=b"junk"),
}


@pytest.mark.filterwarnings("ignore:Corrupt EXIF")
@pytest.mark.parametrize("case", GOOD)
def test_a_picture_comes_out_upright_and_cropped_whatever_its_name(case, tmp_path):
    assert_corners(decode(tmp_path, GOOD[case]), UPRIGHT)


@pytest.mark.parametrize(
    ("mode", "value", "colour"),
    [("L", 100, (100,) * 3), ("I;16", 25_700, (100,) * 3), ("RGBA", 0, (244, 236, 223))],
)
def test_grey_and_transparent_pictures(mode, value, colour, tmp_path):
    assert_corners(
        decode(tmp_path, encoded(Image.new(mode, (300, 300), value), "PNG")), [colour] * 4
    )


BAD = {
    "not a PNG, JPEG": b"Dear diary",
    "PNG picture is cut short": GOOD["PNG"][:500],
    "JPEG picture is cut short": GOOD["JPEG"][:2000],
    "WebP picture is cut short": GOOD["WEBP"][:300],
    "HEIC": b"\0\0\0\x18ftypheic" + bytes(40),
    "over 120 megapixels": huge_png(),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_picture_is_named_and_the_game_is_untouched(cause, player, tmp_path):
    (path := tmp_path / "holiday.png").write_bytes(BAD[cause])
    player.open(Fifteen())
    game = player.game
    player.drop(path)
    assert cause in player.shell.notices.waiting[-1]
    assert (player.table.session.game, player.shell.settings.picture()) == (game, None)
    with pytest.raises(SystemExit, match=cause):
        main(["fifteen", "--picture", str(path)])


def test_without_pillow_the_message_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "cart.host.photo", None)
    with pytest.raises(BadFile, match="pip install pillow"):
        decode(tmp_path, GOOD["PNG"])


def test_a_dropped_picture_outlives_its_file_and_leaves_the_interface_alone(player, tmp_path):
    (path := tmp_path / "me.jpeg").write_bytes(sideways())
    player.wait(20)
    menu = player.screenshot().crop((0, 0, 240, 50))
    player.drop(path)
    path.unlink()
    await_save(player)
    player.restart()
    player.wait(20)
    assert player.screenshot().crop((0, 0, 240, 50)) == menu
    player.press("15-puzzle")
    player.press("Peek")
    player.wait(20)
    assert player.screenshot().getpixel((30, 80)) == pytest.approx(RED, abs=14)


def test_the_browsers_quantiser_stays_close_to_a_smooth_picture():
    ramp = Image.linear_gradient("L").resize((SIDE, SIDE))
    image = Image.merge("RGB", (ramp, ramp.rotate(90), ramp.rotate(180)))
    picture = finish(quantise(image.convert("RGBA").tobytes()))
    reduced = b"".join(picture.palette[index].to_bytes(3) for index in picture.pixels)
    assert sum(abs(a - b) for a, b in zip(reduced, image.tobytes())) / len(reduced) < 6
