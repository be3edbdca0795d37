import re
import subprocess
import sys
import tomllib

import pytest

from cart import pbrain
from cart.pbrain import Brain
from tests.outside import ROOT
from tools.match import Level, Result, choose_openings, play, report, wilson

SIX = "BOARD 0,0,1 1,0,1 2,0,1 4,0,1 5,0,1 0,5,2 1,5,2 2,5,2 3,5,2 9,9,2 DONE".replace(" ", "\n")


def talk(script):
    return list(Brain(0).answers(f"INFO timeout_turn 0\n{script}".splitlines()))


def test_a_session_over_real_pipes():
    script = b"ABOUT\r\nstart 15\r\nINFO timeout_turn 50\r\nBEGIN\r\n\xff\r\nEND\r\nBEGIN\r\n"
    done = subprocess.run(
        [sys.executable, "-m", "tools.pbrain"], input=script, capture_output=True, cwd=ROOT
    )
    about, *rest, unknown = done.stdout.decode().splitlines()
    assert ("Quartet" in about, rest, unknown[:7], done.returncode) == (
        True,
        ["OK", "7,7"],
        "UNKNOWN",
        0,
    )


@pytest.mark.parametrize(("rule", "move"), [(0, "3,0"), (1, "4,5"), (4, "4,5")])
def test_it_follows_the_rule_it_is_given(rule, move):
    assert talk(f"START 20\nINFO rule {rule}\n{SIX}") == ["OK", move]


@pytest.mark.parametrize(
    "bad",
    [
        "START 99",
        "TURN 7,7",
        "TURN 15,0",
        "TURN x",
        "BEGIN",
        "BOARD\n1,1,9\n2,2,1\nDONE",
    ],
)
def test_a_bad_command_is_an_error_and_changes_nothing(bad):
    *_, error, taken_back = talk(f"START 15\nBEGIN\n{bad}\nTAKEBACK 7,7")
    assert (error[:6], taken_back) == ("ERROR ", "OK")


def test_the_installed_command_needs_no_pyxel():
    scripts = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["scripts"]
    module, name = scripts["pbrain-quartet"].split(":")
    script = f"import sys; sys.modules['pyxel'] = None; from {module} import {name}; {name}()"
    said = subprocess.check_output(
        [sys.executable, "-c", script], input=b"START 15\nBEGIN\nEND\n", cwd=ROOT
    )
    assert said.split() == [b"OK", b"7,7"]


BAD_INFO = ["rule 8", "rule", "RULE x", "timeout_match soon", "time_left 1.5"]


@pytest.mark.parametrize("info", [*BAD_INFO, "", "folder C:\\My Games", "max_memory x"])
def test_info_is_never_answered(info):
    assert talk(f"INFO {info}\nSTART 15\nINFO {info}\nRESTART") == ["OK", "OK"]


@pytest.mark.parametrize("request_", ["BEGIN", "TURN 1,1", "BOARD\n1,1,2\nDONE"])
@pytest.mark.parametrize("info", BAD_INFO)
def test_a_bad_value_is_reported_in_place_of_the_next_move(info, request_):
    _, error = talk(f"START 15\nINFO {info}\n{request_}")
    assert error.startswith(f"ERROR INFO {info.split()[0].lower()}: ")


def test_a_bad_rule_stops_every_move_until_it_is_replaced_and_a_bad_time_only_one():
    answers = talk("START 15\nINFO rule 8\nBEGIN\nBEGIN\nINFO rule 1\nBEGIN")
    assert [answer[:5] for answer in answers] == ["OK", "ERROR", "ERROR", "7,7"]
    answers = talk("START 15\nINFO time_left x\nBEGIN\nBEGIN")
    assert [answer[:5] for answer in answers] == ["OK", "ERROR", "7,7"]
    assert talk("START 15\nINFO time_left x\nINFO time_left 9\nBEGIN") == ["OK", "7,7"]


def test_a_match_swaps_colours_and_speaks_to_a_program():
    results = [
        play(("pbrain", "easy"), [["h8", "h9"]], "exact", (30, 0), number) for number in (0, 1)
    ]
    assert [(r.moves[:3], r.forfeit) for r in results] == [
        ((c, "h8", "h9"), "") for c in ("black", "white")
    ]


