"""Phrases and fixed tuples, to JSON and back."""

import json
from typing import NamedTuple

import pytest

from cart.rules.codec import from_json, to_json
from cart.rules.document import BadRecord
from cart.rules.phrase import NOTHING, Phrase, Squares, verbatim


class Sign(NamedTuple):
    words: Phrase = NOTHING
    place: tuple[int, str] = (0, "")


def read(data):
    return from_json(Sign, json.loads(json.dumps(data)))


def nested(depth):
    return verbatim(nested(depth - 1)) if depth > 1 else Phrase("Deep")


def test_a_phrase_is_stored_as_its_parts_and_each_keeps_its_kind():
    arguments = {"side": Phrase("Black"), "move": Squares("h8"), "file": "a.sgf", "count": 2}
    words = Phrase("{side} {move} {file}", "{side} {move} {file} x{count}", **arguments)
    data = to_json(Sign(words))
    assert data["words"] == {
        "template": "{side} {move} {file}",
        "plural": "{side} {move} {file} x{count}",
        "arguments": arguments | {"side": {"template": "Black"}, "move": {"squares": "h8"}},
    }
    back = read(data).words
    assert (back, back.arguments) == ("Black h8 a.sgf x2", arguments)
    assert [*map(type, back.arguments.values())] == [Phrase, Squares, str, int]


def test_a_fixed_tuple_has_a_kind_for_each_place():
    assert read(to_json(Sign(place=(3, "c")))) == (NOTHING, (3, "c"))
    for place in ([3], [3, "c", 4], ["c", 3], "3c"):
        with pytest.raises(BadRecord, match="place must"):
            read({"place": place})


def test_a_phrase_may_be_five_deep_and_a_thousand_long():
    for words in (nested(5), verbatim("x" * 1000)):
        assert read(to_json(Sign(words))).words == words


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("In English.", "words must be an object"),
        ({}, "it has no template"),
        ({"template": "", "plural": 2}, "plural must be text"),
        ({"template": "", "arguments": []}, "arguments must be an object"),
        ({"template": "", "arguments": {"a": 0.5}}, "must be a whole number"),
        ({"template": "", "arguments": {"a": True}}, "must be a whole number"),
        ({"template": "", "arguments": {"a": {"squares": 8}}}, "squares must be text"),
        ({"template": "{a}" * 334, "arguments": {"a": ""}}, "over 1,000 characters"),
        ({"template": "", "plural": "x" * 1001}, "over 1,000 characters"),
        ({"template": "{a}{a}", "arguments": {"a": "x" * 501}}, "over 1,000 characters"),
        (to_json(Sign(nested(6)))["words"], "over 5 deep"),
    ],
)
def test_what_is_no_phrase_is_refused_with_the_cause(words, message):
    with pytest.raises(BadRecord, match=message):
        read({"words": words})
