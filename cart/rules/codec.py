"""Named tuples to JSON and back, as their annotations describe them.

A field at its default is left out, and a key that is no field is ignored. An `int` is a count.
`Annotated[str, check]` is a value that `check(value, name)` reads, for what a type cannot say.
"""

from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache
from typing import Annotated, Any, NamedTuple, TypeVar, cast, get_args, get_origin, get_type_hints

from cart.rules.document import BadRecord, checked, count, member
from cart.rules.game import quote

T = TypeVar("T")


def to_json(value: Any) -> dict[str, Any]:
    """Convert a named tuple to a dict for `json.dumps`, leaving out fields at their defaults."""
    return cast(dict[str, Any], _codec(value.__class__).write(value))


def from_json(kind: type[T], data: object) -> T:
    """Make a named tuple of the class `kind` from parsed JSON, checking each field.

    Raises `BadRecord`, which names the value that is wrong.
    """
    return cast(T, _codec(cast(Any, kind)).read(data, "it"))


def salvage(kind: type[T], data: Mapping[str, Any]) -> T:
    """Make a named tuple of the class `kind` from parsed JSON, ignoring any value that is wrong.

    Every field of `kind` must have a default, which takes such a value's place.
    """

    def is_readable(key: str) -> bool:
        """Whether the value at `key` is one that `kind` accepts."""
        try:
            from_json(kind, {key: data[key]})
        except BadRecord:
            return False
        return True

    return from_json(kind, {key: data[key] for key in data if is_readable(key)})


class _Codec(NamedTuple):
    """The two functions that convert values of one type from and to JSON."""

    read: Callable[[Any, str], Any]  # Takes a value, and what to call it in an error.
    write: Callable[[Any], Any] = lambda value: value


@cache
def _codec(kind: Any) -> _Codec:
    """Build the codec for the type annotation `kind`."""
    outer, inner = get_origin(kind), get_args(kind)
    if outer is Annotated:
        return _Codec(inner[1])
    if outer is Mapping:
        return _mapping(_codec(inner[1]))
    if outer is tuple and inner[-1] is not ...:
        return _fixed_tuple([_codec(each) for each in inner])
    if outer in (tuple, frozenset):
        return _collection(outer, _codec(inner[0]))
    if type(None) in inner:
        return _codec(inner[0])  # Such a field has None as its default, which is never written.
    if outer:
        return _one_of(inner)
    if kind is int:
        return _Codec(count)
    if issubclass(kind, Enum):
        return _Codec(lambda value, name: member(value, kind, name), lambda value: value.value)
    if issubclass(kind, tuple):
        return _named_tuple(kind)
    return _Codec(lambda value, name: checked(value, kind, name))


def _mapping(each: _Codec) -> _Codec:
    """The codec of a mapping with text keys, whose values are converted by `each`."""

    def read(data: Any, name: str) -> dict[str, Any]:
        """Check that `data` is a JSON object, and read each of its values."""
        return {key: each.read(value, key) for key, value in checked(data, dict, name).items()}

    return _Codec(read, lambda values: {key: each.write(values[key]) for key in values})


def _collection(kind: Any, each: _Codec) -> _Codec:
    """The codec of a tuple or frozenset, as a JSON list whose items are converted by `each`."""

    def read(data: Any, name: str) -> Any:
        """Check that `data` is a JSON list, and read each of its items."""
        return kind(each.read(value, f"each of {name}") for value in checked(data, list, name))

    in_order = list if kind is tuple else sorted
    return _Codec(read, lambda values: in_order(map(each.write, values)))


def _fixed_tuple(codecs: list[_Codec]) -> _Codec:
    """The codec of a tuple of fixed length, as a JSON list, with one of `codecs` for each place."""

    def read(data: Any, name: str) -> tuple[Any, ...]:
        """Check that `data` is a JSON list of the right length, and read each of its items."""
        if len(checked(data, list, name)) != len(codecs):
            raise BadRecord(f"{name} must have {len(codecs)} values, not {len(data)}")
        return tuple(each.read(value, f"a value in {name}") for each, value in zip(codecs, data))

    return _Codec(read, lambda values: [each.write(value) for each, value in zip(codecs, values)])


def _named_tuple(kind: Any) -> _Codec:
    """The codec of a named tuple, as a JSON object without the fields at their defaults."""
    hints, defaults = get_type_hints(kind, include_extras=True), kind._field_defaults
    codecs = {key: _codec(hint) for key, hint in hints.items()}
    needed = [key for key in codecs if key not in defaults]

    def read(data: Any, name: str) -> Any:
        """Make the named tuple from the JSON object `data`, ignoring keys that are no fields."""
        checked(data, dict, name)
        for key in needed:
            if key not in data:
                raise BadRecord(f"{name} has no {key}")
        return kind(**{key: codecs[key].read(data[key], key) for key in data if key in codecs})

    def write(values: Any) -> dict[str, Any]:
        """The named tuple `values` as a dict, without the fields that are at their defaults."""
        return {
            key: codecs[key].write(value)
            for key, value in zip(codecs, values)
            if key in needed or value != defaults[key]
        }

    return _Codec(read, write)


def _one_of(kinds: tuple[Any, ...]) -> _Codec:
    """The codec of a union whose `kinds` are one enum and then some named tuples.

    The enum is written as its value, and a named tuple under its name, as in `{"daily": {...}}`.
    """
    enum, *others = kinds
    tuples = {kind.__name__.lower(): _codec(kind) for kind in others}

    def read(data: Any, name: str) -> Any:
        """Read `data` as the enum's value, or as an object whose one key names a named tuple."""
        if not isinstance(data, dict):
            return member(data, enum, name)
        if len(data) != 1 or (tag := next(iter(data))) not in tuples:
            raise BadRecord(f"{name} cannot be {quote(data)}")
        return tuples[tag].read(data[tag], tag)

    def write(value: Any) -> Any:
        """Write an enum as its value, and a named tuple as an object under its class's name."""
        tag = type(value).__name__.lower()
        return {tag: tuples[tag].write(value)} if tag in tuples else value.value

    return _Codec(read, write)
