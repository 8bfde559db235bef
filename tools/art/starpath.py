"""Starpath's fonts and spot of light."""

import numpy as np
from PIL import Image

from fonts import pixel_font
from pixels import assets_of


def glow(side: int = 128) -> Image.Image:
    across = np.linspace(-1, 1, side)
    alpha = (1 - np.hypot(*np.meshgrid(across, across)).clip(0, 1) ** 2) ** 3
    return Image.fromarray(np.dstack([np.full((side, side), 255), np.round(alpha * 255)]).astype(np.uint8))


if __name__ == "__main__":
    assets = assets_of("starpath")
    pixel_font(assets / "console.ttf", "Coinop Console", monospaced=True)
    pixel_font(assets / "pixel.ttf", "Coinop Pixel")
    glow().save(assets / "hub" / "glow.png", optimize=True)
