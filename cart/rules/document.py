"""Reading what was stored or shared: bytes to text, text to JSON, and JSON to checked values."""

import json
from enum import Enum
from typing import Any, TypeVar

from cart.rules.game import quote

T = TypeVar("T")
E = TypeVar("E", bound=Enum)

MOST_DEPTH = 100  # Of lists and objects, one inside another.
WRAPPING = 4  # The levels that a stored document or a backup may add around a record.
TOO_DEEP = f"it has lists or objects over {MOST_DEPTH} deep"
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
    """Decode bytes as UTF-8, 16 or 32, whichever they look like.

    A byte that does not fit becomes U+FFFD, which no reader takes for a move.
    """
    return data.decode(json.detect_encoding(data), "replace")


def checked(value: object, kind: type[T], name: str) -> T:
    """Return `value` if its type is exactly `kind`, or raise a `BadRecord` about `name`."""
    if type(value) is not kind:
        raise BadRecord(f"{name} must be {_KINDS[kind]}, not {quote(value)}")
    return value


def count(value: object, name: str) -> int:
    """Return `value` if it is a whole number, 0 or more, or raise a `BadRecord` about `name`."""
    if not 0 <= (number := checked(value, int, name)) <= LARGEST_COUNT:
        raise BadRecord(f"{name} must be 0 or more, with {MOST_DIGITS} digits at most")
    return number


def member(value: object, kind: type[E], name: str) -> E:
    """The member of the enum `kind` that has `value`. Else it raises a `BadRecord` about `name`."""
    try:
        return kind(value)
    except ValueError:
        raise BadRecord(f"{name} cannot be {quote(value)}") from None


class Fields:
    """A JSON object whose values are checked as they are taken. A wrong one raises `BadRecord`."""

    def __init__(self, data: object) -> None:
        if not isinstance(data, dict):
            raise BadRecord(f"{quote(data)} stands where an object belongs")
        self.data: dict[str, Any] = data

    def __contains__(self, key: str) -> bool:
        return key in self.data

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        """The value at `key`, checked to be a `kind`. It may be absent only with a `default`."""
        if key not in self.data and default is None:
            raise BadRecord(f"it has no {key}")
        return checked(self.data.get(key, default), kind, key)

    def flag(self, key: str) -> bool:
        """The true or false value of `key`; False if it is absent."""
        return self.get(key, bool, False)

    def count(self, key: str, default: int | None = None) -> int:
        """The whole number at `key`, 0 or more. It may be absent only if there is a `default`."""
        return count(self.get(key, int, default), key)

    def part(self, key: str) -> "Fields":
        """The object at `key`, as `Fields`; an empty one if it is absent."""
        return Fields(self.get(key, dict, {}))

    def each(self, key: str, kind: type[T]) -> list[T]:
        """The list at `key`, whose values must all be of the type `kind`; empty if it is absent."""
        return [checked(value, kind, f"each of {key}") for value in self.get(key, list, [])]


def parse(text: str, newest: int) -> Fields:
    """Parse a JSON object whose `format` is no higher than `newest`, or raise `BadRecord`."""
    return versioned(parse_json(text, WRAPPING), newest)


def versioned(data: object, newest: int) -> Fields:
    """Check that parsed JSON is an object whose `format` is from 1 to `newest`, and return it.

    Raises `NewerFormat` if the number is higher, and else `BadRecord`.
    """
    version = data.get("format") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        found = "" if version is None else f", but {quote(version)}"
        raise BadRecord(f"it has no format number{found}")
    if version > newest:
        raise NewerFormat(f"it has format {quote(version)}, which needs a newer Quartet")
    return Fields(data)


def parse_json(text: str, wrapping: int = 0) -> object:
    """Parse JSON that may be damaged or hostile, raising only `BadRecord`.

    It may be nested `wrapping` levels deeper than `MOST_DEPTH`.
    """
    text = text.removeprefix("\ufeff")
    if not text or text.isspace():
        raise BadRecord("it is empty")
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise BadRecord(f"it is cut short or not JSON at {place}") from None
    except ValueError:
        raise BadRecord("it holds a number of thousands of digits") from None
    except MemoryError:
        raise BadRecord("it is too large for this device's memory") from None
    except RecursionError:
        raise BadRecord(TOO_DEEP) from None
    if brackets(text) > MOST_DEPTH and _is_deeper(data, MOST_DEPTH + wrapping):
        raise BadRecord(TOO_DEEP)
    return data


def brackets(text: str) -> int:
    """Count the opening brackets in JSON text: a quick upper bound on its lists and objects."""
    return text.count("{") + text.count("[")


def _is_deeper(data: object, depth: int) -> bool:
    """Whether `data` has lists or objects nested more than `depth` deep.

    Such data is refused, since Python can read deeper nesting than it can write back.
    """
    level = [data] if type(data) in (dict, list) else []
    for _ in range(depth):
        if not level:
            break
        insides: list[Any] = [part.values() if isinstance(part, dict) else part for part in level]
        level = [value for inside in insides for value in inside if type(value) in (dict, list)]
    return bool(level)
