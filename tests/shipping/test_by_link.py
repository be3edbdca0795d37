"""A game by link between two browser profiles, and Paste by touch."""

from tests.shipping.offline import go_offline, restart, wait_until_kept
from tests.shipping.site import Site
from tests.window import eventually
from tools.chromium import PHONE, Tab, profile

CLIPBOARD = ["clipboard-read", "clipboard-write"]
CAN_SEND = "any(b.label == 'Send' and b.enabled for b in app.shell.top.panel.buttons)"
GAMES = (
    "str([(g.length, g.result.verdict.value) for g in app.shell.library.past.history('gomoku')])"
)


def move_and_send(tab, square):
    """Returns the message."""
    place = f"list(app.shell.top.table.view._pixel({square!r}))"
    x, y = tab.page.evaluate(f"JSON.parse(pyxelContext.pyodide.runPython(`str({place})`))")
    tab.tap(x, y)
    tab.tap(x, y)
    eventually(lambda: tab.python(CAN_SEND), seconds=60)
    tab.press("Send")
    eventually(lambda: tab.python("app.shell.top._words"))
    tab.press("Back")
    return tab.page.evaluate("navigator.clipboard.readText()")


def test_two_profiles_play_to_the_end_in_open_pages_and_offline(browser, own_site, tmp_path):
    device = PHONE | {"permissions": CLIPBOARD, "device_scale_factor": 1}
    with (
        profile(browser.browser_type, tmp_path / "ann", device) as first,
        profile(browser.browser_type, tmp_path / "ben", device) as second,
    ):
        with Site(own_site) as site:
            ann = Tab(first, site.url, touch=True)
            ann.press("Gomoku", "Opponent", "Friend by link")
            ben = Tab(second, move_and_send(ann, "h8").split()[-1], touch=True)
            wait_until_kept(ben)
        go_offline(ben)
        for number, square in enumerate(["a1", "i8", "a3", "j8", "a5", "k8", "a7", "l8"]):
            sender, receiver = (ann, ben) if number % 2 else (ben, ann)
            message = move_and_send(sender, square)
            if number == 2:
                receiver.page.evaluate("t => navigator.clipboard.writeText(t)", f"{message} Go on!")
                receiver.press("Paste")
            elif number == 3:  # The link starts the page, with no server.
                receiver.page.goto("about:blank")
                receiver.page.goto(message.split()[-1])
                receiver.start()
            else:
                receiver.page.goto(message.split()[-1])
            eventually(lambda r=receiver, s=square: r.moves().endswith(s))
        restart(ben)
        eventually(lambda: ben.python(GAMES) == "[(9, 'lost')]")
        assert (ann.python(GAMES), ann.errors) == ("[(9, 'won')]", [])


def test_where_the_clipboard_is_refused_paste_gives_a_field(browser, own_site):
    with browser.new_context(**PHONE) as context, Site(own_site) as site:
        tab = Tab(context, site.url, touch=True)
        tab.page.on("dialog", lambda dialog: dialog.accept("h8 i9"))
        tab.press("History", "Open", "Paste")
        eventually(lambda: tab.moves() == "h8 i9")


def test_a_tab_that_comes_back_shows_what_another_has_sent(browser, own_site):
    device = PHONE | {"permissions": CLIPBOARD, "device_scale_factor": 1}
    with browser.new_context(**device) as context, Site(own_site) as site:
        first = Tab(context, site.url, touch=True)
        first.press("Gomoku", "Opponent", "Friend by link")
        link = move_and_send(first, "h8").split()[-1]
        eventually(lambda: first.python("app.shell.library.is_saved"))
        second = Tab(context, link, touch=True)
        eventually(lambda: second.moves() == "h8")
        second.press("Pause", "Resign", "Resign")
        eventually(lambda: second.python("app.shell.library.is_saved"))
        second.page.close()
        first.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        eventually(lambda: first.python("app.shell.top.session.is_over"))
        assert first.python(GAMES) == "[(1, 'lost')]"
