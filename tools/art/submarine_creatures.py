"""The campaign's creatures, which all face left, and what they and the submarine fire."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from pixels import sheet, sprite
from submarine_brush import INK, TAU, Picture, Ramp, cycle, grown, moved, rounded
from submarine_cast import GLASS, RED, STEEL, WHITE, YELLOW, bubble_round

ICE = (0x3868B0, 0x60A0E0, 0x9CD8F8, 0xD8F8FF, 0xFFFFFF)
LAVA = (0xB02018, 0xF05818, 0xFFA828, 0xFFF0A0)
BASALT = (0x241828, 0x402838, 0x644050, 0x906468)


def eye(art: Picture, x: int, y: int, iris: int = WHITE, radius: float = 2.1, frown: bool = True) -> None:
    art.fill(art.oval(x, y, radius + 0.9), INK)
    art.fill(art.oval(x, y, radius), iris)
    art.fill(art.box(x - round(radius) + 0.4, y - 1, 2, 2.4), INK)
    if frown:
        art.fill(art.stroke([(x - radius - 1, y - radius + 0.8), (x + radius, y - radius - 0.8)], 0.7), INK)


def forked_tail(art: Picture, x: float, y: float, length: float, spread: float, ramp: Ramp) -> None:
    art.shade(art.polygon((x, y - 1.5), (x + length, y - spread), (x + 0.6 * length, y), (x + length, y + spread),
                          (x, y + 1.5)), ramp, 1)


def goldfish(phase: float) -> Picture:
    art, veil = Picture(38, 28), (0xE85020, 0xFF9040, 0xFFD8A0)
    for side in (-1, 1):
        tip = 14 + side * (10 + np.sin(phase + side))
        fin = art.blob((21, 14), (27, 14 + side * 9), (37, tip), (33, 14 + side * 3), (21, 14.5))
        art.grade(fin, veil, (art.x - 21) / 15, 0.5)
    art.shade(art.blob((10, 8), (15, 1), (22, 3), (21, 11)), veil, 1)
    art.shade(art.oval(13, 14.5, 11, 8), YELLOW, 3, edge=0x8C3C18)
    art.dots(YELLOW[4], (14, 11), (17, 12), (20, 13), (16, 15), (19, 16))
    art.shade(art.polygon((12, 18), (16, 18), (18 + np.sin(phase), 25)), veil, 1, edge=0x8C3C18)
    art.fill(art.oval(2.5, 16, 1.6), RED[2])
    eye(art, 8, 13, frown=False)
    art.swim(phase, 20, 1.6)
    art.outline()
    return art


def puffer(phase: float, radius: float = 10.5) -> Picture:
    art, hide = Picture(46, 44), (0x8C5C20, 0xC89030, 0xE8C050, 0xF8E890)
    art.shade(art.polygon((18 + radius, 22), (27 + radius, 16 + np.sin(phase)), (27 + radius, 28 + np.sin(phase))),
              (0x287868, 0x48B090, 0x98E8C0), 1)
    for spine in range(14):
        way = np.array([np.cos(TAU * spine / 14 + 0.2), np.sin(TAU * spine / 14 + 0.2)])
        x, y = (21, 22) + way * (1.36 * radius)
        art.fill(art.stroke([(21, 22), (x, y)], 3.2, 0.4), 0xFFF8E0)
    body = art.oval(21, 22, radius + 1, radius)
    art.shade(body, hide, radius / 3, edge=hide[0])
    art.grade(body & (art.y > 24 + (art.x - 19)**2 / -60), (0xD8C8A8, 0xFFF8E0), 1.3 - (art.y - 22) / radius, 0.5)
    for x, y in ((22, 16), (26, 18), (24, 21), (29, 21), (18, 14)):
        art.fill(art.oval(21 + (x - 21) * radius / 11, 22 + (y - 22) * radius / 11, 1.1), hide[0])
    art.shade(art.polygon((22, 24), (28, 22 + 2 * np.sin(phase)), (27, 28 + np.sin(phase))), (0x48B090, 0x98E8C0), 1,
              edge=0x287868)
    art.fill(art.oval(20.5 - radius, 24.5, 2.4), RED[1])
    art.fill(art.box(19 - radius, 24, 3, 1), INK)
    eye(art, round(26 - radius), 19, radius=2.6)
    art.outline()
    return art


def seahorse(phase: float) -> Picture:
    art, hide = Picture(32, 42), (0x782878, 0xB840A0, 0xF070C0, 0xFFB8E0)
    angle = np.arctan2(art.y - 21, art.x - 20)
    art.grade(art.oval(23, 21, 6 + np.sin(2 * phase), 6), (0x30B0B0, 0x90F8E8), 0.5 + 0.4 * np.sin(9 * angle))
    for x, y in ((14, 1.5), (19, 1.5), (23, 4.5), (24, 9)):
        art.fill(art.stroke([(17, 8), (x, y)], 2, 0.5), YELLOW[2])
    curl = np.sin(phase)
    tail = rounded([(17, 25), (21, 32), (18 + curl, 40), (10 + curl, 38), (11 + curl, 32), (15 + curl, 34)])
    body = art.stroke(tail, 3.6, 0.9) | art.stroke(rounded([(17, 8), (21, 13), (16, 21)]), 3.4, 4.4)
    body |= art.oval(15.5, 22, 6, 7) | art.oval(15.5, 8.5, 5.5, 4.6) | art.stroke([(12, 10), (3, 11)], 2, 1.5)
    art.shade(body, hide, 1.8, edge=hide[0])
    belly = art.oval(13, 22, 3.4, 6) & body
    art.fill(belly, YELLOW[3])
    art.fill(belly & (art.y % 3 < 1), YELLOW[1])
    art.fill(art.oval(2.5, 11, 1.4, 2.8), hide[3])
    eye(art, 15, 8)
    art.outline()
    return art


def barracuda(phase: float) -> Picture:
    art, hide = Picture(58, 24), (0x1C5058, 0x348078, 0x68B8A0, 0xC0F0D0)
    forked_tail(art, 47, 12, 10, 9, (0x8C7020, 0xD8B030, 0xF8E070))
    for x, side in ((22, -1), (37, -1), (37, 1), (24, 1)):
        art.shade(art.polygon((x, 12 + side * 3), (x + 5, 12 + side * 10), (x + 7, 12 + side * 2)), YELLOW[:3], 1)
    body = art.blob((2, 11), (12, 7), (26, 6), (40, 8), (50, 11), (50, 13), (38, 17), (22, 18), (8, 16), (1, 14))
    art.bands(body, (0, hide[2]), (0.12, hide[1]), (0.42, hide[3]), (0.6, 0xF4F8FF), (0.86, 0xA8B8D0))
    art.fill(body & (art.x > 19) & (art.x < 45) & ((art.x + art.y // 3) % 5 < 1.5) & (art.y < 13), hide[0])
    art.fill(art.polygon((1, 12), (13, 12), (13, 13), (2, 14.5)), 0x781030)
    art.dots(WHITE, (3, 12), (5, 13), (7, 12), (9, 12))
    art.fill(art.stroke([(17, 9), (18, 12), (16, 16)]), hide[0])
    eye(art, 12, 10, 0xFF7858, 1.6)
    art.swim(phase, 24, 2)
    art.outline()
    return art


def penguin(phase: float) -> Picture:
    art, coat = Picture(42, 28), (0x181C38, 0x2C3458, 0x505C88)
    art.fill(art.polygon((32, 15), (40, 14 + np.sin(phase)), (40, 19 + np.sin(phase))), 0xFF9030)
    art.fill(art.polygon((30, 10), (39, 11), (32, 15)), coat[1])
    body = art.blob((5, 12), (9, 7), (15, 8), (23, 5.5), (36, 13), (27, 21.5), (15, 20), (8, 16), (5, 13))
    art.bands(body, (0, coat[2]), (0.12, coat[1]), (0.34, coat[0]), (0.52, WHITE), (0.86, 0xB8C8E8))
    art.fill(body & (art.x < 12), coat[1])
    art.fill(art.oval(13.5, 14, 2.6, 2.4), 0xFFC040)
    art.fill(art.polygon((0, 13), (6, 11), (6, 14.5)), 0xFF9030)
    beat = np.sin(phase)
    art.shade(art.stroke([(19, 12), (23, 13 + 6 * beat), (28, 13 + 11 * beat)], 2.6, 0.9), coat, 1, edge=0x8898C0)
    art.dots(WHITE, (8, 10), (9, 10), (9, 11))
    art.dots(YELLOW[3], (8, 9), (9, 8), (10, 8), (11, 7), (12, 7), (13, 6))
    art.outline()
    return art


def sea_angel(phase: float) -> Picture:
    art, skin = Picture(34, 32), (0xB060B8, 0xE8A0E0, 0xFFD8F8, WHITE)
    for side in (-1, 1):
        reach = 10 + 4 * np.sin(phase)
        wing = art.blob((10, 16), (9, 16 + side * reach), (21, 16 + side * (reach + 2)), (17, 16 + side * 4), (14, 16))
        art.grade(wing, skin[1:], abs(art.y - 16) / 12, 0.5)
        art.fill(art.stroke([(6, 16 + side * 2), (2, 16 + side * 5)], 1, 0.6), 0xFF7040)
    body = art.oval(7.5, 16, 4.5, 4.2) | art.stroke([(15, 16), (22, 16), (32, 16 + 2 * np.sin(phase + 1))], 5, 0.6)
    art.shade(body, skin, 1.8, edge=skin[0])
    art.shade(art.oval(16, 16, 3.6, 2.6), (0xE02840, 0xFF7040, 0xFFD080), 1)
    art.dots(INK, (6, 14), (6, 15), (6, 17), (6, 18))
    art.outline(0x481860)
    return art


def nautilus(phase: float) -> Picture:
    art = Picture(46, 40)
    for arm in range(6):
        path = [(15 - 13 * along, 22 + 1.6 * arm + along * (arm - 3 + 1.5 * np.sin(5 * along + phase + arm)))
                for along in np.linspace(0, 1, 6)]
        art.shade(art.stroke(path, 1.3, 0.6), (0xE09878, 0xFFD0B0), 0.8, edge=0x8C4038)
    art.shade(art.oval(17, 24, 6, 7), (0xC07058, 0xE09878, 0xFFD0B0), 2, edge=0x8C4038)
    shell = (art.oval(29, 19, 15, 17) | art.oval(24, 27, 11, 9)) & ~art.oval(14, 25, 8, 10)
    angle, away = np.arctan2(art.y - 18, art.x - 28), np.hypot(art.x - 28, art.y - 18)
    art.shade(shell, (0x9888A0, 0xD0C0C0, 0xF8ECD8, WHITE), 5, edge=0x50283C, dither=0.4)
    stripes = shell & (np.sin(11 * angle + away / 3) > 0.15) & (away > 5) & (art.y < 30)
    art.grade(stripes, (0x782828, 0xB84828, 0xE87838), art.light_on(shell, 5))
    art.fill(shell & (away < 11) & (abs((away - angle * 0.8) % (0.8 * TAU) - 2) < 0.55), 0x50283C)
    art.shade(art.blob((8, 20), (12, 12), (22, 13), (21, 20), (9, 21)), (0x68302C, 0x9C5038, 0xC88050), 1.5, edge=INK)
    eye(art, 17, 24, YELLOW[3], 2.4, frown=False)
    art.outline()
    return art


def narwhal(phase: float) -> Picture:
    art, hide = Picture(72, 32), (0x404878, 0x6874A8, 0x98A8D0, 0xD0DCF0)
    art.shade(art.blob((60, 16), (65, 8), (71, 6), (67, 16), (71, 26), (65, 24), (60, 17)), hide[:3], 1)
    body = art.blob((19, 16), (21, 7), (36, 4.5), (52, 10), (64, 15), (64, 18), (50, 25), (34, 28), (21, 24), (19, 17))
    art.bands(body, (0, hide[3]), (0.08, hide[2]), (0.3, hide[1]), (0.58, 0xF0F4FF), (0.86, 0xB8C4E0))
    art.fill(body & (np.sin(art.x * 1.3) * np.sin(art.y * 1.7 + art.x * 0.4) > 0.72) & (art.x > 31) & (art.y < 20),
             hide[0])
    tusk = art.stroke([(21, 14), (1, 13)], 1.7, 0.5)
    art.fill(tusk, 0xFFF8D8)
    art.fill(tusk & ((art.x + art.y) % 4 < 1), 0xC8A868)
    art.fill(art.stroke([(21, 20), (26, 21), (29, 19.5)]), hide[0])
    art.shade(art.stroke([(35, 22), (40 + np.sin(phase), 29)], 2.6, 1.3), hide[:3], 1, edge=hide[0])
    eye(art, 28, 15, radius=1.7)
    art.swim(phase, 38, 2.6)
    art.outline()
    return art


def icicle(phase: float) -> Picture:
    art = Picture(22, 42)
    spike = art.polygon((1, 1), (21, 1), (18, 14), (16, 11), (11, 41), (6, 14), (4, 18))
    art.grade(spike, ICE[1:], 0.75 - (art.x - 11) / 12 + 0.15 * (art.y % 9 < 1))
    art.fill(art.stroke([(9, 4), (10.5, 26)]), WHITE)
    art.outline(0x142C68)
    art.fill(art.oval(9.5, 12 + 8 * np.sin(phase / 2), 3, 0.6), WHITE)
    return art


def lionfish(phase: float) -> Picture:
    art = Picture(50, 46)
    for ray, angle in enumerate((-2.0, -1.65, -1.3, -0.95, -0.6, 0.65, 1.0, 1.35, 1.7)):
        way = angle + 0.09 * np.sin(phase + ray)
        quill = art.stroke([(21, 23), (21 + 22 * np.cos(way), 23 + 21 * np.sin(way))], 2.6, 0.6)
        art.fill(quill, 0xFFF0D8)
        art.fill(quill & (np.hypot(art.x - 21, art.y - 23) % 6 < 2.6), RED[1])
    tail = art.polygon((35, 23), (48, 16 + np.sin(phase)), (48, 30 + np.sin(phase)))
    art.grade(tail, (0x30A8B8, 0x88F0E8), (art.x % 4) / 4)
    body = art.blob((3, 24), (9, 15), (21, 13.5), (38, 21), (38, 25), (22, 32), (9, 31), (3, 26))
    art.shade(body, (0xC8A8A0, 0xFFF0D8, WHITE), 3, edge=0x581428)
    art.grade(body & ((art.x + abs(art.y - 23) / -3) % 6 < 3) & (art.x > 12), RED, art.light_on(body, 3))
    art.fill(art.stroke([(3, 25), (8, 26), (10, 28)]), 0x581428)
    eye(art, 10, 21, 0x88F0E8)
    art.outline()
    return art


def hermit(phase: float) -> Picture:
    """It wears a vent's chimney, and fires through it."""
    art, flesh = Picture(44, 40), (0x186878, 0x28A0A0, 0x68E0C8, 0xC8FFE8)
    for leg in range(4):
        step = 1.6 * np.sin(phase + 2 * leg)
        art.fill(art.stroke([(16 + 4 * leg, 31), (11 + 6 * leg, 33), (9 + 7 * leg + step, 39)], 1.3, 0.7), flesh[1])
    art.shade(art.oval(15, 29, 7, 5), flesh, 1.6)
    shell = art.polygon((15, 29), (17, 17), (18, 5), (27, 3), (31, 13), (40, 21), (41, 31), (30, 35))
    art.shade(shell, (0x485088, 0x7888B8, 0xB0C8E0, 0xE8F8FF), 3, edge=INK, dither=0.5)
    for crack in (((22, 6), (23, 14), (20, 20), (24, 27)), ((23, 14), (30, 20), (29, 27), (35, 30))):
        art.fill(art.stroke(crack, 0.6), LAVA[1] if np.sin(phase) > 0 else LAVA[0])
    art.shade(art.oval(22.5, 4.5, 5, 2.4), LAVA[1:], 1)
    for x in (9, 13):
        art.fill(art.box(x, 19, 1, 7), flesh[2])
        art.fill(art.oval(x + 0.5, 18.5, 2), WHITE)
        art.dots(INK, (x - 1, 18), (x, 18))
    claw = art.oval(6, 31, 5, 4) & ~art.polygon((0, 29.5 + np.sin(phase)), (7, 31), (0, 33))
    art.shade(claw, flesh, 1.3, edge=INK)
    art.outline()
    return art


