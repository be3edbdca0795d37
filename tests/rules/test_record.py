import json

import pytest

from cart.ai import best_move, think
from cart.rules import BadRecord, Gomoku, dumps, loads

GOOD = {"format": 1, "game": "gomoku", "options": {}, "seed": 0, "moves": "h8 h9", "cursor": 2}


def test_the_redo_tail_and_unknown_keys_are_kept():
    record = json.loads(dumps(Gomoku())) | {"moves": "h8 h9", "cursor": 1, "coach": [1]}
    record["play"] = {"assisted": True}
    game = loads(json.dumps(record))
    assert (game.moves, json.loads(dumps(game))) == (["h8"], record)
    game.push("a1")
    assert json.loads(dumps(game)) == record | {"moves": "h8 a1", "cursor": 2}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "newer Quartet"),
        ({"format": True}, "no format"),
        ({"game": "chess"}, "'chess' is not one of"),
        ({"options": {"seed": 1}}, "no option 'seed'"),
        ({"options": {"size": 0}}, "size"),
        ({"seed": -1}, "seed"),
        ({"moves": ["h8"]}, "moves must be text"),
        ({"moves": "h8 h8", "cursor": 1}, "move 2: h8 is taken"),
        ({"cursor": 3}, "cursor"),
        ({"play": 3}, "play"),
    ],
)
def test_a_bad_record_names_its_cause(change, cause):
    with pytest.raises(BadRecord, match=cause):
        loads(json.dumps(GOOD | change))


@pytest.mark.parametrize("text", ["", "[]", '{"format": 1', "[" * 100_000, "9" * 5000, None])
def test_what_is_no_record_is_refused(text):
    with pytest.raises(BadRecord):
        loads(text)


def nested(depth):
    return json.dumps(GOOD)[:-1] + ', "other": ' + "[" * depth + "]" * depth + "}"


def test_nesting_has_a_stated_limit():
    assert json.loads(dumps(loads(nested(99)))) == json.loads(nested(99)) | {
        "options": {"size": 15, "rule": "exact", "start": None},
        "play": {},
    }
    for depth in (100, 978, 100_000):
        with pytest.raises(BadRecord, match="over 100 deep"):
            loads(nested(depth))


@pytest.mark.parametrize("call", [dumps, think, best_move])
@pytest.mark.parametrize("thing", [3, None, "h8", Gomoku])
def test_what_is_no_game_is_named(call, thing):
    with pytest.raises(ValueError, match="game must be one of Twenty48, Snake, Fifteen, Gomoku"):
        call(thing)
