"""Platformer's tileset: four terrains with their slopes, hazards, scenery, and the things that a level holds."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

import platformer_sprites as sprites
from pixels import sheet
from platformer_paint import INK, TILE, Mask, Picture, Plane, save, shifted

COLUMNS = 16
THEMES = ("meadow", "cave", "sky", "snow")
# For each letter of a sketch, the height of the ground at the tile's left and right, as a share of the tile.
SLOPES = {"/": (0, 1), "\\": (1, 0), "1": (0, 0.5), "2": (0.5, 1), "3": (1, 0.5), "4": (0.5, 0)}
# Clockwise from the top, as Tiled lists a tile's neighbours.
AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


def shape_of(neighbours: list[bool]) -> int:
    """A bit for each neighbour. A corner counts only between two sides."""
    return sum(1 << side for side in range(8)
               if neighbours[side] and (side % 2 == 0 or neighbours[side - 1] and neighbours[(side + 1) % 8]))


SHAPES = sorted({shape_of([bool(bits >> side & 1) for side in range(8)]) for bits in range(256)})


@dataclass
class Terrain:
    deep: tuple[int, int, int]  # mortar, stone and light, far from any edge
    near: tuple[int, int, int, int]  # mortar, then dark to light
    cover: tuple[int, int, int]  # what lies on top


TERRAINS = {
    "meadow": Terrain((0x45283C, 0x52303F, 0x613A43), (0x5E3440, 0x8A5140, 0xB0704A, 0xD69A62),
                      (0x24804F, 0x52BD4A, 0xB4EE62)),
    "cave": Terrain((0x1D1838, 0x251F46, 0x2E2854), (0x272050, 0x3F3A7A, 0x5A59A3, 0x8587CF),
                    (0x14697A, 0x1FB5A3, 0x8FF7D0)),
    "sky": Terrain((0x4A2F5C, 0x573866, 0x664270), (0x69406B, 0xA8688A, 0xD6939B, 0xF7C4B0),
                   (0xB98AA8, 0xF5DCD0, 0xFFFAF0)),
    "snow": Terrain((0x1C2440, 0x242E4F, 0x2D395E), (0x27304F, 0x475578, 0x66779C, 0x93A6C4),
                    (0x9CC4E8, 0xE4F4FF, 0xFFFFFF)),
}
COBBLES = ((3, 3), (12, 2), (20, 5), (7, 10), (16, 11), (0, 14), (10, 18), (19, 19), (3, 21))


def stones(theme: str) -> list[Mask]:
    """Those that show in the middle tile of three by three, whose pattern repeats with the tile."""
    grid = Picture(3 * TILE, 3 * TILE)
    if theme == "sky":
        found = [grid.box(x + left + row % 2 * 6, y + top, width, height)
                 for x in range(0, 75, TILE) for y in range(0, 75, TILE)
                 for row, (top, height) in enumerate(((0, 6), (7, 5), (13, 5), (19, 5)))
                 for left, width in ((0, 12), (13, 11))]
    else:
        centres = [(x + left, y + top) for x in range(0, 75, TILE) for y in range(0, 75, TILE) for left, top in COBBLES]
        slant = {"cave": 0.5, "snow": -0.35}.get(theme, 0)
        away = np.array([np.hypot(grid.x - x + slant * (grid.y - y), (grid.y - y) * 1.15) for x, y in centres])
        nearest, second = np.sort(away, 0)[:2]
        found = [(away.argmin(0) == index) & (second - nearest > 1.1) & (nearest < 5.4 + 3 * abs(slant))
                 for index in range(len(centres))]
    return [stone for stone in found if stone[TILE:2 * TILE, TILE:2 * TILE].any()]


def paint_ground(picture: Picture, theme: str, depth: Plane, pattern: list[Mask]) -> None:
    """Stones that are lighter near an edge, from which `depth` is the distance."""
    colors = TERRAINS[theme]
    picture.paint(depth > 0, colors.deep[0]).paint((depth > 0) & (depth < 10), colors.near[0])
    for stone in pattern:
        inset = depth[stone].mean()
        ramp = colors.near[1:] if inset < 8.5 else (colors.near[0], colors.near[1], colors.near[1])
        picture.bevel(stone, ramp if inset < 14 else (colors.deep[1], colors.deep[1], colors.deep[2]))


def paint_cover(picture: Picture, theme: str, y: Plane) -> None:
    """The grass, moss, snow or paving. `y` is how far each pixel is below the surface."""
    colors = TERRAINS[theme]
    x = picture.x - TILE
    fringe = 6 + 0 * x if theme == "sky" else 6 + 1.4 * np.sin(x * 0.754) + np.sin(x * 1.257 + 1)
    cover = (y >= 0) & (y < fringe + 2 * (theme == "snow"))
    picture.paint(shifted(cover, 0, 1), colors.deep[0]).paint(cover, colors.cover[0])
    picture.paint(shifted(cover, 0, -2), colors.cover[1]).paint((y == 1) | (y == 2) & (x % 5 < 2), colors.cover[2])
    if theme == "sky":
        picture.paint((y == 4) & (x % 5 < 3), 0xF2A922)


def slope_tile(theme: str, heights: tuple[float, float], is_under: bool, pattern: list[Mask]) -> Image.Image:
    """A slope, or the tile under it, into which its cover and its light stones reach."""
    picture = Picture(3 * TILE, 3 * TILE)
    left, right = heights
    surface = TILE * (2 - is_under - left) - (right - left) * (picture.x - TILE + 0.5)
    below = np.ceil(picture.y - surface)
    paint_ground(picture, theme, (below + 1) / np.hypot(1, right - left) - 3 * (below > 4), pattern)
    paint_cover(picture, theme, below)
    picture.paint(below <= 0, INK).pixels[below < 0] = 0
    return picture.image().crop((TILE, TILE, 2 * TILE, 2 * TILE))


def terrain_tile(theme: str, shape: int, pattern: list[Mask]) -> Image.Image:
    picture = Picture(3 * TILE, 3 * TILE)
    x, y = picture.x - TILE, picture.y - TILE
    depth = np.full(x.shape, 99.0)
    for side, (right, down) in enumerate(AROUND):
        if not shape >> side & 1:
            gaps = [np.maximum(0, np.maximum(step * TILE - place, place - step * TILE - TILE + 1))
                    for step, place in ((right, x), (down, y))]
            depth = np.minimum(depth, np.hypot(*gaps) - (3 if down < 0 and right == 0 else 0) * (y > 4))
    paint_ground(picture, theme, depth, pattern)
    if not shape & 1:
        paint_cover(picture, theme, y.astype(float))
    picture.paint(depth <= 1, INK)
    for side in (1, 3, 5, 7):
        if not (shape >> side - 1 & 1 or shape >> (side + 1) % 8 & 1):
            right, down = AROUND[side]
            corner = abs(x - 12 - 12 * right) + abs(y - 12 - 12 * down)
            picture.paint(corner == 2, INK).pixels[corner < 2] = 0
    return picture.image().crop((TILE, TILE, 2 * TILE, 2 * TILE))


def terrain(theme: str) -> list[Image.Image]:
    """One tile for each shape, then a filled one with a gem in it."""
    pattern = stones(theme)
    tiles = [terrain_tile(theme, shape, pattern) for shape in SHAPES]
    gem = Picture().stamp(tiles[-1], 0, 0)
    return tiles + [gem.ball(11, 13, 4.4, 3.4, TERRAINS[theme].near[:3]).ball(18, 7, 2, 1.6,
                                                                              TERRAINS[theme].near[:2]).image()]


def ledge(ramp: tuple[int, int, int]) -> list[Image.Image]:
    """Its left end, middle and right end."""
    picture = Picture(3 * TILE, TILE)
    for x in (5, 66):
        picture.bevel(picture.box(x, 6, 4, 5), ramp)
    picture.bevel(picture.box(1, 1, 73, 6), ramp)
    for x in (12, 37, 62):
        picture.rect(x, 2, 1, 4, ramp[0]).rect(x + 3, 3, 1, 1, ramp[0]).rect(x - 8, 4, 5, 1, ramp[0])
    whole = picture.outlined()
    return [whole.crop((x, 0, x + TILE, TILE)) for x in (0, TILE, 2 * TILE)]


def spikes() -> Image.Image:
    picture = Picture()
    for x in (4, 12, 20):
        spike = abs(picture.x - x) < (picture.y - 10) / 3.6
        picture.paint(spike, sprites.STEEL[1]).paint(spike & (picture.x <= x), 0xE4ECFA)
        picture.paint(spike & (picture.y < 15), 0xF0435A)
    return picture.outlined()


def lava(frame: int, surface: bool) -> Image.Image:
    picture = Picture()
    turn = 2 * np.pi * picture.x / TILE
    depth = picture.y - 7 - 1.4 * np.sin(turn + frame * np.pi / 2) + (0 if surface else TILE)
    picture.gradient(depth >= 0, depth / 22, (0xFFD83D, 0xFF9A2E, 0xF2622E, 0xD13636))
    picture.paint((depth >= 0) & (depth < 1.2), 0xFFF8C2)
    for x, y in ((5, 22), (17, 19)):
        picture.paint(picture.oval(x, y - frame * 2, 1.2, 1.2), 0xFF9A2E)
    return picture.image()


def tufts(ramp: tuple[int, int, int], petals: int = 0) -> Image.Image:
    picture = Picture()
    for index, (x, height) in enumerate(((3, 3), (5, 5), (7, 3), (13, 4), (17, 3), (19, 6), (21, 3))):
        picture.rect(x, TILE - height, 1, height, ramp[1]).rect(x + index % 3 - 1, TILE - height - 1, 1, 2, ramp[2])
    for x, y in ((8, 15), (16, 18)) if petals else ():
        picture.rect(x, y, 1, 10, ramp[0]).paint(picture.oval(x, y, 2.2, 2.2), petals).rect(x, y, 1, 1, 0xF2A922)
    return picture.image()


def bush(ramp: tuple[int, int, int]) -> Image.Image:
    return Picture().ball(13, 17, 7, 7, ramp).ball(6, 22, 5, 5, ramp).ball(18, 22, 5.4, 5, ramp).outlined(0x1B5245)


def fence() -> Image.Image:
    picture = Picture().rect(0, 16, 25, 2, sprites.WOOD[1]).rect(0, 21, 25, 2, sprites.WOOD[1])
    return picture.bevel(picture.box(4, 13, 4, 13) | picture.box(17, 13, 4, 13), sprites.WOOD).image()


def crystals(ramp: tuple[int, int, int]) -> Image.Image:
    picture = Picture()
    for x, top, lean in ((12, 7, 0.1), (8, 15, -0.4), (16, 16, 0.5)):
        across = picture.x - x - lean * (24 - picture.y)
        shard = abs(across) < np.minimum(2.8, picture.y - top)
        picture.paint(shard, ramp[0]).paint(shard & (across < 1), ramp[1]).paint(shard & (across < -1), ramp[2])
    return picture.outlined(0x272050)


def mushrooms() -> Image.Image:
    picture = Picture()
    for x, y, size in ((9, 17, 5.4), (18, 21, 3.4)):
        picture.rect(x - 1, y, 3, 9, 0xB4C3DE)
        picture.bevel(picture.oval(x, y, size, size) & (picture.y <= y), (0x14697A, 0x2FD0E0, 0xC9FFF5))
    return picture.rect(7, 14, 2, 1, 0xFFFFFF).rect(11, 15, 1, 1, 0xFFFFFF).outlined(0x272050)


def drips() -> Image.Image:
    picture = Picture()
    for x, length in ((5, 9), (12, 17), (19, 7)):
        picture.bevel(abs(picture.x - x) < (length - picture.y) / 4.5, TERRAINS["cave"].near[:3])
    return picture.image()


def balustrade() -> Image.Image:
    picture = Picture()
    for x in (4, 12, 20):
        picture.bevel(picture.oval(x, 21, 2.4, 3) | picture.box(x - 1, 15, 3, 10), TERRAINS["sky"].near[1:])
    return picture.bevel(picture.box(0, 13, 25, 3), TERRAINS["sky"].near[1:]).image()


def lamp() -> Image.Image:
    picture = Picture().rect(12, 9, 1, 16, 0x69406B).rect(10, 23, 5, 2, 0x69406B)
    return picture.ball(12, 6, 3.4, 4, sprites.GOLD[1:]).rect(10, 1, 5, 2, 0x69406B).outlined()


def banner() -> Image.Image:
    picture = Picture()
    picture.bevel(picture.box(7, 0, 11, 25) & (picture.y < 16 + abs(picture.x - 12)), (0x0F5C70, 0x148089, 0x22C3B6))
    return picture.paint(abs(picture.x - 12) + abs(picture.y - 8) < 4, 0xFFD83D).outlined()


def ice() -> list[Image.Image]:
    """Its left end, middle and right end."""
    picture = Picture(3 * TILE, TILE)
    block = picture.box(1, 1, 73, 23)
    picture.gradient(block, picture.y / 24, (0xB8F0FF, 0x8FDCF5, 0x62B8E8, 0x3F8FD0, 0x3570B8))
    streak = (picture.x + picture.y) % TILE
    picture.paint(block & (picture.y < 15) & ((streak == 12) | (abs(streak - 17) < 1.5)), 0xDCF8FF)
    whole = picture.paint(block & (picture.y < 3), 0xFFFFFF).outlined()
    return [whole.crop((x, 0, x + TILE, TILE)) for x in (0, TILE, 2 * TILE)]


def sapling() -> Image.Image:
    picture = Picture().rect(11, 20, 3, 5, sprites.WOOD[0])
    tree = (abs(picture.x - 12) < picture.y / 4 + (picture.y - 2) % 7 / 1.6) & picture.box(0, 2, 25, 21)
    return picture.paint(tree, 0x1F6B6B).paint(tree & ~shifted(tree, 1, 2), 0xE4F4FF).outlined(0x14304A)


def snowman() -> Image.Image:
    ramp = TERRAINS["snow"].cover
    picture = Picture().ball(12, 20, 6.4, 5.4, ramp).ball(12, 11, 4.4, 4.4, ramp).rect(8, 15, 9, 1, sprites.RED[1])
    return picture.rect(11, 10, 1, 1, INK).rect(14, 10, 1, 1, INK).rect(13, 12, 5, 1, 0xF5822E).outlined(0x14304A)


def drift() -> Image.Image:
    return Picture().ball(9, 25, 7, 4, TERRAINS["snow"].cover).ball(17, 25, 5, 2.6, TERRAINS["snow"].cover).image()


def hollow(theme: str) -> Image.Image:
    """The back wall of a secret place."""
    picture = Picture(3 * TILE, 3 * TILE).rect(0, 0, 75, 75, 0x140E22)
    for stone in stones(theme):
        picture.paint(stone, 0x1C152E)
    return picture.image().crop((TILE, TILE, 2 * TILE, 2 * TILE))


class Tileset:
    """New tiles go at the end, because players' maps refer to the others by number."""

    def __init__(self) -> None:
        self.images: list[Image.Image] = []
        self.first: dict[str, int] = {}
        self.entries: list[str] = []
        for theme in THEMES[:3]:
            self.add(theme, "", terrain(theme))
        for theme, ramp in zip(THEMES, (sprites.WOOD, (0x5E3440, 0x96604A, 0xC9925E), TERRAINS["sky"].cover)):
            self.add(f"{theme} ledge", "ledge", ledge(ramp))
        self.add("spikes", "spikes", [spikes()])
        self.add("lava", "hazard", [lava(frame, True) for frame in range(4)], animated=True)
        self.add("deep lava", "hazard", [lava(0, False)])
        self.add_scenery()
        self.add_things()
        self.add_snow()
        self.add_slopes()

    def add(self, name: str, kind: str, images: list[Image.Image], animated: bool = False, more: str = "") -> None:
        first = self.first[name] = len(self.images)
        self.images += images
        tiles = range(first, len(self.images))
        if animated:
            more = "<animation>" + "".join(f'<frame tileid="{t}" duration="180"/>' for t in tiles) + "</animation>"
        for tile in tiles if kind else ():
            body = f">{more}</tile>" if more and tile == first else "/>"
            self.entries.append(f' <tile id="{tile}" type="{kind}"{body}')

    def add_scenery(self) -> None:
        grass, moss = TERRAINS["meadow"].cover, TERRAINS["cave"].cover
        self.add("meadow scenery", "scenery",
                 [tufts(grass), tufts(grass, 0xFFFFFF), tufts(grass, 0xFF9EC4), bush(grass), fence()])
        self.add("cave scenery", "scenery", [tufts(moss), crystals((0x8F2FA8, 0xE05CD6, 0xFFC9F5)), mushrooms(),
                                             crystals((0x2B55B8, 0x4FA8FF, 0xC9F0FF)), drips()])
        self.add("sky scenery", "scenery", [balustrade(), balustrade().transpose(Image.FLIP_LEFT_RIGHT), lamp(),
                                            bush((0xB8457A, 0xF078A0, 0xFFC9D6)), banner()])

    def add_things(self) -> None:
        def small(image: Image.Image, left: int, top: int) -> Image.Image:
            return image.crop((left, top, left + TILE, top + TILE))

        wood, iron, trestle = sprites.boxes()
        brick, bonus = sprites.blocks()[:2]
        for kind, image in {
            "player": small(sprites.fox()[0], 3, 3), "exit": small(sprites.door()[0], 0, 9),
            "checkpoint": small(sprites.flag()[1], 0, 4), "sign": sprites.sign()[0], "coin": sprites.coin()[0],
            "gloves": sprites.icons()[0], "brick": brick, "bonus": bonus, "box": wood, "iron": iron,
            "trestle": trestle, "plate": sprites.plate()[0], "gate": sprites.gate()[0], "spring": sprites.spring()[0],
            "crumble": sprites.slabs()[0], "beetle": sprites.beetle()[0], "burr": sprites.burr()[0],
            "bat": sprites.bat()[0],
        }.items():
            self.add(kind, kind, [image])

    def add_snow(self) -> None:
        self.add("snow", "", terrain("snow"))
        self.add("snow ledge", "ledge", ledge((0x5E3440, 0x96604A, 0xE4F4FF)))
        self.add("snow scenery", "scenery", [drift(), sapling(), sapling(), snowman()])
        self.add("ice", "ice", ice())
        for kind, frames in (("gem", sprites.gem()), ("feather", sprites.feathers()), ("icicle", sprites.icicle())):
            self.add(kind, kind, frames[:1])

    def add_slopes(self) -> None:
        for theme in THEMES:
            pattern = stones(theme)
            for letter, (left, right) in SLOPES.items():
                corners = dict.fromkeys(((0, 50), (0, 50 - 50 * left), (50, 50 - 50 * right), (50, 50)))
                points = " ".join(f"{x:g},{y:g}" for x, y in corners)
                shape = f'<objectgroup><object id="1" x="0" y="0"><polygon points="{points}"/></object></objectgroup>'
                self.add(f"{theme} {letter}", "slope", [slope_tile(theme, (left, right), False, pattern)], more=shape)
                self.add(f"{theme} under {letter}", "", [slope_tile(theme, (left, right), True, pattern)])
            self.add(f"{theme} hollow", "scenery", [hollow(theme)])

    def terrain_brushes(self) -> list[str]:
        lines = [" <wangsets>"]
        for theme in THEMES:
            first = self.first[theme]
            lines += [f'  <wangset name="{theme}" type="mixed" tile="{first}">',
                      f'   <wangcolor name="ground" color="#{TERRAINS[theme].cover[1]:06x}" tile="{first}"'
                      ' probability="1"/>']
            for index, shape in enumerate(SHAPES):
                sides = ",".join(str(shape >> side & 1) for side in range(8))
                lines += [f'   <wangtile tileid="{first + index}" wangid="{sides}"/>'] if shape else []
            lines.append("  </wangset>")
        return lines + [" </wangsets>"]

    def save(self, folder: Path) -> None:
        image = sheet(self.images, COLUMNS)
        save(image, folder / "tiles.png", zoom=2)
        (folder / "tiles.tsx").write_text("\n".join([
            '<?xml version="1.0" encoding="UTF-8"?>',
            f'<tileset version="1.8" name="platformer" tilewidth="50" tileheight="50"'
            f' tilecount="{COLUMNS * image.height // TILE}" columns="{COLUMNS}">',
            f' <image source="tiles.png" width="{2 * image.width}" height="{2 * image.height}"/>',
            *self.entries, *self.terrain_brushes(), "</tileset>", ""]))