def ray(phase: float) -> Picture:
    art, hide, beat = Picture(52, 42), (0x183870, 0x2060A8, 0x3898D8, 0x88E0F8), 16 + 4 * np.sin(phase)
    art.fill(art.stroke([(28 + 23 * t, 21 + 2.5 * t * np.sin(6 * t - phase)) for t in np.linspace(0, 1, 9)], 1.4, 0.5),
             hide[2])
    wings = art.oval(16, 21, 13, 6)
    for side in (-1, 1):
        wings |= art.blob((5, 21), (11, 21 + side * 9), (25, 21 + side * beat), (25, 21 + side * beat),
                          (24, 21 + side * 7), (33, 21))
        wings |= art.stroke([(7, 21 + side * 3.5), (2, 21 + side * 3)], 1.5, 1)
    art.grade(wings, hide, art.light_on(wings, 2.5) + 0.25 * art.oval(16, 20, 11, 3), 0.4)
    for side in (-1, 1):
        for x, out in ((15, 0.35), (19, 0.55), (22, 0.75), (22, 0.3)):
            art.fill(art.oval(x, 21 + side * out * beat, 1.2), YELLOW[3])
        art.fill(art.box(7, 20 + side * 3, 3, 2), WHITE)
        art.fill(art.box(7, 20 + side * 3, 1, 2), INK)
    art.outline()
    return art


