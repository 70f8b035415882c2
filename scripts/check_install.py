"""Check an installed `pegwise`, from outside the checkout and with a home folder of its own.

It must have been installed with the extra `pictures`.

python scripts/check_install.py PATH_TO_PEGWISE
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

PICTURE = Path(__file__).parent.parent / "examples" / "riddle.png"
CHECKS = [
    ("solve riddle.png", "", "The code is"),
    ("next crane=..... moist=.g.gg", "", "boost"),
    ("generate --game lock --seed 1", "", "Crack the code"),
    ("solve 713=1,0 702=0,1 357=0,2", "", "The code is 523"),
    ("solve 🔴🟢=0,2", "", "The code is"),
    ("play --game jotto --seed 1", "crane\n/hint\n/give up\n", "The code was"),
    ("play --seed 3", "1122\n5143\n", "cracked it in 2 guesses"),
    ("scores", "", "won 1 of 1"),
    *((f"next --game {game}", "", "the book") for game in ("classic", "bulls", "super", "jotto")),
    ("solve -", "713 1 0\n702 0 1\n357 0 2\n", "The code is 523"),
    ("completion zsh", "", "_PEGWISE_COMPLETE"),
]


def require(wanted, said):
    if wanted not in said:
        sys.exit(f"Expected {wanted!r} in:\n{said}")


def check(program, folder):
    shutil.copy(PICTURE, folder)
    folders = dict.fromkeys(("PEGWISE_DATA_DIR", "PEGWISE_CACHE_DIR"), folder)
    environment = {**os.environ, **folders, "PYTHONIOENCODING": "cp1252", "PYTHONPATH": ""}

    def start(args):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        command = [program, *args.split()]
        return subprocess.Popen(command, cwd=folder, env=environment, encoding="cp1252", **pipes)

    for args, typed, wanted in CHECKS:
        require(wanted, start(args).communicate(typed)[0])
    for run in [start("evaluate --strategy knuth --game super --first 11223") for _ in range(2)]:
        require("Total 183775", run.communicate()[0])  # Two first runs at once share one cache.
    with start("serve --port 0") as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            fetch = build_opener(ProxyHandler({})).open
            for path, wanted in (("", "Pegwise"), ("screens/play.js", "playPage")):
                require(wanted, fetch(f"{url}/{path}").read().decode())
            require("words", json.load(fetch(f"{url}/api/game?name=jotto"))["description"])
        finally:
            server.terminate()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        check(os.path.abspath(sys.argv[1]), home)  # noqa: PTH100 - a link must not be followed
    print("The installation works.")
