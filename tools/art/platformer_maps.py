"""Turns the sketches of Platformer's levels into Tiled maps."""

import random
from pathlib import Path
from xml.sax.saxutils import quoteattr

from platformer_levels import LEVELS
from platformer_sketch import Level, Part
from platformer_tiles import AROUND, SHAPES, SLOPES, Tileset, shape_of

SIZE = 50
PAINTED = {"^": "spikes", "o": "coin", "B": "brick", "?": "bonus", "c": "crumble", "&": "coin", "*": "gem",
           "@": "gem", "f": "feather", "v": "icicle"}
MARKED = {"A": "avalanche", "O": "owl"}
FALSE_WALL = "%&@"
GROUND = "#" + "".join(SLOPES)
LIFT_SPEED = 150
PLACED = {"P": "player", "E": "exit", "F": "checkpoint", "!": "sign", "G": "gloves", "x": "box", "I": "iron",
          "H": "trestle", "_": "plate", "|": "gate", "S": "spring", "b": "beetle", "u": "burr", "$": "bonus"}
STEPS = {"w": "walk", "j": "jump", "t": "wait", "d": "drop", "r": "dash", "l": "leap"}


def properties(**values: str | int) -> str:
    kinds = {str: "", int: ' type="int"'}
    return "<properties>" + "".join(f'<property name="{name}"{kinds[type(value)]} value={quoteattr(str(value))}/>'
                                    for name, value in values.items()) + "</properties>"


