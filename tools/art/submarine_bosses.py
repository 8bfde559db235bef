"""The bosses of the first three dives, and the arms and geysers that strike from the edges."""

import numpy as np
from PIL import Image

from submarine_angler import DARK, fang
from submarine_brush import Picture, Point, Ramp, cycle, grown, moved, rounded
from submarine_cast import WHITE, YELLOW
from submarine_creatures import ICE, LAVA

SHELL = (0x581430, 0x942030, 0xD04030, 0xF07040, 0xFFA868, 0xFFE0B0)
CREAM = (0x9C6858, 0xD8A880, 0xF8E0B0, 0xFFF8E0)
PALE = (0x382868, 0x5C4898, 0x8C74C4, 0xB8A4E4, 0xE0D4F8, 0xFFFFFF)
SUCKER = (0xB04888, 0xF088B8, 0xFFD0E0)
SCALES = (0x141C30, 0x1C3848, 0x285C64, 0x3C8880, 0x70BCA0, 0xC0ECC8)


def jointed(art: Picture, joints: list[Point], radius: float, ramp: Ramp) -> None:
    for index, (start, end) in reversed(list(enumerate(zip(joints, joints[1:])))):
        last = index == len(joints) - 2
        art.shade(art.stroke([start, end], radius - 0.6 * index, 0.6 if last else radius - 1), ramp, 1.5, edge=DARK)


def crab(phase: float, gape: float) -> Picture:
    art = Picture(132, 124)
    for leg in range(4):
        step, lift = 3 * np.sin(phase + 1.7 * leg), 2 * np.cos(phase + 1.7 * leg)
        jointed(art, [(52 + 13 * leg, 80), (46 + 21 * leg + step, 96 - 3 * leg + lift),
                      (44 + 24 * leg + step, 108 - 3 * leg + lift), (38 + 25 * leg + 2 * step, 121 - 3 * leg)],
                4.4, SHELL[:4])
    art.shade(art.oval(66, 74, 36, 18), CREAM, 5, edge=DARK, dither=0.5)
    art.fill(art.oval(66, 74, 35, 17) & ((art.x - (art.y - 74)**2 / 40) % 9 < 1), CREAM[0])
    for x, y in ((70, 21), (85, 22), (99, 29), (111, 41), (119, 56)):
        art.shade(art.stroke([(72 + (x - 72) * 0.7, 60 + (y - 60) * 0.7), (x, y)], 7, 0.6), SHELL[2:], 1.5, edge=DARK)
    back = art.blob((24, 56), (32, 33), (64, 24), (98, 32), (114, 60), (104, 76), (76, 72), (54, 58), (24, 58))
    art.fill(grown(back) & art.painted(), DARK)
    pits = np.sin(art.x * 0.9) * np.sin(art.y * 1.1 + art.x * 0.3) > 0.85
    art.grade(back, SHELL, 0.85 * art.light_on(back, 9) + 0.05 + 0.15 * pits, 0.5)
    art.fill(back & ~moved(back, 0, -3), SHELL[4])
    art.fill(back & ~moved(back, 0, -1), SHELL[2])
    for groove in (((62, 30), (70, 46), (66, 58)), ((84, 33), (92, 50), (88, 66))):
        art.fill(art.stroke(rounded(groove), 0.6), SHELL[1])
    for x, y, radius in ((98, 52, 4), (103, 60, 3), (79, 44, 3.2), (95, 61, 2.4), (77, 58, 2.4)):
        art.shade(art.oval(x, y, radius), CREAM, 1.2, edge=SHELL[0])
        art.fill(art.oval(x, y - 0.5, radius / 2.6), SHELL[0])
    crown = art.polygon((50, 29), (46, 9), (55, 18), (61, 4), (67, 17), (76, 8), (73, 27))
    art.shade(crown, YELLOW, 1.8, edge=DARK)
    art.fill(crown & (art.y > 23.5 - (art.x - 50) / 11) & (art.y < 25 - (art.x - 50) / 11), YELLOW[0])
    for x, y in ((46, 9), (61, 4), (76, 8)):
        art.shade(art.oval(x, y, 2.4), (0xA8B4E8, WHITE), 1, edge=DARK)
    art.shade(art.oval(61, 19, 2.4), (0x148C70, 0x38D898, 0xB8FFE0), 1, edge=DARK)
    mouth = art.oval(36, 65, 11, 5 + 5 * gape) & ~back
    art.fill(grown(mouth) & ~back, DARK)
    art.grade(mouth, (0x180818, 0x781838), np.hypot(art.x - 36, art.y - 65) / 10, 0.6)
    for x in (28, 34, 40):
        fang(art, (x, 59), 5, 0.5)
        fang(art, (x + 3, 70 + 5 * gape), -4, 0.5)
    for x, y in ((24, 33 + np.sin(phase)), (39, 36 + np.cos(phase))):
        art.shade(art.stroke([(x + 6, 50), (x, y)], 2.6, 2), SHELL[2:], 1, edge=DARK)
        art.shade(art.oval(x, y, 6), (0xC8B890, 0xFFF8D8, WHITE), 2, edge=DARK)
        art.fill(art.oval(x - 2, y + 1, 2.4 - gape, 3), DARK)
        art.shade(art.oval(x, y, 6.5) & (art.y < y - 1.5 - (art.x - x) / 2.5), SHELL[1:5], 1.2, edge=DARK)
    art.outline(DARK)
    return art


