"""A built site, served on this machine."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

NO_RUNTIME = "PYXEL_WEB_RUNTIME names no folder, and the runtime is in no registry"
MOVES = "' '.join(app.shell.scenes[1].session.game.moves)"
STORED_PICTURE = "JSON.parse(quartetStore.get('picture'))?.[1]"


class Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.server.only and self.path != f"/{self.server.only}":
            self.send_error(404)
        else:
            del self.headers["If-Modified-Since"]  # Two builds may be made within a second.
            super().do_GET()

    def log_message(self, *_): ...


class Site(ThreadingHTTPServer):
    """With `only`, it has that one file and no other."""

    def __init__(self, folder, port=0, only="", handler=Files):
        super().__init__(("127.0.0.1", port), partial(handler, directory=folder))
        self.only, self.url = only, f"http://127.0.0.1:{self.server_port}/{only}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A browser that is closed hangs up in mid-answer."""
