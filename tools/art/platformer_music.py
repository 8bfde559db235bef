"""Platformer's tunes: one for each world, and one for the owl.

A tune is a row of sections. A section is eight bars, played by some of the band. A bar is a chord and eight quavers,
in which "-" holds a note and "." rests.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import soundfile

from synth import RATE, SET_VBR_QUALITY, Loop, Signal, hiss, kick, voice

ROOTS = {"C": 36, "Db": 37, "D": 38, "Eb": 39, "E": 40, "F": 41, "F#": 42, "G": 43, "Ab": 44, "A": 45, "Bb": 46,
         "B": 47}
LEVEL = 0.235  # the root mean square of every tune, so that no world is louder than another

note = cache(voice)
noise = cache(hiss)
drum = cache(kick)


@dataclass
class Bar:
    loop: Loop
    start: int
    root: int
    chord: tuple[int, ...]
    melody: list[str]
    swing: float

    def at(self, quaver: int) -> float:
        return self.start + quaver // 2 + self.swing * (quaver % 2)


Player = Callable[[Bar], None]


def lead(brightness: float, decay: float, volume: float, shift: int = 0, attack: float = 0.008, echoes: int = 1,
         ring: float = 0.12) -> Player:
    def play(bar: Bar) -> None:
        for quaver, pitch in enumerate(bar.melody):
            if pitch.isdigit():
                held = next((n for n, later in enumerate(bar.melody[quaver + 1:]) if later != "-"), 7 - quaver) + 1
                sound = note(int(pitch) + shift, held * bar.loop.beat / 2 + ring, brightness, attack, decay)
                bar.loop.add(bar.at(quaver), sound, volume, echoes=echoes)
    return play


def bass(steps: str, length: float = 0.36, volume: float = 0.3) -> Player:
    """For each quaver, a rest or the semitones above the root."""
    def play(bar: Bar) -> None:
        for quaver, step in enumerate(steps.split()):
            if step != ".":
                bar.loop.add(bar.at(quaver), note(bar.root + int(step), length, 0.55, 0.006, 1.8 / length), volume)
    return play


def strum(pattern: str, shift: int = 0) -> Player:
    def play(bar: Bar) -> None:
        for quaver in (index for index, mark in enumerate(pattern) if mark == "x"):
            for pitch in bar.chord:
                bar.loop.add(bar.at(quaver), note(pitch + shift, 0.2, 0.4, 0.004, 11), 0.075)
    return play


def arpeggio(order: str, shift: int = 0, volume: float = 0.1) -> Player:
    """Each digit is a note of the chord, from 3 on an octave up. They share the bar evenly."""
    def play(bar: Bar) -> None:
        for index, digit in enumerate(order):
            pitch = bar.chord[int(digit) % 3] + 12 * (int(digit) // 3) + shift
            bar.loop.add(bar.start + 4 * index / len(order), note(pitch, 0.4, 0.3, 0.004, 8), volume, echoes=1)
    return play


def drums(pattern: str) -> Player:
    """For each quaver: k a kick, s a snare, h a hi-hat."""
    def play(bar: Bar) -> None:
        for quaver, mark in enumerate(pattern):
            if mark != ".":
                sound, volume = {"k": (drum(), 0.24), "s": (noise(30, 1), 0.08), "h": (noise(90, 2), 0.04)}[mark]
                bar.loop.add(bar.at(quaver), sound, volume)
    return play


def pad(bar: Bar) -> None:
    for pitch in bar.chord:
        for detune in (-0.06, 0.06):
            sound = note(pitch - 12, 5.5 * bar.loop.beat, 0.55, 1.5 * bar.loop.beat, 0.05, detune)
            bar.loop.add(bar.start - 0.75, sound, 0.028)


def perform(tempo: int, sections: list[tuple[str, list[Player]]], swing: float = 0.5) -> Loop:
    bars = [(bar.split(), band) for score, band in sections for bar in score.split("|")]
    loop = Loop(tempo, 4 * len(bars))
    for index, ((name, *melody), band) in enumerate(bars):
        assert len(melody) == 8, melody
        root = ROOTS[name.removesuffix("m")]
        chord = sorted(62 + (root + step - 62) % 12 for step in (0, 3 if name.endswith("m") else 4, 7))
        for player in band:
            player(Bar(loop, 4 * index, root, tuple(chord), melody, swing))
    return loop


def stroll() -> Loop:
    """The meadow's: a stroll in F, with a swing."""
    verse = """F 72 . 77 79 81 - 77 . | Am 76 - 72 76 79 - - . | Bb 74 . 77 79 82 81 79 77 | C 79 - - 76 72 - . . |
               F 72 . 77 79 81 - 84 . | Dm 86 - 84 81 77 - 81 . |"""
    first = verse + "Gm 79 81 82 79 74 - 77 . | C 76 - 79 - 72 - . ."
    second = verse + "C 82 81 79 . 76 - 79 . | F 77 - - - . . . ."
    bridge = """Bb 86 - - 84 82 - 77 - | C 79 - - 81 84 - - . | Am 84 - - 81 79 - 76 - | Dm 77 - - 79 81 - - . |
                Gm 82 - 81 - 79 - 74 - | Am 76 - 79 - 81 - 84 - | Bb 86 - 82 - 77 79 81 82 | C 84 - - - 79 . 76 ."""
    trio = """Dm 74 77 81 . 77 . 74 . | Gm 70 74 79 . 74 . 70 . | C 72 76 79 . 82 - 81 79 | F 81 - 77 . 72 - . . |
              Dm 74 77 81 . 86 - 84 . | Bb 82 81 82 . 77 - 74 . | G 71 74 79 . 77 - 74 . | C 72 - 74 - 76 - 79 ."""
    walk, tune = bass("0 . 7 . 12 . 7 ."), lead(0.5, 2.6, 0.26)
    return perform(126, [(first, [tune, walk, strum(".x.x.x.x"), drums("k.s.k.s.")]),
                         (second, [tune, walk, strum(".x.x.x.x"), drums("khshkhsh")]),
                         (bridge, [lead(0.3, 2.6, 0.26), walk, strum(".x.x.x.x", -12), drums("khshkhsh"), pad]),
                         (trio, [lead(0.7, 7, 0.3), bass("0 . . 7 . . 12 ."), strum("..x...x."), drums("k.hhs.h.")])],
                   swing=0.6)


