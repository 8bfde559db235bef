"""The games' fonts: one set of pen strokes in any weight, and one of pixels."""

import math
import re
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from pixel_letters import PIXELS

Point = tuple[float, float]
Glyph = tuple[list[list[Point]], int]  # outlines and advance

EM = 1000
CAP_HEIGHT = 700
SMALL_CAPS = 0.8

# Strokes are parted by spaces. Each pair of digits is a point: x from the left, then y from 0, the baseline, to 8.
# "v" stands for a y below the baseline.
STROKES = {
    "A": "000628486660 0363", "B": "00084857554404 4454636150 5000", "C": "6758180701105061",
    "D": "00084866624000", "E": "68080060 0444", "F": "680800 0444", "G": "67581807011050616434",
    "H": "0008 6068 0464", "I": "0020 0828 1018", "J": "585140100102", "K": "0008 682404 2460",
    "L": "080050", "M": "0008438880", "N": "00086068", "O": "100107185867615010",
    "P": "00085867645303", "Q": "100107185867615010 426v", "R": "00085867645303 3360",
    "S": "675818070514546361501001", "T": "0868 3830", "U": "080110506168", "V": "083068",
    "W": "0820456088", "X": "0068 0860", "Y": "083468 3430", "Z": "08680060",
    "0": "100107184857514010", "1": "163830 1050", "2": "07184857550200 0050",
    "3": "07184857554424 44535140100101", "4": "40480252", "5": "5808054554514010 1001",
    "6": "4828060110405154450505", "7": "08585720", "8": "140507184857554414030110405153 5344",
    "9": "10305257481807041353",
    ".": "0000", ",": "110v", ":": "0101 0505", ";": "1515 110v", "!": "0803 0000", "?": "0718485755 552423 2020",
    "'": "0806", '"': "0806 2826", "`": "0816", "-": "0444", "+": "0444 2226", "=": "0343 0545", "_": "0v5v",
    "*": "2327 0446 0644", "/": "0048", "\\": "0840", "|": "0v08", "(": "28060220", ")": "08262200",
    "[": "28080020", "]": "08282000", "{": "382726041422 222130", "}": "081716342412 121100",
    "<": "470441", ">": "074401", "^": "052845", "~": "0415344554", "#": "1028 4058 0363 0565",
    "%": "0068 0717180807 5060615150", "$": "5717061545545241 4101 3830", "&": "60061838473602011030 3063",
    "@": "5010010718586763432325454342",
}


def strokes_of(letter: str, scale: float) -> list[list[Point]]:
    def point(pair: str) -> Point:
        height = -1.4 if pair[1] == "v" else int(pair[1])
        return int(pair[0]) * scale / 8 * 0.92, height * scale / 8

    return [[point(line[i:i + 2]) for i in range(0, len(line), 2)] for line in STROKES[letter].split()]


def capsule(start: Point, end: Point, radius: float) -> list[Point]:
    """The clockwise outline of one stroke with round ends."""
    along = math.atan2(end[1] - start[1], end[0] - start[0])
    outline = []
    for (x, y), facing in ((end, along), (start, along + math.pi)):
        for step in range(7):
            angle = facing + math.pi / 2 - math.pi * step / 6
            outline.append((x + radius * math.cos(angle), y + radius * math.sin(angle)))
    return outline


def outlines_of(letter: str, weight: float, slant: float) -> Glyph:
    """Lower case is set as small capitals."""
    bearing = 55 + weight / 2
    height = CAP_HEIGHT * (SMALL_CAPS if letter.islower() else 1) - weight
    lines = strokes_of(letter.upper(), height)
    # Digits share a width, so that a score does not jiggle.
    width = 5 * height / 8 * 0.92 if letter.isdigit() else max(x for line in lines for x, _ in line)
    outlines = [
        [(x + bearing + (y - height / 2) * slant, y + weight / 2) for x, y in capsule(start, end, weight / 2)]
        for line in lines
        for start, end in zip(line, line[1:])
    ]
    return outlines, round(width + 2 * bearing)


# In bold, letters with three uprights need gaps of two pixels, as the others have, or small sizes close them.
WIDE_LETTERS = {
    "m": ".......... .......... #########. ##..##..## ##..##..## ##..##..## ##..##..##",
    "w": ".......... .......... ##......## ##..##..## ##..##..## ##..##..## .###..###.",
    "M": "##......## ###....### ####..#### ##.####.## ##..##..## ##......## ##......##",
    "W": "##......## ##......## ##..##..## ##..##..## ##..##..## ##..##..## .###..###.",
}


def emboldened(letter: str) -> list[str]:
    """Each upright gains a pixel."""
    if letter in WIDE_LETTERS:
        return WIDE_LETTERS[letter].split()
    rows = PIXELS["O" if letter == "0" else letter].split()  # in bold, a dotted zero reads as an eight
    return [row.replace("#.", "##") + row[-1] for row in rows]


def pixel_outlines(letter: str, bold: bool, monospaced: bool) -> Glyph:
    """A rectangle for each run of pixels in a row."""
    dot = EM // 10
    rows = emboldened(letter) if bold else PIXELS[letter].split()
    width = 5 + bold if monospaced else len(rows[0])
    left = (width - len(rows[0])) // 2
    outlines: list[list[Point]] = []
    for index, row in enumerate(rows):
        top = (7 - index) * dot
        for run in re.finditer("#+", row):
            start, end = (left + run.start()) * dot, (left + run.end()) * dot
            outlines.append([(start, top - dot), (start, top), (end, top), (end, top - dot)])
    return outlines, (width + 1) * dot


def stroke_font(path: Path, name: str, weight: float, slant: float = 0) -> None:
    letters = sorted({*STROKES, *(letter.lower() for letter in STROKES)})
    write_font(path, name, {letter: outlines_of(letter, weight, slant) for letter in letters}, 340, (930, -270))


def pixel_font(path: Path, name: str, bold: bool = False, monospaced: bool = False) -> None:
    """Capitals are 5 by 7 pixels at size 10, so it is sharpest at sizes that are multiples of 10."""
    letters = {letter: pixel_outlines(letter, bold, monospaced) for letter in sorted(PIXELS)}
    write_font(path, name, letters, 100 * (bold + (6 if monospaced else 4)), (900, -300))


def write_font(path: Path, name: str, letters: dict[str, Glyph], space: int, extent: tuple[int, int]) -> None:
    shapes: dict[str, Glyph] = {".notdef": letters["?"], "space": ([], space)}
    shapes |= {f"u{ord(letter):04X}": glyph for letter, glyph in letters.items()}
    glyphs, metrics = {}, {}
    for glyph_name, (outlines, advance) in shapes.items():
        pen = TTGlyphPen(None)
        for outline in outlines:
            pen.moveTo(outline[0])
            for corner in outline[1:]:
                pen.lineTo(corner)
            pen.closePath()
        glyphs[glyph_name] = pen.glyph()
        if outlines:
            glyphs[glyph_name].flags[0] |= 0x40  # the outlines overlap, which FreeType then draws with care
        metrics[glyph_name] = (advance, round(min((x for outline in outlines for x, _ in outline), default=0)))

    builder = FontBuilder(EM, isTTF=True)
    builder.setupGlyphOrder(list(shapes))
    builder.setupCharacterMap({32: "space"} | {ord(letter): f"u{ord(letter):04X}" for letter in letters})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=extent[0], descent=extent[1])
    builder.setupNameTable({"familyName": name, "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost(keepGlyphNames=False)
    builder.updateHead(created=0, modified=0)
    builder.font.recalcTimestamp = False
    builder.save(path)
