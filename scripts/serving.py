"""A server of one's own on loopback, for the tests, the screenshots and the load benchmark."""

import re
import subprocess
import sys

_CODE = """
from pathlib import Path
from pegwise.web.server_limits import ServerLimits, Rate
from pegwise.web.server import serve
limits = ServerLimits({limits})
serve("127.0.0.1", {port}, Path({path!r}), limits, lambda url: print(url, flush=True))
"""


class Server:
    """Without `limits`, the arguments of a `ServerLimits` as text, it is `pegwise serve` itself."""

    def __init__(self, database, limits=None):
        self.database, self.limits, self.port = str(database), limits, 0
        self.start()

    def start(self):
        """Again on the same port, after `kill`."""
        args = ["-m", "pegwise", "serve", "--port", str(self.port), "--database", self.database]
        if self.limits is not None:
            args = ["-c", _CODE.format(port=self.port, path=self.database, limits=self.limits)]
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
