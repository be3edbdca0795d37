import doctest
import json
import re

from cart.rules import loads
from cart.rules.record import Record
from cart.stages import links
from tests.outside import ROOT

PAGES = [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]


def test_the_interfaces_examples_run():
    result = doctest.testfile(
        str(ROOT / "docs/interface.md"), module_relative=False, encoding="utf-8"
    )
    assert (result.failed, result.attempted > 8) == (0, True)


def test_the_example_records_load():
    game, puzzle = re.findall(
        r"```json(.*?)```", (ROOT / "docs/formats.md").read_text("utf-8"), re.DOTALL
    )
    assert loads(game).moves == ["L", "D"]
    assert links.puzzle_in(Record.read(json.loads(puzzle))).goal.words == "Get 7 and 8 home"


def test_every_link_between_pages_leads_somewhere():
    for page in PAGES:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), (page.name, target)
