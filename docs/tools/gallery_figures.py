#!/usr/bin/env python3
"""Makes the gallery's mistakes in the reader's own program, and photographs each.

Usage: xvfb-run docs/tools/gallery_figures.py [NAME...]
In the gallery, a picture figures/own/NAME.jpg is followed by the diff that makes it. A console
listing straight after that diff is replaced by what the draw check says. A picture whose
description starts with "Close up" shows only the near corner.
"""
import re
import sys
import tempfile
from pathlib import Path

from projects import ROOT, build, photograph_and_check, run, save_figure

GALLERY = ROOT / "docs/my-picture-looks-wrong.md"
ENTRY = re.compile(r"^(!\[[^\n]*\]\((?P<figure>figures/own/(?P<name>\w+)\.jpg)\)\n.*?"
                   r"^```diff\n(?P<diff>.*?)^```\n)(?:\n```console\n.*?^```\n)?", re.M | re.S)


def with_mistake(sources: dict[Path, str], diff: str) -> dict[Path, str]:
    for right, wrong in re.findall(r"^- (.*)\n\+ (.*)", diff, re.M):
        if not any(right in text for text in sources.values()):
            sys.exit(f"Step 7 does not have: {right}")
        sources = {path: text.replace(right, wrong) for path, text in sources.items()}
    return sources


def remake(entry: re.Match[str], project: Path, sources: dict[Path, str]) -> str:
    if sys.argv[1:] and entry["name"] not in sys.argv:
        return entry[0]
    for path, text in with_mistake(sources, entry["diff"]).items():
        path.write_text(text, "utf-8")
    picture = project / "picture.png"
    _, said = photograph_and_check(build(project, full_size=True), [picture])
    area = "245x210+30-40" if entry[0].startswith("![Close up") else "560x480+0+15"
    save_figure(GALLERY.parent / entry["figure"], picture, "-gravity", "center", "-crop", area,
                "+repage", "-resize", "420x360")
    return entry[1] + (f"\n```console\n{said}\n```\n" if said else "")


def main(project: Path) -> None:
    run("cmake", "--build", ROOT / "build", "--target", "every_draw")
    run(ROOT / "course", "step", "7", project)
    names = ("main.c", "parallax.vert", "parallax.frag")
    sources = {project / name: (project / name).read_text("utf-8") for name in names}
    text = ENTRY.sub(lambda entry: remake(entry, project, sources), GALLERY.read_text("utf-8"))
    GALLERY.write_text(text, "utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
