"""Follows lesson 00 as a reader would: places each listing, builds, and runs every step."""
import re
import subprocess
import sys
from pathlib import Path

from projects import ROOT, build, photograph, save_figure

CHAPTER = ROOT / "chapters/00_first_window"

# A listing follows a line that names its file. A step ends in a picture, or in an error message.
EVENT = re.compile(r"[`/](?P<file>main\.c|crate\.vert|crate\.frag)[`)][^\n]*\n\n"
                   r"```(?:c|glsl)\n(?P<listing>.*?)^```"
                   r"|\]\((?P<figure>figures/step_\d\.jpg)\)"
                   r"|^```console\n(?P<failing>[\w.]+): 0:(?P<line>\d+)", re.M | re.S)
REPLACED = re.compile(r"^(?:static )?(?:void|int) (create_scene|draw|main)\(.*?^}\n", re.M | re.S)


class Source:
    """A file under the lesson's rule: three functions are replaced, and the rest is added."""

    def __init__(self) -> None:
        self.top = ""
        self.functions: dict[str, str] = {}

    def place(self, listing: str) -> None:
        if listing.startswith("#version"):
            self.top, self.functions = "", {}
        self.functions.update({found[1]: found[0] for found in REPLACED.finditer(listing)})
        added = REPLACED.sub("", listing).strip()
        if added:
            self.top += added + "\n\n"

    def text(self) -> str:
        order = ("create_scene", "draw", "main")
        return self.top + "\n".join(self.functions[n] for n in order if n in self.functions)


def follow_first_window(project: Path, figures: bool) -> None:
    """`project` starts as step 0. Each step must draw a new picture, and the last that same one."""
    picture = project / "picture.png"
    [goal] = photograph(build(project, figures), [picture])

    sources = {name: Source() for name in ("main.c", "crate.vert", "crate.frag")}
    seen: list[str] = []
    lesson = "".join(page.read_text("utf-8") for page in sorted(CHAPTER.glob("[0-9]-*.md")))
    for event in EVENT.finditer(lesson):
        if event["file"]:
            sources[event["file"]].place(event["listing"])
            (project / event["file"]).write_text(sources[event["file"]].text(), "utf-8")
        elif event["failing"]:
            said = subprocess.run([build(project, figures)], capture_output=True, text=True,
                                  timeout=60)
            if f"{event['failing']}: 0:{event['line']}(" not in said.stderr:
                sys.exit(f"The lesson promises another error than: {said.stderr}")
        else:
            [pixels] = photograph(build(project, figures), [picture])
            if pixels in seen:
                sys.exit(f"{event['figure']}: this step changes nothing")
            seen.append(pixels)
            if figures:
                save_figure(CHAPTER / event["figure"], picture)
    if seen[-1:] != [goal]:
        sys.exit("The lesson's steps do not end in the standalone program's picture.")
