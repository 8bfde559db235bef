"""Platformer's fox, enemies and things. Each function gives the frames of one."""

import numpy as np
from PIL import Image

from pixels import sheet, sprite
from platformer_paint import INK, Picture, shifted

Frames = list[Image.Image]

COLORS = {"k": INK, "w": 0xFFFFFF, "c": 0xFFEFD2, "e": 0xE3BFA0, "o": 0xF5822E, "l": 0xFFB35C, "d": 0xC24E26,
          "b": 0x5E2F35, "p": 0xFF9E9E, "t": 0x22C3B6, "s": 0x148089, "y": 0xFFD83D, "r": 0xF0435A, "m": 0xA8264E}
GOLD = (0xB8651B, 0xF2A922, 0xFFD83D, 0xFFF8C2)
WOOD = (0x7A4330, 0xB9753F, 0xE8AE66)
STEEL = (0x3C4466, 0x6B7A9E, 0xB4C3DE)
RED = (0xA8264E, 0xF0435A, 0xFF9E9E)
ICE = (0x3F8FD0, 0x8FDCF5, 0xF0FDFF)
GREEN = (0x1F8A5B, 0x4FD675, 0xC4FFB0)

HEAD = """
.b........b.....
.bb......bbb....
.dcb....bocb....
.dcco...occo....
.dcolllloooo....
dooolllloooood..
doollooooooooo..
dooooookooooko..
dooooookooookoo.
cdoooookoocckcck
ccccoppccccccccc
.eccccccccckkce.
..eeecccccccee..
"""
BODY = """
.tttttttt.
ssttttttss
.doocccco.
.doocccco.
.ddooccod.
..ddoodd..
"""
TAILS = ("""
cc.......
cccl.....
ccllo....
eclooo...
.doooooo.
.ddoooood
..dddddd.
""", """
.........
.........
ccc......
cccllo...
eccloooo.
.edoooood
...ddddd.
""", """
.........
.........
.........
....llooo
.cclloood
cccoooddd
ceedddd..
""")


def fox_pose(bob: int, feet: tuple[int, int, int, int], tail: int, hand: tuple[int, int], lean: int = 0,
             eyes: str = "open") -> Image.Image:
    picture = Picture(32, 28)
    picture.stamp(sprite(TAILS[tail], COLORS), 4, 17 + bob)
    picture.rect(feet[0], feet[1] - 2, 2, 2, COLORS["d"]).rect(*feet[:2], 3, 2, COLORS["b"])
    picture.stamp(sprite(BODY, COLORS), 11, 18 + bob)
    picture.rect(feet[2], feet[3] - 1, 2, 1, COLORS["o"]).rect(*feet[2:], 3, 2, COLORS["b"])
    picture.rect(8, 17 + bob + tail % 2, 3, 2, COLORS["t"]).rect(6, 16 + bob + tail, 2, 2, COLORS["s"])
    left, top = 9 + lean, 5 + bob
    picture.stamp(sprite(HEAD, COLORS), left, top)
    for x in (left + 7, left + 12):
        if eyes != "open":
            picture.rect(x, top + 7, 1, 2, COLORS["o"]).rect(x - 1, top + 9, 2, 1, INK)
        if eyes == "hurt":
            picture.rect(x - 2, top + 8, 1, 1, INK)
    return picture.rect(hand[0], hand[1] + bob, 3 if lean else 2, 2, COLORS["b"]).outlined()


def fox() -> Frames:
    """Standing 4, running 6, pushing 4, rising, falling, diving, hurt, cheering 2, dashing."""
    still = (13, 25, 17, 25)
    strides = ((10, 24, 19, 25), (12, 24, 17, 25), (16, 24, 14, 25), (19, 25, 11, 24), (17, 25, 12, 24),
               (14, 25, 16, 24))
    frames = [fox_pose(0, still, 0, (13, 21)), fox_pose(0, still, 1, (13, 21)), fox_pose(1, still, 1, (13, 21)),
              fox_pose(1, still, 0, (13, 21), eyes="shut")]
    for feet, bob, tail, hand in zip(strides, (0, 0, -1) * 2, (1, 2, 1) * 2, (17, 15, 13, 11, 13, 15)):
        frames.append(fox_pose(bob, feet, tail, (hand, 21)))
    frames += [fox_pose(1, (back, 25, front, 25), 1, (21, 19), -1, "shut")
               for back, front in ((8, 16), (10, 14), (12, 11), (10, 14))]
    return frames + [fox_pose(-1, (11, 25, 19, 23), 2, (21, 19)), fox_pose(-1, (11, 23, 18, 24), 0, (10, 20)),
                     fox_pose(1, (14, 25, 16, 25), 0, (10, 17), eyes="shut"),
                     fox_pose(0, (10, 24, 20, 24), 0, (22, 19), eyes="hurt"),
                     fox_pose(0, still, 0, (22, 19), eyes="shut"),
                     fox_pose(-3, (12, 22, 18, 22), 2, (23, 18), eyes="shut"),
                     fox_pose(2, (7, 24, 11, 25), 1, (22, 21), 3)]


