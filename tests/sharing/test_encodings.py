"""Files that are not UTF-8: their letters, what the player is told, and what can be drawn."""

import subprocess
import sys

import pytest

from cart.command import beginning
from cart.rules import BadRecord
from cart.sharing.reader import read_game
from tests.outside import ROOT
from tests.sharing.writers import SENTENCES, commented


def comment_and_guess(data):
    play = read_game(data).play
    return play["commentary"]["comments"]["h8 i9"], play.get("encoding_guessed")


@pytest.mark.parametrize(
    ("codec", "name"),
    [*zip(SENTENCES, ["Windows-1252", "Windows-1251", "Shift_JIS", "Big5", "EUC-KR", "GBK"])],
)
def test_a_sentence_gets_its_letters_and_the_guess_is_named(codec, name):
    assert comment_and_guess(commented(SENTENCES[codec]).encode(codec)) == (SENTENCES[codec], name)


@pytest.mark.parametrize("words", ["好棋", "黑方四三胜", "疏星开局，局面平衡。"])
def test_a_few_words_of_chinese_do_not_become_korean(words):
    assert comment_and_guess(commented(words).encode("gbk")) == (words, "GBK")


def test_a_german_name_does_not_become_chinese():
    record = read_game("(;PB[Größe];B[hh])".encode("cp1252"))
    assert record.play["commentary"]["about"] == {"PB": "Größe"}


@pytest.mark.parametrize(
    ("words", "codec"), [("黑白平衡", "gbk"), ("Иванов", "cp1251"), ("ход", "cp1251")]
)
def test_a_word_too_short_to_guess_from_costs_no_move_and_is_said_to_be_a_guess(words, codec):
    record = read_game(commented(words).encode(codec))
    assert record.moves == ["h8", "i9", "j10"]
    assert record.play["encoding_guessed"]


def test_one_comment_among_many_moves_is_found():
    lines = "(;B[aa];W[bb])" * 3000
    text = f"(;GM[4];B[hh];W[ig]C[{SENTENCES['gbk']}]{lines})".replace("GM[4]", "GM[4]" * 999)
    assert comment_and_guess(text.encode("gbk")) == (SENTENCES["gbk"], "GBK")


@pytest.mark.parametrize(
    ("root", "codec", "words"),
    [
        ("", "utf-8", "黑优"),
        ("", "utf-16", "黑优"),
        ("CA[gb2312]", "utf-8", "黑优"),
        ("CA[gb2312]", "gbk", "濤"),  # Which GB2312 itself lacks.
        ("CA[Shift_JIS]", "cp932", "①表"),
        ("CA[KOI8-R]", "koi8_r", "ход"),
    ],
)
def test_unicode_and_a_named_encoding_are_no_guess(root, codec, words):
    assert comment_and_guess(commented(words, root).encode(codec)) == (words, None)


@pytest.mark.parametrize("name", ["UTF-8", "UTF-16", "punycode", "rot13", "nope"])
def test_a_name_that_cannot_be_true_counts_as_none(name):
    data = commented(SENTENCES["gbk"], f"CA[{name}]").encode("gbk")
    assert comment_and_guess(data) == (SENTENCES["gbk"], "GBK")


def test_a_refusal_says_that_the_encoding_was_guessed():
    with pytest.raises(
        BadRecord, match=r"out of turn; its encoding was guessed to be Windows-1252"
    ):
        read_game("(;PB[Größe];B[hh];B[ii])".encode("cp1252"))


def test_with_no_other_package_utf_8_opens_and_other_text_gets_its_cause():
    script = r"""
from cart.sharing import read
print(read("(;PB[Gr\xf6\xdfe];B[hh])").moves, read(b"\x02\x70\x80").moves)
read(b"(;PB[Gr\xf6\xdfe];B[hh])")"""
    command = [sys.executable, "-S", "-c", script]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.stdout == "['h8'] ['h8', 'i7']\n"
    assert "BadRecord: it is not UTF-8 and names no other encoding" in done.stderr


def test_reading_utf_8_does_not_import_the_guesser():
    script = (
        "import sys, cart.sharing; cart.sharing.read('(;PB[\\xe9];B[hh])');"
        "sys.exit('charset_normalizer' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


def test_the_player_is_told_in_the_window_and_on_the_command_line(player, tmp_path, capsys):
    (path := tmp_path / "old.sgf").write_bytes(commented(SENTENCES["big5"]).encode("big5"))
    beginning(["open", str(path)], player.host)(player.shell)
    assert capsys.readouterr().err.startswith("quartet: old.sgf: Its encoding was guessed: Big5.")
    assert player.shell.notices.waiting[0].startswith("Its encoding was guessed: Big5.")


def test_the_common_words_of_chinese_commentary_can_be_drawn(player):
    from cart.console import fonts

    words = (
        "黑优 白优 优势 必胜 必败 平衡 冲四 活三 眠三 禁手 长连 做杀 进攻 防守 牵制 变化 复杂 难解 "
        "定式 开局 终局 打点 交换 疏星 岚月 银月 恶手 缓手 骗招 陷阱 问题 验证 软件 冠军 锦标赛 "
        "阳线 阴线 扩张 纠缠 稳健 积极 严厉 顽强 获胜 考虑 总结 讲解 评论 虽然 觉得 组合"
    )
    assert fonts.drawable(words) == words


def test_opening_it_again_as_utf_8_gives_the_right_letters(player, tmp_path):
    for codec in ("gbk", "utf-8"):
        (path := tmp_path / "short.sgf").write_bytes(commented("黑优").encode(codec))
        player.drop(path)
        player.settle()
    record = player.shell.top.session.record()
    assert record.unknown["commentary"]["comments"] == {"h8 i9": "黑优"}
