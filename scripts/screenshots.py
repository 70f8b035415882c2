"""Take the README's screenshots of the web app.

python scripts/screenshots.py
"""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from browser import launch
from serving import Server

OUT = Path(__file__).parent.parent / "docs" / "pictures"


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "server.db") as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        page = browser.new_page(viewport={"width": 1040, "height": 720}, reduced_motion="reduce")
        page.goto(server.url)
        page.get_by_role("button", name="Solve the example").click()
        page.wait_for_selector(".proof")
        page.screenshot(path=OUT / "solve.png")

        phone = {"viewport": {"width": 360, "height": 720}, "is_mobile": True, "has_touch": True}
        page = browser.new_page(color_scheme="dark", reduced_motion="reduce", **phone)
        page.goto(f"{server.url}/#/play")
        page.get_by_text("Your own game").click()
        page.get_by_role("combobox", name="Codemaker").select_option("greedy")  # So it repeats.
        page.get_by_role("button", name="Start", exact=True).click()
        for number, guess in enumerate(["1234\n", "2356\n", "6123\n", "45"], 1):
            page.wait_for_selector(f".active .number:text-is('{number}')")
            page.keyboard.type(guess)
        page.screenshot(path=OUT / "play.png")


if __name__ == "__main__":
    main()
