r"""How a level of Platformer is sketched. It is a row of parts, which stand on a common bottom row.

    # ground   = ledge    c crumbling   - ice      ^ spikes   ~ lava     B brick    ? bonus   $ bonus of five
    / \ steep slopes      12 and 34 gentle slopes, up and down           % false wall
    o coin     * gem      & and @ a coin and a gem in a false wall       f feather  v icicle
    P player   E exit     F checkpoint  ! sign     G gloves   S spring   _ plate    | gate
    x box      I iron     H trestle     b beetle   u burr     A avalanche           O owl

Places are a part's column, then a row counted up from 0. A path is two places. A route is the bot's steps: w walk,
j jump, l leap (a jump with a dash in it), r dash through bricks, t wait for a lift, d drop. Each has a column, and a
row when that changes. The steps in capitals are the detour to the level's gem.
"""

from dataclasses import dataclass

Paths = tuple[tuple[float, float, float, float], ...]


@dataclass
class Part:
    sketch: str
    route: str
    signs: tuple[str, ...] = ()
    lifts: Paths = ()
    bats: Paths = ()


@dataclass
class Level:
    title: str
    theme: str
    parts: tuple[Part, ...]
    rules: str = "quick"
