#!/usr/bin/env python3
"""Films the real game in a pseudo-terminal, for the README.

    python3 assets/record_demo.py target/release/ninefold assets/demo.gif

Needs `pip install pyte pillow` and the DejaVu fonts.
"""

import os
import pty
import select
import sys
import tempfile
import termios
import time

import pyte
from PIL import Image, ImageDraw, ImageFont

COLUMNS, ROWS = 80, 24
CELL_WIDTH, CELL_HEIGHT, MARGIN = 10, 20, 14
PAPER, INK = "#16181d", "#d8dce4"
FRAME_SECONDS = 0.04
# Seconds from the start, and the key pressed then: a hint, its move, auto-solve, and the journey's first two boards.
UP, DOWN, LEFT = "\x1b[A", "\x1b[B", "\x1b[D"
SCRIPT = [(1.2, "h"), (3.0, DOWN), (3.6, "H"), (4.6, "a"), (11, "\r"), (12.6, "\r"), (13.4, LEFT), (16.2, "\r"), (16.9, LEFT), (17.3, UP)]
LENGTH_SECONDS = 21


def film(program: str, home: str) -> list[list[list[pyte.screens.Char]]]:
    child, line = pty.fork()
    if child == 0:
        termios.tcsetwinsize(0, (ROWS, COLUMNS))
        environment = {"NINEFOLD_HOME": home, "COLORTERM": "truecolor", "TERM": "xterm-256color"}
        os.execve(program, [program, "play", "--moves", "16", "--seed", "9"], environment)
    screen = pyte.Screen(COLUMNS, ROWS)
    stream, keys, frames = pyte.ByteStream(screen), list(SCRIPT), []
    started = time.monotonic()
    while (now := time.monotonic() - started) < LENGTH_SECONDS:
        if keys and keys[0][0] <= now:
            os.write(line, keys.pop(0)[1].encode())
        while select.select([line], [], [], 0.002)[0]:
            stream.feed(os.read(line, 1 << 16))
        if now > (len(frames) + 5) * FRAME_SECONDS:
            frames.append([[screen.buffer[y][x] for x in range(COLUMNS)] for y in range(ROWS)])
    os.write(line, b"q")
    os.waitpid(child, 0)
    return frames


def paint(frame: list[list[pyte.screens.Char]], fonts: dict[bool, ImageFont.FreeTypeFont]) -> Image.Image:
    image = Image.new("RGB", (COLUMNS * CELL_WIDTH + 2 * MARGIN, ROWS * CELL_HEIGHT + 2 * MARGIN), PAPER)
    pen = ImageDraw.Draw(image)
    for y, row in enumerate(frame):
        for x, cell in enumerate(row):
            left, top = MARGIN + x * CELL_WIDTH, MARGIN + y * CELL_HEIGHT
            right, bottom = left + CELL_WIDTH - 1, top + CELL_HEIGHT - 1
            ink = INK if cell.fg == "default" else f"#{cell.fg}"
            if cell.bg != "default":
                pen.rectangle((left, top, right, bottom), f"#{cell.bg}")
            # A terminal draws blocks to the cell's very edge, which a font does not.
            if cell.data == "▀":
                pen.rectangle((left, top, right, top + CELL_HEIGHT // 2 - 1), ink)
            elif eighths := "▁▂▃▄▅▆▇█".find(cell.data) + 1:
                pen.rectangle((left, bottom + 1 - CELL_HEIGHT * eighths // 8, right, bottom), ink)
            elif cell.data != " ":
                pen.text((left, top), cell.data, ink, fonts[cell.bold])
    return image


def main(program: str, output: str) -> None:
    with tempfile.TemporaryDirectory() as home:
        frames = film(program, home)
    fonts = {False: ImageFont.truetype("DejaVuSansMono.ttf", 17), True: ImageFont.truetype("DejaVuSansMono-Bold.ttf", 17)}
    images = [paint(frame, fonts) for frame in frames]
    # One palette for all frames lets each store only what changed.
    sheet = Image.new("RGB", (images[0].width, images[0].height * 8))
    for at, image in enumerate(images[:: len(images) // 7][:8]):
        sheet.paste(image, (0, at * image.height))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *rest = [image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images]
    first.save(output, save_all=True, append_images=rest, duration=FRAME_SECONDS * 1000, loop=0)


if __name__ == "__main__":
    main(*sys.argv[1:])
