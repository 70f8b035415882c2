"""A server of one's own on loopback, for the tests, the screenshots and the load benchmark."""

import re
import subprocess
import sys

_CODE = """
{first}
from pathlib import Path
from pegwise.web.server_limits import ServerLimits, Rate
from pegwise.web.server import serve
limits = ServerLimits({limits})
serve("127.0.0.1", {port}, Path({database!r}), limits, lambda url: print(url, flush=True))
"""


class Server:
    """It is `pegwise serve` itself, with any `options`, unless `limits` is given.

    `limits` is the arguments of a `ServerLimits` as text, and `first` is code to run before.
    """

    def __init__(self, database, limits=None, first="", options=()):
        self.database, self.port = str(database), 0
        self.limits, self.first, self.options = limits, first, options
        self.start()

    def start(self):
        """Again on the same port, after `kill`."""
        args = ["-m", "pegwise", "serve", "--port", str(self.port), "--database", self.database]
        args += self.options
        if self.limits is not None:
            args = ["-c", _CODE.format(**vars(self))]
        self.process = subprocess.Popen([sys.executable, *args], stdout=subprocess.PIPE, text=True)
        with self.process.stdout as said:
            self.url, self.port = re.search(r"(http://[0-9.]+:([0-9]+))", said.readline()).groups()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(30)
