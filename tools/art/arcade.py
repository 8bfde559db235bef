"""The arcade's fonts and music."""

import numpy as np

from fonts import stroke_font
from pixels import assets_of
from synth import RATE, Loop, hiss, kick, voice

Chord = tuple[int, tuple[int, int, int]]  # the bass note, and the notes of the pad
Phrase = tuple[tuple[int, float], ...]  # each note of a bar of eight beats, and its length

VERSE: tuple[Chord, ...] = ((38, (62, 65, 69)), (34, (62, 65, 70)), (41, (60, 65, 69)), (36, (60, 64, 67)))
CHORUS: tuple[Chord, ...] = ((43, (62, 67, 70)), (34, (62, 65, 70)), (38, (62, 65, 69)), (33, (61, 64, 69)))
VERSE_TUNE: tuple[Phrase, ...] = (((81, 3), (77, 1), (79, 2), (81, 2)), ((82, 3), (81, 1), (77, 2), (74, 2)),
                                  ((77, 3), (81, 1), (84, 2), (81, 2)), ((79, 3), (76, 1), (77, 2), (76, 2)))
CHORUS_TUNE: tuple[Phrase, ...] = (((86, 1.5), (82, 1.5), (79, 1), (82, 1.5), (84, 1.5), (86, 1)),
                                   ((89, 1.5), (86, 1.5), (82, 1), (81, 1.5), (82, 1.5), (84, 1)),
                                   ((86, 1.5), (81, 1.5), (77, 1), (79, 1.5), (81, 1.5), (77, 1)),
                                   ((76, 3), (79, 1), (81, 2), (85, 2)))


def arpeggio(loop: Loop, start: int, chord: tuple[int, int, int], brightness: float) -> None:
    for step in range(16):
        note = chord[(0, 1, 2, 1)[step % 4]] + 12 * (step % 8 // 6)
        loop.add(start + step / 2, voice(note, 0.3, brightness, 0.003, 9), 0.11, pan=0.5, echoes=2)


def rhythm(loop: Loop, start: int, root: int) -> None:
    for step in range(16):
        beat = start + step / 2
        loop.add(beat, voice(root + 12 * (step % 2), 0.22, 0.75, 0.004, 6), 0.22)
        loop.add(beat, *((hiss(70, 2), 0.05) if step % 2 else (kick(), 0.3)))
        if step % 4 == 2:
            loop.add(beat, hiss(20, 1), 0.09)


def sing(loop: Loop, start: float, phrase: Phrase, volume: float, transpose: int = 0) -> None:
    for note, beats in phrase:
        loop.add(start, voice(note + transpose, beats * loop.beat, 0.5, 0.02, 0.8), volume, pan=-0.3, echoes=2)
        start += beats


def limit(loop: Loop, ceiling: float) -> None:
    """Turns the mix down smoothly round each peak above `ceiling` times its RMS, so that the whole can be louder."""
    block = RATE // 250
    peaks = np.abs(loop.mix).max(axis=1)
    blocks = np.resize(peaks, (len(peaks) // block + 1, block)).max(axis=1)
    needed = np.minimum(1, ceiling * np.sqrt(np.mean(loop.mix**2)) / blocks)
    held = np.min([np.roll(needed, shift) for shift in range(-2, 4)], axis=0)
    smooth = np.mean([np.roll(held, shift) for shift in range(-1, 2)], axis=0)
    gain = np.interp(np.arange(len(peaks)) / block - 0.5, np.arange(len(smooth)), smooth, period=len(smooth))
    loop.mix *= gain[:, None]


def lobby() -> Loop:
    """In D minor, in four sections of four bars: a groove, a verse, a chorus, and the verse again without drums."""
    loop = Loop(126, 128)
    for bar in range(16):
        section, place = divmod(bar, 4)
        start = 8 * bar
        root, chord = (CHORUS if section == 2 else VERSE)[place]
        loop.pad(start, 8, chord, 0.06 if section == 3 else 0.04)
        arpeggio(loop, start, chord, 0.4 + 0.1 * place if section == 3 else 0.7)
        if section < 3:
            rhythm(loop, start, root)
        else:
            loop.add(start, voice(root, 8 * loop.beat, 0.6, 0.05, 0.3), 0.2)
            sing(loop, start, VERSE_TUNE[place], 0.12, -12)
        if section == 1:
            sing(loop, start, VERSE_TUNE[place], 0.14)
        elif section == 2:
            sing(loop, start, CHORUS_TUNE[place], 0.11)
            sing(loop, start, CHORUS_TUNE[place], 0.08, -12)
    for step in range(8):  # a roll leads back to the groove
        loop.add(126 + step / 4, hiss(24, 1), 0.03 + 0.01 * step)
    limit(loop, 3.4)  # the music's default volume is low, and here no sounds play over it
    return loop


if __name__ == "__main__":
    assets = assets_of("arcade")
    stroke_font(assets / "plain.ttf", "Coinop Plain", weight=98)
    stroke_font(assets / "marquee.ttf", "Coinop Marquee", weight=150, slant=0.22)
    lobby().save(assets / "lobby.ogg", quality=0)
