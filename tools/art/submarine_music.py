"""A piece for each dive, one for the bosses and one for the ending.

A piece is a list of sections. Each is four bars of eight beats, with its own chords, and says which parts play.
"""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile

from synth import RATE, SET_VBR_QUALITY, Loop, Signal, hiss, kick, voice

Instrument = Callable[[int, float], Signal]
Chord = tuple[int, tuple[int, ...]]  # the bass's root, and four notes above it

SAVED_RATE = 22050
LEVEL = 0.193  # the mean level of every piece, which puts the game at -20 LUFS at its default volumes


def instrument(brightness: float, attack: float, decay: float, ring: float = 0) -> Instrument:
    """With `ring`, every note lasts that many seconds, as one that is struck does."""
    return cache(lambda note, seconds: voice(note, ring or seconds, brightness, attack, decay))


@cache
def strings(note: int, beat: float) -> Signal:
    """A bar of two voices, slightly out of tune with each other."""
    flat, sharp = (voice(note, 9.5 * beat, 0.55, 1.5 * beat, 0.05, detune) for detune in (-0.06, 0.06))
    return flat + sharp


MARIMBA = instrument(0.3, 0.002, 13, 0.35)
FLUTE = instrument(0.4, 0.03, 1)
HORN = instrument(0.75, 0.02, 1)
PLUCK = instrument(0.8, 0.002, 9, 0.4)
CELESTA = instrument(0.15, 0.002, 3.5, 1.2)
ROUND_BASS = instrument(0.55, 0.006, 3)
GROWL = instrument(0.88, 0.004, 5)
DRUMS = {"k": (kick(), 0.42), "s": (hiss(18, 1), 0.11), "h": (hiss(90, 1), 0.03), "o": (hiss(35, 1), 0.035),
         "t": (voice(45, 0.3, 0.3, 0.002, 14), 0.3)}


class Band(NamedTuple):
    """Patterns have a place for each half beat of a bar, and "." is a rest."""

    tempo: int
    bass: Instrument
    bass_line: str  # semitones above the root, in hexadecimal
    ripple: Instrument
    ripple_line: str  # which of the chord's notes
    drums: str
    lead: Instrument


class Section(NamedTuple):
    chords: Sequence[Chord]
    parts: str  # of b(ass), r(ipple), d(rums) and p(ing)
    tune: str = ""  # MIDI notes, each with its length in beats after a colon; 0 is a rest
    lead: Instrument | None = None


def play_bar(loop: Loop, band: Band, start: int, chord: Chord, parts: str) -> None:
    root, notes = chord
    for note in notes[:3]:
        loop.add(start - 0.75, strings(note, loop.beat), 0.035)
    if "p" in parts:
        loop.add(start + 2, CELESTA(notes[2] + 24, 0), 0.08, echoes=4)
    for step, (bass, ripple, drum) in enumerate(zip(band.bass_line, band.ripple_line, band.drums, strict=True)):
        beat = start + step / 2
        if "b" in parts and bass != ".":
            rest = band.bass_line[step + 1:]
            length = (1 + len(rest) - len(rest.lstrip("."))) / 2
            loop.add(beat, band.bass(root + int(bass, 16), 0.95 * length * loop.beat), 0.32)
        if "r" in parts and ripple != ".":
            loop.add(beat, band.ripple(notes[int(ripple)], 0), 0.14, echoes=1)
        if "d" in parts and drum != ".":
            loop.add(beat, *DRUMS[drum])


def piece(band: Band, *sections: Section) -> Loop:
    loop = Loop(band.tempo, 32 * len(sections))
    for index, section in enumerate(sections):
        for bar, chord in enumerate(section.chords):
            play_bar(loop, band, 32 * index + 8 * bar, chord, section.parts)
        beat = 32.0 * index
        for word in section.tune.split():
            note, beats = word.split(":")
            if note != "0":
                loop.add(beat, (section.lead or band.lead)(int(note), float(beats) * loop.beat), 0.17, echoes=2)
            beat += float(beats)
        assert not section.tune or beat == 32 * (index + 1), section.tune
    return loop