def test_each_program_is_given_its_own_time(monkeypatch):
    given = []

    class Program(Level):
        def __init__(self, command, game, ms):
            super().__init__("easy", 0)
            given.append((command, ms))

    monkeypatch.setattr("tools.match.Program", Program)
    play(("slow", "quick"), [["h8"]], "exact", (500, 100), 1)
    assert given == [(["slow"], 500), (["quick"], 100)]


def test_another_program_rests_before_each_move_and_that_is_not_its_time(monkeypatch):
    rests, rests_before_moves = [], []

    class Program(Level):
        def __init__(self, command, game, ms):
            super().__init__("easy", 0)

        def move(self, game):
            rests_before_moves.append(len(rests))
            return super().move(game)

    monkeypatch.setattr("tools.match.Program", Program)
    monkeypatch.setattr("tools.match.sleep", rests.append)
    monkeypatch.setattr("tools.match.perf_counter", lambda: sum(rests))
    _, its_seconds = play(("easy", "other"), [["h8"]], "exact", (0, 0), 0).seconds
    assert rests_before_moves == list(range(1, len(its_seconds) + 1))
    assert (min(rests) >= 0.01, set(its_seconds)) == (True, {0})


def test_without_the_reference_data_a_match_has_openings_of_its_own(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr("tools.match.DATA", tmp_path)
    openings = choose_openings(None)
    assert len({frozenset(moves) for moves in openings}) == 12
    assert "seeded" in capsys.readouterr().err
    assert play(("easy", "easy"), openings, "renju", (0, 0), 0).moves[1:4] == tuple(openings[0])


def test_identical_games_count_once():
    win, draw = Result(1, ("h8",), ([1], [1]), ""), Result(0.5, ("a1",), ([1], [1]), "")
    assert "75.0%" in report(("a", "b"), [win, win, draw])
    assert wilson(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)


def test_swap2_opens_with_three_stones_that_are_then_on_the_board():
    brain = Brain(0)
    _, offer = brain.answers(["INFO timeout_turn 0", "START 15", "SWAP2BOARD", "DONE"])
    assert len({*offer.split()}) == 3
    assert [*brain.answers(f"TAKEBACK {point}" for point in offer.split())] == ["OK"] * 3


@pytest.mark.parametrize(
    ("stones", "takes_black"),
    [("7,7 0,0 8,8", True), ("0,0 7,7 14,0", False), ("7,7 0,0 8,8 0,14 8,6", True)],
)
def test_swap2_takes_the_better_colour_in_one_answer(stones, takes_black):
    _, answer = talk("START 15\nSWAP2BOARD\n" + stones.replace(" ", "\n") + "\nDONE")
    assert answer == "SWAP" if takes_black else re.fullmatch(r"\d+,\d+", answer)


def test_after_a_swap_it_plays_blacks_stones():
    script = (
        "INFO timeout_turn 9000\nSTART 15\nSWAP2BOARD\n5,7\n0,0\n6,7\n0,14\n7,7\nDONE\nTURN 14,14"
    )
    assert talk(script)[1:] in (["SWAP", "4,7"], ["SWAP", "8,7"])


@pytest.mark.parametrize("stones", ["7,7", "7,7\n7,7\n8,8", "7,7\n8,8\nx"])
def test_a_bad_swap2_board_gets_one_error(stones):
    assert [answer[:5] for answer in talk(f"START 15\nSWAP2BOARD\n{stones}\nDONE")] == [
        "OK",
        "ERROR",
    ]


def test_a_match_limit_that_comes_after_a_move_is_kept_to(monkeypatch):
    allowed, think = [], pbrain.move_in_time

    def noted(game, player, began, milliseconds):
        allowed.append(milliseconds)
        return think(game, player, began, 0)

    monkeypatch.setattr(pbrain, "move_in_time", noted)
    talk("INFO timeout_turn 9000\nSTART 15\nBEGIN\nINFO timeout_match 1800\nTURN 1,1")
    assert allowed[0] == 9000 and allowed[1] <= 100