def eye(picture: Picture, x: int, y: int, pupil: int = INK) -> None:
    picture.rect(x, y, 3, 3, 0xFFFFFF).rect(x + 1, y + 1, 2, 2, pupil)


def beetle() -> Frames:
    frames = []
    for step, bob in ((0, 0), (1, 1), (2, 0), (1, 1)):
        picture = Picture()
        picture.ball(10, 18 + bob, 8.6, 9.6, (0x2B2F8F, 0x3F5BD9, 0x5E9BFF, 0xB8E4FF))
        picture.pixels[21:] = 0
        for x, y in ((6, 16), (11, 12), (12, 17)):
            picture.rect(x, y + bob, 2, 2, 0x2B2F8F)
        picture.rect(2, 20, 16, 1, 0xFFE29A).rect(3, 21, 14, 1, 0xB9753F)
        for leg, x in enumerate((4, 9, 14)):
            picture.rect(x + (step if leg % 2 else 2 - step), 22, 2, 2, 0x5E2F35)
        picture.ball(19, 18, 4.2, 3.8, (0x4A2A5E, 0x74458F))
        picture.rect(20, 12 + bob, 1, 3, 0x74458F).rect(21, 10 + bob, 2, 2, 0xFFD83D)
        eye(picture, 19, 16)
        frames.append(picture.outlined())
    return frames


def burr() -> Frames:
    frames = []
    for turn in range(4):
        picture = Picture()
        angle = np.arctan2(picture.y - 13, picture.x - 12) / (2 * np.pi) * 9 - turn / 4
        reach = np.hypot(picture.x - 12, picture.y - 13)
        spines = reach < 11.8 - 10 * abs(angle % 1 - 0.5)
        picture.paint(spines, 0xE3BFA0).paint(spines & (reach > 8.6), 0xFFFFFF)
        picture.ball(12, 13, 7.4, 7.4, (0x6E1B45, 0xA8264E, 0xF0435A, 0xFF9E9E))
        for x in (10, 15):
            eye(picture, x, 12)
        picture.rect(9, 10, 2, 1, INK).rect(11, 11, 2, 1, INK).rect(15, 11, 2, 1, INK).rect(17, 10, 1, 1, INK)
        frames.append(picture.rect(12, 17, 4, 1, INK).outlined())
    return frames


def bat() -> Frames:
    frames = []
    for lift in (-0.9, -0.2, 0.6, 0.0):
        picture = Picture()
        out = abs(picture.x - 12)
        top = 12 + lift * (out - 3) + 0.05 * (out - 7) ** 2
        wings = (picture.y >= top) & (picture.y < top + 6.5 - out % 3 - 0.15 * out) & (out < 12)
        picture.paint(wings, 0xB04CC4).paint(wings & ~shifted(wings, 0, 1), 0xF2A6F0)
        picture.ball(12, 15, 5.2, 5.4, (0x4A2A5E, 0x74458F, 0xA06CC9))
        for x in (8, 15):
            picture.rect(x, 8, 2, 4, 0xA06CC9)
        for x in (9, 13):
            picture.rect(x, 13, 3, 3, 0xFFD83D).rect(x + 1, 14, 1, 2, INK).rect(x + 1, 18, 1, 1, 0xFFFFFF)
        frames.append(picture.outlined())
    return frames


def coin() -> Frames:
    frames = []
    for across in (6.4, 5.4, 3.4, 1.4, 3.4, 5.4):
        picture = Picture()
        picture.bevel(picture.oval(12, 12, across, 7.4), (GOLD[0], GOLD[2], GOLD[3]))
        if across > 2:
            picture.bevel(picture.oval(12, 12, across - 2, 5.2), (GOLD[3], GOLD[1], GOLD[0]))
            picture.rect(12, 10, 1, 5, GOLD[3])
        frames.append(picture.outlined(0x6B3418))
    return frames