THEME = ("74:1.5 77:1.5 81:3 79:1 77:1  79:1.5 83:1.5 81:1 79:2 74:2  77:1.5 81:1.5 84:3 83:1 81:1  "
         "79:1.5 76:1.5 72:1 76:1.5 74:2.5")


def coral() -> Loop:
    """A marimba rolling over a bouncing bass in D Dorian, with a sonar's ping."""
    home = ((38, (62, 65, 69, 72)), (43, (62, 67, 71, 74)), (41, (60, 65, 69, 72)), (36, (60, 64, 67, 74)))
    away = ((34, (62, 65, 70, 74)), (36, (64, 67, 72, 76)), (41, (65, 69, 72, 77)), (33, (61, 64, 69, 73)))
    answer = ("82:3 81:1 77:2 74:2  76:1 79:1 84:3 82:1 79:2  81:1.5 84:1.5 86:1 84:2 81:2  "
              "85:3 81:1 76:2 73:2")
    return piece(Band(124, ROUND_BASS, "0..0.7c.0..0.a7.", MARIMBA, "0213213202132132", "khohkhohkhohkhoh", FLUTE),
                 Section(home, "brdp"), Section(home, "brd", THEME), Section(away, "brd", answer),
                 Section(away, "rp"), Section(home, "brdp", THEME, HORN))


def ice() -> Loop:
    """A celesta in B minor, in threes across the beat."""
    home = ((35, (71, 74, 78, 85)), (31, (71, 74, 79, 86)), (38, (69, 74, 78, 81)), (33, (69, 73, 76, 83)))
    away = ((40, (67, 71, 76, 83)), (31, (67, 71, 74, 81)), (35, (66, 71, 74, 78)), (30, (66, 70, 73, 78)))
    tune = "78:3 83:1 85:2 86:2  86:3 85:1 83:2 79:2  81:3 78:1 74:2 78:2  76:4 73:2 76:2"
    answer = "79:1.5 83:1.5 88:3 86:2  83:1.5 79:1.5 81:3 79:2  78:1.5 74:1.5 71:3 74:2  73:3 78:1 82:4"
    return piece(Band(108, ROUND_BASS, "0.....7.0.....c.", CELESTA, "0.12.13.21.32.1.", "k.h.o.hkk.h.s.hh", FLUTE),
                 Section(home, "br"), Section(home, "brd", tune), Section(away, "brd", answer),
                 Section(home, "bdp", tune, CELESTA))


def vents() -> Loop:
    """Drums and a plucked string, in the Phrygian dominant on E."""
    home = ((40, (64, 68, 71, 76)), (41, (65, 69, 72, 77)), (40, (64, 68, 71, 76)), (38, (62, 65, 69, 74)))
    away = ((33, (64, 69, 72, 76)), (38, (65, 69, 74, 77)), (41, (65, 69, 72, 77)), (40, (64, 68, 71, 74)))
    tune = ("76:1.5 77:0.5 80:1 77:1 76:3 71:1  72:1.5 76:0.5 77:1 81:1 77:4  "
            "80:1.5 81:0.5 83:1 81:1 80:1 77:1 76:2  74:1.5 77:1.5 76:1 74:2 71:2")
    answer = "81:3 84:1 83:1 81:1 76:2  77:1.5 81:1.5 86:3 84:2  84:1 83:1 81:2 80:1 81:1 77:2  80:3 77:1 76:4"
    return piece(Band(134, GROWL, "0..0..0.7..0..c.", PLUCK, "0.01.02.3.21.01.", "khtkhtskhtkhttsh", HORN),
                 Section(home, "bd"), Section(home, "brd", tune), Section(away, "brd", answer),
                 Section(away, "rd"), Section(home, "brdp", tune, FLUTE))


