"""Measures surface-maps against its targets. Usage: maps.py PROGRAM [--side N]

The exit status is 1 if a target is missed. Times are compared only within this one run.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image  # type: ignore[import]

Floats = NDArray[np.float64]
SCALE = 0.08
TRIES = 3  # the quickest counts


def relief(side: int, tiles: bool) -> tuple[Floats, Floats, Floats]:
    """Heights from 0 to 1 with their exact slopes, from waves of every size. Rows run down."""
    rng = np.random.default_rng(16)
    u = (np.arange(side) + 0.5) / side
    v = u[::-1]
    height, along_u, along_v = np.zeros((3, side, side))
    for frequency in np.geomspace(2, side / 16, 12):
        waves = frequency * (0.5 + rng.random(2))
        rate_u, rate_v = 2 * np.pi * (np.round(waves) if tiles else waves)
        angle_u, angle_v = rate_u * u + 6 * rng.random(), rate_v * v + 6 * rng.random()
        height += np.outer(np.sin(angle_v), np.sin(angle_u)) / frequency
        along_u += np.outer(np.sin(angle_v), rate_u * np.cos(angle_u)) / frequency
        along_v += np.outer(rate_v * np.cos(angle_v), np.sin(angle_u)) / frequency
    if not tiles:
        height += 0.7 * u
        along_u += 0.7
    span = np.ptp(height)
    return (height - height.min()) / span, SCALE * along_u / span, SCALE * along_v / span


def save_normals(along_u: Floats, along_v: Floats, path: Path) -> None:
    length = np.sqrt(along_u**2 + along_v**2 + 1)
    channels = [np.rint(127.5 * (part / length + 1)).astype(np.uint8)
                for part in (-along_u, -along_v, 1)]
    Image.fromarray(np.dstack(channels)).save(path, compress_level=1)


def save_heights(heights: Floats, path: Path) -> None:
    levels = 65535 * (heights - heights.min()) / np.ptp(heights)
    Image.fromarray(np.rint(levels).astype(np.uint16)).save(path, compress_level=1)


def solve_with_numpy(pixels: NDArray[np.uint8]) -> Floats:
    """The same equation for a map that tiles, with one real transform each way."""
    x, y, z = (pixels[..., channel].astype(np.float32) / 127.5 - 1 for channel in range(3))
    right, down = -x / np.maximum(z, 0.05), y / np.maximum(z, 0.05)
    excess = (np.roll(right, 1, 1) - np.roll(right, -1, 1)
              + np.roll(down, 1, 0) - np.roll(down, -1, 0)) / 2
    rows, columns = excess.shape
    stiffness = (4 - 2 * np.cos(2 * np.pi * np.fft.fftfreq(rows, 1))[:, None]
                 - 2 * np.cos(2 * np.pi * np.fft.rfftfreq(columns, 1)))
    stiffness[0, 0] = np.inf
    return np.fft.irfft2(np.fft.rfft2(excess) / stiffness, excess.shape)


def measure(*command: str | Path) -> tuple[float, float]:
    """Seconds, and bytes at the peak. A small go-between keeps our own memory out of the count."""
    script = ("import resource, subprocess, sys, time; start = time.perf_counter();"
              "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
              "print(time.perf_counter() - start,"
              "resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)")
    words = subprocess.check_output([sys.executable, "-S", "-c", script, *command]).split()
    return float(words[0]), float(words[1]) * (1 if sys.platform == "darwin" else 1024)


def judge(what: str, value: float, holds: bool, target: str) -> bool:
    print(f"{what:58} {value:9.5g}   {target}{'' if holds else '   MISSED'}", flush=True)
    return holds


def bench_accuracy(program: Path, folder: Path) -> bool:
    holds = True
    for side, tiles in (1024, True), (1021, True), (1024, False):
        heights, along_u, along_v = relief(side, tiles)
        save_normals(along_u, along_v, folder / "normal.png")
        measure(program, "heights", folder / "normal.png", folder / "found.png",
                *([] if tiles else ["--clamp"]))
        found = np.asarray(Image.open(folder / "found.png"))
        correlation = float(np.corrcoef(found.ravel(), heights.ravel())[0, 1])
        holds &= judge(f"correlation at {side}, {'tiling' if tiles else 'sloping, with --clamp'}",
                       correlation, correlation >= 0.995, "at least 0.995")
    return holds


def bench_speed(program: Path, folder: Path, side: int) -> bool:
    normals = folder / "normal.png"
    save_normals(*relief(side, True)[1:], normals)
    ours, theirs, peak = [], [], 0.0
    for _ in range(TRIES):
        seconds, peak = measure(program, "heights", normals, folder / "found.png")
        ours.append(seconds)
        start = time.perf_counter()
        save_heights(solve_with_numpy(np.asarray(Image.open(normals))), folder / "numpy.png")
        theirs.append(time.perf_counter() - start)
    print(f"heights at {side}, from PNG to PNG: {min(ours):.2f} s; numpy: {min(theirs):.2f} s")
    ratio, per_texel = min(ours) / min(theirs), peak / side**2
    return (judge("time, against numpy's FFT", ratio, ratio <= 1, "at most 1")
            & judge("bytes a texel", per_texel, per_texel <= 48, "at most 48"))


def bench_check(program: Path, folder: Path) -> bool:
    heights, along_u, along_v = relief(1024, True)
    save_normals(along_u, along_v, folder / "normal.png")
    save_heights(heights, folder / "height.png")
    seconds, peaks = {}, {}
    for count in 1, 20, 200:
        library = folder / "library"
        library.mkdir()
        for number in range(count):
            for role in "normal", "height":
                os.link(folder / f"{role}.png", library / f"stone{number}_{role}.png")
        runs = [measure(program, "check", library) for _ in range(1 if count == 200 else TRIES)]
        seconds[count], peaks[count] = min(runs)
        shutil.rmtree(library)
    cores = os.cpu_count() or 1
    print(f"check on 200 materials of 1024x1024: {seconds[200]:.1f} s on {cores} cores")
    growth, memory = seconds[200] / seconds[20], peaks[200] / (cores * peaks[1])
    return (judge("time for 200, against 20", growth, growth <= 12, "10, give or take 2")
            & judge("memory for 200, against one on each core", memory, memory <= 1.1,
                    "1, give or take 0.1"))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--side", type=int, default=4096, help="of the map that is timed")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        results = [bench_accuracy(options.program, Path(scratch)),
                   bench_speed(options.program, Path(scratch), options.side),
                   bench_check(options.program, Path(scratch))]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