def claw(phase: float) -> Picture:
    art, gape = Picture(58, 48), 3 + 3 * np.sin(phase)
    for side, reach in ((1, 7), (-1, 2)):
        tip = (reach, 24 + side * gape)
        finger = art.blob(tip, (reach + 5, 24 + side * (11 + gape)), (34, 24 + side * 17), (36, 24 + side * 2),
                          (18, 24 + side * (1 + gape)), tip)
        for x in range(reach + 8, 28, 5):
            art.fill(art.stroke([(x, 24 + side * (gape + 4)), (x, 24 + side * (gape - 1))], 2, 0.5), CREAM[3])
        art.shade(finger, SHELL, 3, edge=DARK, dither=0.4)
        art.grade(finger & (art.x < reach + 8), CREAM, art.light_on(finger, 3))
    for x, y in ((36, 3), (45, 5), (53, 11)):
        art.shade(art.stroke([(40, 18), (x, y)], 5, 0.6), SHELL[3:], 1, edge=DARK)
    art.shade(art.oval(40, 25, 16, 16.5), SHELL, 5, edge=DARK, dither=0.5)
    for x, y in ((36, 18), (43, 21), (37, 27), (47, 28)):
        art.shade(art.oval(x, y, 1.7), SHELL[3:], 0.8)
    art.outline(DARK)
    return art


def knuckle() -> Picture:
    art = Picture(20, 20)
    art.shade(art.oval(10, 10, 8.5), SHELL[:5], 3, dither=0.4)
    art.outline(DARK)
    return art


def arm(art: Picture, path: list[Point], radius: float, ramp: Ramp) -> None:
    """A tentacle, with suckers down one side."""
    art.shade(art.stroke(path, radius, 0.9), ramp, radius / 2.6, edge=DARK, dither=0.4)
    for index in range(2, len(path) - 2):
        (x0, y0), (x1, y1) = path[index - 1], path[index + 1]
        girth, span = radius * (1 - index / len(path)) + 0.6, np.hypot(x1 - x0, y1 - y0)
        x, y = path[index][0] - 0.6 * girth * (y1 - y0) / span, path[index][1] + 0.6 * girth * (x1 - x0) / span
        art.shade(art.oval(x, y, 0.5 + 0.3 * girth), SUCKER, 0.8)
        if girth > 5:
            art.fill(art.oval(x, y, 0.14 * girth), SUCKER[0])


def curl(root: Point, angle: float, bend: float, length: float, phase: float) -> list[Point]:
    path = [root]
    for along in np.linspace(0, 1, 16):
        way = angle + bend * along**2.4 + 0.35 * along * np.sin(5 * along - phase)
        step = length / 16 * (1.25 - 0.5 * along)
        path.append((path[-1][0] + step * np.cos(way), path[-1][1] + step * np.sin(way)))
    return path