def moray(phase: float) -> Picture:
    art, hide = Picture(66, 28), (0x386018, 0x68982C, 0xA8D040, 0xE8F888)
    spine = [(13 + 51 * t, 14 + 5 * min(1, 3 * t) * np.sin(8 * t - phase)) for t in np.linspace(0, 1, 22)]
    art.fill(art.stroke([(x, y - 2.5) for x, y in spine[1:]], 4.4, 1), 0xE85898)
    gape = 1.5 * np.sin(phase)
    art.fill(art.polygon((3, 12), (13, 12), (13, 17), (4, 18 + gape)), 0x781030)
    body = art.stroke(spine, 5, 1.2) | art.stroke([(13, 12), (3, 10.5)], 4.4, 1.7)
    body |= art.stroke([(13, 17), (4, 19.5 + gape)], 2.4, 1.1)
    art.shade(body, hide, 1.8)
    art.fill(body & (np.sin(art.x * 1.1) * np.sin(art.y * 1.3 + art.x * 0.3) > 0.6) & (art.x > 16), hide[0])
    art.dots(WHITE, (3, 13), (3, 14), (6, 14), (5, 17), (8, 16))
    eye(art, 10, 11, 0xFF7858, 1.6)
    art.outline()
    return art


def lanternfish(phase: float) -> Picture:
    art, hide = Picture(34, 22), (0x203070, 0x3858A8, 0x6890D8, 0xB0D0F8)
    forked_tail(art, 24, 11, 9, 7, hide[1:])
    art.shade(art.polygon((12, 6), (17, 1), (20, 8)), hide[1:], 1)
    body = art.blob((1, 11), (4, 4), (15, 4.5), (27, 10), (27, 12), (15, 18), (4, 17), (1, 12))
    art.shade(body, hide, 2.4)
    for lamp in range(5):
        art.fill(art.box(9 + 3 * lamp, 14 - lamp * 0.7, 2, 2), 0xE8FFC0 if np.sin(phase - lamp) > 0 else 0x58F0B0)
    art.fill(art.box(1, 13, 5, 1), hide[0])
    eye(art, 7, 9, 0xB8FFE0, 2.6, frown=False)
    art.swim(phase, 16, 1.6)
    art.outline()
    return art


