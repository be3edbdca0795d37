"""Choosing a language, and what each needs in order to be written."""

import subprocess
import sys

import pytest

from cart.console import fonts, language, lines, text
from cart.host.desktop import Desktop
from cart.play import words
from cart.rules import Gomoku, Twenty48
from cart.rules.phrase import Phrase
from tests.console.writing import shown_in
from tests.outside import ROOT
from tests.playing import saved_file
from tests.waits import await_save
from tools.player import Player


@pytest.fixture
def written(monkeypatch):
    """Gives the lines that a player's screen shows."""

    def read(player):
        found = []
        with monkeypatch.context() as patch:
            patch.setattr(text, "put", lambda image, x, y, words, *_: found.append(words))
            player.scene.panel.refresh()
            player.scene.draw()
        return found

    return read


def on_a_desktop(home, monkeypatch, **variables):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    return Player(home, Desktop(home))


@pytest.mark.parametrize(
    ("variables", "title"),
    [
        ({"LANG": "ja_JP.UTF-8"}, "五目並べ"),
        ({"LANG": "en_GB.UTF-8", "LC_ALL": "zh_CN.UTF-8"}, "五子棋"),
        ({"LANG": "fr_FR", "LANGUAGE": "fr:es:en"}, "Serpiente"),
        ({"LANG": "C.UTF-8"}, "Snake"),
        ({"LANG": "ja_JP.UTF-8", "QUARTET_LANGUAGE": "es-MX"}, "Serpiente"),
    ],
)
def test_the_menu_follows_the_system(home, monkeypatch, written, variables, title):
    assert title in written(on_a_desktop(home, monkeypatch, **variables))


def test_settings_names_each_language_in_itself_and_the_choice_outlasts_the_systems(
    home, monkeypatch, written
):
    player = on_a_desktop(home, monkeypatch, LANG="en_US")
    player.press("Settings")
    for name, title in (("Español", "Ajustes"), ("日本語", "設定"), ("简体中文", "设置")):
        player.press("Language")
        assert {name, title} <= {*written(player)}
    await_save(player)
    assert "五子棋" in written(on_a_desktop(home, monkeypatch, LANG="es_ES"))
    assert "Snake" in written(on_a_desktop(home, monkeypatch, QUARTET_LANGUAGE="en"))


def test_a_review_that_was_made_in_english_is_read_in_another_language(player, written):
    game = Gomoku()
    for move in ("h8", "a1", "i8", "c1", "j8", "e1", "k8", "g1", "l8"):
        game.push(move)
    player.open(game)
    player.press("Review")
    player.until(lambda: "Missing a three or four" in written(player))
    with shown_in(language.named("zh")):
        assert "漏看活三或冲四" in written(player)


def test_a_shared_line_is_in_the_players_language(home, monkeypatch):
    player = on_a_desktop(home, monkeypatch, LANG="es_ES")
    player.open(Twenty48(start=[[1024, 1024, 0], [0, 0, 0], [0, 0, 0]]))
    player.keys("LEFT")
    player.wait(200)
    player.press("Pause", "Share", "The game with its moves")
    sent = saved_file(player).with_suffix(".txt")
    assert "2.048 puntos por ahora" in sent.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("code", "date", "one", "many"),
    [
        ("en", "5 Jan 2027", "1 move", "12,345 moves"),
        ("es", "5 ene 2027", "1 jugada", "12.345 jugadas"),
        ("ja", "2027年1月5日", "1手", "12,345手"),
        ("zh", "2027年1月5日", "1步", "12,345步"),
    ],
)
def test_dates_numbers_and_plurals_are_the_languages_own(code, date, one, many):
    moves = [Phrase("{count:,} move", "{count:,} moves", count=count) for count in (1, 12345)]
    shown = map(language.named(code).letters, (words.day("2027-01-05"), *moves))
    assert [*shown] == [date, one, many]


def test_a_players_text_is_never_looked_up_or_filled_in():
    phrase = Phrase("Black: {name}", name="Back {name}")
    assert language.named("es").letters(phrase) == "Negras: Back {name}"


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("棋譜と对局.sgf", "棋譜と对局.sgf"),
        ("an\u0303o ¿qué? Über.txt", "año ¿qué? Über.txt"),
        ("Dvořák", "Dvorák"),
        ("오목🙂\0.sgf", "□□□□.sgf"),
    ],
)
def test_no_character_of_a_files_name_is_silently_missing(player, name, shown):
    assert fonts.drawable(name) == shown
    assert all(fonts.width(char) > 0 for char in shown)


@pytest.mark.parametrize(
    ("sentence", "room", "expected"),
    [
        ("あいうえ。お", 40, ("あいう", "え。お")),
        ("あいうえっと", 40, ("あいう", "えっと")),
        ("あいう「えお」", 40, ("あいう", "「えお」")),
        ("请按Enter键", 40, ("请按", "Enter键")),
        ("Hola, ¿qué tal?", 44, ("Hola,", "¿qué tal?")),
    ],
)
def test_lines_break_by_each_scripts_rules(player, sentence, room, expected):
    assert lines.wrap(sentence, room) == expected


def test_words_with_too_little_room_all_get_their_turn(player):
    sentence, seen = "one two three four five six", []
    for _ in range(6 * lines.PAGE_FRAMES):
        if (line := text.page(text.Letters(sentence), 50, 1)[0]) not in seen:
            seen.append(line)
        player.wait()
    assert " ".join(line.removesuffix(text.MORE) for line in seen) == sentence


def test_english_loads_no_catalogue_and_no_kanji(home):
    script = (
        "import sys, pathlib; from tools.player import Player; from cart.console import fonts;"
        "Player(pathlib.Path(sys.argv[1])).wait(30);"
        "from cart.console.language import named;"
        "print(fonts._wide_font.cache_info().currsize, named.cache_info().currsize)"
    )
    done = subprocess.run([sys.executable, "-c", script, home], cwd=ROOT, capture_output=True)
    assert done.stdout.split() == [b"0", b"1"], done.stderr
