"""The page at rest, when it shows no frames to spare the battery."""

import pytest

from tests.shipping.site import NO_RUNTIME
from tests.window import eventually
from tools.bench.browser_rest import PRESSES
from tools.chromium import COUNT_SHOWN, PHONE, PLUG_IN_PAD, RUNTIME, SMALL, Tab, serve_runtime

pytestmark = pytest.mark.skipif(not RUNTIME, reason=NO_RUNTIME)
CURSOR = "str(app.shell.top.table.cursor.cell)"
# The number of Pyxel's frames from a press to the one that shows the cursor elsewhere.
NOTE_ANSWER = f"""import js
def note(cell={CURSOR}, before=js.shownFrames):
    if {CURSOR} != cell:
        js.onShown, js.answeredIn = None, js.shownFrames - before
js.answeredIn, js.onShown = 0, __import__("pyodide.ffi").ffi.create_proxy(note)"""


@pytest.fixture(scope="module")
def thinker(browser, build):
    with browser.new_context(**PHONE | SMALL | {"device_scale_factor": 1}) as context:
        serve_runtime(context)
        context.add_init_script(COUNT_SHOWN)
        tab = Tab(context, (build("web") / "web" / "index.html").as_uri(), touch=True)
        tab.press("Gomoku")
        tab.page.evaluate(PLUG_IN_PAD)
        yield tab


@pytest.fixture
def tab(thinker):
    """A player who has been thinking about a move of Gomoku for some time."""
    thinker.wait_for_rest()
    yield thinker
    assert thinker.errors == []


def shown(tab):
    return tab.page.evaluate("shownFrames")


@pytest.mark.parametrize("device", PRESSES)
def test_the_first_frame_after_a_press_shows_its_answer(tab, device):
    tab.python(NOTE_ANSWER)
    tab.page.evaluate(PRESSES[device])
    answered_in = eventually(lambda: tab.page.evaluate("answeredIn"))
    tab.page.evaluate("hold(15, false)")
    assert answered_in == 1


def test_the_music_plays_on(tab):
    before, place = shown(tab), "str(__import__('pyxel').play_pos(0))"
    places = set()
    eventually(lambda: places.add(tab.python(place)) or len(places) > 3)
    assert shown(tab) == before


def test_a_notice_is_shown_and_then_goes_with_no_press(tab):
    before = shown(tab)
    tab.python("app.shell.notices.post('Something to be read, which takes a few seconds.')")
    eventually(lambda: shown(tab) > before)
    tab.wait_for_rest()
    eventually(lambda: not tab.python("bool(app.shell.notices.waiting)"), seconds=60)


def test_a_screen_reader_hears_of_a_notice_that_comes_while_the_page_rests(tab):
    tab.page.evaluate("reader.click()")
    tab.wait_for_rest()
    tab.python("app.shell.notices.post('News.')")
    tab.page.wait_for_function("speech.innerText == 'News.'")
    tab.page.evaluate("reader.click()")
    eventually(lambda: not tab.python("bool(app.shell.notices.waiting)"))


def test_a_change_is_saved(tab):
    before = shown(tab)
    tab.python("app.shell.settings.values['pace'] = 'turbo'")
    tab.page.wait_for_function("quartetStore.get('settings').includes('turbo')")
    assert shown(tab) == before


def test_work_that_changes_no_pixel_gets_every_frame(tab):
    tab.python("app.shell.top.update = lambda: app.shell.budget.spend(iter(int, 1), int)")
    with pytest.raises(TimeoutError):
        tab.wait_for_rest(frames=240)
    tab.python("del app.shell.top.update")


def test_the_other_screens_are_made_ready_at_rest_and_not_during_play(tab):
    steps_left = "warm_up._left.__length_hint__()"
    tab.page.evaluate("window.stirring = setInterval(() => document.body.click(), 100)")
    tab.page.evaluate("document.body.click()")
    tab.python("from cart import warm_up; warm_up._left = iter([True] * 20)")
    tab.frames(30)
    assert tab.python(steps_left) == 20
    tab.page.evaluate("clearInterval(stirring)")
    eventually(lambda: tab.python(steps_left) == 0)


def test_a_new_size_is_drawn(tab):
    before = shown(tab)
    tab.page.set_viewport_size({"width": 250, "height": 330})
    eventually(lambda: shown(tab) > before)


def test_the_opponent_answers_and_what_moves_never_rests(tab):
    tab.keys("Enter")
    eventually(lambda: len(tab.moves().split()) >= 2)
    tab.keys("h")  # The hint's diamond pulses.
    eventually(lambda: tab.python("app.shell.top.table.hint is not None"))
    with pytest.raises(TimeoutError):
        tab.wait_for_rest(frames=240)
    tab.keys("Enter")