def viperfish(phase: float) -> Picture:
    art, hide = Picture(62, 34), (0x482058, 0x803878, 0xB86098, 0xF0A8C8)
    forked_tail(art, 52, 17, 9, 7, hide[1:])
    art.fill(art.stroke(rounded([(22, 11), (24, 2), (38, 2 + np.sin(phase))])), hide[3])
    art.fill(art.oval(39, 3 + np.sin(phase), 1.6), 0xFF7060)
    gape = 1.5 * np.sin(phase)
    art.fill(art.polygon((4, 14), (17, 14), (17, 22), (4, 24 + gape)), 0x400C2C)
    body = art.blob((3, 13), (9, 8), (22, 9), (40, 13), (55, 16), (55, 18), (38, 22), (18, 25), (14, 17), (3, 15))
    body |= art.stroke([(18, 22), (10, 26 + gape), (3, 25 + gape)], 2.6, 1.3)
    art.shade(body, hide, 2.2)
    for x, y, length in ((3, 24 + gape, -14), (8, 24 + gape, -8), (5.5, 15, 7), (11, 16, 6)):
        art.fill(art.stroke([(x, y), (x - 1, y + length / 2), (x, y + length)], 0.8, 0.5), WHITE)
    for lamp in range(8):
        art.fill(art.box(21 + 4 * lamp, 20 - lamp * 0.45, 2, 1.2), 0xC8FFFF if np.sin(phase - lamp) > 0 else 0x48B8E0)
    eye(art, 13, 12, 0x78F0F8)
    art.swim(phase, 26, 2.4)
    art.outline()
    return art