def crate(ramp: tuple[int, int, int], hollow: bool = False) -> Picture:
    picture = Picture()
    if not hollow:
        picture.rect(2, 1, 21, 23, ramp[0])
        for x in range(5, 20, 4):
            picture.rect(x, 4, 3, 17, ramp[1])
    return picture


def boxes() -> Frames:
    """Wood, iron, and the trestle that is solid only from above."""
    wood = crate(WOOD)
    wood.bevel((abs(wood.x + wood.y - 24) < 3) & wood.box(4, 4, 17, 17), WOOD)
    wood.bevel(wood.box(2, 1, 21, 23) & ~wood.box(5, 5, 15, 15), (WOOD[0], 0xD08F4E, 0xF7CE8A))
    iron = Picture()
    iron.bevel(iron.box(2, 1, 21, 23), STEEL).bevel(iron.box(6, 5, 13, 15), (STEEL[2], 0x525E85, STEEL[0]))
    iron.paint((abs(iron.x - 12) < (iron.y - 2) / 3) & iron.box(0, 11, 25, 6), STEEL[2])
    iron.paint(iron.oval(12, 9, 2.2, 2.2) & ~iron.box(12, 9, 1, 1), STEEL[2])
    for x in (3, 20):
        for y in (2, 21):
            wood.rect(x + (x < 9), y + (y < 9), 1, 1, 0x5E2F35)
            iron.rect(x, y, 2, 2, STEEL[0]).rect(x, y, 1, 1, 0xFFFFFF)
    trestle = Picture()
    trestle.paint((abs(abs(trestle.x - 12) - abs(trestle.y - 14)) < 1) & trestle.box(4, 5, 17, 19), 0x148089)
    for x in (3, 20):
        trestle.rect(x, 4, 2, 20, 0x148089).rect(x, 4, 1, 20, 0x22C3B6)
    trestle.bevel(trestle.box(2, 1, 21, 4), (0x148089, 0x22C3B6, 0xA5F5E0))
    return [wood.outlined(), iron.outlined(), trestle.outlined()]


def blocks() -> Frames:
    """A brick, a bonus block's four glints, and the same block spent."""
    brick = Picture().rect(1, 1, 23, 23, 0x5E2F35)
    for row in range(4):
        for x in range(1 - 6 * (row % 2), 24, 12):
            brick.bevel(brick.box(x, 1 + 6 * row, 11, 5) & brick.box(1, 1, 23, 23), (0xA63F35, 0xCF6142, 0xF29566))
    star = sprite("....w.... ...www... ...www... wwwwwwwww .wwwwwww. ..wwwww.. ..wwwww.. .www.www. .w.....w.",
                  {"w": 0xFFFFFF})
    frames = [brick.outlined()]
    for glint in (-9, 10, 24, 38, None):
        block = Picture()
        ramp = (0x57404F, 0x806470, 0xA88C8F) if glint is None else (GOLD[0], GOLD[1], GOLD[3])
        block.bevel(block.box(1, 1, 23, 23), ramp).bevel(block.box(4, 4, 17, 17), (ramp[2], ramp[1], ramp[0]))
        if glint is not None:
            block.paint((abs(block.x + block.y - glint) < 4) & block.box(2, 2, 21, 21), GOLD[2])
            block.paint(shifted(Picture().stamp(star, 8, 8).filled(), 1, 1), GOLD[0]).stamp(star, 8, 8)
        frames.append(block.outlined())
    return frames


def spring() -> Frames:
    frames = []
    for top in (13, 4):
        picture = Picture()
        for coil, y in enumerate(np.linspace(top + 4, 20, 4).astype(int)):
            picture.rect(7 + coil % 2 * 2, y, 9, 1 + (top < 9), STEEL[2 - coil % 2])
        picture.bevel(picture.box(4, 21, 17, 3), STEEL).bevel(picture.box(3, top, 19, 4), RED)
        frames.append(picture.outlined())
    return frames


def plate() -> Frames:
    frames = []
    for top, ramp in ((19, RED), (21, GREEN)):
        picture = Picture()
        picture.bevel(picture.box(4, top, 17, 4), ramp).bevel(picture.box(1, 23, 23, 3), STEEL)
        frames.append(picture.outlined())
    return frames


