"""Reading what was stored or shared: bytes to text, text to JSON, and JSON to checked values."""

import json
from enum import Enum
from typing import Any, TypeVar

from cart.rules.game import quote

T = TypeVar("T")
E = TypeVar("E", bound=Enum)

MOST_DEPTH = 100  # Of lists and objects, one inside another.
WRAPPING = 4  # The levels that a stored document or a backup may add around a record.
MOST_DIGITS = 24
LARGEST_COUNT = 10**MOST_DIGITS - 1

_KINDS: dict[type, str] = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    dict: "an object",
    list: "a list",
}


class BadRecord(ValueError):
    """The text cannot be used. The message names the cause and the place."""


class NewerFormat(BadRecord):
    """The text was written by a later Quartet, and must be left as it is."""


def decode(data: bytes) -> str:
    """UTF-8, 16 or 32. A byte that fits none becomes U+FFFD, which no reader takes for a move."""
    return data.decode(json.detect_encoding(data), "replace")


class Fields:
    """A JSON object whose values are checked as they are taken. A wrong one raises `BadRecord`."""

    def __init__(self, data: object) -> None:
        if not isinstance(data, dict):
            raise BadRecord(f"{quote(data)} stands where an object belongs")
        self.data: dict[str, Any] = data

    def __contains__(self, key: str) -> bool:
        return key in self.data

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        """The value of `key`, which may be absent only if there is a `default`."""
        value = self.data.get(key, default)
        if type(value) is kind:
            return value
        if key not in self.data:
            raise BadRecord(f"it has no {key}")
        raise BadRecord(f"{key} must be {_KINDS[kind]}, not {quote(value)}")

    def flag(self, key: str) -> bool:
        """False if it is absent."""
        return self.get(key, bool, False)

    def count(self, key: str, default: int | None = None) -> int:
        number = self.get(key, int, default)
        if not 0 <= number <= LARGEST_COUNT:
            raise BadRecord(f"{key} must be 0 or more, with {MOST_DIGITS} digits at most")
        return number

    def counts(self, key: str) -> dict[str, int]:
        """An object of counts; empty if it is absent."""
        part = self.part(key)
        return {name: part.count(name) for name in part.data}

    def choice(self, key: str, kind: type[E], default: E) -> E:
        if key not in self.data:
            return default
        value = self.get(key, str)
        try:
            return kind(value)
        except ValueError:
            raise BadRecord(f"{key} cannot be {quote(value)}") from None

    def part(self, key: str) -> "Fields":
        """An object inside this one; empty if it is absent."""
        return Fields(self.get(key, dict, {}))

    def each(self, key: str, kind: type[T]) -> list[T]:
        """A list of one kind of value; empty if it is absent."""
        values: list[Any] = self.get(key, list, [])
        for value in values:
            if type(value) is not kind:
                raise BadRecord(f"each of {key} must be {_KINDS[kind]}, not {quote(value)}")
        return values


def parse(text: str, newest: int) -> Fields:
    """The JSON object in `text`, if its `format` is no higher than `newest`."""
    return versioned(parse_json(text, WRAPPING), newest)


def versioned(data: object, newest: int) -> Fields:
    version = data.get("format") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        found = "" if version is None else f", but {quote(version)}"
        raise BadRecord(f"it has no format number{found}")
    if version > newest:
        raise NewerFormat(f"it has format {quote(version)}, which needs a newer Quartet")
    return Fields(data)


def parse_json(text: str, wrapping: int = 0) -> object:
    text = text.removeprefix("\ufeff")
    too_deep = BadRecord(f"it has lists or objects over {MOST_DEPTH} deep")
    if not text or text.isspace():
        raise BadRecord("it is empty")
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise BadRecord(f"it is cut short or not JSON at {place}") from None
    except ValueError:
        raise BadRecord("it holds a number of thousands of digits") from None
    except RecursionError:
        raise too_deep from None
    if _is_deeper(data, MOST_DEPTH + wrapping):
        raise too_deep
    return data


def _is_deeper(data: object, depth: int) -> bool:
    """Python can read deeper nesting than it can write back from inside a frame's calls."""
    level = [data] if type(data) in (dict, list) else []
    for _ in range(depth):
        if not level:
            break
        insides: list[Any] = [part.values() if isinstance(part, dict) else part for part in level]
        level = [value for inside in insides for value in inside if type(value) in (dict, list)]
    return bool(level)