def isopod(phase: float) -> Picture:
    art, plate = Picture(58, 40), (0x585070, 0x8880A0, 0xB8B0C8, 0xE8E0E8, WHITE)
    for leg in range(7):
        step = 2 * np.sin(phase - leg)
        art.fill(art.stroke([(14 + 5 * leg, 26), (12 + 5 * leg + step, 33), (14 + 5 * leg + step, 38)], 1.3, 0.6),
                 0xE8A878)
    for lift in (0, 5):
        art.fill(art.stroke(rounded([(9, 23), (2, 22 + lift), (2, 8 + 5 * lift + np.sin(phase))])), 0xE8A878)
    art.shade(art.polygon((46, 20), (57, 23 + np.sin(phase)), (54, 27), (56, 32), (45, 29)), plate[:4], 1.2)
    dome = art.oval(29, 25, 23, 20)
    light = art.light_on(dome, 6)
    for band in range(7, -1, -1):
        x = 12 + 5.2 * band
        piece = dome & art.oval(x - 3, 16, 8, 15)
        art.fill(grown(piece) & dome & art.painted(), 0x302848)
        art.grade(piece, plate, light - 0.2 * moved(piece, -2, 0) + 0.1, 0.4)
    art.fill(art.polygon((7, 20), (14, 17), (13, 24), (8, 24)), INK)
    art.fill(art.polygon((8, 21), (13, 19), (12, 23), (9, 23)), 0xFFB030)
    art.outline()
    return art


