"""Choosing the host for the platform on which the cartridge is running."""

import os
import sys

from cart.host import Host


def this_host() -> Host:
    """Make the host for this platform: a `Browser` under Pyodide, or else a `Desktop`."""
    if sys.platform == "emscripten":
        # The runtime asks the web server for any name that is looked up in its first folder, and
        # importing `js` looks one up: that is an error in the console on every start.
        os.chdir("/")
        from cart.host.browser import Browser

        return Browser()
    from cart.host.desktop import Desktop

    return Desktop()
