"""Paints Asteroids' sky and its spot of light, and the examples' hero."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Plane = NDArray[np.float64]

ROOT = Path(__file__).resolve().parent.parent


def clouds(random: np.random.Generator, height: int, width: int, roughness: float) -> Plane:
    """Noise from 0 to 1 whose detail falls off with frequency."""
    frequency = np.hypot(*np.meshgrid(np.fft.fftfreq(width, 1), np.fft.fftfreq(height, 1)))
    spectrum = np.fft.fft2(random.normal(size=(height, width))) / (frequency + 0.004) ** (2.6 - roughness)
    noise = np.fft.ifft2(spectrum).real
    scaled: Plane = (noise - noise.min()) / np.ptp(noise)
    return scaled


def nebula(height: int = 300, width: int = 400) -> Image.Image:
    random = np.random.default_rng(11)
    x, y = np.meshgrid(np.linspace(0, 1, width), np.linspace(0, 1, height))
    band = np.exp(-(((y - 0.95 + 0.8 * x) / 0.36) ** 2))
    dust = 0.35 + 0.65 * clouds(random, height, width, 0.9)
    picture = np.zeros((height, width, 3)) + (4, 5, 15)
    for color, weight in (((88, 30, 140), band), ((10, 84, 140), 0.3 + 0.7 * x), ((130, 30, 80), band * (1 - x))):
        density = clouds(random, height, width, 0.65) ** 2.4 * weight * dust
        picture += density[..., None] * color
    # A little noise hides the steps in so dark a picture.
    picture += random.uniform(0, 1, (height, width, 1))
    return Image.fromarray(picture.clip(0, 255).astype(np.uint8))


def glow(side: int = 128) -> Image.Image:
    across = np.linspace(-1, 1, side)
    away = np.hypot(*np.meshgrid(across, across)).clip(0, 1)
    alpha = np.exp(-3.2 * away**2) * (1 - away**2) ** 2
    return Image.fromarray(np.dstack([np.full((side, side), 255), np.round(alpha * 255)]).astype(np.uint8))


def hero() -> Image.Image:
    rows = ("..####..", ".######.", "##o##o##", "##o##o##", "########", "###..###", ".######.", ".##..##.")
    colors = {".": (0, 0, 0, 0), "#": (90, 200, 255, 255), "o": (255, 255, 255, 255)}
    return Image.fromarray(np.array([[colors[mark] for mark in row] for row in rows], np.uint8))


if __name__ == "__main__":
    nebula().save(ROOT / "games/asteroids/assets/nebula.png", optimize=True)
    glow().save(ROOT / "games/asteroids/assets/glow.png", optimize=True)
    hero().save(ROOT / "examples/assets/hero.png", optimize=True)