def vampire(phase: float) -> Picture:
    art, cloak, flare = Picture(48, 44), (0x500C30, 0x901838, 0xD03848, 0xFF8070), 16 + 3 * np.sin(phase)
    for side in (-1, 1):
        art.shade(art.stroke([(37, 22 + side * 6), (41 + 2 * np.sin(phase), 22 + side * 15)], 2, 3), cloak[1:], 1)
    tips = [(4 + 3 * (abs(arm) / 2)**2, 22 + flare * arm / 2) for arm in range(-2, 3)]
    web = art.polygon((26, 15), *tips, (26, 29))
    for (x0, y0), (x1, y1) in zip(tips, tips[1:]):
        web &= ~art.oval((x0 + x1) / 2 - 1, (y0 + y1) / 2, 5, abs(y1 - y0) / 2 - 0.5)
    art.grade(web, cloak[:3], art.x / 30, 0.6)
    for tip in tips:
        art.fill(art.stroke([(25, 22), tip], 1.2, 0.6), cloak[2])
        art.fill(art.oval(*tip, 1.6), 0x90F8FF)
    art.shade(art.oval(33, 22, 13, 9.5), cloak, 3, edge=cloak[0], dither=0.4)
    eye(art, 28, 21, 0x68D8F8, 3.4)
    art.outline()
    return art


