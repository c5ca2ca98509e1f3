"""Cliffs and boulders, and the moss in their cracks."""

import numpy as np

from canvas import Canvas
from grain import cells, dabs, noise, rough
from grid import HEIGHT, WIDTH, X, Y, Mask, Point, ellipse, grow, polygon, rim, shift
from palette import PINE, STONE


def moss(c: Canvas, mask: Mask, level: float = 4) -> Mask:
    """Cushions, bright on top and dark beneath, that shade the stone under them."""
    marks = dabs("fleck")
    mask = marks.of(mask)
    c.shade(shift(mask, 0, 1) & ~mask, -1)
    return c.paint(mask, PINE, level + 0.6 * marks.luck + 1.1 * rim(mask, 0, -1)
                   - 1.0 * rim(mask, 0, 1))


def crag(c: Canvas, mask: Mask, level: float = 4.6, block: Point = (15, 32),
         growth: float = 0.5, ramp: int = STONE) -> Mask:
    """A jointed rock face: each block has a lit side, a shaded side and a ledge."""
    seed = c.seed()
    x = X + 0.12 * Y + 1.3 * noise(X / 9, Y / 5, seed)
    y = Y + 0.22 * X + 1.5 * noise(X / 5, Y / 11, seed + 1)
    big = cells(x / block[0], y / block[1], seed)
    small = cells(x / block[0] * 2.1, y / block[1] * 5, seed + 4)
    heart = mask[np.clip(Y - big.down * block[1], 0, HEIGHT - 1).astype(int),
                 np.clip(X - big.across * block[0], 0, WIDTH - 1).astype(int)]
    inner = mask & ~grow(~mask & (Y < 70), 5, 7)
    mask = inner | heart & (grow(mask, 5, 0) | shift(mask, 0, -6))  # the skyline follows the blocks
    buttress = noise(x / 34, y / 150, seed + 9) - noise(x / 34 - 0.25, y / 150, seed + 9)
    turned = big.across + 0.14 * small.luck > 0.12 + 0.15 * big.luck
    ledge = big.luck != shift(big.luck, 0, 2)
    overhung = big.luck != shift(big.luck, 0, -3)
    tone = level + 0.45 * big.luck + np.where(turned, -1.0, 0.45) - 0.9 * big.down \
        + 1.5 * buttress + 0.5 - Y / 75 \
        + 0.3 * small.luck + 1.0 * ledge - 0.7 * overhung + 1.0 * rim(mask, -1, -1)
    tone -= 0.9 * ((small.luck != shift(small.luck, 0, 1)) & (small.luck > -0.2))
    split = (big.luck != shift(big.luck, -1, -1)) | (big.gap < 0.09 * noise(X / 9, Y / 14, seed))
    mask = c.paint(mask, ramp, np.where(split, level - 2.6, tone))
    damp = rough(X / 20, Y / 15, seed + 7) + growth - 0.6
    moss(c, mask & ((big.gap < damp * 0.3) | (ledge & (damp > -0.1))), level - 0.9)
    return mask


def boulder(c: Canvas, x: float, y: float, width: float, height: float, level: float = 4.6,
            growth: float = 0.4, ramp: int = STONE) -> Mask:
    """A faceted lump that stands on x, y."""
    seed = c.seed()
    angles = np.linspace(-0.45, np.pi + 0.45, 8) + c.random.uniform(-0.14, 0.14, 8)
    reach = c.random.uniform(0.88, 1.08, 8)
    outline = np.stack([x + np.cos(angles) * reach * width / 2,
                        y - height * 0.32 - np.sin(angles) * reach * height * 0.68], -1)
    mask = polygon(*outline.ravel(), x - width * 0.1, y + height * 0.06)
    u, v = (X - x) / width * 2, (Y - y) / height * 2 + 1
    facets = cells(u * 1.5, v * 1.5, seed)
    tone = level - 1.1 * (u - facets.across / 2) - 1.3 * (v - facets.down / 2) \
        + 0.25 * facets.luck + 0.22 * dabs("soil").luck - 0.8 * rim(mask, 1, 1)
    if width > 24:
        split = (facets.luck != shift(facets.luck, 1, 1)) & (noise(X / 8, Y / 8, seed) > 0)
        tone += 0.7 * shift(split, 1, 0) - 1.5 * split
    with c.upright(y):
        mask = c.paint(mask, ramp, tone)
        if growth:
            moss(c, mask & (0.7 * rough(X / 8, Y / 5, seed) - v * 0.7 > 0.9 - growth), level - 0.5)
    c.shadow |= ellipse(x + width * 0.25, y - height * 0.04, width * 0.65, 1 + height * 0.16)
    return mask
