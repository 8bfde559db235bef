"""Composes and records the games' music, as loops without a seam."""

from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

Signal = NDArray[np.float64]

GAMES = Path(__file__).resolve().parent.parent / "games"
RATE = 32000


def voice(note: int, seconds: float, brightness: float, attack: float, decay: float, detune: float = 0) -> Signal:
    """A MIDI note as a sum of harmonics, the higher of which die sooner."""
    time = np.arange(int(seconds * RATE)) / RATE
    hertz = 440 * 2 ** ((note + detune - 69) / 12)
    sound = np.zeros_like(time)
    for harmonic in range(1, min(14, int(RATE / 2 / hertz))):
        level = brightness ** (harmonic - 1) / harmonic * np.exp(-time * decay * harmonic**0.6)
        sound += level * np.sin(2 * np.pi * hertz * harmonic * time)
    shaped: Signal = sound * np.minimum(1, time / attack) * np.minimum(1, (seconds - time) / max(attack, 0.03))
    return shaped


def kick() -> Signal:
    time = np.arange(RATE // 3) / RATE
    thump: Signal = np.sin(2 * np.pi * (46 * time + 3.2 * (1 - np.exp(-time * 28)))) * np.exp(-time * 16)
    return thump


def hiss(decay: float, sharpness: int) -> Signal:
    noise = np.diff(np.random.default_rng(5).normal(size=RATE // 3 + sharpness), sharpness) / 2**sharpness
    burst: Signal = noise * np.exp(-np.arange(len(noise)) / RATE * decay)
    return burst


class Loop:
    def __init__(self, beats_a_minute: int, beats: int) -> None:
        self.beat = 60 / beats_a_minute
        self.mix = np.zeros((round(beats * self.beat * RATE), 2))

    def add(self, beat: float, sound: Signal, volume: float, pan: float = 0, echoes: int = 0) -> None:
        """Whatever rings past the end comes in again at the start."""
        for echo in range(echoes + 1):
            places = (round((beat + 0.75 * echo) * self.beat * RATE) + np.arange(len(sound))) % len(self.mix)
            side = (pan * (-1) ** echo + 1) * np.pi / 4
            self.mix[places] += np.outer(sound * volume * 0.45**echo, (np.cos(side), np.sin(side)))

    def pad(self, beat: float, beats: float, chord: tuple[int, ...], volume: float) -> None:
        for note in chord:
            for side in (-1, 1):
                sound = voice(note, (beats + 1.5) * self.beat, 0.55, 1.5 * self.beat, 0.05, detune=0.06 * side)
                self.add(beat - 0.75, sound, volume, pan=0.7 * side)

    def save(self, path: Path) -> None:
        scaled = self.mix * 0.8 / np.abs(self.mix).max()
        with soundfile.SoundFile(path, "w", RATE, 2) as file:
            for start in range(0, len(scaled), RATE):  # libsndfile's Vorbis writer fails on very long blocks
                file.write(scaled[start:start + RATE])


def drift() -> Loop:
    """Asteroids: slow chords in A minor over a two-note pulse."""
    chords = ((45, (57, 60, 64, 71)), (41, (57, 60, 64, 69)), (38, (57, 62, 65, 69)), (40, (56, 59, 64, 71)))
    loop = Loop(96, 16 * len(chords))
    for index, (root, chord) in enumerate(chords):
        start = 16 * index
        loop.pad(start, 16, chord, 0.045)
        for beat in range(16):
            loop.add(start + beat, voice(root - (5 if beat % 2 else 0), 0.5, 0.6, 0.006, 6), 0.42)
        for offset, degree in ((2, 3), (3.5, 2), (6, 1), (10, 2), (11.5, 3), (13, 0), (14, 2)):
            loop.add(start + offset, voice(chord[degree] + 12, 1.6, 0.25, 0.004, 3), 0.12, pan=0.6, echoes=4)
    return loop


def lobby() -> Loop:
    """The arcade: a running arpeggio in D minor, with a tune the second time round."""
    chords = ((38, (62, 65, 69)), (34, (62, 65, 70)), (41, (60, 65, 69)), (36, (60, 64, 67)))
    tune = ((81, 77, 79, 81), (82, 81, 77, 74), (77, 81, 84, 81), (79, 76, 77, 76))
    loop = Loop(112, 64)
    for bar in range(8):
        start = 8 * bar
        root, chord = chords[bar % 4]
        loop.pad(start, 8, chord, 0.04)
        for step in range(16):
            beat = start + step / 2
            loop.add(beat, voice(root + 12 * (step % 2), 0.24, 0.75, 0.004, 6), 0.26)
            note = chord[(0, 1, 2, 1)[step % 4]] + 12 * (step % 8 // 6)
            loop.add(beat, voice(note, 0.3, 0.7, 0.003, 9), 0.11, pan=0.5, echoes=2)
            loop.add(beat, *((hiss(70, 2), 0.05) if step % 2 else (kick(), 0.45)))
            if step % 4 == 2:
                loop.add(beat, hiss(20, 1), 0.09)
        if bar >= 4:
            for note, (offset, beats) in zip(tune[bar % 4], ((0, 3), (3, 1), (4, 2), (6, 2))):
                loop.add(start + offset, voice(note, beats * loop.beat, 0.5, 0.02, 0.8), 0.14, pan=-0.3, echoes=2)
    return loop


if __name__ == "__main__":
    drift().save(GAMES / "asteroids/assets/drift.ogg")
    lobby().save(GAMES / "arcade/assets/lobby.ogg")
