#!/usr/bin/env python3
"""Follows lessons 00 to 08 as a reader would, and builds and draws the program after each.

Usage: xvfb-run docs/tools/steps.py [--update]
With --update, the lessons' pictures of the program and lesson 07's standalone/ are written afresh.
"""
import re
import shutil
import sys
import tempfile
from pathlib import Path

from first_window import follow_first_window
from projects import ROOT, build, photograph, run, save_figure

LESSONS = sorted(ROOT.glob("chapters/0[0-8]_*"))
STANDALONE_STEP = 7
STANDALONE = LESSONS[STANDALONE_STEP] / "standalone"
SOURCES = ("*.c", "*.vert", "*.frag")

# What is pressed for the right half of each lesson's figure.
KEYS = {1: "c", 2: "c", 3: "m", 4: "q" * 12, 5: "1", 6: "2", 7: "c", 8: "s"}


def sources(project: Path) -> dict[str, str]:
    return {path.name: path.read_text("utf-8") for kind in SOURCES for path in project.glob(kind)}


def statements(project: Path) -> dict[str, list[str]]:
    """Each file's lines of code in any order, since a reader's functions stand in another."""
    lines = {name: re.sub(r"//.*|#ifndef __clang_analyzer__|#endif", "", text).splitlines()
             for name, text in sources(project).items()}
    return {name: sorted(filter(None, map(str.strip, code))) for name, code in lines.items()}


def check_calls_are_taught(step: Path, number: int) -> None:
    pages = [page for lesson in LESSONS[:number + 1] for page in lesson.glob("*.md")]
    taught = "".join(page.read_text("utf-8") for page in pages)
    names = r"\b(?:gl[A-Z]|glfw[A-Z]|GL_)\w+"
    missing = set(re.findall(names, sources(step)["main.c"])) - set(re.findall(names, taught))
    if missing:
        sys.exit(f"Step {number} uses what no lesson so far shows: {', '.join(sorted(missing))}")


def check_style(step: Path) -> None:
    run("clang-format", "--dry-run", "--Werror", f"--style=file:{ROOT}/.clang-format",
        step / "main.c")
    run("glslangValidator", "-l", *step.glob("*.vert"), *step.glob("*.frag"))


def make_edits(page: Path, project: Path) -> None:
    run("cmake", f"-DLESSON={page}", f"-DFOLDER={project}", "-P",
        ROOT / "docs/tools/follow_lesson.cmake")


def follow_card_page(reader: Path, update: bool) -> None:
    run(ROOT / "course", "export", "check", reader / "card")
    make_edits(ROOT / "docs/test-card.md", reader)
    for texture in (reader / "card").glob("*.png"):
        shutil.copy(texture, reader / "textures")
    picture = reader / "card.png"
    photograph(build(reader, update), [picture])
    if float(run("convert", picture, "-gravity", "south", "-crop", "100%x30%+0+0", "-scale", "50%",
                 "-fx", "r > 2.5 * g", "-format", "%[fx:maxima]", "info:")) > 0:
        sys.exit("The reader's program shows red ink on the test card")
    if update:
        save_figure(ROOT / "docs/figures/own_card.jpg", picture)


def follow_lesson(reader: Path, number: int, update: bool) -> list[str]:
    lesson = LESSONS[number]
    make_edits(lesson / "README.md", reader)
    left, right = reader / "left.png", reader / "right.png"
    hashes = photograph(build(reader, update), [left, right], KEYS[number])
    if update:
        save_figure(lesson / "figures/own_program.jpg", left, right, "-gravity", "center", "-crop",
                    "640x540+0+0", "+repage", "-background", "white", "+smush",
                    "6")
    return hashes


def main(scratch: Path, update: bool) -> None:
    run("cmake", "--build", ROOT / "build", "--target", "every_draw")
    reader = scratch / "my program"
    run(ROOT / "course", "step", "0", reader)
    follow_first_window(reader, update)

    seen: list[list[str]] = []
    for number in range(len(LESSONS)):
        step = scratch / str(number)
        run(ROOT / "course", "step", str(number), step)
        check_calls_are_taught(step, number)
        check_style(step)
        if number > 0:
            shutil.copytree(step / "textures", reader / "textures", dirs_exist_ok=True)
            pictures = follow_lesson(reader, number, update)
            if pictures in seen:
                sys.exit(f"Step {number} changes nothing")
            seen.append(pictures)
            run("cc", "-fsyntax-only", "-Wall", "-Wextra", "-Wshadow", "-Werror", step / "main.c",
                '-DSHADER_FOLDER=""', '-DTEXTURE_FOLDER=""', f"-I{step}/glad/include",
                "-isystem/usr/include/stb")
        if statements(reader) != statements(step):
            sys.exit(f"A reader of lesson {number} ends with other code than its step")

    follow_card_page(reader, update)
    step = scratch / str(STANDALONE_STEP)
    if update:
        for name, text in sources(step).items():
            (STANDALONE / name).write_text(text, "utf-8")
    if sources(step) != sources(STANDALONE):
        sys.exit(f"{STANDALONE} is not step {STANDALONE_STEP}: run docs/tools/steps.py --update")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), "--update" in sys.argv)
