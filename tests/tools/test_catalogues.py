"""The catalogues are whole, current and compiled, and their check sees what is wrong."""

import json
import re

import pytest

from cart.console import language
from tools import catalogues
from tools.build import splash

every_catalogue = pytest.mark.parametrize("code", language.codes()[1:])


@pytest.fixture(scope="module")
def phrases():
    return catalogues.template()


def test_every_catalogue_is_compiled():
    sources = sorted(path.stem for path in language.CATALOGUES.glob("*.po"))
    assert language.codes()[1:] == sources >= ["es", "ja", "zh"]


@every_catalogue
def test_no_entry_is_missing_stale_or_wrong(player, phrases, code):
    catalogue = catalogues.read(code)
    files = [(language.CATALOGUES / f"{code}.{suffix}").read_bytes() for suffix in ("po", "mo")]
    is_current = [*catalogues.updated(catalogue, phrases)] == files
    assert is_current, "run: python -m tools.catalogues"
    assert [*catalogues.faults(catalogue)] == []


@pytest.mark.parametrize(
    ("translation", "fault"),
    [
        ("", "is not translated"),
        ("Juega.", "other placeholders"),
        ("Juega {jugada}.", "other placeholders"),
        ("Juega {move} {.", "other placeholders"),
        ("Juega {move} 오", "no font has"),
    ],
)
def test_a_wrong_entry_is_reported(player, translation, fault):
    catalogue = catalogues.read("es")
    catalogue["Play {move}."].string = translation
    (found,) = catalogues.faults(catalogue)
    assert fault in found


def test_a_phrase_that_has_changed_needs_translating_again(player):
    catalogue, phrases = catalogues.read("es"), catalogues.template()
    del phrases["Follow the dots to a safe mouse"]
    phrases.add("Follow the dots to a safe rat")
    catalogues.updated(catalogue, phrases)
    assert [*catalogues.faults(catalogue)] == ["'Follow the dots to a safe rat' is not translated"]


def test_the_pages_splash_is_in_every_language():
    table = json.loads(splash.table())
    assert len({table[code]["ready"] for code in language.codes()}) == len(language.codes())


def test_no_sentence_has_strayed_from_another_languages_catalogue():
    def sentences(code):
        texts = (str(message.string) for message in catalogues.read(code) if message.id)
        return {text for text in texts if re.search(r"\b[a-z]{2,} [a-z]{2,}\b", text)}

    assert sentences("es") and not sentences("es") & (sentences("ja") | sentences("zh"))