def shot(phase: float, ramp: Ramp, edge: int, points: int = 0) -> Picture:
    """A ball, or a star that spins. Each has a bright core and a dark edge, to show against any water."""
    art = Picture(16, 16)
    away, angle = np.hypot(art.x - 8, art.y - 8), np.arctan2(art.y - 8, art.x - 8)
    rim = 5 + (1.5 * np.cos(points * angle + phase) if points else 0.5 * np.sin(phase) * np.cos(2 * angle))
    art.grade(away < rim, ramp, 1.25 - away / 5.2)
    art.outline(edge)
    return art


def crate(phase: float) -> Picture:
    art = Picture(28, 28)
    art.shade(art.box(7, 7, 14, 14), RED, 1.5)
    art.fill(art.polygon((14, 8), (19.5, 14), (16, 14), (16, 19), (12, 19), (12, 14), (8.5, 14)),
             WHITE if phase else YELLOW[3])
    art.outline()
    bubble_round(art, 13.5, YELLOW[3] if phase else WHITE, phase)
    return art


def warhead(rows: str) -> Image.Image:
    palette = {"o": INK, "w": WHITE, "s": STEEL[2], "d": STEEL[1], "y": YELLOW[2], "g": 0x58F0B0, "c": GLASS[2]}
    return sheet([sprite(rows.format(spark), palette) for spark in "yw"])


def creatures() -> dict[str, Image.Image]:
    swimmers: tuple[Callable[[float], Picture], ...] = (
        goldfish, puffer, seahorse, barracuda, penguin, sea_angel, nautilus, narwhal, icicle, lionfish, hermit,
        ray, moray, lanternfish, viperfish, isopod, vampire)
    return {pose.__name__: cycle(8, pose) for pose in swimmers} | {
        "puffer_swollen": cycle(4, lambda phase: puffer(phase, 14.5 + 0.4 * np.sin(phase))),
        "spine": cycle(4, lambda phase: shot(phase, (0xE01818, 0xFF7038, 0xFFF8D0), 0x400808, 4)),
        "frost": cycle(4, lambda phase: shot(phase, (0x8828E0, 0xD070FF, WHITE), 0x280850, 6)),
        "ember": cycle(4, lambda phase: shot(phase, (0xFF4818, 0xFFC038, WHITE, WHITE), 0x280408)),
        "crate": cycle(2, crate),
        "seeker": warhead("oo.oooo.. {0}ogggwwo. {0}ogggggwo oo.ooooo."),
        "depth_charge": warhead(".ooooooo. oswsysswo ossdyssdo os{0}dyssdo oddoyddoo .ooooooo."),
        "harpoon": warhead("""oo...........oo..... oco.........owwoo... .ocoooooooooocwwwoo. {0}ccwwwwwwwwwwwwwwwwo
                              .ocoooooooooocccwoo. oco.........occoo... oo...........oo....."""),
    }
