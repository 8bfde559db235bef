"""The icons of the five games, of the arcade and of Coinop. Run this after the games' scripts, whose sprites it uses.

Shapes are drawn at four times the size and then reduced, in the 128 units of packaging/coinop.svg.
"""

import math
from collections.abc import Sequence

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps
from pixels import ROOT, assets_of, rgba

SIDE = 256
UNIT = 8
LARGE = 128 * UNIT
NIGHT = 0x171230

Point = tuple[float, float]
Box = tuple[float, float, float, float]


def enlarged(box: Box) -> list[float]:
    return [value * UNIT for value in box]


def layer() -> Image.Image:
    return Image.new("RGBA", (LARGE, LARGE))


def gradient(top: int, bottom: int) -> Image.Image:
    ramp = Image.linear_gradient("L").resize((LARGE, LARGE))
    return ImageOps.colorize(ramp, rgba(top)[:3], rgba(bottom)[:3]).convert("RGBA")


def disc(image: Image.Image, x: float, y: float, radius: float, color: int) -> None:
    ImageDraw.Draw(image).ellipse(enlarged((x - radius, y - radius, x + radius, y + radius)), rgba(color))


def stroke(image: Image.Image, points: Sequence[Point], color: int, width: float) -> None:
    """A line with round ends and joins."""
    ImageDraw.Draw(image).line([(x * UNIT, y * UNIT) for x, y in points], rgba(color), round(width * UNIT))
    for x, y in points:
        disc(image, x, y, width / 2, color)


def shape(image: Image.Image, points: Sequence[Point], fill: int, edge: int, width: float) -> None:
    ImageDraw.Draw(image).polygon([(x * UNIT, y * UNIT) for x, y in points], rgba(fill))
    stroke(image, [*points, points[0]], edge, width)


def placed(points: Sequence[Point], x: float, y: float, degrees: float) -> list[Point]:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return [(x + across * cos - down * sin, y + across * sin + down * cos) for across, down in points]


def add_glowing(image: Image.Image, lights: Image.Image, radius: float = 4) -> None:
    glow = lights.convert("RGBa").filter(ImageFilter.GaussianBlur(radius * UNIT)).convert("RGBA")
    image.alpha_composite(glow)
    image.alpha_composite(lights)


def add_stars(image: Image.Image, places: Sequence[Point]) -> None:
    for index, (x, y) in enumerate(places):
        disc(image, x, y, (1.1, 0.7)[index % 2], 0xDDE6FF)


def cut_out(game: str, file: str, box: tuple[int, int, int, int]) -> Image.Image:
    frame = Image.open(assets_of(game) / file).convert("RGBA").crop(box)
    return frame.crop(frame.getchannel("A").getbbox())


def pixel_layer(art: Image.Image, factor: int, x: float, y: float) -> Image.Image:
    """The art centred at (x, y), with each of its pixels on a square of `factor` whole pixels of the icon."""
    fine = LARGE // SIDE
    big = art.resize((art.width * factor * fine, art.height * factor * fine), Image.Resampling.NEAREST)
    result = layer()
    left, top = x * UNIT - big.width / 2, y * UNIT - big.height / 2
    result.paste(big, (round(left / fine) * fine, round(top / fine) * fine))
    return result