def gate() -> Frames:
    picture = Picture()
    for x in (5, 11, 17):
        picture.rect(x - 1, 0, 5, 25, INK).rect(x, 0, 3, 25, STEEL[1]).rect(x, 0, 1, 25, STEEL[2])
    picture.rect(1, 9, 23, 7, INK).bevel(picture.box(2, 10, 21, 5), RED)
    for x in (6, 12, 18):
        picture.rect(x, 12, 1, 1, GOLD[2])
    return [picture.image()]


def slabs() -> Frames:
    """A crumbling ledge, then a lift's left end, middle and right end."""
    crumbling = Picture()
    for x, width, height in ((1, 7, 8), (9, 8, 10), (18, 6, 7)):
        crumbling.bevel(crumbling.box(x, 1, width, height), (0xA8705A, 0xDBA77D, 0xFFE0B0))
        crumbling.rect(x + 2, 3, 1, 2, 0x7A4330).rect(x + 3, 5, 1, 2, 0x7A4330)
    lift = Picture(75, 25)
    for x in (12, 37, 62):
        lift.bevel(lift.box(x - 4, 7, 9, 4), STEEL).rect(x - 2, 11, 5, 1, 0x7DF3FF).rect(x - 1, 12, 3, 1, 0xFFFFFF)
    lift.bevel(lift.box(1, 1, 73, 7), STEEL).rect(2, 3, 71, 3, GOLD[2])
    whole = lift.paint(lift.box(2, 3, 71, 3) & ((lift.x + lift.y) % 5 < 2), STEEL[0]).outlined()
    return [crumbling.outlined()] + [whole.crop((x, 0, x + 25, 25)) for x in (0, 25, 50)]


def sign() -> Frames:
    picture = Picture()
    picture.bevel(picture.box(11, 15, 3, 11), WOOD).bevel(picture.box(4, 6, 17, 11), (WOOD[0], WOOD[2], 0xFFE0B0))
    return [picture.rect(7, 9, 11, 1, WOOD[0]).rect(7, 12, 7, 1, WOOD[0]).outlined()]


def icons() -> Frames:
    """The gloves, and a heart."""
    glove = Picture().ball(12, 10, 6.4, 6.4, (RED[0], RED[1], RED[2])).ball(6, 13, 2.6, 3, RED[:2])
    glove.bevel(glove.box(8, 16, 10, 4), (0xE3BFA0, 0xFFEFD2, 0xFFFFFF))
    heart = sprite("..rrr...rrr.. .rpprr.rrrrr. rpwprrrrrrrrm rpprrrrrrrrrm rrrrrrrrrrrrm .rrrrrrrrrrm. "
                   "..rrrrrrrrm.. ...rrrrrrm... ....rrrrm.... .....rrm..... ......m......", COLORS)
    return [glove.outlined(), Picture().stamp(heart, 6, 7).outlined()]


def flag() -> Frames:
    """Limp, then four of flying."""
    frames = []
    for wave in range(-1, 4):
        picture = Picture(25, 50)
        out = picture.x - 8
        if wave < 0:
            picture.bevel((out > 0) & (out < (picture.y - 24) / 2.5) & (picture.y < 42 - out), STEEL)
        else:
            ripple = np.sin(out / 2.2 - wave * np.pi / 2)
            cloth = (out > 0) & (out < 16) & (abs(picture.y - 17 - ripple * out / 9) < 6 - out / 3.2)
            picture.paint(cloth, 0x22C3B6).paint(cloth & (ripple > 0.5), 0xA5F5E0)
        picture.rect(7, 10, 2, 38, 0xE3BFA0).rect(7, 10, 1, 38, 0xFFEFD2).ball(7.5, 8, 2.4, 2.4, GOLD[1:])
        frames.append(picture.bevel(picture.box(3, 46, 10, 5), STEEL).outlined())
    return frames


def door() -> Frames:
    frames = []
    for pulse in range(3):
        picture = Picture(25, 50)
        arch = picture.oval(12, 24, 11.4, 12) | picture.box(1, 24, 23, 27)
        hole = picture.oval(12, 24, 7.4, 8) | picture.box(5, 24, 15, 27)
        picture.bevel(arch & ~hole, (0x6F6A8F, 0xB0A9C4, 0xF0E9F2))
        picture.paint(arch & ~hole & (picture.y % 6 == 0) & (picture.y > 20), 0x6F6A8F)
        glow = np.hypot(picture.x - 12, (picture.y - 44) / 3) / (10.5 + pulse)
        picture.gradient(hole, glow, (0xFFFFFF, GOLD[3], GOLD[2], GOLD[1], 0xE0702A))
        frames.append(picture.ball(12, 13, 2.6, 3.2, (0x148089, 0x22C3B6, 0xA5F5E0)).outlined())
    return frames


