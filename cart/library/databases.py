"""Reading another database, such as a snapshot or a conflict copy, so that it can be merged."""

from collections.abc import Generator
from contextlib import suppress

from cart.host.store import OtherFile
from cart.library.extra_facts import EXTRA_FACTS, ExtraFacts
from cart.library.merge import Backup, Entry
from cart.library.settings import PICTURE, SETTINGS, plain
from cart.library.summary import ID, Summary, is_of_format_3
from cart.picture import Picture
from cart.rules.document import BadRecord, Fields, parse_json


def as_backup(file: OtherFile) -> Generator[float, None, Backup]:
    """Convert another database's documents to a `Backup` to merge, pausing with the share done.

    Games that an earlier release stored, in format 3, are upgraded on the way.
    """
    documents, games = file.documents, dict[str, Summary]()
    faults = ["one that is damaged" for key in file.lost or () if ID.fullmatch(key)]
    old = {key for key in documents if ID.fullmatch(key) and is_of_format_3(file.summaries[key])}
    wanted = [key for key in (file.summaries if old else documents) if ID.fullmatch(key)]
    for count, key in enumerate(wanted):
        try:
            games[key] = Summary.read(key, parse_json(file.summaries[key]))
        except BadRecord as error:
            faults += [f"game {key}: {error}"] if key in documents else []
        yield count / len(wanted)
    extra_facts = ExtraFacts.parse(documents.get(EXTRA_FACTS))
    if old or (EXTRA_FACTS in documents and is_of_format_3(documents[EXTRA_FACTS].body)):
        from cart.library.old import format3  # Few files need it.

        earlier = format3.Format3Ledger.parse(documents.get(EXTRA_FACTS))
        upgraded, extra_facts = yield from format3.upgrade(list(games.values()), earlier)
        games |= {game.id: game for game in upgraded if game.id in old}
    entries = [
        Entry(games[key], document.body, f"game {key}", is_older=key in file.older)
        for key, document in documents.items()
        if key in games
    ]
    settings, picture = {}, None
    with suppress(KeyError, BadRecord):
        settings = plain(Fields(parse_json(documents[SETTINGS].body)).data)
    with suppress(KeyError, BadRecord):
        picture = Picture.parse(documents[PICTURE].body)
    return Backup(entries, extra_facts, settings, picture, faults)
