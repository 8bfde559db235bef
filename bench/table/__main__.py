"""Runs each benchmark beside its peer, and prints the table in Markdown.

A ratio is the peer's figure over Coinop's. Each figure is the median of the runs.
"""
import argparse
import sys
from collections.abc import Callable
from pathlib import Path

import cpp_rows
import game_rows
import lua_rows
import recorded_rows
import web_rows
from measuring import Failure, Options

SECTIONS: dict[str, Callable[[Options], None]] = {
    "lua": lua_rows.scenes,
    "rasterised": lua_rows.rasterised,
    "no-jit": lua_rows.without_jit,
    "games": game_rows.against_love,
    "web": web_rows.scenes,
    "patterns": recorded_rows.patterns,
    "garbage": recorded_rows.garbage,
    "recorded": game_rows.recorded,
    "start": lua_rows.start,
    "sprites": cpp_rows.sprites,
    "movers": cpp_rows.movers,
    "maps": lua_rows.maps,
    "growth": cpp_rows.growth,
    "allocations": cpp_rows.allocations,
    "autoplay": cpp_rows.autoplay,
    "watch": cpp_rows.watch,
    "hot": cpp_rows.hot,
}
ROWS = [*(f"{section}/{scene}" for section in ("lua", "rasterised", "no-jit", "web") for scene in lua_rows.SCENES),
        *(f"{section}/{game}" for section in ("games", "recorded") for game in game_rows.SCRIPTS),
        *(f"growth/{work}" for work in cpp_rows.GROWING)]


def existing(name: str) -> Path:
    if not Path(name).exists():
        raise argparse.ArgumentTypeError(f"there is no {name}")
    return Path(name).resolve()


def read_options() -> Options:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROWS",
                        help=f"any of {', '.join(SECTIONS)}; or one row, as in lua/text or growth/map (default: all)")
    parser.add_argument("--runs", type=int, default=3, metavar="N",
                        help="of each work; a third as many when rasterised or without the JIT (default: 3)")
    parser.add_argument("--bump", type=existing, metavar="FILE", help="kikito's bump.lua, the peer of the movers")
    parser.add_argument("--sti", type=existing, metavar="FOLDER",
                        help="the folder sti of Simple Tiled Implementation, the peer of the maps")
    parser.add_argument("--checkouts", type=existing, metavar="FOLDER",
                        help=f"a folder that holds checkouts of {', '.join(game_rows.SCRIPTS)}")
    parser.add_argument("--game", type=existing, nargs="+", action="append", default=[], metavar=("GAME", "INPUT"),
                        help="another LÖVE 11 game, as a folder or a .love, and an input script; may be repeated")
    args = parser.parse_args()
    for row in args.rows:
        if row not in [*SECTIONS, *ROWS]:
            parser.error(f"there is no row {row}; use one of {', '.join([*SECTIONS, *ROWS])}")
    if args.runs < 1:
        parser.error("--runs must be at least 1")
    if args.bump and not args.bump.is_file():
        parser.error("--bump takes the file bump.lua, not a folder")
    if args.sti and not (args.sti / "init.lua").is_file():
        parser.error("--sti takes the folder that holds STI's init.lua")
    if any(len(paths) > 2 for paths in args.game):
        parser.error("--game takes a game and at most one input script")
    return Options(args.runs, args.rows, args.bump, args.sti, args.checkouts, args.game)


def main() -> int:
    options = read_options()
    chosen = {row.split("/")[0] for row in options.rows} or set(SECTIONS)
    status = 0
    for name, section in SECTIONS.items():
        try:
            if name in chosen:
                section(options)
        except (Failure, OSError) as failure:
            print(f"error: {failure}", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
