"""Gomoku games as other programs write them."""

import io
import json
import random
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cart.rules import BadRecord, Gomoku, dumps, loads
from cart.sharing import read
from cart.sharing.reader import read_game, what_is_read
from tests.boards import state
from tests.outside import shared, shared_path
from tests.sharing import writers
from tests.sharing.damage import SAVED, mangled

MOVES = ["h8", "i9", "f6", "e10", "a15"]
FOUL = ["g8", "a1", "h8", "c1", "i9", "e1", "i10", "g1", "i8"]
SIZES = range(5, 21)
# For each form: how it is written, the sizes that it can have, and the rule that it names.
FORMS = {
    "psq": (writers.psq, SIZES, "exact"),
    "psq, bare": (lambda m, size: writers.psq(m, size, None, times=False), SIZES, None),
    "sgf": (writers.sgf, SIZES, None),
    "playok": (writers.playok, SIZES, None),
    "sav": (writers.sav, SIZES, None),
    "rec": (lambda m, _: writers.rec(m), [20], "freestyle"),
    "rif": (lambda m, _: writers.rif(m), [15], "renju"),
    "bdt": (lambda m, _: writers.bdt(m), [15], None),
    "moves": (lambda m, _: "".join(m), [15], None),
    "playok link": (lambda m, _: f"https://www.playok.com/p/?g=gm+{''.join(m)}#1", [15], None),
    "gomocalc": (lambda m, _: f"See <https://gomocalc.com/#/{''.join(m)}>.", [15], None),
    "pos": (lambda m, _: writers.pos(m), [15], None),
    "lib": (lambda m, _: writers.lib([m]), [15], None),
}
SAMPLES = {form: write(MOVES, 20 if form == "rec" else 15) for form, (write, *_) in FORMS.items()}
TEXTS = {form: sample for form, sample in SAMPLES.items() if isinstance(sample, str)}


def as_bytes(data):
    return data if isinstance(data, bytes) else data.encode()


def findings(data):
    return read_game(as_bytes(data)).play


def random_game(seed, **options):
    chance, game = random.Random(seed), Gomoku(**options)
    names = game.legal_moves()
    for name in chance.sample(names, chance.randint(1, min(len(names), 90))):
        if not game.outcome and not game.foul_at(name):
            game.push(name)
    return game


def test_each_reference_file_gives_its_right_result():
    for case in shared("records/index.json")["files"]:
        data = shared_path(f"records/{case['file']}").read_bytes()
        if "refusal" in case:
            with pytest.raises(BadRecord, match=case["refusal"]):
                read(data)
            continue
        game = read(data)
        rule = None if findings(data).get("rule_assumed") else game.rule
        assert (game.size, rule, " ".join(game.moves), game.options["start"]) == (
            (case["size"], case["rule"], case["moves"], case.get("start"))
        ), case["file"]


@pytest.mark.parametrize("form", FORMS)
@given(seed=st.integers(0, 2**32))
@settings(max_examples=25)
def test_any_game_is_read_back(form, seed):
    write, sizes, rule = FORMS[form]
    game = random_game(seed, size=sizes[seed % len(sizes)], rule=rule or "exact")
    record = read_game(as_bytes(write(game.moves, game.size)))
    assert (record.moves, record.options["size"]) == (game.moves, game.size)
    assert rule == (None if record.play.get("rule_assumed") else record.options["rule"])


@pytest.mark.parametrize("form", TEXTS)
def test_a_text_gives_the_same_game_however_it_is_saved(form):
    for save in (*SAVED.values(), lambda text: text.replace("\n", "\r"), str):
        assert read(save(TEXTS[form])).moves == MOVES


@pytest.mark.parametrize("form", FORMS)
@given(data=st.data())
@settings(max_examples=100)
def test_a_mangled_file_is_a_legal_game_or_our_own_error(form, data):
    try:
        game = read(data.draw(mangled([as_bytes(SAMPLES[form])])))
    except BadRecord:
        return
    assert state(loads(dumps(game))) == state(game)


@pytest.mark.parametrize("start", [b"(;", b"{", b" ", b"\r", b"\n", b"<", b"h8", b"P("])
def test_a_pos_file_that_begins_like_text_is_still_read(start):
    rest = [point for point in range(224, 0, -1) if point not in start]
    moves, game = list(start[1:]), Gomoku()
    for point in [*moves, *random.Random(1).sample(rest, len(rest))]:
        if len(game.moves) < start[0]:
            game.push(f"{chr(97 + point % 15)}{15 - point // 15}")
            if game.outcome:
                game.pop()
    data = writers.pos(game.moves)
    assert (data[: len(start)], read(data).moves) == (start, game.moves)


