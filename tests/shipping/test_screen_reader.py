"""The built page as a screen reader has it: by roles and names alone, and never the canvas."""

import re

import pytest
from playwright.sync_api import expect

from tests.outside import missing
from tests.shipping.site import NO_RUNTIME
from tools.build.runtime import PYODIDE
from tools.chromium import DESKTOP, PHONE, RUNTIME, serve_runtime

pytestmark = pytest.mark.skipif(not RUNTIME, reason=NO_RUNTIME)
AXE = PYODIDE.parent / "axe-core" / "axe.min.js"
KEEP_SPEECH = """
window.heard = [];
addEventListener("DOMContentLoaded", () => {
  const region = document.querySelector("[aria-live]");
  new MutationObserver(() => heard.push(region.textContent)).observe(region, { childList: true });
});"""
# Notes each change of words or of a value on the splash that is not hidden from a screen reader.
KEEP_SPLASH_CHANGES = """
window.changes = [];
new MutationObserver((records) => records.forEach(({target, attributeName}) => {
  if (target.closest?.("#splash") && !target.closest("[aria-hidden]")) {
    changes.push(attributeName ? target.getAttribute(attributeName) : target.textContent);
  }
})).observe(document, {
  subtree: true, childList: true, attributeFilter: ["value", "aria-valuenow"]});"""
PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)


class BlindPlayer:
    """They use the keys, or a phone's screen reader, which turns a double tap into a click."""

    def __init__(self, context, url, has_keys):
        serve_runtime(context)
        context.add_init_script(KEEP_SPEECH)
        self.page, self._has_keys = context.new_page(), has_keys
        self.page.goto(url)
        self._activate(self.page.get_by_role("button").first)
        self.start()

    def start(self, label="Start"):
        self.press(label)
        self.is_on("Quartet")

    def _activate(self, element):
        element.wait_for(timeout=PATIENCE_MS)
        if self._has_keys:
            element.press("Enter")
        else:
            element.dispatch_event("click")

    def button(self, name):
        return self.page.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).last

    def press(self, name, then=""):
        """`then` is the title of the screen that is to follow."""
        self.page.evaluate("heard = []")
        self._activate(self.button(name))
        if then:
            self.is_on(then)

    def cell(self, name):
        return self.page.get_by_role("gridcell", name=re.compile(name))

    def pick(self, name):
        self.page.evaluate("heard = []")
        self._activate(self.cell(name).first)

    def steer(self, way):
        if self._has_keys:
            self.page.evaluate("heard = []")
            self.page.keyboard.press(f"Arrow{way}")
        else:
            self.press(way)

    def is_on(self, title):
        expect(self.page.get_by_role("heading", name=title)).to_be_visible()
        expect(self.page.locator("#mirror :focus")).to_have_count(1)

    def hears(self, pattern):
        """The first thing since the last press that matches."""
        search = "pattern => heard.find(said => new RegExp(pattern).test(said))"
        return self.page.wait_for_function(search, arg=pattern, timeout=PATIENCE_MS).json_value()

    def violations(self):
        if not AXE.exists():
            missing("axe-core is not installed; docs/shipping.md says how")
        self.page.evaluate(AXE.read_text(encoding="utf-8"))
        found = self.page.evaluate("axe.run()")["violations"]
        return [(each["id"], each["nodes"][0]["html"]) for each in found]

    def open_first_stage(self, game):
        self.press("Learn", then="Learn")
        self.press(game)
        expect(self.button(game)).to_have_attribute("aria-pressed", "true")
        self.press("Next up", then="1. ")

    def to_menu(self):
        self.press("Pause", then="Paused")
        self.press("Menu", then="Quartet")


@pytest.fixture(params=["keys", "gestures"])
def reader(request, browser, build):
    has_keys = request.param == "keys"
    with browser.new_context(**(DESKTOP if has_keys else PHONE)) as context:
        yield BlindPlayer(context, (build("web") / "web" / "index.html").as_uri(), has_keys)


def test_the_first_stage_of_each_game_can_be_done_by_ear(reader):
    assert reader.violations() == []
    reader.open_first_stage("2048")
    assert reader.violations() == []
    reader.steer("Left")
    assert "Merged 16 at" in reader.hears("Merged")
    reader.hears("Perfect!")
    reader.to_menu()

    reader.open_first_stage("Snake")
    reader.press("Look around")
    for steps, way in re.findall(
        r"(\d+) (\w+)", re.search("Mouse [^.]+", reader.hears("Mouse"))[0]
    ):
        for _ in range(int(steps)):
            reader.steer(way.title())
            reader.hears("Mouse|Caught")
    reader.hears("Perfect!")
    reader.to_menu()

    reader.open_first_stage("15-puzzle")
    reader.pick(", 5$")
    reader.hears("5 up")
    reader.pick(", 8$")
    reader.hears("Perfect!")
    reader.to_menu()

    reader.open_first_stage("Gomoku")
    reader.press("Hint")
    reader.pick(re.search(r"would play (\w+)", reader.hears("would play"))[1] + ",")
    reader.hears("Well done!")
    assert reader.violations() == []


def test_a_game_of_gomoku_is_played_to_its_end_and_its_lesson_is_answered(reader):
    reader.press("Gomoku", then="Gomoku")
    said = []
    for square in (f"{column}{row}" for row in (1, 15) for column in "ACEGIKMO"):
        reader.pick(f"^{square}, empty")
        said.append(reader.hears(r"White [A-O]\d+"))
        if "makes five" in said[-1]:
            break
    assert re.search("makes (an open|two|a four)", " ".join(said))
    reader.hears("White has five in a row")
    expect(reader.cell("in the five")).to_have_count(5)
    assert reader.violations() == []

    reader.press("Review", then="Review")
    reader.press("See move", then="Lesson")
    stone = re.search(r"^\w+", reader.cell("white, last move").inner_text())[0]
    reader.cell(f"^{stone},").focus()
    reader.press("Read the lines")
    assert "white" in reader.hears(f"{stone}\\. \\w+.*: ")
    reader.press("Show me")
    assert re.search(r"would play [A-O]\d+", reader.hears("would play"))
    assert reader.violations() == []


def test_the_language_changes_and_the_switch_is_remembered(reader):
    assert "screen reader" in reader.page.get_by_role("button").first.inner_text()
    reader.press("Settings", then="Settings")
    reader.press("Language", then="Ajustes")
    expect(reader.page.locator("html")).to_have_attribute("lang", "es")
    reader.hears("Español")
    assert reader.violations() == []
    reader.page.reload()
    reader.start("Empezar")
    expect(reader.button("Aprender")).to_be_visible()


def test_the_splash_tells_of_its_progress_in_quarters_and_not_at_each_percent(browser, build):
    with browser.new_context(**DESKTOP) as context:
        serve_runtime(context)
        context.add_init_script(KEEP_SPLASH_CHANGES)
        (page := context.new_page()).goto((build("web") / "web" / "index.html").as_uri())
        expect(page.get_by_role("status").first).to_contain_text("Tap", timeout=3 * PATIENCE_MS)
        told = [words for words in page.evaluate("changes") if re.search(r"\d", words)]
    assert told[-1] == "75"
    assert told == [quarter for quarter in ("0", "25", "50", "75") if quarter in told]
