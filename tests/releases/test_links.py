"""Links that are made today, in Markdown and in the releases' readers."""

import base64
import json
import zlib

import pytest

from cart.rules import Gomoku, dumps
from cart.sharing import link, read
from tests.releases import FORMATS, checked_out, run_script


def links(version):
    """By seed."""
    return {seed: link.fragment(dumps(Gomoku(seed=seed)), version) for seed in range(3000)}


def is_lengthened(fragment, version):
    """Whether it is whole without its last two letters, and would then end on `_` or `-`."""
    code = fragment[4:-2]
    if code[-1] not in "_-" or len(code) % 4:
        return False
    inflater = zlib.decompressobj(zdict=link.DICTIONARIES[version])
    inflater.decompress(base64.urlsafe_b64decode(code))
    return inflater.eof


@pytest.mark.parametrize("version", link.DICTIONARIES)
def test_no_link_ends_on_what_markdown_cuts_off(version):
    for seed, fragment in links(version).items():
        assert fragment[-1] not in "_-"
        assert read(fragment).seed == seed


@pytest.mark.parametrize("commit", FORMATS.values())
def test_a_release_reads_a_lengthened_link(commit, tmp_path):
    release = checked_out(commit, tmp_path)
    for version in "12" if commit == FORMATS[3] else "1":  # Turns by link came with format 3.
        longer = {seed: f for seed, f in links(version).items() if is_lengthened(f, version)}
        assert longer
        assert json.loads(run_script(release, "read_links.py", *longer.values())) == list(longer)
