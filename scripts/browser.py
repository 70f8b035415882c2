"""Find a Chromium for the tests and the screenshots. As a script, install one if need be.

python scripts/browser.py
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

SHELL = "chromium-headless-shell"  # Without windows, it opens a page in half the time.
NAMES = (SHELL, "chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def find(playwright):
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, NAMES)), own if Path(own).exists() else None)


def launch(playwright):
    if not (path := find(playwright)):
        raise RuntimeError("There is no Chromium. Run: uv run python scripts/browser.py")
    return playwright.chromium.launch(executable_path=path, args=QUIET)


def installs():
    """Debian's own package where it can be had without asking, and else Playwright's build."""
    release = Path("/etc/os-release")
    if release.exists() and "\nID=debian" in release.read_text() and os.geteuid() == 0:
        return [["apt-get", "update", "-qq"], ["apt-get", "install", "-y", "-qq", SHELL]]
    return [[sys.executable, "-m", "playwright", "install", "--with-deps", "chromium"]]


def main():
    with sync_playwright() as playwright:
        is_missing = not find(playwright)
    for command in installs() if is_missing else []:
        subprocess.run(command, check=True, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})


if __name__ == "__main__":
    main()
