"""Surfaces for solids: each turns places on a face, in metres, into ramps and levels."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from grain import cells, chance, noise, rough
from grid import Field, Mask, Value, shift
from palette import CLEAR, PINE, RUST, STONE, WOOD


@dataclass(frozen=True)
class Surface:
    """The pixels round a face. `u` runs along its first edge and `v` away from that edge."""

    u: Field
    v: Field
    seed: int


Coat = tuple[Field | int, Value]
Material = Callable[[Surface], Coat]


def _seam(course: Field, right: int, down: int) -> Mask:
    """A line one pixel wide wherever the course changes."""
    return np.asarray((course != shift(course, right, 0)) | (course != shift(course, 0, down)))


def plain(ramp: int, level: float, mottle: float = 0.0) -> Material:
    return lambda s: (ramp, level + mottle * rough(s.u * 3, s.v * 4, s.seed))


def planks(ramp: int = WOOD, level: float = 4, width: float = 0.22, upright: bool = False,
           missing: float = 0) -> Material:
    """Boards of uneven tone, with broken seams, butt joints, grain and knots."""
    def coat(s: Surface) -> Coat:
        along, over = (s.v, s.u) if upright else (s.u, s.v)
        board = np.floor(over / width + 0.1 * noise(along * 0.8, over * 3, s.seed))
        piece = np.floor(along / 2.6 + 3 * chance(board, 0, s.seed))
        tone = level + 0.5 * chance(board, piece, s.seed)
        streak = noise(along * 1.6 + board * 7, over * 17, s.seed)
        tone = tone + 0.55 * (streak > 0.55) - 0.7 * (streak < -0.6)
        tone -= 1.5 * (noise(along * 9, over * 13, s.seed + 3) > 0.9)
        tone += 0.45 * _seam(board, 1, 1)
        gap = 1.3 + 0.8 * noise(along * 1.5, board * 5, s.seed + 1)
        tone = np.where(_seam(board, -1, -1), level - gap, tone - 1.1 * _seam(piece, 1, 0))
        return np.where(chance(board, 9, s.seed) > 1 - 2 * missing, CLEAR, ramp), tone
    return coat


def logs(level: float = 4, width: float = 0.27) -> Material:
    def coat(s: Surface) -> Coat:
        height = s.v / width + 0.1 * noise(s.u * 0.9, s.v * 3, s.seed)
        log = np.floor(height)
        tone = level + 0.35 * chance(log, 0, s.seed) + 2.0 * (np.minimum(height - log, 0.75) - 0.5)
        split = noise(s.u * 1.8 + log * 5, s.v * 19, s.seed)
        tone += 0.5 * (split > 0.6) - 1.0 * (split < -0.62)
        return WOOD, np.where(_seam(log, 0, -1), level - 2.2, tone)
    return coat


def courses(ramp: int, level: float, size: tuple[float, float], joint: float = -1.5) -> Material:
    """Shingles, bricks or dressed stone."""
    def coat(s: Surface) -> Coat:
        row = np.floor(s.v / size[1] + 0.14 * noise(s.u * 2, s.v * 2, s.seed))
        column = np.floor(s.u / size[0] + row * 0.5 + 0.25 * chance(row, 0, s.seed))
        luck = chance(column, row, s.seed)
        tone = level + 0.6 * luck + 0.4 * noise(s.u * 0.8, s.v, s.seed) - 1.2 * (luck < -0.9)
        tone += 0.55 * joint * (column != shift(column, 1, 0))
        return ramp, np.where(_seam(row, 0, -1), level + joint + 0.4 * luck, tone)
    return coat


def rubble(level: float = 4, size: float = 0.34, ramp: int = STONE) -> Material:
    def coat(s: Surface) -> Coat:
        stones = cells(s.u / size, s.v / size * 1.5, s.seed)
        tone = level + 0.6 * stones.luck + 1.3 * stones.down - 0.5 * stones.across
        return (np.where(stones.luck > 0.75, WOOD, ramp),
                np.where(stones.gap < 0.13, level - 1.7, tone))
    return coat


def corrugated(ramp: int, level: float) -> Material:
    def coat(s: Surface) -> Coat:
        sheet = np.floor(s.u / 0.9)
        lap = np.floor(s.v / 1.3 + 0.3 * chance(sheet, 0, s.seed))
        tone = level + 0.4 * chance(sheet, lap, s.seed) - _seam(np.floor(s.u / 0.18), 1, 0)
        rusted = rough(s.u * 2.5, s.v * 0.8, s.seed) > 0.15
        return np.where(rusted, RUST, ramp), tone - _seam(lap, 0, 1)
    return coat


def stripes(ramps: tuple[int, ...], level: float, size: float, checked: bool = False) -> Material:
    """Blankets, rugs and quilts."""
    def coat(s: Surface) -> Coat:
        band = np.floor(s.u / size) + checked * 2 * np.floor(s.v / size)
        return (np.array(ramps)[band.astype(int) % len(ramps)],
                level + 0.5 * noise(s.u * 3, s.v * 5, s.seed))
    return coat


def patched(under: Material, ramp: int, level: float, share: float) -> Material:
    """Another material with clumps of something growing on it, lit from above."""
    def coat(s: Surface) -> Coat:
        base, tone = under(s)
        growth = rough(s.u * 1.1, s.v * 1.5, s.seed + 5) + 0.25 * noise(s.u * 9, s.v * 9, s.seed)
        patch = growth > 0.9 - 1.8 * share
        clump = level + 0.8 * noise(s.u * 6, s.v * 8, s.seed + 2) + 0.8 * ~shift(patch, 0, 1) \
            - 0.8 * ~shift(patch, 0, -1)
        return (np.where(patch & (base != CLEAR), ramp, base),
                np.where(patch, clump, tone - 0.9 * shift(patch, 0, 1)))
    return coat


def mossy(under: Material, share: float = 0.35, level: float = 3.4) -> Material:
    return patched(under, PINE, level, share)


def rusty(ramp: int, level: float, share: float = 0.2) -> Material:
    return patched(plain(ramp, level, 0.2), RUST, level - 0.3, share)


def charred(level: float = 2) -> Material:
    def coat(s: Surface) -> Coat:
        scales = cells(s.u * 6, s.v * 5, s.seed)
        tone = level + 0.7 * scales.luck + scales.down - 1.2 * (scales.gap < 0.14)
        return np.where(rough(s.u * 1.5, s.v * 1.2, s.seed) > 0.45, WOOD, STONE), tone
    return coat
