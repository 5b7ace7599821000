#!/usr/bin/env python3
"""Refreshes the generated parts of the Markdown, and finds dead links.

Usage: sync.py [--check] [PAGE...]. With --check nothing is written, and drift is an error.
docs/common.md lists the markers. The chapters must be built.
"""
import json
import posixpath
import re
import subprocess
import sys
from pathlib import Path

from plot import error_against_time

ROOT = Path(__file__).resolve().parents[2]
BLOCK = re.compile(r"^(<!-- (\w+)(?:: (.*?))? -->\n).*?^(<!-- end -->)$", re.M | re.S)


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig")


def definition(path: Path, name: str) -> str:
    """A function, struct or uniform block, with the comment above it."""
    comment = r"(?://.*\n)*"
    body = r"\n(?:(?:[ #].*)?\n)*?\}"
    named_first = rf"\w[^\n=]*\b{name}(?:\([^;{{]*\))? \{{{body};?"
    named_last = rf"typedef struct \{{{body} {name};.*"
    found = re.search(rf"^{comment}(?:{named_first}|{named_last})", read(path), re.M)
    if not found:
        sys.exit(f"{path}: there is no definition of {name}")
    return found[0]


def code(page: Path, argument: str) -> str:
    file, *names = argument.split()
    path = page.parent / file
    language = "c" if path.suffix in (".c", ".h") else "glsl"
    text = "\n\n".join(definition(path, name) for name in names)
    if "app_mistake" in text:
        sys.exit(f"{page}: readers copy listings, so move app_mistake out of {argument}")
    return f"From [{path.name}]({file}):\n\n```{language}\n{text}\n```"


def keys(page: Path, _: str) -> str:
    program = ROOT / "build/bin" / page.parent.name
    controls = json.loads(subprocess.check_output([program, "--controls"]))
    rows = ["| Keys | Control | Default | Values | Meaning |", "|---|---|---|---|---|"]
    for control in controls:
        values = ", ".join(control["choices"] or []) or f"{control['min']} to {control['max']}"
        rows.append(f"| {' / '.join(control['keys'] or '')} | `{control['name']}` "
                    f"| {control['default']} | {values} | {control['help']} |")
        if control["name"] == "view":  # the rest are the same in every chapter
            break
    return "\n".join(rows)


def mistakes_of(chapter: Path) -> dict[str, tuple[str, str]]:
    """Each mistake's symptom and diff."""
    entries = re.findall(r"^mistake (\w+): (.*)\n((?:.+\n?)*)",
                         read(chapter / "experiments.txt"), re.M)
    return {name: (symptom[0].upper() + symptom[1:], "\n".join(re.findall(r"^[-+].*", body, re.M)))
            for name, symptom, body in entries}


def picture(chapter: Path, name: str, link: str = "") -> str:
    """The figure and its caption."""
    commands = read(chapter / "figures/commands.txt")
    caption = "Left, as it should be. Right, with the mistake."
    if re.search(rf"^{name}:.*\| difference$", commands, re.M):
        caption = "As it should be; with the mistake; and, in yellow, where the two differ."
    return f"![The mistake {name}. {caption}]({link}figures/{name}.jpg)\n\n*{caption}*"


def mistake(page: Path, name: str) -> str:
    symptom, diff = mistakes_of(page.parent)[name]
    return (f"### {name}\n\n{picture(page.parent, name)}\n\n{symptom}.\n\n"
            f"```diff\n{diff}\n```")


def entry(_: Path, argument: str) -> str:
    """A mistake's picture, the paragraph that explains it in its lesson, and its diff."""
    chapter, name = argument.split()
    folder = ROOT / "chapters" / chapter
    link = f"../chapters/{chapter}"
    why = re.search(rf"<!-- mistake: {name} -->.*?<!-- end -->\n\n(.*?)\n\n",
                    read(folder / "README.md"), re.S)
    if not why:
        sys.exit(f"{folder}/README.md does not explain the mistake {name}")
    text = re.sub(r"(?<=\]\()(?!https?:)[^#)]*",
                  lambda found: posixpath.normpath(f"{link}/{found[0] or 'README.md'}"), why[1])
    return (f"{picture(folder, name, f'{link}/')}\n\n"
            f"{text} See [`{name}`]({link}/README.md#{name}).\n\n"
            f"```diff\n{mistakes_of(folder)[name][1]}\n```")


def others(page: Path, _: str) -> str:
    """Every mistake that the gallery has not placed yet, under its own symptom."""
    entries = []
    for experiments in sorted(ROOT.glob("chapters/*/experiments.txt")):
        if not experiments.with_name("README.md").exists():
            continue
        for name, (symptom, _diff) in mistakes_of(experiments.parent).items():
            argument = f"{experiments.parent.name} {name}"
            if f"<!-- entry: {argument} -->" not in read(page):
                entries.append(f"### {symptom}\n\n{entry(page, argument)}")
    return "\n\n".join(["## More", *entries]) if entries else ""


def refreshed(page: Path) -> str:
    makers = {"code": code, "keys": keys, "mistake": mistake, "entry": entry, "others": others}
    return BLOCK.sub(lambda found: f"{found[1]}{makers[found[2]](page, found[3])}\n{found[4]}",
                     read(page))


def prose(page: Path) -> str:
    return re.sub(r"^```.*?^```", "", read(page), flags=re.M | re.S)


def anchors(page: Path) -> list[str]:
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
            for heading in re.findall(r"^#+ (.*)", prose(page), re.M)]


def dead_links(page: Path) -> list[str]:
    dead = []
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            dead.append(f"{page}: dead link to {link}")
    return dead


def main() -> None:
    pages = [ROOT / "README.md", *ROOT.glob("chapters/*/*.md"), *ROOT.glob("docs/*.md")]
    pages = [Path(name).resolve() for name in sys.argv[1:] if name != "--check"] or pages
    wanted = {page: refreshed(page) for page in pages}
    plot = error_against_time(read(ROOT / "docs/performance.md"))
    wanted[ROOT / "docs/figures/error_time.svg"] = plot
    problems = []
    for path, text in wanted.items():
        if path.exists() and read(path) == text:
            continue
        if "--check" in sys.argv:
            problems.append(f"{path} has drifted from the code: run docs/tools/sync.py")
        else:
            path.write_text(text, encoding="utf-8")
    problems += [link for page in pages for link in dead_links(page)]
    sys.exit("\n".join(problems) or 0)


if __name__ == "__main__":
    main()