class Map:
    def __init__(self, level: Level, tileset: Tileset) -> None:
        self.level, self.tileset = level, tileset
        headroom = 0 if level.theme == "cave" or len(level.parts) == 1 else 3
        self.height = max(12, *(len(part.sketch.split()) + headroom for part in level.parts))
        self.rows = [""] * self.height
        self.things: list[str] = []
        self.route: list[str] = []
        self.standing = 2.0
        for number, part in enumerate(level.parts):
            self.add(part, number)
        self.width = len(self.rows[0])

    def at(self, x: int, y: int) -> str:
        return self.rows[min(max(y, 0), self.height - 1)][min(max(x, 0), self.width - 1)]

    def gid(self, name: str, offset: int = 0) -> int:
        return self.tileset.first[name] + offset + 1

    def add_object(self, layer: list[str], attributes: str, body: str = "") -> None:
        number = len(self.things) + len(self.route) + 1
        layer.append(f'  <object id="{number}" {attributes}' + (f">{body}</object>" if body else "/>"))

    def add(self, part: Part, number: int) -> None:
        rows = part.sketch.split()
        left, width = len(self.rows[0]), len(rows[0])
        assert all(len(row) == width for row in rows), part.sketch
        # Rock that reaches the top of a sketch goes on up, and a cave has a roof.
        is_cave, is_rocky = self.level.theme == "cave", self.level.theme in ("cave", "snow")
        above = [("#" if is_cave and y == 0 or is_rocky and rows[0][x] == "#" else ".")
                 for y in range(self.height - len(rows)) for x in range(width)]
        rows = ["".join(above[start:start + width]) for start in range(0, len(above), width)] + rows
        self.rows = [old + new for old, new in zip(self.rows, rows)]
        signs = iter(part.signs)
        for x, y in ((x, y) for x in range(width) for y in range(self.height) if rows[y][x] in PLACED):
            letter = rows[y][x]
            name = f'name="gate {number}" ' if letter in "_|" else ""
            body = properties(text=next(signs)) if letter == "!" else properties(coins=5) if letter == "$" else ""
            self.add_object(self.things, f'{name}gid="{self.gid(PLACED[letter])}" x="{(left + x) * SIZE}"'
                            f' y="{(y + 1) * SIZE}" width="{SIZE}" height="{SIZE}"', body)
        for x, y in ((x, y) for x in range(width) for y in range(self.height) if rows[y][x] in MARKED):
            self.add_object(self.things, f'type="{MARKED[rows[y][x]]}" {self.place(left + x, self.height - y - 1)}',
                            "<point/>")
        for kind, paths, rise in (("lift", part.lifts, 0), ("bat", part.bats, 0.5)):
            for start, up, to_x, to_up in paths:
                line = f'<polyline points="0,0 {(to_x - start) * SIZE:g},{(up - to_up) * SIZE:g}"/>'
                self.add_object(self.things, f'type="{kind}" {self.place(left + start, up + rise)}',
                                (properties(speed=LIFT_SPEED) if kind == "lift" else "") + line)
        for step in part.route.split():
            column, _, level = step[1:].partition(",")
            self.standing = float(level or self.standing)
            name = 'name="detour" ' if step[0].isupper() else ""
            place = self.place(left + float(column), self.standing)
            self.add_object(self.route, f'{name}type="{STEPS[step[0].lower()]}" {place}', "<point/>")

    def place(self, x: float, up: float) -> str:
        return f'x="{(x + 0.5) * SIZE:g}" y="{(self.height - up) * SIZE:g}"'

    def terrain(self, x: int, y: int, letters: str) -> int:
        if self.at(x, y - 1) in SLOPES:
            return self.gid(f"{self.level.theme} under {self.at(x, y - 1)}")
        # Ice counts as ground only from below, so that no snow lies under it.
        shape = shape_of([self.at(x + right, y + down) in letters + "-" * (down < 0) for right, down in AROUND])
        gem = shape == 255 and random.Random(x * 99 + y).random() < 0.14
        return self.gid(self.level.theme, SHAPES.index(shape) + gem)

    def ground(self, x: int, y: int) -> int:
        letter = self.at(x, y)
        if letter == "#":
            return self.terrain(x, y, GROUND)
        if letter in SLOPES:
            return self.gid(f"{self.level.theme} {letter}")
        if letter == "-":
            return self.gid("ice", 0 if self.at(x - 1, y) != "-" else 2 if self.at(x + 1, y) != "-" else 1)
        if letter == "=":
            piece = 0 if self.at(x - 1, y) not in "=#" else 2 if self.at(x + 1, y) not in "=#" else 1
            return self.gid(f"{self.level.theme} ledge", piece)
        if letter == "~":
            return self.gid("deep lava" if self.at(x, y - 1) == "~" else "lava")
        return self.gid(PAINTED[letter]) if letter in PAINTED else 0

    def secret(self, x: int, y: int) -> int:
        """A false wall, and the ground round it, drawn as if they were one."""
        is_near = any(self.at(x + right, y + down) in FALSE_WALL for right, down in ((0, 0), *AROUND))
        return self.terrain(x, y, GROUND + FALSE_WALL) if is_near and self.at(x, y) in "#" + FALSE_WALL else 0

    def scenery(self, x: int, y: int) -> int:
        chance = random.Random(x * 131 + y)
        first = self.gid(f"{self.level.theme} scenery")
        if self.at(x, y) in FALSE_WALL:
            return self.gid(f"{self.level.theme} hollow")
        if self.at(x, y) not in ".obuP":
            return 0
        if self.at(x, y + 1) == "#" and chance.random() < 0.55:
            return first + chance.choice((0, 0, 1, 2, 3, 4) if self.level.theme == "meadow" else (0, 0, 1, 2, 3))
        hangs = self.level.theme in ("cave", "sky") and self.at(x, y - 1) == "#"
        return first + 4 if hangs and chance.random() < 0.35 else 0

    def text(self) -> str:
        lines = ['<?xml version="1.0" encoding="UTF-8"?>',
                 f'<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{self.width}"'
                 f' height="{self.height}" tilewidth="{SIZE}" tileheight="{SIZE}" infinite="0" nextlayerid="6"'
                 f' nextobjectid="{len(self.things) + len(self.route) + 1}">',
                 " " + properties(rules=self.level.rules, theme=self.level.theme, title=self.level.title),
                 ' <tileset firstgid="1" source="tiles.tsx"/>']
        layers = [(1, "scenery", self.scenery), (2, "ground", self.ground)]
        if set(FALSE_WALL) & set("".join(self.rows)):
            layers.append((5, "secret", self.secret))
        for number, name, tile in layers:
            cells = ",\n".join(",".join(str(tile(x, y)) for x in range(self.width)) for y in range(self.height))
            # Dim crystals are not mistaken for spikes.
            tint = ' tintcolor="#8c90b8"' if (name, self.level.theme) == ("scenery", "cave") else ""
            lines += [f' <layer id="{number}" name="{name}" width="{self.width}" height="{self.height}"{tint}>',
                      '  <data encoding="csv">', cells, "</data>", " </layer>"]
        return "\n".join([*lines, ' <objectgroup id="3" name="things">', *self.things, " </objectgroup>",
                          ' <objectgroup id="4" name="route" visible="0" draworder="index">', *self.route,
                          " </objectgroup>", "</map>", ""])


def save_levels(tileset: Tileset, folder: Path) -> None:
    for number, level in enumerate(LEVELS, 1):
        (folder / f"{number}.tmx").write_text(Map(level, tileset).text())
