"""Keep the catalogues current: `python -m tools.catalogues [NEW_LANGUAGE]`.

It gathers every phrase, brings each cart/locale/*.po up to date, compiles it, and lists what a
translator has still to do.
"""

import argparse
import ast
import io
import sys
import tomllib
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

from babel import UnknownLocaleError
from babel.messages import Catalog, Message, mofile, pofile

from cart.console import fonts
from cart.console.language import CATALOGUES
from cart.rules.phrase import FIELD
from cart.stages.reading import CONTENT
from tools import ROOT

FOR_TRANSLATORS = "# Translators: "
STAGE_PARTS = {
    "title": "A stage's title. It has 124 pixels, less its number.",
    "text": "What the stage teaches, in two lines of 236 pixels.",
    "branch": "The name of a side path of stages.",
}


def _text(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def _in_source(path: Path) -> Iterator[Message]:
    """Each has the file's job as a comment, and any comment for translators just above it."""
    source = path.read_text(encoding="utf-8")
    tree, lines = ast.parse(source), source.splitlines()
    job = (ast.get_docstring(tree) or "").partition("\n")[0]
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    contexts = {
        call.func.value: _text(call.args[0])
        for call in calls
        if isinstance(call.func, ast.Attribute) and call.func.attr == "meaning"
    }
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if getattr(call.func, "id", "") != "Phrase":
            continue
        if not (forms := tuple(filter(None, map(_text, call.args)))):
            continue
        above = takewhile(lambda line: "# " in line, reversed(lines[: call.lineno - 1]))
        notes = [line.partition(FOR_TRANSLATORS)[2] for line in above if FOR_TRANSLATORS in line]
        place = [(path.relative_to(ROOT).as_posix(), 0)]
        key = forms if forms[1:] else forms[0]
        yield Message(key, None, place, (), notes or [job], context=contexts.get(call))


def _in_stages(path: Path) -> Iterator[Message]:
    place = [(path.relative_to(ROOT).as_posix(), 0)]
    for stage in tomllib.loads(path.read_text(encoding="utf-8")).values():
        for part, comment in STAGE_PARTS.items():
            if words := stage.get(part):
                yield Message(
                    "\n".join(words) if part == "text" else words, None, place, (), [comment]
                )


def template() -> Catalog:
    """Every phrase that is more than its placeholders."""
    sources = [*sorted((ROOT / "cart").rglob("*.py")), ROOT / "tools" / "build" / "splash.py"]
    messages = [message for path in sources for message in _in_source(path)]
    messages += [message for path in sorted(CONTENT.glob("*.toml")) for message in _in_stages(path)]
    found = Catalog(fuzzy=False)
    for message in messages:
        if not FIELD.fullmatch(first := _forms(message.id)[0]):
            if (known := found.get(first, message.context)) and known.id != message.id:
                raise ValueError(f"{first!r} has two plurals: give one of them a meaning")
            found[message.id] = message
    return found


def _forms(text: object) -> list[str]:
    return [*text] if isinstance(text, tuple | list) else [str(text or "")]


def read(code: str) -> Catalog:
    with (CATALOGUES / f"{code}.po").open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def updated(catalogue: Catalog, phrases: Catalog) -> tuple[bytes, bytes]:
    """Its .po and its .mo. The translation of a phrase that has changed is kept, marked fuzzy."""
    catalogue.update(phrases, update_creation_date=False)
    for message in catalogue:
        message.flags &= {"fuzzy"}  # Babel would take the placeholders for Python's own.
    text, compiled = io.BytesIO(), io.BytesIO()
    pofile.write_po(text, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    mofile.write_mo(compiled, pofile.read_po(io.BytesIO(text.getvalue())))
    return text.getvalue(), compiled.getvalue()


def faults(catalogue: Catalog) -> Iterator[str]:
    for message in catalogue:
        if not message.id:
            continue
        english, forms = _forms(message.id), _forms(message.string)
        fields = [{field[1] for field in FIELD.finditer(text)} for text in english]
        for number, form in enumerate(forms, 1):
            has, is_last = {field[1] for field in FIELD.finditer(form)}, number == len(forms)
            # The form for one may do without what only the English plural has, and its count.
            needed = fields[-1] if is_last else fields[0] & fields[-1] - {"count"}
            if not form or message.fuzzy:
                yield f"{english[0]!r} is not translated"
            elif not needed <= has <= fields[0] | fields[-1] or set(FIELD.sub("", form)) & set(
                "{}"
            ):
                yield f"{english[0]!r} has other placeholders than {form!r}"
            for char in sorted(set(form) - {"\n"}):
                if fonts.drawable(char) != char:
                    yield f"{english[0]!r}: no font has {char!r}; draw it in art/fonts"


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.catalogues", description=__doc__)
    parser.add_argument("new", nargs="?", metavar="NEW_LANGUAGE", help="such as fr or pt_BR")
    new, phrases, found = parser.parse_args().new, template(), []
    catalogues = {path.stem: read(path.stem) for path in sorted(CATALOGUES.glob("*.po"))}
    if new and new not in catalogues:
        try:
            catalogues[new] = Catalog(new, project="Quartet", version="", fuzzy=False)
            catalogues[
                new
            ].header_comment = "# Quartet. docs/languages.md says how to translate it."
            if not catalogues[new].locale:
                raise UnknownLocaleError(new)
        except (UnknownLocaleError, ValueError):
            parser.error(f"{new!r} is not the code of a language")
    for code, catalogue in catalogues.items():
        for suffix, data in zip(("po", "mo"), updated(catalogue, phrases)):
            (CATALOGUES / f"{code}.{suffix}").write_bytes(data)
        found += [f"{code}.po: {fault}" for fault in faults(catalogue)]
    sys.exit("\n".join(found) or 0)


if __name__ == "__main__":
    main()