def kraken(phase: float, awake: float) -> Picture:
    art = Picture(150, 170)
    for index, (x, angle, bend) in enumerate(((88, 0.7, -4.2), (66, 2.0, 4.0), (80, 1.3, -3.6))):
        arm(art, curl((x, 104), angle, bend, 66, phase + 2 * index), 7, PALE[:3])
    for x, y, width in ((70, 14, 6), (88, 4, 8), (108, 3, 7), (126, 12, 6), (138, 30, 5)):
        spike = art.polygon((x, y), (x + width + (100 - x) * 0.3, y + 30), (x - width + (100 - x) * 0.3, y + 30))
        art.fill(grown(spike) & art.painted(), DARK)
        art.grade(spike, ICE[1:], 0.6 - (art.x - x - (100 - x) * (art.y - y) / 100) / 6)
    swell = np.sin(phase)
    head = art.blob((42, 96), (38, 62), (60, 32 - swell), (100, 15 - swell), (136 + swell, 34), (136 + swell, 72),
                    (104, 88), (98, 112), (60, 116), (43, 99))
    art.fill(grown(head) & art.painted(), DARK)
    art.grade(head, PALE, 0.85 * art.light_on(head, 10) + 0.08, 0.5)
    for x, y, radius in ((92, 36, 5), (110, 40, 6.5), (103, 56, 4), (122, 56, 4.5), (78, 46, 3), (116, 69, 3),
                         (88, 60, 2.5)):
        art.shade(art.oval(x, y, radius, radius * 0.8), (0x58C8E8, 0x4888D0, 0x4860B0), 1.5)
    for index, (x, angle, bend) in enumerate(((92, 0.9, 3.8), (75, 1.65, 3.9), (58, 2.3, -3.8), (50, 2.9, 3.4))):
        arm(art, curl((x, 107), angle, bend, 62, phase + 1.6 * index), 8, PALE[1:])
    art.shade(art.oval(54, 84, 18, 17), PALE[1:5], 4, edge=PALE[0])
    ball = art.oval(52, 85, 13.5, 13)
    art.shade(ball, (0xC84818, 0xF89828, 0xFFE060, 0xFFFFD8), 4, edge=DARK, dither=0.4)
    art.fill(art.oval(48, 86, 7.5, 2.6), DARK)
    art.fill(art.oval(57, 82, 2), WHITE)
    lid = ball & (art.y < 92 - 14 * awake - (art.x - 52) * 0.35 * awake)
    art.shade(lid, PALE[1:5], 3, edge=DARK)
    art.outline(DARK)
    return art


def tentacle(phase: float) -> Picture:
    """It points up, as the geyser does."""
    art = Picture(40, 200)
    path = [(20 + 5 * along * np.sin(11 * along - phase), 204 - 201 * along) for along in np.linspace(0, 1, 26)]
    arm(art, path, 15, PALE[1:])
    art.outline(DARK)
    return art


def geyser(phase: float) -> Picture:
    art = Picture(40, 200)
    sway = abs(art.x - 20 + 1.5 * np.sin(art.y / 9 + phase))
    girth = (14 + 2 * np.sin(art.y / 5 + 2 * phase) + np.sin(art.y / 2.3 + phase)) * np.sqrt((art.y / 18).clip(0.01, 1))
    streaks = 0.16 * np.sin(art.x * 1.3 + 2 * np.sin(art.y / 11 + phase))
    art.grade(sway < girth, (*LAVA, WHITE), 1.05 - sway / girth + streaks, 0.5)
    art.outline(0x500C10)
    return art


def flame_fin(art: Picture, root: Point, tip: Point, radius: float) -> None:
    bent = rounded([root, ((root[0] + tip[0]) / 2 - 2, (root[1] + tip[1]) / 2 - 2), tip])
    blade = art.stroke(bent, radius, 0.5)
    art.fill(grown(blade) & art.painted(), 0x500C10)
    art.grade(blade, LAVA, np.hypot(art.x - root[0], art.y - root[1]) / np.hypot(*np.subtract(tip, root)), 0.5)


