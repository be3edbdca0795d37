import base64
import json
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sgfmill import sgf_grammar

from cart.library.old.format1 import OldResults
from cart.library.old.format2 import game_in_file
from cart.library.summary import Summary
from cart.pbrain import Brain
from cart.picture import Picture
from cart.play.notes import Notes
from cart.play.session import Session
from cart.rules import BadRecord, Fifteen, Gomoku, Snake, Twenty48, dumps, loads
from cart.rules.codec import from_json
from cart.rules.record import Record
from cart.sharing import link, read, sgf_writer
from cart.sharing.reader import read_game
from tests.boards import state, stones, wander
from tests.outside import ROOT, shared, shared_path
from tests.sharing.damage import ANYTHING, SAVED, mangled

MOVES = ["h8", "i9", "f6", "e10"]
GAME = Record("gomoku", {}, 0, MOVES, 4).text()
FORMS = {
    "record": GAME,
    "link": "See <https://example.org/quartet/" + link.fragment(GAME) + ">",
    "plain": "h8 i9\nf6 e10",
    "packed": "H8I9F6E10",
    "commas": "h8, i9,f6;e10",
    "numbered": "1. h8 i9\n2) f6 3 e10",
    "psq": "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,12\n6,10,0\n5,6,0\nPELA17.zip\n-1\n1,Standard\n",
    "sgf": "(;GM[1]SZ[15]C[a \\] (b;]\n;B[hh];W[ig]\n(;B[fj];W[ef])(;B[aa]))(;B[bb])",
}


def opened(data):
    return loads(read_game(data if isinstance(data, bytes) else data.encode()).text())


@pytest.mark.parametrize("way", SAVED)
@pytest.mark.parametrize("form", FORMS)
def test_every_form_however_saved_gives_the_same_game(form, way):
    assert opened(SAVED[way](FORMS[form])).moves == MOVES


@pytest.mark.parametrize(
    ("comment", "encoding", "declared"),
    [
        ("café", "latin-1", ""),
        ("表", "shift_jis", "CA[SJIS]"),
        ("表", "shift_jis", ""),
        ("乚a", "gbk", "CA[nope]"),
    ],
)
def test_a_comment_in_another_encoding_swallows_no_move(comment, encoding, declared):
    text = f"(;{declared};B[hh];W[ig];B[fj]C[{comment}];W[ef])"
    assert opened(text.encode(encoding)).moves == MOVES


def test_the_reference_records_open():
    tournament = opened(shared_path("records/gomocup_2020.psq").read_bytes())
    assert (len(tournament.moves), tournament.outcome) == (24, "white")
    study = opened(shared_path("records/variations.sgf").read_bytes())
    assert " ".join(study.moves) == "h8 i9 i7 g9 j7 g8 j9 g7 g10 j8 k7 l7 k6 k8 j6 i8"


def test_with_no_rule_named_a_game_that_ends_on_six_is_freestyle():
    game = opened("a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1")
    assert (game.rule, game.outcome) == ("freestyle", "black")


def bomb():
    return "#q1=" + base64.urlsafe_b64encode(zlib.compress(bytes(50_000_000))).decode()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("h8 i9 h8", "move 3: h8 is taken"),
        ("h8 h16", "move 2: 'h16' is not on the 15x15 board"),
        ("h8 then", "move 2: 'then' is not a square"),
        ("Dear diary", "not a game"),
        (" \n", "empty"),
        ("(;B[hh];B[ii])", "move 2: black plays out of turn"),
        ("(;B[hh];W[];B[ii])", "move 2: a pass can only end a game"),
        ("(;B[hh]\n;W[i", "line 2: it is cut short"),
        ("(;GM[3])", "a game of chess"),
        ("(;GM[99])", "not Gomoku"),
        ("Piskvorky 15x15\n8,8,0\n16,1,0", "move 2: 16,1 is not on"),
        ("Piskvorky 15x15\n8,8,0\noops\n9,9,0", "line 3: 'oops'"),
        (FORMS["link"][:-20], "cut short or damaged"),
        ("#q3=abcd", "newer Quartet"),
        (bomb, "unpacks to over 8 MB"),
        (lambda: " " * 8_400_000 + "h8", "over 8 MB"),
        (lambda: Record("snake", {}, 0, ["R"] * 1_000_001).text(), "over a million moves"),
    ],
)
def test_anything_else_gets_its_cause_and_place(text, cause):
    with pytest.raises(BadRecord, match=cause):
        opened(text() if callable(text) else text)


