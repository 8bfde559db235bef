"""For each of Platformer's themes, a sky and three layers that repeat sideways, from far to near."""

import numpy as np
from PIL import Image

from pixels import sheet
from platformer_paint import Mask, Picture, Plane, shifted

WIDTH, HEIGHT = 400, 300


def layer() -> Picture:
    return Picture(WIDTH, HEIGHT)


def ridge(picture: Picture, seed: int, waves: dict[int, float], jagged: bool = False) -> Plane:
    """A sum of whole waves across the picture, by their number and height."""
    random = np.random.default_rng(seed)
    total: Plane = np.zeros(picture.x.shape)
    for count, height in waves.items():
        turns = picture.x * count / WIDTH + random.random()
        total += height * (4 * abs(turns % 1 - 0.5) - 1 if jagged else np.sin(2 * np.pi * turns))
    return total


def puff(picture: Picture, x: float, y: float, across: float, down: float) -> Mask:
    return picture.oval(x % WIDTH, y, across, down) | picture.oval(x % WIDTH - WIDTH, y, across, down) \
        | picture.oval(x % WIDTH + WIDTH, y, across, down)


def lit(picture: Picture, mask: Mask, color: int, light: int, rim: int = 2) -> None:
    picture.paint(mask, light).paint(mask & np.roll(shifted(mask, 0, rim), 1, 1), color)


def cloud(picture: Picture, x: int, y: int, size: float, colors: tuple[int, int]) -> None:
    mask = np.zeros(picture.x.shape, bool)
    for across, radius in ((-2.1, 0.5), (-1.2, 0.85), (0, 1.25), (1.2, 0.8), (2, 0.55)):
        mask |= puff(picture, x + across * size, y - radius * size * 0.4, radius * size, radius * size * 0.85)
    mask &= picture.y <= y
    picture.paint(mask, colors[0]).paint(mask & np.roll(shifted(mask, 0, -3), -2, 1), colors[1])


