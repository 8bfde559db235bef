"""The scenery of the ice, the vents and the trench, and the harbour of the ending."""

import numpy as np
from PIL import Image

from submarine_brush import TAU, Field, Picture, Ramp, cycle, grown, moved, rounded
from submarine_creatures import BASALT, ICE, LAVA
from submarine_scenery import WIDTH, Random, boulders, plant, sponges, swell

FAR_ICE = (0x4C90D0, 0x68B0E4, 0x94D4F4, 0xC8F0FF)
MARBLE = (0x4C3048, 0x7C5460, 0xB08880, 0xE0C0A0, 0xF8E8C8)
BONE = (0x484868, 0x80809C, 0xB8B8C0, 0xF0ECD8)
OOZE = (0x202850, 0x343C68, 0x505884, 0x7880A4)


def shards(random: Random, size: int, ramp: Ramp) -> Picture:
    """A cluster of crystals, each with a lit and a shaded face."""
    art = Picture(2 * size, size + 2)
    for lean, share in ((0.05, 1), (-0.45, 0.7), (0.5, 0.62), (-0.15, 0.42)):
        lean += random.uniform(-0.1, 0.1)
        across = (art.x - size - 8 * lean) * np.cos(lean) + (art.y - size - 2) * np.sin(lean)
        up = (art.x - size - 8 * lean) * np.sin(lean) - (art.y - size - 2) * np.cos(lean)
        prism = (abs(across) < 1 + size / 9) & (up < size * share - 1.6 * abs(across))
        art.grade(prism, ramp, 0.3 + 0.3 * (across < 0) + 0.4 * up / size, 0.4)
    return art


def ice_ridge() -> Picture:
    """The keels of far icebergs, which hang from the top."""
    art = Picture(WIDTH, 170)
    keel = 78 + 62 * swell(art.x, 11, 4, 36)
    slant: Field = art.x + 0.35 * (keel - art.y)
    facet = swell(slant - 3, 11, 4, 36) - swell(slant + 3, 11, 4, 36)
    art.grade(art.y < keel, FAR_ICE, 0.8 - 2.2 * facet - art.y / 210, 0.5)
    return art


def ice_reef() -> Picture:
    art, random = Picture(WIDTH, 110), np.random.default_rng(12)
    for x in range(0, WIDTH, 46):
        spires = shards(random, int(random.integers(26, 84)), (0x3470B8, *FAR_ICE[:3]))
        plant(art, spires, x + random.uniform(0, 24), 88)
    ground = 74 + 6 * swell(art.x, 13, 4, 30)
    art.grade(art.y > ground, (0x3470B8, *FAR_ICE[:2]), 0.9 - (art.y - ground) / 16, 0.8)
    return art


def ice_bed() -> Picture:
    art, random = Picture(WIDTH, 100), np.random.default_rng(14)
    for x, width, height in ((60, 28, 26), (230, 20, 14), (380, 34, 34), (540, 22, 18)):
        plant(art, shards(random, 26, ICE[:4]), x + 0.7 * width, 76)
        heap = boulders(random, width, height, (0x24386C, 0x345088, 0x4C70A4, 0x7098C0))
        heap.fill(heap.painted() & ~moved(heap.painted(), 0, 3), ICE[3])
        plant(art, heap, x, 80)
    drift = 73 + 4 * swell(art.x, 15, 4, 16)
    ripples = np.sin(1.2 * art.y + 5 * swell(art.x + 9 * art.y, 6, 14, 24)) > 0.85
    art.grade(art.y > drift, ICE, 0.9 - (art.y - drift) / 34 - 0.16 * ripples, 0.5)
    for place in random.uniform(0, WIDTH, 9):
        star = Picture(12, 10)
        arms = 3.6 + 1.8 * np.cos(5 * np.arctan2(star.x - 6, 5 - star.y))
        star.shade(np.hypot(star.x - 6, 1.3 * (star.y - 5)) < arms, (0xB83858, 0xF06868, 0xFFB090), 1)
        plant(art, star, place, random.uniform(80, 86))
    return art


def ice_roof() -> Picture:
    art = Picture(WIDTH, 34)
    edge = 11 + 4 * swell(art.x, 16, 5, 40)
    teeth = (swell(art.x, 17, 40, 110) - 0.6).clip(0, 2) * 5
    art.grade(art.y < edge + teeth, ICE[1:], 1.05 - art.y / 22 + 0.2 * swell(art.x + 2 * art.y, 18, 20, 50), 0.5)
    art.fill(art.painted() & ~moved(art.painted(), 0, -1), ICE[0])
    return art