def grotto() -> Loop:
    """The caves': drips and echoes in D minor."""
    call = """Dm 74 . . 77 81 . 79 77 | Dm 74 . . . 69 . . . | Bb 74 . . 77 82 . 81 77 | A 76 - - . 73 . . . |
              Dm 74 . . 77 81 . 84 81 | Gm 82 - 79 . 74 . 79 . | A 81 . 79 . 76 . 73 . | Dm 74 - - - . . . ."""
    deep = """Gm 67 - - 70 74 - - - | Dm 72 - 69 - 65 - - - | Eb 67 - - 70 75 - 74 - | Dm 69 - - - - - . . |
              Bb 70 - - 74 77 - - - | F 76 - 72 - 69 - 72 - | E 71 - - 68 71 - 74 - | A 73 - - - 76 - - ."""
    glint = """F 84 . 81 . 77 81 84 . | C 79 . 76 . 72 - . . | Gm 82 . 79 . 74 79 82 . | Dm 81 . 77 . 74 - . . |
               Bb 77 79 82 . 86 - 82 . | Gm 79 81 82 . 79 - 74 . | A 76 . 81 . 85 - 81 . | A 79 . 76 . 73 . 69 ."""
    creep, drip = bass("0 . . 0 . . 7 .", 0.3), lead(0.25, 6, 0.32, echoes=3, ring=0.3)
    return perform(112, [(call, [drip, creep, drums("k..h..h.")]),
                         (deep, [lead(0.6, 0.8, 0.2, attack=0.06), creep, arpeggio("0213", 0, 0.07), pad]),
                         (call, [drip, creep, strum("..x...x.", -12), drums("k.hks.h.")]),
                         (glint, [drip, bass("0 . 7 0 . 12 7 .", 0.3), drums("khhkshhh"), pad])])


def aurora() -> Loop:
    """The peaks': bells over a sleigh's trot, in A."""
    bells = """A 81 - 85 - 88 - 85 81 | E 83 - - 80 76 - - . | F#m 78 - 81 - 85 - 81 78 | D 81 - - 78 74 - - . |
               A 76 81 85 88 90 - 88 . | D 86 - 85 - 83 - 81 . | E 80 81 83 - 88 - 80 . | A 81 - - - . . . ."""
    lights = """F#m 85 - - - 83 - 81 - | D 78 - - - 81 - - - | A 76 - - - 81 - 85 - | E 83 - - - - - . . |
                F#m 85 - - - 88 - 90 - | D 90 - 88 - 86 - 81 - | Bm 83 - - - 86 - 85 - | E 83 - - - 80 - - ."""
    slide = """F 81 84 89 - 84 81 77 . | G 79 83 86 - 83 79 74 . | A 81 - 85 - 88 - - . | A 88 85 81 76 81 - . . |
               F 81 84 89 - 88 84 81 . | G 83 86 91 - 86 83 79 . | E 80 - 83 - 88 - 86 - | E 83 - 80 - 76 - . ."""
    trot, bell = bass("0 . 7 . 0 . 7 .", 0.28), lead(0.15, 3.5, 0.27, echoes=2, ring=0.5)
    return perform(138, [(bells, [bell, trot, drums("hhhhhhhh"), pad]),
                         (bells, [bell, trot, strum(".x.x.x.x"), drums("khshkhsh")]),
                         (lights, [lead(0.45, 0.7, 0.2, -12, 0.05), bass("0 . . . . . 7 .", 0.8),
                                   arpeggio("01234321", 12, 0.07), pad]),
                         (slide, [bell, trot, arpeggio("02350235"), drums("khskkhsh")]),
                         (bells, [bell, lead(0.45, 1.5, 0.14, -12), trot, drums("khshkhsh"), pad])])


