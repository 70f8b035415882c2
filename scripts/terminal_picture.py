"""Play a game in a pseudo-terminal, and save what the screen shows as the README's picture.

python scripts/terminal_picture.py
"""

import os
import sys
import tempfile
from html import escape
from pathlib import Path

import pexpect
import pyte

OUT = Path(__file__).parent.parent / "docs" / "pictures" / "terminal.svg"
GUESSES = ["1122", "1344", "5143"]
COLUMNS, ROWS, WIDTH, HEIGHT, MARGIN = 84, 25, 8.4, 20, 18


def play():
    screen = pyte.Screen(COLUMNS, ROWS)
    with tempfile.TemporaryDirectory() as folder:
        environment = {"PEGWISE_DATA_DIR": folder, "TERM": "xterm", "COLORTERM": "truecolor"}
        environment |= {name: os.environ[name] for name in ("PATH", "HOME")}
        args = ["-m", "pegwise", "play", "--seed", "3", "--learn"]
        game = pexpect.spawn(sys.executable, args, 90, env=environment, encoding="utf-8")
        stream = pyte.Stream(screen)
        for prompt, line in [*((r"of 10: ", guess) for guess in GUESSES), ("Review it.* ", "y")]:
            game.expect(prompt)
            stream.feed(game.before + game.after)
            game.sendline(line)
        game.expect("Play again.* ")
        stream.feed(game.before + game.after)
        game.close()
    return screen


def cells(screen):
    for row in range(ROWS):
        for column in range(COLUMNS):
            cell, x, y = screen.buffer[row][column], MARGIN + column * WIDTH, MARGIN + row * HEIGHT
            if cell.bg != "default":
                size = f'width="{WIDTH + 0.4}" height="{HEIGHT - 3}"'
                yield f'<rect x="{x:.1f}" y="{y}" {size} fill="#{cell.bg}"/>'
            if cell.data.strip():
                style = f' fill="#{cell.fg}"' * (cell.fg != "default") + ' class="b"' * cell.bold
                yield f'<text x="{x:.1f}" y="{y + 13}"{style}>{escape(cell.data)}</text>'


def main():
    box = f"0 0 {COLUMNS * WIDTH + 2 * MARGIN:.0f} {ROWS * HEIGHT + 2 * MARGIN}"
    shapes = sorted(cells(play()), key=lambda shape: shape.startswith("<text"))
    OUT.parent.mkdir(exist_ok=True)
    OUT.write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" width="740" fill="#e8e4da">'
        "<style>text{font:14px ui-monospace,Menlo,Consolas,monospace}.b{font-weight:700}</style>"
        f'<rect width="100%" height="100%" rx="10" fill="#1b1d22"/>{"".join(shapes)}</svg>\n',
        "utf-8",
    )


if __name__ == "__main__":
    main()