def wyrm(phase: float, gape: float) -> Picture:
    art = Picture(96, 84)
    for index, (x, y) in enumerate(((70, 5), (86, 13), (94, 30), (93, 52), (84, 70))):
        flame_fin(art, (58, 42), (x - 1 + np.sin(phase + index), y + 2 * np.cos(phase + index)), 9)
    drop = 3 + 14 * gape
    art.grade(art.polygon((14, 43), (52, 40), (52, 54), (17, 46 + drop)), LAVA, (art.x - 10) / 34, 0.6)
    for x in (16, 24, 32):
        fang(art, (x, 48 + drop * (50 - x) / 36), -7, 0.5)
    jaw = art.blob((11, 46 + drop), (34, 48 + drop / 2), (56, 44), (66, 56), (52, 64), (30, 58 + drop / 2),
                   (12, 52 + drop))
    art.shade(jaw, SCALES[1:], 3, edge=DARK, dither=0.4)
    for x, length in ((11, 10), (20, 6), (28, 8), (36, 5)):
        fang(art, (x, 43), length, 1)
    skull = art.blob((5, 42), (5, 31), (16, 31), (28, 30), (40, 19), (62, 20), (74, 38), (68, 58), (52, 50), (40, 44),
                     (7, 44))
    art.fill(grown(skull) & art.painted(), DARK)
    scales = (art.x + 3 * (art.y // 4) + abs(art.y % 4 - 2)) % 6 < 1
    art.grade(skull, SCALES, 0.85 * art.light_on(skull, 5) + 0.1 - 0.18 * (scales & (art.x > 46)), 0.5)
    for root, bend, tip in (((50, 24), (58, 10), (76, 8)), ((14, 33), (14, 27), (19, 22))):
        art.shade(art.stroke(rounded([root, bend, tip]), 2.2 + root[0] / 25, 0.6), CREAM, 1.3, edge=DARK)
    art.fill(art.oval(10, 37, 1.6, 1.2), LAVA[2])
    art.shade(art.polygon((31, 35), (37, 29), (47, 28), (44, 36), (37, 37)), LAVA[1:], 1.2, edge=DARK)
    art.fill(art.box(38, 30, 2, 6), DARK)
    art.shade(art.stroke([(29, 33), (38, 27), (49, 25)], 1.6, 2), SCALES[3:], 1, edge=DARK)
    art.outline(DARK)
    return art


def wyrm_coil(phase: float) -> Picture:
    art = Picture(40, 56)
    flame_fin(art, (17, 22), (29 + 2 * np.sin(phase), 2), 7)
    ring = art.oval(20, 28, 16, 15)
    scales = (art.x + 3 * (art.y // 4) + abs(art.y % 4 - 2)) % 6 < 1
    art.fill(grown(ring) & art.painted(), DARK)
    art.grade(ring, SCALES, 0.85 * art.light_on(ring, 5) + 0.1 - 0.18 * scales, 0.5)
    art.grade(ring & (art.y > 35), LAVA[:3], 1.1 - (art.y - 35) / 9 - 0.5 * (art.x % 6 < 1))
    art.fill(art.oval(24, 27, 2), LAVA[2 + (np.sin(phase) > 0)])
    art.outline(DARK)
    return art


def bosses() -> dict[str, Image.Image]:
    return {
        "crab_swimming": cycle(6, lambda phase: crab(phase, 0)), "crab_gaping": cycle(4, lambda phase: crab(phase, 1)),
        "claw": cycle(4, claw), "knuckle": knuckle().image(),
        "kraken_swimming": cycle(6, lambda phase: kraken(phase, 0)),
        "kraken_gaping": cycle(6, lambda phase: kraken(phase, 1)),
        "wyrm_swimming": cycle(4, lambda phase: wyrm(phase, 0.1)),
        "wyrm_gaping": cycle(4, lambda phase: wyrm(phase, 1)), "wyrm_coil": cycle(4, wyrm_coil),
        "tentacle": cycle(4, tentacle), "geyser": cycle(4, geyser),
    }