def updraught() -> Loop:
    """The sky's: a march into the sunset, in C minor."""
    rise = """Cm 72 - - 75 79 - - 77 | Ab 75 - 72 - 80 - - . | Eb 79 - - 75 82 - - 79 | Bb 77 - - - 74 - . . |
              Cm 72 - - 75 79 - 84 - | Ab 84 - 82 - 80 - 75 - | Fm 77 - 80 - 84 - 82 80 | G 79 - - - 74 - 71 ."""
    glide = """Ab 84 - - - 87 - 84 - | Bb 86 - - - 82 - 77 - | Gm 79 - - 82 86 - 82 - | Cm 84 - - - 79 - - . |
               Ab 80 - - 84 87 - - - | Bb 89 - 87 - 86 - 82 - | Eb 87 - - - 82 - 79 - | G 83 - - - 86 - - ."""
    lull = """Fm 72 . 77 . 80 - 77 . | Cm 75 . 72 . 67 - . . | Db 73 . 77 . 80 - 85 . | Ab 84 - 80 . 75 - . . |
              Fm 77 . 80 . 84 - 80 . | Cm 79 . 75 . 72 - . . | D 74 . 78 . 81 - 84 . | G 83 - 79 - 74 - 71 -"""
    drive, horn = bass("0 . 0 0 . 0 7 12", 0.2), lead(0.62, 1.2, 0.22, attack=0.025)
    return perform(132, [(rise, [horn, drive, drums("k.sk.ks."), pad]),
                         (rise, [horn, drive, arpeggio("01230123"), drums("khskhksh")]),
                         (glide, [lead(0.4, 0.9, 0.24), drive, arpeggio("0123432101234321", 0, 0.06),
                                  drums("khshkhsh"), pad]),
                         (lull, [lead(0.25, 5, 0.3, echoes=2), bass("0 . . . 7 . . .", 0.7), drums("k...h.h."), pad])])


def talons() -> Loop:
    """The owl's: a chase in E minor."""
    circle = """Em 76 . 76 79 . 76 82 83 | Em 76 . 76 79 . 76 74 75 | F 77 . 77 81 . 77 83 84 | Em 83 - 79 - 76 - . . |
                Em 76 . 76 79 . 76 82 83 | C 84 . 84 83 . 79 76 . | F 77 81 84 81 89 - 84 . | B 83 - 78 - 75 - 71 ."""
    stoop = """Am 88 - - - 84 - 81 - | Em 83 - - - 79 - 76 - | F 89 - - - 84 - 81 - | Em 88 - - - 83 - - . |
               C 84 - 88 - 91 - 88 - | D 86 - 90 - 93 - 90 - | B 87 - 83 - 78 - 83 - | B 87 86 83 81 78 75 71 ."""
    stare = """Em 64 - - - - - 67 - | Bb 70 - - - - - . . | Em 64 - - - 67 - 71 - | F 72 - - - - - . . |
               C 72 - - - 76 - - - | Am 76 - - - 81 - - - | B 78 - - - 83 - - - | B 83 . 83 . 83 83 83 ."""
    pulse, edge = bass("0 0 12 0 0 12 0 7", 0.16), lead(0.75, 3, 0.22)
    return perform(160, [(circle, [edge, pulse, drums("khskkhsh")]),
                         (stoop, [lead(0.55, 1, 0.2), pulse, arpeggio("02130213"), drums("khshkksh")]),
                         (circle, [edge, lead(0.6, 3, 0.15, -12), pulse, strum("x..x..x."), drums("khskkhsh")]),
                         (stare, [lead(0.75, 0.6, 0.22, attack=0.05), bass("0 . 0 . 0 . 0 0", 0.16),
                                  drums("k.h.k.hk"), pad]),
                         (stoop, [edge, pulse, arpeggio("0123012301230123", 0, 0.06), drums("kkshkksh"), pad])])


def save_music(folder: Path) -> None:
    """Both channels are the same, and the quality is low, because a web page downloads all five before it starts."""
    for tune in (stroll, grotto, aurora, updraught, talons):
        mono: Signal = tune().mix.sum(axis=1)
        mono = 0.95 * np.tanh(mono * LEVEL / np.sqrt(np.mean(mono**2)) / 0.95)
        with soundfile.SoundFile(folder / f"{tune.__name__}.ogg", "w", RATE, 2) as file:
            soundfile._snd.sf_command(file._file, SET_VBR_QUALITY, soundfile._ffi.new("double*", 0.0), 8)
            for start in range(0, len(mono), RATE):
                file.write(np.outer(mono[start:start + RATE], (1, 1)))