def bank(picture: Picture, seed: int, top: int, size: int, color: int, light: int) -> None:
    """A row of round tops, as of trees or clouds, filled to the foot of the picture."""
    random = np.random.default_rng(seed)
    picture.paint(picture.y > top + size // 2, color)
    for x in random.permutation(np.arange(0, WIDTH, size)):
        radius = size * random.uniform(0.7, 1.25)
        y = top + random.uniform(0, size * 0.7)
        mask = puff(picture, x, y, radius, radius * 0.85)
        picture.paint(mask, color).paint(mask & ~puff(picture, x + 2, y + 4, radius + 1, radius * 0.85), light)


def sky(ramp: tuple[int, ...]) -> Picture:
    picture = layer()
    return picture.gradient(picture.y >= 0, picture.y / 250, ramp)


def meadow() -> list[Picture]:
    back = sky((0x4FA4EE, 0x62B4F3, 0x79C4F6, 0x94D4F8, 0xB2E3F8, 0xD2F0F5))
    far, middle, near = layer(), layer(), layer()
    back.paint(back.oval(318, 62, 24, 24), 0xB2E3F8).paint(back.oval(318, 62, 18, 18), 0xFFFBDC)
    for x, y, size in ((50, 70, 14), (190, 48, 9), (280, 104, 12), (130, 118, 7), (375, 40, 6)):
        cloud(far, x, y, size, (0xCBE6FA, 0xFFFFFF))
    peaks = 160 + ridge(far, 4, {3: 24, 5: 10, 13: 3, 31: 1}, True)
    shade = np.roll(peaks, -9, 1) > np.roll(peaks, 9, 1) + ridge(far, 1, {23: 2}) + 3 * np.sin(far.y / 3)
    snow = far.y < 152 + ridge(far, 2, {29: 3, 11: 3}, True)
    for mask, colors in ((far.y > peaks, (0x9CC0E8, 0x86AADD)), ((far.y > peaks) & snow, (0xF2FAFF, 0xC4DCF5))):
        far.paint(mask, colors[0]).paint(mask & shade, colors[1])
    hills = 200 + ridge(middle, 7, {2: 11, 5: 5})
    for x in (30, 41, 55, 140, 152, 236, 300, 312, 321):
        top = hills[0, x] - 14 - x % 5
        pine = (abs(middle.x - x) < (middle.y - top) / 4 + (middle.y - top) % 4 / 2.5) & (middle.y > top)
        middle.paint(pine & (middle.y < top + 24), 0x69B3B0)
    lit(middle, middle.y > hills, 0x7FC7B0, 0xA5DEB8, 3)
    bank(near, 3, 232, 16, 0x5BAD94, 0x7CC79C)
    bank(near, 5, 262, 20, 0x43917F, 0x5BAD8A)
    return [back, far, middle, near]


def cave() -> list[Picture]:
    back = sky((0x0E0B20, 0x120F2A, 0x161636, 0x182044, 0x1A2C52, 0x1C3A5E))
    layers = [back]
    random = np.random.default_rng(8)
    for seed, reach, color, light, glow in ((1, 86, 0x171C40, 0x1F2C56, 0x2A5C80),
                                            (2, 58, 0x141633, 0x1E2650, 0x5A3A8F),
                                            (6, 26, 0x0E0D24, 0x1A1C40, 0x1F7A8A)):
        picture = layer()
        teeth = np.maximum(0, ridge(picture, seed, {5: 26, 11: 20, 23: 12}, True))
        roof = picture.y < reach + ridge(picture, seed, {2: 12}) + teeth * 1.3
        floor = picture.y > 300 - reach - ridge(picture, seed + 9, {3: 10, 37: 1}) - np.roll(teeth, 7, 1) * 1.1
        rock = roof | floor
        picture.paint(rock, light).paint(rock & np.roll(rock, 2, 1), color)
        for x, y in zip(random.integers(2, WIDTH - 2, 70), random.integers(0, HEIGHT, 70)):
            picture.paint(rock & (abs(picture.x - x) * 2 + abs(picture.y - y) < 1 + x % 4), glow)
        layers.append(picture)
    return layers


def tower(picture: Picture, x: int, top: int, half: int, colors: tuple[int, int, int]) -> None:
    across = abs(picture.x - x)
    mask = (across <= half) & (picture.y > top) | (across < (picture.y - top + 4 * half) / 2.8) & (picture.y <= top)
    picture.paint(mask, colors[1]).paint(mask & shifted(mask, 2, 0), colors[0])
    for y in range(top + 7, top + 60, 17):
        picture.rect(x, y, 2, 4, colors[2])


def dusk() -> list[Picture]:
    back = sky((0x231A4F, 0x33205E, 0x4C286E, 0x6E327C, 0x9A3F82, 0xC9547F, 0xEE7878, 0xFFA678))
    far, middle, near = layer(), layer(), layer()
    random = np.random.default_rng(2)
    for x, y in zip(random.integers(0, WIDTH, 70), random.integers(0, 120, 70)):
        back.rect(x, y, 1, 1, 0xFFEFD2 if x % 3 == 0 else 0x9A7AC4)
    back.gradient(back.oval(270, 196, 46, 46), (back.y - 150) / 80, (0xFFF3C4, 0xFFDE9C, 0xFFC485))
    for x, y, size in ((70, 110, 10), (220, 84, 7), (330, 150, 9)):
        cloud(far, x, y, size, (0xD9698C, 0x8F4287))
    bank(far, 1, 222, 20, 0xE88590, 0xFFBC9C)
    for x, top, half in ((60, 170, 7), (78, 196, 5), (44, 204, 4), (210, 208, 5), (338, 186, 6), (353, 210, 4)):
        tower(middle, x, top, half, (0x8A4485, 0xB85C8C, 0xFFDE9C))
    bank(middle, 2, 250, 16, 0xC4658F, 0xF09A9C)
    bank(near, 3, 280, 25, 0x944C8A, 0xC9709A)
    return [back, far, middle, near]


def fir(picture: Picture, x: int, top: int, height: int, colors: tuple[int, int]) -> None:
    down = picture.y - top
    across = np.minimum(abs(picture.x - x), WIDTH - abs(picture.x - x))
    tier = height // 5
    tree = (across < down / 5 + down % tier / 1.7) & (down >= 0) & (down < height)
    picture.paint(tree, colors[0]).paint(tree & ~shifted(tree, 1, 2), colors[1])


def snow() -> list[Picture]:
    back = sky((0x0A1433, 0x0C1C42, 0x102A54, 0x153B66, 0x1C5078, 0x286A8C))
    far, middle, near = layer(), layer(), layer()
    random = np.random.default_rng(6)
    for x, y in zip(random.integers(0, WIDTH, 90), random.integers(0, 150, 90)):
        back.rect(x, y, 1, 1, 0xF0FDFF if x % 3 == 0 else 0x5F86B8)
    for seed, hem, ramp in ((3, 78, (0x1B2458, 0x332C73, 0x553A8F, 0x7A4FA8)),
                            (9, 112, (0x12405E, 0x146070, 0x1A8A80, 0x2FBF94, 0x8FF7C0))):
        edge = hem + ridge(back, seed, {1: 20, 3: 9, 7: 2})
        rays = 42 + ridge(back, seed, {6: 9, 29: 6, 67: 5})
        back.gradient((back.y < edge) & (back.y > edge - rays), abs(1 - (edge - back.y) / rays) ** 1.5, ramp)
    back.paint(back.oval(70, 44, 13, 13) & ~back.oval(76, 40, 11, 11), 0xF0FDFF)
    peaks = 168 + ridge(far, 12, {3: 26, 7: 10, 17: 3}, True)
    shade = np.roll(peaks, -5, 1) > np.roll(peaks, 5, 1) + 1.5 * np.sin(far.y / 4)
    cap = far.y < 178 + ridge(far, 5, {19: 5, 41: 3}, True)
    for mask, colors in ((far.y > peaks, (0x33598F, 0x294A80)), ((far.y > peaks) & cap, (0x9CC4E8, 0x5F8AC4))):
        far.paint(mask, colors[0]).paint(mask & shade, colors[1])
    drifts = 226 + ridge(middle, 2, {2: 9, 5: 4})
    for x in random.permutation(np.arange(0, WIDTH, 13))[:22]:
        fir(middle, x, int(drifts[0, x]) - 22 - x % 7, 30, (0x24477A, 0x4F7DB5))
    lit(middle, middle.y > drifts, 0x3A66A0, 0x6494C9, 3)
    for x in (20, 48, 130, 205, 228, 310, 372):
        fir(near, x, 206 + x % 23, 70, (0x183360, 0x4572AB))
    lit(near, near.y > 272 + ridge(near, 4, {3: 6, 8: 2}), 0x234680, 0x4572AB, 3)
    return [back, far, middle, near]


def backdrops() -> dict[str, Image.Image]:
    return {name: sheet([picture.image() for picture in layers], 1)
            for name, layers in (("meadow", meadow()), ("cave", cave()), ("snow", snow()), ("sky", dusk()))}