def midnight() -> Loop:
    """A heartbeat, and the first dive's tune, slowly and in D minor."""
    home = ((38, (57, 62, 65, 69)), (31, (58, 62, 67, 70)), (34, (58, 62, 65, 70)), (33, (57, 61, 64, 69)))
    away = ((39, (58, 63, 67, 70)), (38, (57, 62, 65, 69)), (31, (58, 62, 67, 74)), (33, (55, 61, 64, 70)))
    tune = ("62:1.5 65:1.5 69:3 67:1 65:1  67:1.5 70:1.5 69:1 67:2 62:2  65:1.5 70:1.5 74:3 72:1 70:1  "
            "69:1.5 64:1.5 61:1 64:4")
    answer = "79:4 75:2 74:2  77:3 76:1 74:4  82:3 81:1 79:2 74:2  73:4 76:2 0:2"
    return piece(Band(100, ROUND_BASS, "00.0.0.000.0.0c.", MARIMBA, "0.3.1.3.2.3.1.32", "kk..h.h.kk..s.h.", HORN),
                 Section(home, "bdp"), Section(home, "brd", tune), Section(away, "brdp", answer, FLUTE),
                 Section(home, "brp", tune, CELESTA))


def boss() -> Loop:
    """A bass that gnaws at a semitone, under a falling line."""
    home = ((38, (62, 65, 69, 74)), (38, (62, 65, 69, 75)), (34, (58, 61, 65, 70)), (33, (57, 61, 64, 69)))
    away = ((31, (62, 67, 70, 74)), (39, (63, 67, 70, 75)), (32, (60, 63, 68, 72)), (33, (61, 64, 67, 73)))
    tune = ("74:3 75:1 74:1.5 69:2.5  77:3 75:1 74:1.5 75:2.5  77:3 82:1 80:1.5 77:2.5  76:3 75:1 73:1.5 69:2.5")
    answer = ("79:1.5 82:1.5 86:1 82:2 79:2  87:1.5 86:1.5 82:1 79:4  80:1.5 84:1.5 87:1 84:2 80:2  "
              "85:2 81:2 79:1 76:1 73:2")
    return piece(Band(148, GROWL, "0010c0100010c010", PLUCK, "3210321032103213", "khskkhshkhskkhss", HORN),
                 Section(home, "bd", tune), Section(home, "brd", tune), Section(away, "brd", answer),
                 Section(away, "bdp"), Section(home, "brdp", tune, FLUTE))


def harbour() -> Loop:
    """The first dive's tune, come home to D major."""
    home = ((38, (62, 66, 69, 74)), (43, (62, 67, 71, 74)), (35, (62, 66, 71, 74)), (33, (61, 64, 69, 73)))
    tune = ("74:1.5 78:1.5 81:3 79:1 78:1  79:1.5 83:1.5 81:1 79:2 74:2  78:1.5 83:1.5 86:3 85:1 83:1  "
            "81:1.5 76:1.5 73:1 76:1.5 74:2.5")
    return piece(Band(116, ROUND_BASS, "0.....7.c...7...", MARIMBA, "0123210201232123", "k.h.o.h.k.h.o.hh", FLUTE),
                 Section(home, "br", tune, CELESTA), Section(home, "brdp", tune))


def save_music(folder: Path) -> None:
    """With two equal channels and without the highest octave, to keep them small."""
    for compose in (coral, ice, vents, midnight, boss, harbour):
        mix = compose().mix.mean(1)
        length = round(len(mix) * SAVED_RATE / RATE)
        # The deepest bass takes much of the level and adds little loudness, so it is turned down.
        shelf = np.interp(np.fft.rfftfreq(length, 1 / SAVED_RATE), (40, 200), (0.4, 1))
        sound = np.fft.irfft(np.fft.rfft(mix)[:length // 2 + 1] * shelf, length)
        sound = np.tanh(sound * LEVEL / sound.std())
        with soundfile.SoundFile(folder / f"{compose.__name__}.ogg", "w", SAVED_RATE, 2) as file:
            soundfile._snd.sf_command(file._file, SET_VBR_QUALITY, soundfile._ffi.new("double*", 0.05), 8)
            for block in np.array_split(sound, 100):
                file.write(np.outer(block, (1, 1)))
