"""The site with its service worker, in Chromium."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from cart.host.store import FORMAT
from tests.releases import FORMATS, checked_out
from tests.shipping.offline import go_offline, restart, wait_until_kept
from tests.shipping.site import MOVES, Site
from tools.build import cart, web
from tools.build.runtime import PYODIDE
from tools.chromium import DESKTOP, NETWORK, RUNTIME, Tab, serve_runtime

WATCH = """
    window.shown = [];
    new MutationObserver(() => shown.push(document.getElementById("progress")?.value ?? 1))
        .observe(document, {subtree: true, childList: true});
"""


def test_the_site_asks_no_other_host_and_after_one_visit_needs_no_network(browser, own_site):
    with browser.new_context(**DESKTOP) as context:
        asked = []
        context.on("request", lambda request: asked.append(request.url))
        context.add_init_script(WATCH)
        with Site(own_site) as site:
            tab = Tab(context, site.url)
            shown = [share for share in tab.page.evaluate("shown") if share < 1]
            wait_until_kept(tab)
            cdp = context.new_cdp_session(tab.page)
            faults = {
                e["errorId"]
                for e in cdp.send("Page.getInstallabilityErrors")["installabilityErrors"]
            }
        assert (shown == sorted(shown), len(set(shown)) > 3, shown[-1] > 0.8) == (True, True, True)
        assert faults <= {"in-incognito"}
        tab.press("2048")
        tab.keys("ArrowLeft ArrowDown")
        moves = tab.python(MOVES)
        go_offline(tab)
        restart(tab)
        tab.press("2048")
        assert (tab.python(MOVES), tab.errors) == (moves, [])
        assert (len(asked) > 20, [url for url in asked if NETWORK.match(url)]) == (True, [])


def test_a_site_that_takes_its_runtime_from_elsewhere_keeps_that_too(browser, build, own_site):
    with browser.new_context(**DESKTOP) as context:
        serve_runtime(context)
        with Site(build("web") / "web") as site:
            wait_until_kept(tab := Tab(context, site.url))
        context.unroute(NETWORK)
        context.route(NETWORK, lambda route: route.abort())
        go_offline(tab)
        restart(tab)
        assert tab.errors == []


def test_a_new_build_comes_whole_at_the_next_start_and_not_before(
    browser, own_site, tmp_path, monkeypatch
):
    def version(tab):
        return tab.python("import cart; cart.__version__")

    stage, folder = cart.stage, shutil.copytree(own_site, tmp_path / "web")
    with browser.new_context(**DESKTOP) as context:
        with Site(folder) as site:
            wait_until_kept(tab := Tab(context, site.url))
            tab.press("2048")
            tab.keys("ArrowLeft ArrowDown")
            old, moves = version(tab), tab.python(MOVES)

            def stage_another(into, *more):
                stage(into, *more)
                (into / "cart/__init__.py").write_text("__version__ = 'next'")

            monkeypatch.setattr(cart, "stage", stage_another)
            web.build(tmp_path, Path(RUNTIME))
            tab.page.evaluate(
                "navigator.serviceWorker.getRegistration().then(r => r.update()).then(() => 0)"
            )
            tab.frames(120)
            assert (version(tab), tab.python(MOVES)) == (old, moves)
            restart(tab)
            assert version(tab) == "next"
            wait_until_kept(tab)
        go_offline(tab)
        restart(tab)
        tab.press("2048")
        assert (version(tab), tab.python(MOVES), tab.errors) == ("next", moves, [])


@pytest.mark.parametrize("version", [2, 3])
def test_an_upgrade_that_is_closed_at_once_starts_offline_with_its_games(
    browser, own_site, tmp_path, version
):
    release = checked_out(FORMATS[version], tmp_path / "release")
    command = [sys.executable, "-m", "tools.build", "web", "--runtime", RUNTIME, "--dist", tmp_path]
    subprocess.run(command, cwd=release, env=os.environ | {"PYODIDE_DIR": str(PYODIDE)}, check=True)
    with browser.new_context(**DESKTOP) as context:
        with Site(tmp_path / "web") as site:
            wait_until_kept(tab := Tab(context, site.url))
            tab.keys("Enter")
            tab.frames(60)
            tab.keys("ArrowLeft ArrowDown ArrowRight")
            tab.frames(60)
            tab.page.close()
            shutil.copytree(own_site, tmp_path / "web", dirs_exist_ok=True)
            tab = Tab(context, site.url)
            go_offline(tab)
            tab.page.close()
        tab = Tab(context, site.url)
        tab.press("2048")
        assert tab.python("from cart.host.store import FORMAT; FORMAT") == FORMAT
        assert len(tab.moves().split()) >= 2


def test_a_new_build_that_is_left_before_it_has_started_comes_offline(browser, own_site, tmp_path):
    folder = shutil.copytree(own_site, tmp_path / "web")
    with browser.new_context(**DESKTOP) as context:
        with Site(folder) as site:
            wait_until_kept(tab := Tab(context, site.url))
            old = tab.page.get_attribute("meta[name=quartet-build]", "content")
            for path in (folder / "index.html", folder / "worker.js"):
                path.write_text(path.read_text("utf-8").replace(old, "next"), "utf-8")
            tab.page.reload()
            tab.page.evaluate("quartetPage.isKeptOffline")
            go_offline(tab)
            tab.page.close()
        assert (
            Tab(context, site.url).page.get_attribute("meta[name=quartet-build]", "content")
            == "next"
        )


def test_the_manifests_icons_are_there(build):
    site = build("web") / "web"
    icons = json.loads((site / "manifest.webmanifest").read_text())["icons"]
    sizes = ["{}x{}".format(*Image.open(site / icon["src"]).size) for icon in icons]
    assert sizes == [icon["sizes"] for icon in icons] == ["192x192", "512x512"]


def test_a_site_with_its_own_runtime_has_the_licences(own_site):
    (runtime,) = own_site.glob("runtime-*")
    assert "Takashi Kitao" in (runtime / "LICENSE-pyxel.txt").read_text()
    assert "PYTHON SOFTWARE FOUNDATION" in (runtime / "LICENSE-python.txt").read_text()
    assert "Mozilla Public License" in (runtime / "NOTICE.txt").read_text()


def test_a_runtime_that_is_not_there_is_named(tmp_path):
    with pytest.raises(SystemExit, match=r"wasm.pyxel\.js: No such file"):
        web.build(tmp_path, tmp_path / "nowhere")