def mammoth() -> Picture:
    art, fur = Picture(110, 84), (0x34488C, 0x4C60A0, 0x6C80B8)
    block = art.polygon((4, 84), (8, 26), (26, 6), (70, 2), (98, 16), (107, 84))
    art.grade(block, ICE[1:4], art.light_on(block, 7) - 0.1, 0.6)
    beast = art.oval(64, 44, 27, 20) | art.oval(38, 32, 13, 15) | art.oval(52, 30, 14, 12)
    beast |= art.stroke(rounded([(30, 36), (22, 52), (26, 68), (19, 70)]), 5, 2)
    for x in (47, 58, 74, 84):
        beast |= art.stroke([(x, 50), (x + 1, 74)], 5, 4.4)
    art.grade(beast, fur, art.light_on(beast, 4) - 0.25 * ((art.x + art.y // 5) % 4 < 1))
    art.fill(art.stroke(rounded([(33, 42), (24, 56), (12, 50), (14, 36)]), 2.2, 0.7), ICE[4])
    art.dots(ICE[4], (33, 30), (34, 30))
    art.fill(block & ((art.x + art.y) % 47 < 3) & art.checks, ICE[3])
    art.fill(block & ~moved(block, 1, 2), ICE[4])
    return art


def column(height: int, ramp: Ramp, is_whole: bool) -> Picture:
    art = Picture(22, height)
    shaft = art.box(5, 0, 12, height) & (is_whole | (art.y > 5 + 4 * np.sin(art.x * 0.6)))
    art.grade(shaft, ramp, 0.9 - (art.x - 5) / 17 - 0.2 * (art.x % 3 < 1) - 0.25 * (art.y % 17 < 1))
    art.shade(art.box(2, height - 5, 18, 5), ramp, 1.2)
    if is_whole:
        art.shade(art.box(1, 0, 20, 3) | art.box(3, 3, 16, 3), ramp, 1.2)
    return art


def temple(ramp: Ramp) -> Picture:
    art = Picture(120, 92)
    for index in range(5):
        height = 34 if index == 4 else 56
        piece = column(height, ramp, index < 4)
        art.pixels[84 - height:84, 5 + 22 * index:27 + 22 * index] = piece.pixels
    roof = art.polygon((2, 28), (2, 21), (58, 2), (84, 11), (80, 17), (92, 21), (90, 28))
    art.grade(roof, ramp, art.light_on(roof, 2) - 0.3 * art.polygon((16, 20), (58, 7), (78, 14), (76, 20)))
    art.fill(roof & (art.y > 23) & (art.y < 26) & (art.x % 5 < 2), ramp[0])
    art.shade(art.box(2, 84, 116, 4) | art.box(0, 88, 120, 4), ramp, 1)
    return art


def vent_ridge() -> Picture:
    art = Picture(WIDTH, 175)
    crest = 104 + 12 * swell(art.x, 21, 5, 50)
    cones = ((110, 22), (330, 52), (500, 8))
    for x, top in cones:
        crest = np.minimum(crest, top + 9 * (abs(art.x - x) - 9).clip(0)**0.52 + 2 * swell(art.x, 22, 20, 60))
    gullies = swell(art.x + 8 * np.sin(art.y / 14), 23, 18, 50)
    art.grade(art.y > crest, (0x481C3C, 0x5C2440, 0x783044), 0.65 + 0.3 * gullies - (art.y - crest) / 130, 0.6)
    for x, top in cones:
        for side in (-0.5, 0.1, 0.6):
            flow = [(x + side * (8 + fall * 0.7) + 3 * np.sin(fall / 7 + 9 * side), top + 1 + fall)
                    for fall in range(0, int(90 - 50 * abs(side)), 6)]
            art.grade(art.stroke(flow, 1.8, 0.5) & (art.y > crest), LAVA[:3], 1 - (art.y - top) / 70, 0.6)
    return art


def vent_reef() -> Picture:
    art, random, ramp = Picture(WIDTH, 110), np.random.default_rng(24), (0x3C1834, 0x54243C, 0x743848, 0x985050)
    for x in (90, 420):
        plant(art, temple(ramp), x, 92)
    for x in (190, 222, 280, 330, 520, 560, 610):
        plant(art, column(int(random.integers(28, 66)), ramp, x % 20 == 0), x, 88)
    ground = 80 + 5 * swell(art.x, 25, 4, 30)
    art.grade(art.y > ground, ramp[:3], 0.8 - (art.y - ground) / 14, 0.8)
    return art


def vent_bed() -> Picture:
    art, random = Picture(WIDTH, 100), np.random.default_rng(26)
    steps = art.x // 8 * 8
    top = 64 - (16 * swell(steps, 27, 4, 40)).clip(-8, 30) // 3 * 3
    art.grade(art.y > top, BASALT, 0.62 - (art.x % 8) / 20 - (art.y - top) / 70 + 0.5 * (art.y < top + 2), 0.4)
    shore = 75 + 2.5 * swell(art.x, 28, 5, 16)
    art.grade(art.y > shore, BASALT, 0.75 - (art.y - shore) / 30, 0.6)
    seam = abs(art.y - 81 - 3 * swell(art.x, 29, 8, 40)) / (1.4 + swell(art.x, 30, 6, 20).clip(-1.3, 1))
    art.grade(seam < 1, LAVA, 1.1 - seam)
    for place in random.uniform(0, WIDTH, 16):
        plant(art, boulders(random, 6, 3, BASALT), place, random.uniform(77, 88))
    return art


def chimney(phase: float) -> Picture:
    art = Picture(36, 84)
    for puff in range(6, -1, -1):
        rise = (puff + phase / TAU) / 7
        cloud = art.oval(17 + 9 * rise + 2 * np.sin(9 * rise), 38 - 32 * rise, 2.5 + 6 * rise)
        art.shade(cloud & (art.checks | (rise < 0.65)), BASALT[:3], 1.5)
    stack = (abs(art.x - 17 + np.sin(art.y / 5)) < 3 + (art.y - 40) / 6 + np.sin(art.y * 0.9)) & (art.y > 40)
    art.shade(stack, BASALT, 2, dither=0.5)
    art.fill(art.stroke([(17, 42), (16, 52), (19, 60), (17, 70)], 0.9, 0.4), LAVA[1])
    art.shade(art.oval(17, 41, 3.6, 1.8), LAVA[1:], 1)
    return art


def idol() -> Picture:
    """A statue's head, sunk to the chin."""
    art = Picture(80, 90)
    for spike in range(-3, 4):
        art.shade(art.stroke([(40, 44), (40 + 40 * np.sin(spike * 0.4), 44 - 41 * np.cos(spike * 0.4))], 7, 0.8),
                  MARBLE[:4], 1.5)
    face = art.oval(40, 56, 24, 33)
    art.shade(face, MARBLE, 7, edge=MARBLE[0], dither=0.5)
    art.shade(face & (abs(art.y - 36 - (art.x - 40)**2 / 110) < 3), MARBLE[1:], 1, edge=MARBLE[0])
    for x in (30, 50):
        art.fill(art.oval(x, 52, 6.5, 3.6), MARBLE[0])
        art.shade(art.oval(x, 53, 4.5, 2), LAVA[1:], 1)
    art.shade(art.polygon((38, 48), (42, 48), (45, 66), (35, 66)), MARBLE[1:], 1.3)
    art.fill(art.box(35, 66, 10, 1) | art.stroke([(32, 74), (40, 72.5), (48, 74)], 0.9), MARBLE[0])
    art.fill(art.stroke([(54, 38), (57, 47), (55, 60), (58, 68)]), MARBLE[0])
    for x in range(12, 72, 11):
        art.shade(art.oval(x, 90, 9, 5 + x % 4), BASALT, 2, dither=0.5)
    return art


def trench_ridge() -> Picture:
    art = Picture(WIDTH, 280)
    crest = 150 + 105 * np.tanh(1.8 * swell(art.x, 31, 5, 60))
    ledges = np.sin(art.y / 4 + 3 * swell(art.x, 32, 8, 30)) > 0.7
    rock = art.y > crest
    art.grade(rock, (0x24387C, 0x2C448C, 0x3C5CA4), 0.55 + 0.5 * ~moved(rock, 3, 2) - 0.3 * ledges - art.y / 900, 0.6)
    art.fill(rock & (np.random.default_rng(33).random(rock.shape) < 0.002), 0x90F8FF)
    return art


def trench_reef() -> Picture:
    art, random, ramp = Picture(WIDTH, 110), np.random.default_rng(34), (0x1C2860, 0x283878, 0x3C5094, 0x5870B0)
    liner = Picture(230, 100)
    liner.y = liner.y + 0.16 * (115 - liner.x)
    for x in (80, 112, 144):
        liner.grade(liner.box(x, 20, 13, 30), ramp, 0.8 - (liner.x - x) / 20 - 0.4 * (liner.y < 26))
    liner.fill(liner.stroke([(44, 62), (44, 22)], 0.9) | liner.stroke([(44, 24), (10, 58)], 0.5), ramp[1])
    liner.shade(liner.box(58, 44, 116, 18), ramp[1:], 1.5)
    hull = liner.polygon((8, 58), (200, 60), (192, 72), (208, 80), (198, 120), (34, 120))
    liner.grade(hull, ramp[:3], 0.9 - (liner.y - 58) / 40, 0.5)
    portholes = (liner.x % 8 < 2) & (abs(liner.y % 16 - 4) < 1)
    liner.fill(liner.box(30, 50, 150, 20) & liner.painted() & portholes, 0x80E8D0)
    plant(art, liner, 180, 96)
    for x in range(340, WIDTH + 40, 44):
        plant(art, sponges(random, int(random.integers(22, 48)), ramp), x, 84)
        plant(art, boulders(random, 20, int(random.integers(10, 30)), ramp), x + 20, 92)
    ground = 78 + 5 * swell(art.x, 35, 4, 30)
    art.grade(art.y > ground, ramp[:3], 0.8 - (art.y - ground) / 14, 0.8)
    return art


def trench_bed() -> Picture:
    art, random = Picture(WIDTH, 100), np.random.default_rng(36)
    for x, width, height in ((40, 24, 22), (420, 30, 28), (560, 18, 12)):
        plant(art, sponges(random, 30, (0x307890, 0x58B0B8, 0x98E0D8, 0xE0FFF0)), x + width, 78)
        plant(art, boulders(random, width, height, OOZE), x, 80)
    bones = Picture(190, 60)
    for rib in range(8):
        x, rise = 70 + 11 * rib, 50 - 4 * abs(rib - 2)
        bones.shade(bones.stroke(rounded([(x, 58), (x + 12, 58 - 0.55 * rise), (x - 1, 58 - rise)]), 2.4, 0.8), BONE, 1)
    for joint in range(15):
        bones.shade(bones.oval(66 + 8 * joint, 55, 3.6, 5 - joint / 5), BONE, 1.2)
    skull = bones.blob((2, 52), (26, 44), (48, 30), (64, 38), (62, 58), (2, 58)) & ~bones.oval(49, 43, 4.5, 3.6)
    bones.shade(skull & ~bones.stroke([(2, 54), (30, 52), (52, 54)], 0.8), BONE, 3, dither=0.5)
    plant(art, bones, 230, 78)
    shore = 76 + 2.5 * swell(art.x, 37, 5, 16)
    art.grade(art.y > shore, OOZE, 0.9 - (art.y - shore) / 30 - 0.2 * (random.random(art.x.shape) < 0.03), 0.5)
    return art


def sea_pen(phase: float) -> Picture:
    """Grey, to take any colour."""
    art = Picture(24, 44)
    stem = [(12 + 3 * along * np.sin(3 * along - phase), 44 - 41 * along) for along in np.linspace(0, 1, 14)]
    for index, (x, y) in enumerate(stem[4:]):
        reach = 7.5 * np.sin(0.5 + index / 3.8)
        art.fill(art.stroke([(x - reach, y - 3), (x, y), (x + reach, y - 3)]),
                 0xFFFFFF if np.sin(phase - index / 2) > 0.3 else 0xA8A8C0)
    art.fill(art.stroke(stem, 1.3, 0.6), 0x8888A8)
    return art


def near(seed: int, ramp: Ramp, is_icy: bool) -> Picture:
    art, random = Picture(WIDTH, 40), np.random.default_rng(seed)
    for x in range(0, WIDTH, 32):
        piece = shards(random, int(random.integers(12, 28)), ramp) if is_icy else boulders(random, 22, 6 + x % 11, ramp)
        plant(art, piece, x + random.uniform(0, 16), 38)
    art.fill(art.y > 33 + 2 * swell(art.x, seed, 9, 30), ramp[0])
    return art


def harbour() -> Picture:
    """The whole screen at dusk. The game lights the lamp, whose middle is at (322, 73)."""
    art, random = Picture(400, 300), np.random.default_rng(41)
    sky = (0x101440, 0x1C1C58, 0x302870, 0x503480, 0x804488, 0xB85888, 0xE87878, 0xFFA870, 0xFFD890)
    art.grade(art.y < 200, sky, (art.y / 200)**1.7, 0.6)
    art.fill(random.random(art.x.shape) < 0.004 * (1 - art.y / 120), 0xFFF8E0)
    art.fill(art.oval(40, 118, 10) & ~art.oval(45, 115, 9), 0xFFF8E0)
    for x, y, width in ((70, 158, 60), (190, 140, 46), (150, 176, 70), (385, 150, 40)):
        cloud = art.oval(x, y, width, 3) | art.oval(x - 8, y - 4, width / 2, 4) | art.oval(x + 14, y - 3, width / 3, 3)
        art.grade(cloud, (0x603880, 0x985090, 0xFFB088), (art.y - y + 8) / 11, 0.5)
    art.fill((art.y > 192 + 7 * swell(art.x, 42, 4, 30) + (art.x - 60)**2 / 900) & (art.y < 200), 0x704080)
    ripple = np.sin(art.y * 1.9 + 3 * np.sin(art.x / (6 + (art.y - 200).clip(0) / 5) + art.y))
    art.grade(art.y > 200, (0x101C50, 0x1C306C, 0x384488, 0x785898, 0xD88088, 0xFFC088),
              0.85 * np.exp(-(art.y - 200) / 38) + 0.1 + 0.1 * ripple, 0.4)
    crest = np.maximum(158 + 2 * swell(art.x, 43, 12, 60), 232 - 1.5 * (art.x - 236) + 7 * swell(art.x, 44, 20, 70))
    cliff = (art.y > crest) & (art.y < 228 + 3 * swell(art.x, 45, 14, 50))
    crags = swell(art.x + 0.5 * art.y + 4 * np.sin(art.y / 6), 46, 24, 70)
    art.grade(cliff, (0x181430, 0x282044, 0x443058, 0x70486C), 0.5 + 0.25 * crags - (art.y - crest) / 170, 0.5)
    art.fill(cliff & ~moved(cliff, 0, 4) & (art.y < 172), 0x285850)
    art.fill(grown(cliff) & ~cliff & (art.y > 222), 0xC8C8F0)
    tower = art.polygon((313, 84), (331, 84), (337, 161), (307, 161))
    side = 0.95 - (art.x - 308) / 30
    art.grade(tower, (0x685888, 0xA890B0, 0xF0D8D0), side, 0.5)
    art.grade(tower & ((art.y + (art.x - 322)**2 / 90) % 30 < 14), (0x501838, 0x902840, 0xD84850), side, 0.5)
    art.fill(art.box(315, 66, 14, 15), 0x384878)
    art.fill(art.box(309, 81, 26, 3) | art.box(309, 76, 26, 1) | art.box(309, 76, 26, 6) & (art.x % 5 < 1)
             | art.box(314, 66, 1, 15) | art.box(329, 66, 1, 15) | art.box(321, 50, 2, 8)
             | art.box(319, 151, 6, 10) | art.box(320, 106, 3, 5) | art.box(320, 131, 3, 5), 0x181430)
    art.shade(art.oval(322, 66, 10, 10) & (art.y < 66), (0x501838, 0x902840, 0xD84850), 2)
    for x, width, height in ((342, 24, 13), (372, 20, 17), (288, 15, 9)):
        art.grade(art.box(x, 161 - height, width, height), (0x685888, 0xA890B0), 1 - (art.x - x) / width)
        art.fill(art.polygon((x - 2, 162 - height), (x + 4, 153 - height), (x + width - 4, 153 - height),
                             (x + width + 2, 162 - height)), 0x501838)
        art.fill(art.box(x + 3, 164 - height, width - 5, 4) & ((art.x - x - 3) % 7 < 3), 0xFFD060)
    return art


def boat() -> Picture:
    art = Picture(34, 34)
    art.grade(art.polygon((16, 2), (16, 25), (2, 25)) | art.polygon((18, 6), (30, 25), (18, 25)),
              (0xA890B0, 0xF0D8D0, 0xFFF8E0), art.x / 30, 0.5)
    art.fill(art.box(16, 0, 1, 28), 0x181430)
    art.bands(art.polygon((1, 27), (33, 26), (28, 33), (5, 33)), (0, 0xD84850), (0.3, 0x382040))
    art.dots(0xFFD060, (31, 24), (31, 25))
    return art


def depths() -> dict[str, Image.Image]:
    stills = (ice_ridge, ice_reef, ice_bed, ice_roof, mammoth, vent_ridge, vent_reef, vent_bed, idol, trench_ridge,
              trench_reef, trench_bed, harbour, boat)
    return {paint.__name__: paint().image() for paint in stills} | {
        "ice_near": near(19, (0x102450, 0x183870, 0x285898), True).image(),
        "dark_near": near(38, (0x100C20, 0x1C142C, 0x302040), False).image(),
        "crystal": shards(np.random.default_rng(20), 22, (0x8888B8, 0xB8C0E0, 0xE8F0FF, 0xFFFFFF)).image(),
        "column": column(58, MARBLE, False).image(), "chimney": cycle(6, chimney), "sea_pen": cycle(8, sea_pen),
    }
