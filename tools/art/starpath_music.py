"""Starpath's five pieces of music. Each is a list of sections, and each section says which instruments play."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile

from pixels import assets_of
from synth import RATE, SET_VBR_QUALITY, Loop, Signal, hiss, kick, voice

Chord = tuple[int, tuple[int, ...]]  # the bass note, and the notes above it

tone = cache(voice)
KICK, HAT, SNARE, CRASH = kick(), hiss(55, 2), hiss(22, 1), hiss(9, 1)


class Section(NamedTuple):
    """A chord lasts 8 beats. Patterns have a letter for each quarter of a beat, and repeat."""

    chords: tuple[Chord, ...]
    drums: str = "."  # k: kick, s: snare, b: both, h: hat
    bass: str = "."  # x: the root, o: its octave, f: its fifth, b: a semitone up, L: a long root
    arpeggio: str = "."  # a digit picks a note of the chord, and goes on into the next octave
    tune: str = ""  # notes as "MIDI:beats", where 0 is a rest
    bell: bool = False  # the tune is rung, not sung
    pad: float = 0.03


def play_drum(loop: Loop, beat: float, letter: str) -> None:
    if letter in "kb":
        loop.add(beat, KICK, 0.36)
    if letter in "sb":
        loop.add(beat, SNARE, 0.11)
        loop.add(beat, tone(54, 0.1, 0.2, 0.002, 30), 0.2)
    if letter == "h":
        loop.add(beat, HAT, 0.06)


def play_chord(loop: Loop, start: float, section: Section, chord: Chord, is_last: bool) -> None:
    root, notes = chord
    for note in notes:
        for side in (-1, 1):
            pad = tone(note - 12, 9.5 * loop.beat, 0.55, 1.5 * loop.beat, 0.05, 0.06 * side)
            loop.add(start - 0.75, pad, section.pad)
    for step in range(32):
        beat = start + step / 4
        is_fill = is_last and step >= 28 and "k" in section.drums
        play_drum(loop, beat, "s" if is_fill else section.drums[step % len(section.drums)])
        low = section.bass[step % len(section.bass)]
        if low == "L":
            loop.add(beat, tone(root, 3 * loop.beat, 0.45, 0.02, 1.1), 0.22)
        elif low != ".":
            loop.add(beat, tone(root + {"x": 0, "o": 12, "f": 7, "b": 1}[low], 0.12, 0.85, 0.003, 10), 0.25)
        high = section.arpeggio[step % len(section.arpeggio)]
        if high != ".":
            octave, index = divmod(int(high), len(notes))
            loop.add(beat, tone(notes[index] + 12 * octave, 0.25, 0.65, 0.002, 12), 0.11, echoes=2)


def play_tune(loop: Loop, beat: float, section: Section) -> None:
    for word in section.tune.split():
        note, beats = int(word.split(":")[0]), float(word.split(":")[1])
        if note and section.bell:
            loop.add(beat, tone(note, 2, 0.15, 0.004, 2.2), 0.15, echoes=3)
        elif note:
            for side in (-1, 1):
                loop.add(beat, tone(note, beats * loop.beat, 0.7, 0.01, 1.2, 0.07 * side), 0.085, echoes=1)
        beat += beats


def perform(beats_a_minute: int, *sections: Section) -> Loop:
    loop = Loop(beats_a_minute, sum(8 * len(section.chords) for section in sections))
    start = 0
    for section in sections:
        if "k" in section.drums:
            loop.add(start, CRASH, 0.1, echoes=1)
        play_tune(loop, start, section)
        for index, chord in enumerate(section.chords):
            play_chord(loop, start, section, chord, index == len(section.chords) - 1)
            start += 8
    return loop


def limited(sound: Signal, ceiling: float) -> Signal:
    """Turns each peak down, with 4 ms of warning."""
    needed = np.minimum(1, ceiling / np.maximum(np.abs(sound), 1e-9))
    for step in range(7):
        needed = np.minimum(np.minimum(np.roll(needed, 2**step), np.roll(needed, -(2**step))), needed)
    gentle: Signal = sound * np.convolve(needed, np.ones(255) / 255, "same")
    return gentle


def save(loop: Loop, path: Path, level: float) -> None:
    """In mono, at an RMS `level` in dBFS, so that one piece follows another at the same loudness."""
    mono: Signal = loop.mix.mean(axis=1)
    mono *= 10 ** (level / 20) / np.sqrt(np.mean(mono**2))
    mono = limited(mono, 0.85)
    with soundfile.SoundFile(path, "w", RATE, 1) as file:
        soundfile._snd.sf_command(file._file, SET_VBR_QUALITY, soundfile._ffi.new("double*", 0), 8)
        for start in range(0, len(mono), RATE):
            file.write(mono[start:start + RATE])


EM, C, G, D = (40, (64, 67, 71)), (36, (64, 67, 72)), (43, (62, 67, 71)), (38, (62, 66, 69))
AM, BM, B, F = (45, (64, 69, 72)), (35, (62, 66, 71)), (35, (63, 66, 71)), (41, (65, 69, 72))
DM, BB, GM, A = (38, (62, 65, 69)), (34, (62, 65, 70)), (43, (62, 67, 70)), (45, (61, 64, 69))

# The game's theme, which the ending turns to the major.
THEME = "76:1.5 79:1.5 78:1 76:2 71:2  72:1.5 76:1.5 79:1 81:2 79:2  83:1.5 81:1.5 79:1 74:2 79:2  "


def adrift() -> Loop:
    """For the hub: wide chords in E minor, and a beacon that answers itself."""
    wide = ((40, (67, 71, 74, 78)), (36, (67, 71, 74, 76)), (45, (67, 72, 76, 83)), (35, (66, 69, 74, 76)))
    calls = "83:3 78:2 79:3 83:3 76:2 74:3 84:3 83:2 79:3 81:3 78:2 74:3"
    return perform(
        76,
        Section(wide, bass="L" + "." * 15, tune=calls, bell=True, pad=0.05),
        Section((EM, C, G, D), bass="L" + "." * 15, arpeggio="0.2.1.3.2.1.4.2.", tune=THEME + "78:4 74:4", bell=True),
        Section((AM, C, B), "....h...", "L.......", "3...1...2...0...", "84:4 81:4 79:4 76:4 78:4 75:4", True, 0.05),
    )


def shoal() -> Loop:
    """For the first sectors: a galloping bass in E minor. An arpeggio joins it, then the theme and its answer."""
    verse, beat, gallop = (EM, C, G, D), "k.h.b.h.", ".xxx.xox"
    answer = "84:3 83:1 81:2 76:2 79:3 78:1 76:4 84:2 83:1 81:1 79:2 81:2 83:4 78:2 75:2"
    return perform(
        140,
        Section(verse, "k...k.h.", gallop, "0..1..2."),
        Section(verse, beat, gallop, "0120120120123453"),
        Section(verse, beat, gallop, "0..1..2.", THEME + "78:1.5 79:1.5 81:1 78:2 74:2"),
        Section((AM, EM, C, B), "k.hhb.hk.khhb.h.", "x.ox.xo.", "3210", answer),
        Section((C, D, BM, B), "......h.", "L" + "." * 15, "0.2.4.2.", "88:4 86:8 83:8 78:4 87:8", True, 0.05),
    )


def deep() -> Loop:
    """For the last sectors: a broken beat in D minor, and a tune that climbs and falls back."""
    verse, beat, bass = (DM, DM, BB, A), "k.h.s.hk.hk.s.h.", "x..x..o.x.x..fo."
    call = "74:3 77:1 76:2 69:2 74:1 77:1 81:3 79:1 77:2 82:3 81:1 77:2 74:2 76:3 73:1 69:4"
    climb = "79:2 82:2 86:4 84:2 81:2 77:4 82:2 86:2 89:3 88:1 88:4 85:4"
    return perform(
        126,
        Section(verse, "k.....hk..k...h.", bass, "0..0..3.", pad=0.04),
        Section(verse, beat, bass, "0.3.2.0.4.2.3.1.", call),
        Section((GM, F, BB, A), "k.hhb.hhk.hhb.hk", "xxoxxoxo", "012345", climb),
        Section(verse, "....h...", "L" + "." * 15, "5..3..2.", call, True, 0.05),
        Section((BB, A), "k...k.h.", "x.x.x.xo", "0123"),
    )


def guardian() -> Loop:
    """For a guardian: fast, on a bass that leans on the flat second."""
    riff, beat = "x.xxb.x.x.xxo.b.", "k.hkb.h.k.hkb.hh"
    threat = "76:.5 0:1 76:.5 77:2 76:1 71:3 77:.5 0:1 77:.5 81:2 79:1 77:3 "
    chase = "81:1.5 84:1.5 88:3 86:1 84:1 84:1.5 81:1.5 77:5 79:1.5 84:1.5 88:3 84:2 87:4 83:2 78:2"
    return perform(
        164,
        Section((EM, EM, F, EM), "k...k...k...k.k.", riff, pad=0.04),
        Section((EM, F, EM, F), beat, riff, "0.3.", threat * 2),
        Section((AM, F, C, B), "k.h.b.hk", "xxoxxxox", "012321", chase),
        Section((EM, F, EM, F), "k.......s.....k.", "L.......", "3.4.3.1.", threat * 2, True, 0.05),
        Section((AM, F, C, B), beat, "xoxoxofo", "543210", chase),
    )


def homeward() -> Loop:
    """For the ending: the theme in G major, rung and then sung."""
    theme = "79:1.5 83:1.5 81:1 79:2 74:2 76:1.5 79:1.5 84:1 86:2 84:2 83:1.5 81:1.5 79:1 76:2 79:2 81:4 78:4"
    return perform(
        92,
        Section((G, C, EM, D), bass="L" + "." * 15, tune=theme, bell=True, pad=0.05),
        Section((G, C, EM, D), "k...h...s...h.k.", "L.......", "0.1.2.3.4.3.2.1.", theme, pad=0.04),
        Section((C, D, G, G), "....h...", "L" + "." * 15, "0.2.4.2.", "88:4 84:4 86:4 90:4 91:8 79:8", True, 0.05),
    )


if __name__ == "__main__":
    folder = assets_of("starpath") / "music"
    folder.mkdir(exist_ok=True)
    for piece, loudness in ((adrift, -13), (shoal, -10.5), (deep, -11), (guardian, -10), (homeward, -12)):
        save(piece(), folder / f"{piece.__name__}.ogg", loudness)
