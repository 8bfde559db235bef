"""The owl, Platformer's last boss. It faces right, and its feet are at the foot of each frame."""

import numpy as np
from PIL import Image

from platformer_paint import INK, Mask, Picture, shifted
from platformer_sprites import GOLD

PLUMAGE = (0x2B2F5E, 0x45508F, 0x6B7FC4, 0x9DB4E8)
DOWN = (0xB59AB8, 0xE8D5DC, 0xFFF6EC)
WIDTH, HEIGHT = 84, 56
MIDDLE = WIDTH // 2


def quill(picture: Picture, x: float, y: float, angle: float, length: float, width: float) -> Mask:
    along = (picture.x - x) * np.cos(angle) + (picture.y - y) * np.sin(angle)
    across = (picture.y - y) * np.cos(angle) - (picture.x - x) * np.sin(angle)
    inside: Mask = np.hypot((along - length / 2) / (length / 2), across / width) <= 1
    return inside


def wing(picture: Picture, x: float, y: float, side: int, lift: float, span: float = 28, fan: float = 0.27) -> None:
    """A fan of long feathers under one of short ones. `lift` is the angle of its leading edge above the level."""
    for reach, ramp in ((1.0, PLUMAGE[:3]), (0.6, PLUMAGE[1:])):
        for feather in range(4, -1, -1):
            angle = fan * feather - lift
            mask = quill(picture, x, y, angle if side > 0 else np.pi - angle, (span - 2.6 * feather) * reach, 3.6)
            picture.bevel(mask, ramp)
            if reach == 1:
                picture.paint(mask & (np.hypot(picture.x - x, picture.y - y) > span - 2.6 * feather - 3.5), DOWN[1])


def face(picture: Picture, x: int, y: int, eyes: str) -> None:
    for side in (-1, 1):
        picture.bevel(quill(picture, x + 7 * side, y - 4, -np.pi / 2 + 0.65 * side, 15, 2.8), PLUMAGE[1:])
    picture.ball(x, y, 14.4, 10.6, PLUMAGE)
    for side in (-1, 1):
        picture.bevel(picture.oval(x + 6 * side, y + 1, 6.6, 6.6), DOWN)
    for side in (-1, 1):
        at = x + 6 * side
        disc = picture.oval(at, y + 1, 4.3, 4.3)
        if eyes == "shut":
            picture.paint(disc & ~shifted(disc, 0, -1) & (picture.y > y + 2), INK)
        elif eyes == "dazed":
            picture.paint(disc & (abs(picture.x - at) == abs(picture.y - y - 1)), INK)
        else:
            picture.paint(disc, INK).paint(picture.oval(at, y + 1, 3.3, 3.3), 0xF0435A if eyes == "fierce" else GOLD[2])
            picture.rect(at, y, 2, 3, INK).rect(at - 2, y, 1, 1, 0xFFFFFF)
            brow = picture.y - y + 1.5 + 0.55 * (abs(picture.x - x) - 2)
            picture.paint(picture.oval(at, y, 7, 8) & (brow < 0.6) & (brow > -2), PLUMAGE[0])
    picture.bevel((abs(picture.x - x) < (y + 11 - picture.y) / 2.6) & (picture.y > y + 2), GOLD[:3])


def body(picture: Picture, x: int, y: int, down: float) -> None:
    picture.ball(x, y, 15.4, down, PLUMAGE)
    belly = picture.oval(x, y + 2, 10, down - 3)
    picture.bevel(belly, DOWN)
    column = (picture.x - x + 3 * ((picture.y - y) // 4 % 2) + 3) % 6 - 3
    picture.paint(belly & ((picture.y - y) % 4 == 1 - abs(column)), PLUMAGE[2])
    for side in (-1, 1):
        for claw in (-2, 0, 2):
            picture.rect(x + 6 * side + claw, 51, 1, 4, GOLD[1 + (claw == 0)])
        picture.rect(x + 6 * side - 2, 51, 5, 2, GOLD[1])


def upright(lift: float, eyes: str = "open", span: float = 29, fan: float = 0.27, bob: int = 0) -> Image.Image:
    picture = Picture(WIDTH, HEIGHT)
    for side in (-1, 1):
        wing(picture, MIDDLE + 10 * side, 32 + bob, side, lift, span, fan)
    body(picture, MIDDLE, 38 + bob, 13.4)
    face(picture, MIDDLE + 1, 22 + bob, eyes)
    return picture.outlined()


def slumped(sway: int, eyes: str, lift: float, span: float) -> Image.Image:
    picture = Picture(WIDTH, HEIGHT)
    for side in (-1, 1):
        wing(picture, MIDDLE + 10 * side, 42, side, lift, span, 0.14)
    body(picture, MIDDLE, 44, 10.4)
    face(picture, MIDDLE + sway, 35, eyes)
    return picture.outlined()


def sweeping() -> Image.Image:
    picture = Picture(WIDTH, HEIGHT)
    wing(picture, 32, 43, -1, 0.3, 22, 0.16)
    picture.ball(40, 43, 19, 10.4, PLUMAGE).bevel(picture.oval(42, 48, 13, 4.4), DOWN)
    wing(picture, 44, 39, -1, 0.75, 32, 0.17)
    face(picture, 52, 41, "fierce")
    return picture.outlined()


def owl() -> list[Image.Image]:
    """Flying 4, rearing, diving, sweeping, dazed 2, asleep."""
    flying = [upright(lift, bob=bob) for lift, bob in ((0.95, 0), (0.45, -1), (-0.1, -2), (0.45, -1))]
    return flying + [upright(1.05, "fierce", 31, 0.36), upright(1.4, "fierce", 30, 0.13), sweeping(),
                     slumped(-1, "dazed", 0.05, 26), slumped(2, "dazed", -0.02, 26), slumped(0, "shut", -0.9, 13)]