def gem() -> Frames:
    frames = []
    for glint in (-9, 16, 23, 30):
        picture = Picture()
        across = abs(picture.x - 12)
        stone = (picture.y > 4) & (across < picture.y + 1) & (across < (22 - picture.y) * 0.8) & (across < 9)
        picture.paint(stone, 0xC42C9A).paint(stone & (picture.x > 12), 0x8F2F8F)
        picture.paint(stone & (across < (22 - picture.y) * 0.3), 0xF05CC4).paint(stone & (picture.y < 10), 0xFF9EE0)
        picture.paint(stone & (picture.y < 10) & (across < picture.y - 4), 0xFFD9F5)
        frames.append(picture.paint(stone & (abs(picture.x + picture.y - glint) < 2), 0xFFFFFF).outlined())
    return frames


def plume(tilt: float, ramp: tuple[int, int, int], half: float) -> Image.Image:
    picture = Picture()
    along = (picture.x - 12) * np.cos(tilt) + (picture.y - 12) * np.sin(tilt)
    across = (picture.y - 12) * np.cos(tilt) - (picture.x - 12) * np.sin(tilt) + along**2 / 60
    vane = np.hypot((along - 2) / 9, across / half) < 1
    picture.paint(vane, ramp[1]).paint(vane & (across < 0), ramp[2])
    picture.paint(vane & (across > 0) & ((along - across) % 4 < 1), ramp[0])
    return picture.paint((abs(across) < 0.6) & (along > -11) & (along < 7), ramp[0]).outlined()


def feathers() -> Frames:
    return [plume(tilt, ICE, 4.6) for tilt in (-1.2, -1.0, -0.8)]


def gust() -> Frames:
    frames = []
    for turn in (0, 3):
        picture = Picture()
        sway = 12 + 1.5 * np.sin(picture.y / 3 + turn)
        funnel = (abs(picture.x - sway) < (28 - picture.y) / 2.4) & (picture.y > 7) & (picture.y < 24)
        picture.paint(funnel, RED[2]).paint(funnel & ((picture.y + picture.x // 4 + turn) % 5 < 2), 0xFFFFFF)
        frames.append(picture.paint(funnel & ~shifted(funnel, -2, 0), RED[1]).outlined())
    return frames


def medals() -> Frames:
    """None, bronze, silver and gold. Each better one has another pip, for those who cannot tell the colours apart."""
    empty = Picture()
    frames = [empty.paint(empty.oval(12, 14, 7.4, 7.4) & ~empty.oval(12, 14, 6.2, 6.2), 0x6F6A8F).image()]
    for pips, ramp in enumerate(((0x6B3418, 0xB8652F, 0xE8A066), (0x59638A, 0xB4C3DE, 0xFFFFFF),
                                 (GOLD[0], GOLD[2], GOLD[3])), 1):
        picture = Picture()
        picture.bevel((abs(abs(picture.x - 12) - (9 - picture.y) / 2) < 2.5) & picture.box(0, 2, 25, 7), RED)
        picture.bevel(picture.oval(12, 14, 7.4, 7.4), ramp).bevel(picture.oval(12, 14, 5.4, 5.4), ramp[::-1])
        for pip in range(pips):
            picture.rect(13 - pips + 2 * pip, 12, 1, 5, ramp[0])
        frames.append(picture.outlined())
    return frames


def icicle() -> Frames:
    picture = Picture()
    for x, length, taper in ((8, 9, 4), (16, 12, 5), (12, 24, 5.6)):
        spike = abs(picture.x - x) < (length - picture.y) / taper
        picture.paint(spike, ICE[1]).paint(spike & (picture.x < x), ICE[2]).paint(spike & (picture.x > x + 1), ICE[0])
    return [picture.outlined()]


def snowball() -> Image.Image:
    ramp = (0x8FB4E0, 0xBBD9F5, 0xDCF3FF, 0xFFFFFF)
    return Picture(56, 56).ball(18, 20, 16, 16, ramp).ball(38, 24, 16, 16, ramp).ball(27, 36, 19, 18, ramp).image()


def things() -> Image.Image:
    """In the order that games/platformer/art.cpp cuts them."""
    return sheet(beetle() + burr() + bat() + coin() + boxes() + blocks() + spring() + plate() + gate() + slabs()
                 + sign() + icons() + gem() + feathers() + gust() + medals() + icicle() + [plume(0, RED, 2.6)], 13)