@pytest.mark.parametrize(
    ("data", "moves", "stopped"),
    [
        *(
            (write([*MOVES, "pass"]), MOVES, "pass")
            for write in (writers.pos, writers.bdt, writers.sav, writers.rif, " ".join)
        ),
        (writers.lib([[*MOVES, "pass"]]), MOVES, "pass"),
        (writers.sgf([*MOVES, "pass", "pass"]), MOVES, "pass"),
        ("(;B[hh];W[tt];)", ["h8"], "pass"),
        ("(;SZ[20];B[hh];W[tt])", ["h13", "t1"], None),
        ("https://gomocalc.com/#/h8i9--", ["h8", "i9"], "pass"),
        ("(;B[hh];B[Resign])", ["h8"], "resignation"),
        ("(;RE[B+R];B[hh])", ["h8"], "resignation"),
        ("1. h8 2. resigns", ["h8"], "resignation"),
        (
            "a1 a2 b1 b2 c1 c2 d1 d2 e1 resign",
            ["a1", "a2", "b1", "b2", "c1", "c2", "d1", "d2", "e1"],
            None,
        ),
        (writers.psq(FOUL, league="Renju"), FOUL[:-1], "foul"),
        (writers.rif(FOUL), FOUL[:-1], "foul"),
        (writers.sgf([*FOUL, "o1"], root="RU[Renju]"), FOUL[:-1], "foul"),
        (writers.sgf([*FOUL, "pass"], root="GN[a-b : Sakata rule]"), FOUL[:-1], "foul"),
        (writers.sgf([*FOUL, "o1"], root="GN[Jonsson against me]"), [*FOUL, "o1"], None),
        (writers.sgf(FOUL), FOUL, None),
    ],
)
def test_a_game_opens_up_to_a_pass_a_resignation_or_a_foul(data, moves, stopped):
    assert (read(data).moves, findings(data).get("stopped")) == (moves, stopped)


@pytest.mark.parametrize(
    ("data", "rule"),
    [
        (writers.psq(MOVES, league="Fastgame"), "freestyle"),
        (writers.psq(MOVES, league="Freestyle15_2"), "freestyle"),
        (writers.psq(MOVES, league="Standard1"), "exact"),
        (writers.psq(MOVES, league="Final"), None),
        *(
            (writers.sgf(MOVES, root=f"{key}[{name} rule]"), "renju")
            for key in ("RU", "GN")
            for name in ("RIF", "Yamaguchi", "Sakata", "Tarannikov", "Jonsson", "Renju")
        ),
        (writers.sgf(MOVES, root="RU[0]GN[RIF]"), "freestyle"),
        (writers.sgf(MOVES, root="RU[Japanese]GN[Terrific]"), None),
        (writers.rif(MOVES, 'name="Classic" category="1"'), "renju"),
        (writers.rif(MOVES, 'name="Gomoku - Swap 2"'), "exact"),
        (writers.rif(MOVES, 'name="Other"'), None),
    ],
)
def test_a_rule_is_named_or_else_marked_as_assumed(data, rule):
    assert (read(data).rule, "rule_assumed" in findings(data)) == (rule or "exact", not rule)


def test_our_own_record_brings_no_findings():
    play = {"rule_assumed": True, "stopped": 3, "variations": "x", "side": "white"}
    assert findings(json.dumps(json.loads(dumps(Gomoku())) | {"play": play})) == {"side": "white"}


@pytest.mark.parametrize(
    ("root", "start"),
    [
        ("AB[hh][ig]AW[aa]", {"black": ["h8", "i9"], "white": ["a15"], "to_move": "white"}),
        ("AB[hh]PL[B]", {"black": ["h8"], "white": [], "to_move": "black"}),
        ("AW[bb:aa]AE[ab]AB[]", {"black": [], "white": ["a15", "b15", "b14"], "to_move": "black"}),
        ("5A[cd][ef]", None),
    ],
)
def test_an_sgf_sets_up_stones(root, start):
    assert read(f"(;{root})").options["start"] == start


