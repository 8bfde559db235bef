"""Asteroids' skies, spot of light, font and music."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from clouds import clouds
from fonts import stroke_font
from pixels import assets_of
from synth import Loop, voice

Field = NDArray[np.float64]
Color = tuple[int, int, int]

HEIGHT, WIDTH = 300, 400
X, Y = np.meshgrid(np.linspace(0, 1, WIDTH), np.linspace(0, 1, HEIGHT))


def gas(random: np.random.Generator, layers: tuple[tuple[Color, Field], ...]) -> Field:
    """Clouds of each colour, as thick as its weight allows, behind one veil of dust."""
    dust = 0.35 + 0.65 * clouds(random, HEIGHT, WIDTH, 0.9)
    picture = np.zeros((HEIGHT, WIDTH, 3)) + (4, 5, 15)
    for color, weight in layers:
        density = clouds(random, HEIGHT, WIDTH, 0.65) ** 2.4 * weight * dust
        picture += density[..., None] * color
    return picture


def dithered(random: np.random.Generator, picture: Field) -> Image.Image:
    """A little noise hides the steps in so dark a picture."""
    return Image.fromarray((picture + random.uniform(0, 1, (HEIGHT, WIDTH, 1))).clip(0, 255).astype(np.uint8))


def band(middle: float, slope: float, width: float) -> Field:
    weight: Field = np.exp(-(((Y - middle - slope * X) / width) ** 2))
    return weight


def planet(sky: Field, place: tuple[float, float, float], sun: tuple[float, float, float], ground: Field,
           air: Color) -> Field:
    """A globe at an x, y and radius in pixels. It is kept dim, so that nobody takes it for a thing in play."""
    across, down = (X * WIDTH - place[0]) / place[2], (Y * HEIGHT - place[1]) / place[2]
    away = np.hypot(across, down)
    toward = np.sqrt((1 - away**2).clip(0, 1))
    day = (across * sun[0] + down * sun[1] + toward * sun[2]).clip(0, 1)
    lit_rim = (0.3 + 0.7 * (across * sun[0] + down * sun[1]) / np.maximum(away, 1e-6)).clip(0.04, 1)
    cover = ((1 - away) * place[2] / 1.5 + 0.5).clip(0, 1)[..., None]
    haze = np.exp(-np.abs(away - 1) * place[2] / np.where(away > 1, 4, 7)) * lit_rim
    picture: Field = sky * (1 - cover) + (ground * day[..., None] + (3, 4, 11)) * cover + haze[..., None] * air
    return picture


def nebula() -> Image.Image:
    random = np.random.default_rng(11)
    belt = band(0.95, -0.8, 0.36)
    return dithered(random, gas(random, (((88, 30, 140), belt), ((10, 84, 140), 0.3 + 0.7 * X),
                                         ((130, 30, 80), belt * (1 - X)))))


def glacier() -> Image.Image:
    """Green and blue gas over the limb of a frozen world."""
    random = np.random.default_rng(23)
    belt = band(0.05, 0.55, 0.33)
    sky = gas(random, (((6, 120, 112), belt), ((14, 56, 150), 0.9 - 0.5 * X), ((50, 120, 70), belt * X)))
    frost = 0.3 + clouds(random, HEIGHT, WIDTH, 0.75) ** 2
    return dithered(random, planet(sky, (70, 400, 200), (0.6, -0.75, -0.1), frost[..., None] * (34, 66, 92),
                                   (22, 62, 84)))


def foundry() -> Image.Image:
    """Red and amber gas beside a striped giant."""
    random = np.random.default_rng(37)
    belt = band(0.45, 0.45, 0.36)
    sky = gas(random, (((150, 34, 26), belt), ((130, 74, 14), belt * (1 - X)), ((66, 20, 96), 0.3 + 0.7 * Y)))
    latitude = Y + 0.3 * X + 0.07 * clouds(random, HEIGHT, WIDTH, 0.6)
    stripes = 0.62 + 0.22 * np.sin(latitude * 62) + 0.16 * np.sin(latitude * 151)
    return dithered(random, planet(sky, (378, 42, 112), (-0.8, 0.5, 0.15), stripes[..., None] * (84, 46, 30),
                                   (62, 28, 16)))


def eclipse() -> Image.Image:
    """A golden corona round a dark world."""
    random = np.random.default_rng(41)
    away = np.hypot(X * WIDTH - 40, Y * HEIGHT - 290)
    corona = np.exp(-(away - 120).clip(0) / 70)
    sky = gas(random, (((150, 104, 30), corona), ((36, 40, 150), 0.9 - corona), ((110, 26, 110), band(0.1, 0.7, 0.3))))
    sky += np.exp(-(away - 120).clip(0) / 22)[..., None] * (40, 26, 8)
    return dithered(random, planet(sky, (40, 290, 120), (0.7, -0.7, -0.9), np.zeros_like(sky) + (40, 30, 20),
                                   (84, 62, 26)))


def glow(side: int = 128) -> Image.Image:
    across = np.linspace(-1, 1, side)
    away = np.hypot(*np.meshgrid(across, across)).clip(0, 1)
    alpha = np.exp(-3.2 * away**2) * (1 - away**2) ** 2
    return Image.fromarray(np.dstack([np.full((side, side), 255), np.round(alpha * 255)]).astype(np.uint8))


def drift() -> Loop:
    """Slow chords in A minor: a call, a tune that answers it, rippling arpeggios, and the tune an octave lower.

    It has no drum or bass pulse, which would fight the arcade mode's heartbeat as that quickens.
    """
    minor, sixth = (45, (57, 60, 64, 71)), (41, (57, 60, 64, 69))
    fourth, fifth = (38, (57, 62, 65, 69)), (40, (55, 59, 64, 71))
    third, seventh = (48, (55, 60, 64, 71)), (43, (55, 59, 62, 69))
    home = (minor, sixth, fourth, fifth)
    sections = (home, (minor, third, sixth, fifth), (sixth, seventh, fourth, fifth), (minor, third, sixth, fifth))
    tune = ((0, 76, 3), (3, 74, 1), (4, 72, 2), (6, 71, 2), (8, 72, 3), (11, 74, 1), (12, 79, 4), (16, 81, 3),
            (19, 79, 1), (20, 76, 2), (22, 72, 2), (24, 74, 2), (26, 76, 1), (27, 74, 1), (28, 71, 4))
    loop = Loop(96, 32 * len(sections))
    for section, chords in enumerate(sections):
        for bar, (root, chord) in enumerate(chords):
            start = 32 * section + 8 * bar
            loop.pad(start, 8, chord, 0.045)
            loop.add(start - 0.5, voice(root, 9 * loop.beat, 0.45, 0.7, 0.08), 0.13)
            if section in (0, 3):
                for offset, degree in ((2, 3), (3.5, 2), (6, 1)):
                    loop.add(start + offset, voice(chord[degree] + 12, 1.6, 0.25, 0.004, 3), 0.11, pan=0.6, echoes=4)
            if section == 2:
                for step, degree in enumerate((0, 1, 2, 3, 2, 1, 2, 3) * 2):
                    ripple = voice(chord[degree] + (12 if step >= 8 else 0), 0.7, 0.4, 0.004, 6)
                    loop.add(start + step / 2, ripple, 0.1, pan=0.25 * degree - 0.4, echoes=1)
    for start, shift in ((32, 0), (96, -12)):
        for beat, note, beats in tune:
            loop.add(start + beat, voice(note + shift, (beats + 0.5) * loop.beat, 0.35, 0.05, 0.6), 0.12, echoes=2)
    return loop


if __name__ == "__main__":
    assets = assets_of("asteroids")
    for sky in (nebula, glacier, foundry, eclipse):
        sky().save(assets / f"{sky.__name__}.png", optimize=True)
    glow().save(assets / "glow.png", optimize=True)
    stroke_font(assets / "vector.ttf", "Coinop Vector", weight=84)
    drift().save(assets / "drift.ogg", quality=0)
