"""Submarine's pictures, font and music."""

from pathlib import Path

from fonts import EM, Glyph, pixel_outlines, write_font
from pixel_letters import PIXELS
from pixels import assets_of
from submarine_angler import boss
from submarine_bosses import bosses
from submarine_cast import cast
from submarine_creatures import creatures
from submarine_depths import depths
from submarine_music import save_music
from submarine_scenery import scenery

# Letters with three uprights need gaps of two pixels, as the others have, or a menu's small sizes close them.
WIDE_LETTERS = {
    "m": ". . #########. ##..##..## ##..##..## ##..##..## ##..##..##",
    "w": ". . ##......## ##..##..## ##..##..## ##..##..## .###..###.",
    "M": "##......## ###....### ####..#### ##.####.## ##..##..## ##......## ##......##",
    "W": "##......## ##......## ##..##..## ##..##..## ##..##..## ##..##..## .###..###.",
}


def glyph(rows: str) -> Glyph:
    dot = EM // 10
    corners = ((0, -1), (0, 0), (1, 0), (1, -1))
    return [[((x + across) * dot, (7 - y + up) * dot) for across, up in corners]
            for y, row in enumerate(rows.split()) for x, mark in enumerate(row) if mark == "#"], 11 * dot


def save_font(path: Path) -> None:
    letters = {letter: pixel_outlines(letter, True, False) for letter in sorted(PIXELS)}
    letters |= {letter: glyph(rows) for letter, rows in WIDE_LETTERS.items()}
    write_font(path, "Coinop Sonar", letters, 500, (900, -300))


if __name__ == "__main__":
    assets = assets_of("submarine")
    for name, picture in (cast() | creatures() | boss() | bosses() | scenery() | depths()).items():
        picture.save(assets / f"{name}.png", optimize=True)
    save_font(assets / "sonar.ttf")
    save_music(assets)
