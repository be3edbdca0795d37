"""What people have written about a game. It is text, and is only ever shown or written out."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated, NamedTuple

from cart.rules.codec import salvage, to_json
from cart.rules.document import checked
from cart.rules.record import Record

COMMENTARY = "commentary"  # Its key in a record, beside the record's own.


def _read_text(value: object, name: str) -> str:
    """Check that the JSON field `name` holds text, and return it fit to be written to a file.

    JSON can hold half of a surrogate pair, which UTF-8 cannot. That becomes a question mark.
    """
    return checked(value, str, name).encode(errors="replace").decode()


Text = Annotated[str, _read_text]


class Commentary(NamedTuple):
    """The facts about a game and the comments on its moves, as a file such as an .sgf has them."""

    about: Mapping[str, Text] = {}  # The players, the date and so on, by their names in SGF.
    comments: Mapping[str, Text] = {}  # By the moves that lead to each, such as "h8 i9".

    @classmethod
    def of(cls, record: Record) -> "Commentary":
        """The commentary that `record` carries; an empty one if it has none."""
        data = record.unknown.get(COMMENTARY)
        return salvage(cls, data) if isinstance(data, dict) else cls()

    def added_to(self, record: Record) -> Record:
        """`record` with this commentary in it."""
        data = to_json(self)
        return replace(record, unknown=record.unknown | {COMMENTARY: data}) if data else record

    def at(self, moves: Sequence[str]) -> str:
        """The comment on the position after `moves`; "" if there is none."""
        return self.comments.get(" ".join(moves), "")

    def along(self, lines: Sequence[Sequence[str]]) -> "Commentary":
        """This commentary without the comments on positions that none of `lines` reaches."""
        if not self.comments:
            return self
        reached = beginnings(lines)
        return self._replace(comments={k: v for k, v in self.comments.items() if k in reached})

    def after(self, moves: Sequence[str]) -> "Commentary":
        """The comments from the position after `moves` on, for a game that starts there."""
        start = re.compile(re.escape(" ".join(moves)) + (r"(?: |\Z)" if moves else ""))
        found = ((start.match(path), path) for path in self.comments)
        return Commentary({}, {path[m.end() :]: self.comments[path] for m, path in found if m})


def beginnings(lines: Sequence[Sequence[str]]) -> set[str]:
    """Every beginning of each of `lines`, the empty one included, as moves joined by spaces."""
    found = {""}
    for line in lines:
        for length in range(len(line), 0, -1):
            if (path := " ".join(line[:length])) in found:
                break
            found.add(path)
    return found
