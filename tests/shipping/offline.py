"""Taking a page offline, once its service worker has kept it."""

from tests.window import eventually


def wait_until_kept(tab):
    """This page's build is the only one in the cache, and its worker is in charge."""
    eventually(
        lambda: tab.page.evaluate(
            """async () => {
                const build = document.querySelector("meta[name=quartet-build]").content;
                const names = await caches.keys();
                const worker = await navigator.serviceWorker.getRegistration();
                const isDone = worker?.active?.state === "activated" && !worker.installing;
                return isDone && names.length === 1 && names[0].endsWith(build);
            }"""
        ),
        seconds=60,
    )


def go_offline(tab):
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")


def restart(tab):
    tab.page.reload()
    tab.start()