def test_a_link_may_be_bare_deflate():
    packed = zlib.compress(GAME.encode(), wbits=-15)
    assert opened("#q1=" + base64.urlsafe_b64encode(packed).decode()).moves == MOVES


@given(st.sampled_from([Twenty48, Snake, Fifteen, Gomoku]), st.integers(0, 2**32 - 1))
@settings(max_examples=40)
def test_any_game_survives_a_link(kind, seed):
    game = wander(kind(seed=seed), seed % 200, seed)
    assert state(opened(link.fragment(dumps(game)))) == state(game)


@given(st.integers(5, 20), st.sampled_from(["exact", "freestyle", "renju"]), st.integers(0, 99))
@settings(max_examples=40)
def test_sgf_is_read_back_alike_by_us_and_by_sgfmill(size, rule, seed):
    game = (
        Gomoku(size=size, rule=rule) if seed % 2 else stones("XO", "white", 0, 0, size, rule=rule)
    )
    text = sgf_writer.write(Record.of(wander(game, seed, seed)))
    assert (state(opened(text)), opened(text).rule) == (state(game), rule)
    root, *nodes = sgf_grammar.parse_sgf_game(text.encode()).sequence
    points = [value.decode() for node in nodes for (value,) in node.values()]
    assert [f"{x}{size - ord(y) + ord('a')}" for x, y in points] == game.moves
    assert (root["GM"], root["SZ"]) == ([b"4"], [str(size).encode()])


@given(mangled([text.encode() for text in FORMS.values()]) | st.binary(max_size=40))
@settings(max_examples=1500)
def test_a_mangled_game_is_a_legal_game_or_our_own_error(data):
    try:
        game = opened(data)
    except BadRecord:
        return
    assert state(loads(dumps(game))) == state(game)


DOCUMENTS = [
    *((loads, dumps(kind())) for kind in (Twenty48, Snake, Fifteen, Gomoku)),
    (
        lambda text: from_json(OldResults, json.loads(text)),
        '{"format": 1, "label": "", "played": 1, "won": 0, "best": {}}',
    ),
    *(
        (
            lambda text: Summary.read("", json.loads(text)),
            json.dumps(Summary.of("", Session(Record.of(game), Notes())).data()),
        )
        for game in (Snake(size=7, start={"body": [(1, 1)]}), Gomoku(rule="renju"))
    ),
    *(
        (lambda text: game_in_file(text, ""), path.read_text())
        for path in sorted((ROOT / "tests/library/format2-extras/games").iterdir())
    ),
    (Picture.parse, Picture((0,), bytes(216 * 216)).text()),
]


@given(st.sampled_from(DOCUMENTS), st.integers(0, 99), ANYTHING)
@settings(max_examples=1200)
def test_a_wrong_value_anywhere_in_a_save_is_read_or_is_our_own_error(document, where, value):
    parse, data = document[0], json.loads(document[1])
    places = [
        (part, key)
        for part in (data, data.get("options") or data.get("choices", {}), data.get("notes", {}))
        for key in part
    ]
    part, key = places[where % len(places)]
    part[key] = value
    try:
        assert parse(json.dumps(data)) is not None
    except BadRecord as error:
        assert str(error)


@given(
    mangled([b"START 9\nBEGIN\nTURN 1,1\nINFO rule 4\nBOARD\n1,1,2\nDONE\nTAKEBACK 1,1\nRESTART"])
)
@settings(max_examples=150)
def test_a_mangled_protocol_session_gets_only_protocol_answers(data):
    for answer in Brain(0).answers(
        ["INFO timeout_turn 0", *data.decode("utf-8", "replace").split("\n")]
    ):
        assert answer.split()[0] in ("OK", "ERROR", "UNKNOWN") or answer.replace(",", "").isdigit()
        assert "\n" not in answer


@pytest.mark.parametrize("folder", ["more-records", "further-records"])
def test_each_shared_file_gives_its_right_result(folder):
    for case in shared(f"{folder}/index.json")["files"]:
        data = shared_path(f"{folder}/{case['file']}").read_bytes()
        if "refusal" in case:
            with pytest.raises(BadRecord, match=f"(?i){case['refusal']}"):
                read(data)
            continue
        game = read(data)
        found = game.name, game.size, game.options["start"], game.moves
        wanted = case.get("game", "gomoku"), case["size"], case.get("start"), case["moves"].split()
        assert found == wanted, case["file"]
        if "comment" in case:
            assert read_game(data).play["commentary"]["comments"][case["moves"]] == case["comment"]
