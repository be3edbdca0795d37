"""Gomoku and renju games in renju.net's XML, .rif."""

import re
from xml.parsers import expat

from cart.rules.document import MOST_DEPTH, BadRecord
from cart.rules.record import Record
from cart.sharing.movelist import line_of
from cart.sharing.stones import gomoku_record, rule_named

RULES_BY_CATEGORY = {"1": "renju", "2": "exact"}


class _Database:
    """Collects the rules, and the first game that has moves, as the parser meets them."""

    def __init__(self) -> None:
        self.rules: dict[str, str | None] = {}
        self.rule_id = ""
        self.moves = ""
        self._path: list[str] = []
        self._pieces: list[str] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        """Handle an opening tag, for the XML parser: note a rule, or which rule the game has."""
        self._path.append(tag)
        if len(self._path) > MOST_DEPTH:
            raise BadRecord(f"it has XML elements over {MOST_DEPTH} deep")
        if self._path[-2:] == ["rules", "rule"] and "id" in attributes:
            self.rules[attributes["id"]] = _rule(attributes)
        elif tag == "game" and not self.moves:
            self.rule_id = attributes.get("rule", "")

    def text(self, piece: str) -> None:
        """Handle text, for the XML parser: keep it if it is the moves of the first game."""
        if self._path[-2:] == ["game", "move"] and not self.moves:
            self._pieces.append(piece)

    def end(self, tag: str) -> None:
        """Handle a closing tag, for the XML parser: at a game's end, keep its moves if first."""
        self._path.pop()
        if tag == "move":
            self._pieces.append(" ")
        elif tag == "game" and not self.moves:
            self.moves, self._pieces = "".join(self._pieces).strip(), []


def _rule(attributes: dict[str, str]) -> str | None:
    """Quartet's rule for a .rif file's `<rule>` element with these attributes; None if unknown.

    Most names are those of an opening rule, and then the category says if the game is renju.
    """
    name = attributes.get("name", "")
    if "gomoku" in name.lower():
        return "freestyle" if rule_named(name) == "freestyle" else "exact"
    return rule_named(name) or RULES_BY_CATEGORY.get(attributes.get("category", ""))


def _refuse_definitions(name: str, system: str | None, public: str | None, has_own: bool) -> None:
    """Raise `BadRecord` if an XML document type has definitions of its own.

    The parser calls it. A few nested entities can stand for gigabytes of text, and no .rif file
    needs one.
    """
    if has_own:
        raise BadRecord("it defines XML entities or types of its own, which Quartet does not read")


def is_rif(text: str) -> bool:
    """Whether `text` looks like renju.net's XML, a .rif file."""
    return text.startswith("<") and bool(re.search(r"<(games|move)[\s/>]", text))


def read_rif(text: str) -> Record:
    """Read the first game that has moves in a .rif file. Raises `BadRecord`."""
    database, parser = _Database(), expat.ParserCreate()
    parser.StartDoctypeDeclHandler = _refuse_definitions
    parser.StartElementHandler = database.start
    parser.CharacterDataHandler = database.text
    parser.EndElementHandler = database.end
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        raise BadRecord(f"line {error.lineno}: it is cut short or not XML") from None
    if not database.moves:
        raise BadRecord("this .rif file has no game with moves")
    return gomoku_record(line_of(database.moves), rule=database.rules.get(database.rule_id))