@pytest.mark.parametrize(
    "text",
    [
        "1. h8 i9 2. f6 black 3. -- e10 4. a15 0-1",
        "['h8', 'i9', 'f6', 'e10', 'a15']",
        b"h8\xa0i9 f6 e10 a15\xa0",
        "h8-i9-f6-e10-a15.\n-----",
        "playok.com/p/?g=gm%2Bh8i9f6e10a15&x=1",
        "https://www.gomocalc.com/#/h8i9f6e10a15黑方必胜",
        "Look: https://www.gomocalc.com/#/h8i9f6e1\r\n0a15\r\nthanks",
    ],
)
def test_moves_as_people_paste_them(text):
    assert (read(text).moves, findings(text).get("stopped")) == (MOVES, None)


def test_a_latin_comment_swallows_no_stone_for_the_sake_of_a_side_line():
    game = read("(;C[café]AB[aa];W[ig](;B[fj])(;B[aa]))".encode("latin-1"))
    assert game.stones == {"a15": "black", "i9": "white", "f6": "black"}


NOT_A_GAME = f"it is not a game. {what_is_read()}"
ENTITIES = '<!DOCTYPE d [<!ENTITY a "h8"><!ENTITY b "&a;&a;">]><games><game><move>&b;</move>'


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (writers.psq(MOVES, league="Caro"), "Caro"),
        ("Piskvorky 15x15\n8,8,0\n9,1", "move 2: it is cut short"),
        ("Piskvorky 15x15\n8,8\noops\n9,9", "line 3: 'oops'"),
        ("Piskvorky 15x20", "15x20, not a square"),
        (writers.pos(["h8", "pass", "i9"]), "move 2: a pass can only end a game"),
        ("gomocalc.com/#/h8--i9", "move 2: a pass can only end a game"),
        ("https://www.gomocalc.com/#/", "no moves"),
        (SAMPLES["lib"][:-1], "cut short"),
        (SAMPLES["lib"][:20] + b"\x10\x40", "a point that is not on"),
        (SAMPLES["lib"][:20] + bytes(100_004), "over 50,000 parts"),
        ("15\n15\n3\n7 7\n", "should have 3 moves, but has 1"),
        ("a\nb\n1,1,0\n20,1,0", "move 2: 20,1 is not on the 20x20"),
        ("a\nb\n1,1,0\n2,", "line 4: '2,'"),
        ("x=[a,b,+,88G1,,,]", "move 2: 'G1'"),
        ('[GameType "61,25"]\n1. h8', "25x25"),
        (SAMPLES["rif"][:-9], "line 6: it is cut short"),
        ("<database><games/></database>", "no game"),
        (ENTITIES, "XML entities"),
        ("<games>" + "<a>" * 100, "over 100 deep"),
        ("(;" * 30_000, "over 50,000 parts"),
        ("(;AB" + "[aa:oo]" * 9 + ")", "more stones than a board"),
        ("h8" + " 1." * 5000 + " i9", "over 5,000 parts"),
        ('{"format": 2, "games": []}', "a backup"),
        (None, "bytes or text, not NoneType"),
        (3, "bytes or text, not int"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_file_gets_its_cause_and_place(data, cause):
    with pytest.raises(BadRecord, match=cause):
        read(data)


def zipped():
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(zipfile.ZipInfo("notes.txt"), "Some words")
    return file.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        "Dear diary",
        "A4 is a size of paper",
        "int main() { for (;;) x=[1,2,3,44]; }",
        '{"name": "a package", "files": [{"moves": 1}]}',
        r"{\rtf1\ansi",
        "<html><body>h8</body></html>",
        '[Event "?"]\n[White "north"]\n[Black "south"]\n\n1. e4 e5 2. Nf3 Nc6',
        "name,age\nAnn,30\nBo,40",
        "https://example.org/#/about",
        "\ud800",
        b"%PDF-1.7\n%\xe2\xe3\xcf\xd3",
        b"P6\xff\xfe\x01",
        zipped(),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_what_is_no_game_gets_the_list_of_what_is_read(data):
    with pytest.raises(BadRecord) as error:
        read(data)
    assert str(error.value) == NOT_A_GAME


def test_noise_gets_that_list_too():
    for seed in range(300):
        with pytest.raises(BadRecord) as error:
            read(random.Random(seed).randbytes(3000))
        assert str(error.value) == NOT_A_GAME


def test_the_list_fits_a_notice(player):
    from cart.console import notices, text

    assert len(text.wrap(f"some document.pdf: {NOT_A_GAME}.", notices.ROOM)) <= 4
