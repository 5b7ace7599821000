"""Builds a learner's project, and photographs its window."""
import os
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def run(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True).strip()


def build(project: Path, full_size: bool) -> Path:
    """Only figures need the lesson's size of window, which is slow to fill without a GPU."""
    main = project / "main.c"
    text = main.read_text("utf-8")
    if not full_size:
        main.write_text(text.replace("960, 540", "256, 144"), "utf-8")
    if not (project / "build").exists():
        run("cmake", "-S", project, "-B", project / "build", "-DCMAKE_C_FLAGS=-Wall -Werror")
    run("cmake", "--build", project / "build")
    main.write_text(text, "utf-8")
    return next(project.glob("build/standalone_*"))


def await_picture(window: str, picture: Path, unlike: list[str]) -> str:
    """Saves the window once it shows something new and keeps still. Returns a hash of it."""
    last = ""
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        run("import", "-window", window, "-define", "png:compression-level=1", picture)
        brightest, pixels = run("identify", "-format", "%[max] %#", picture).split()
        if float(brightest) > 0 and pixels not in unlike and pixels == last:
            return pixels
        last = pixels
    sys.exit(f"{picture.name}: the window stays black, or ignores its keys")


def photograph_and_check(program: Path, pictures: list[Path],
                         keys: str = "") -> tuple[list[str], str]:
    """Saves the window as it opens and, if there is a second picture, after the keys.

    Returns their hashes, and what the draw check says when it is loaded into the program.
    """
    log = program.with_name("draw_check.log")
    checked = os.environ | {"LD_PRELOAD": str(ROOT / "build/bin/every_draw.so")}
    with log.open("w") as errors, \
            subprocess.Popen([program], env=checked, stderr=errors) as process:
        try:
            window = run("timeout", "60", "xdotool", "search", "--sync", "--onlyvisible",
                         "--name", "First window|height_scale")
            hashes = [await_picture(window, pictures[0], [])]
            for picture in pictures[1:]:
                run("xdotool", "windowfocus", "--sync", window, "key", "--delay", "0", *keys)
                hashes.append(await_picture(window, picture, hashes))
        finally:
            process.terminate()
    lines = log.read_text("utf-8").splitlines()
    return hashes, "\n".join(line for line in lines if line.startswith("sd_check_draw"))


def photograph(program: Path, pictures: list[Path], keys: str = "") -> list[str]:
    """The same for a right program, of which the check must say nothing."""
    hashes, said = photograph_and_check(program, pictures, keys)
    if said:
        sys.exit(said)
    return hashes


def save_figure(figure: Path, *convert_arguments: str | Path) -> None:
    run("convert", *convert_arguments, "-strip", "-quality", "86", "-sampling-factor", "1x1",
        figure)