def finished(image: Image.Image) -> Image.Image:
    """The picture on the rounded square that all the icons share."""
    mask = Image.new("L", image.size)
    ImageDraw.Draw(mask).rounded_rectangle(enlarged((4, 4, 124, 124)), 26 * UNIT, 255)
    image.putalpha(mask)
    return image.reduce(LARGE // SIDE)


def coinop() -> Image.Image:
    image = gradient(NIGHT, NIGHT)
    for y, radius, color in ((68, 44, 0xB36A14), (62, 44, 0xFFC83D), (62, 37, 0xE09A1F), (62, 33, 0xFFC83D)):
        disc(image, 64, y, radius, color)
    shape(image, ((64, 38), (81, 82), (64, 72), (47, 82)), NIGHT, NIGHT, 4)
    stroke(image, ((103, 14), (103, 30)), 0x5EF0FF, 4)
    stroke(image, ((95, 22), (111, 22)), 0x5EF0FF, 4)
    return image


def arcade() -> Image.Image:
    image, lights = gradient(0x171230, 0x54207A), layer()
    add_stars(image, ((24, 26), (84, 16), (104, 34), (18, 58), (110, 62)))
    shape(image, ((27, 76), (101, 76), (110, 100), (18, 100)), 0x3D3585, 0x3D3585, 4)
    shape(image, ((18, 100), (110, 100), (110, 108), (18, 108)), 0x120E28, 0x120E28, 4)
    stroke(lights, ((18, 100), (110, 100)), 0x5EF0FF, 3)
    draw = ImageDraw.Draw(image)
    draw.ellipse(enlarged((34, 81, 62, 93)), rgba(0x120E28))
    stroke(image, ((48, 85), (54, 48)), 0xD5DAEE, 7)
    for x, y, side, top in ((76, 88, 0xB36A14, 0xFFC83D), (94, 83, 0x1C8FA8, 0x5EF0FF)):
        draw.ellipse(enlarged((x - 8, y - 3, x + 8, y + 6)), rgba(side))
        draw.ellipse(enlarged((x - 8, y - 6, x + 8, y + 3)), rgba(top))
    for circle in ((55, 40, 20, 0xC21E5B), (53.5, 38, 17.5, 0xFF4F87), (48, 31, 5, 0xFFD3E0)):
        disc(lights, *circle)
    add_glowing(image, lights)
    return image


def asteroids() -> Image.Image:
    image, lights = gradient(0x0A0A24, 0x35104E), layer()
    add_stars(image, ((22, 24), (50, 16), (112, 76), (66, 112), (14, 58), (40, 40)))
    rock = ((-21, -6), (-12, -19), (2, -16), (13, -20), (22, -5), (16, 4), (18, 14), (2, 21), (-15, 15))
    shape(lights, placed(rock, 91, 37, 0), 0x4A1658, 0xFF5CD6, 4)
    shape(lights, placed([(x / 2, y / 2) for x, y in rock], 100, 98, 70), 0x123F38, 0x5CFF9D, 3.5)
    shape(lights, placed(((-14, -7), (-37, 0), (-14, 7)), 47, 80, -44), 0xFFE9A8, 0xFF9A3D, 3)
    shape(lights, placed(((31, 0), (-19, 20), (-9, 0), (-19, -20)), 47, 80, -44), 0x104A66, 0x7DF3FF, 5)
    add_glowing(image, lights)
    return image


def invaders() -> Image.Image:
    image = gradient(0x0B0826, 0x5A1A6E)
    add_stars(image, ((22, 20), (64, 14), (106, 22), (16, 100), (110, 104)))
    creature = cut_out("invaders", "creatures.png", (64, 0, 80, 8))
    tinted = ImageOps.colorize(creature.convert("L"), "#5A0A60", "#FFFFFF", "#FF4FD0", midpoint=205)
    tinted.putalpha(creature.getchannel("A"))
    lights = pixel_layer(tinted, 20, 64, 56)
    stroke(lights, ((64, 104), (64, 115)), 0x5CFF9D, 5)
    add_glowing(image, lights)
    return image


def submarine() -> Image.Image:
    image, rays = gradient(0x4FD2E8, 0x14508F), layer()
    for x in (34, 72, 110):
        corners = ((x, 0), (x + 14, 0), (x - 14, 128), (x - 40, 128))
        ImageDraw.Draw(rays).polygon([(x * UNIT, y * UNIT) for x, y in corners], (255, 255, 255, 26))
    image.alpha_composite(rays)
    bubble = cut_out("submarine", "bubble.png", (0, 0, 5, 5))
    for factor, x, y in ((5, 24, 36), (3, 35, 20), (4, 104, 26)):
        image.alpha_composite(pixel_layer(bubble, factor, x, y))
    image.alpha_composite(pixel_layer(cut_out("submarine", "sub.png", (0, 0, 44, 34)), 5, 64, 66))
    return image


def platformer() -> Image.Image:
    image = gradient(0x4AA3F0, 0xC4ECFF)
    disc(image, 103, 26, 12, 0xFFF6C8)
    disc(image, 16, 126, 46, 0x8FD6A0)
    disc(image, 112, 132, 46, 0x8FD6A0)
    ground = Image.open(assets_of("platformer") / "levels/tiles.png").convert("RGBA").crop((100, 0, 150, 10))
    image.alpha_composite(pixel_layer(ground, 7, 64, 122))
    fox = cut_out("platformer", "fox.png", (0, 0, 32, 28))
    image.alpha_composite(pixel_layer(fox, 7, 62, 107 - fox.height * 7 / 4))
    return image


def starpath() -> Image.Image:
    image, lights = gradient(0x101A3C, 0x05090E), layer()
    add_stars(image, ((22, 24), (48, 16), (110, 18), (16, 56), (36, 42)))
    planet = Image.open(assets_of("starpath") / "planet.png").convert("RGBA").resize((110 * UNIT, 110 * UNIT))
    image.alpha_composite(
        ImageChops.multiply(planet, Image.new("RGBA", planet.size, rgba(0x2FC4CF))), (52 * UNIT, 54 * UNIT)
    )
    path = ((20, 104), (24, 82), (42, 78))
    stroke(lights, path, 0xFFC65D, 2.5)
    for x, y in path[:2]:
        disc(lights, x, y, 5, 0xFFC65D)
    for side in (-1, 1):
        wing = ((6, 8 * side), (-14, 27 * side), (-25, 27 * side), (-15, 7 * side))
        shape(lights, placed(wing, 62, 58, -45), 0x16243C, 0xF2F0EA, 3.5)
    shape(lights, placed(((-20, -5), (-33, 0), (-20, 5)), 62, 58, -45), 0xFFF3C4, 0xFFC65D, 3)
    shape(lights, placed(((38, 0), (8, 10), (-19, 7), (-19, -7), (8, -10)), 62, 58, -45), 0x16243C, 0xF2F0EA, 4)
    stroke(lights, placed(((6, 0), (17, 0)), 62, 58, -45), 0x5EF0FF, 4)
    add_glowing(image, lights, 3)
    return image


if __name__ == "__main__":
    finished(coinop()).save(ROOT / "packaging" / "coinop.png", optimize=True)
    for paint in (arcade, asteroids, invaders, submarine, platformer, starpath):
        finished(paint()).save(assets_of(paint.__name__) / "icon.png", optimize=True)
