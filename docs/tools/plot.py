"""Draws the first parallax table of performance.md, so that its figures stand only there."""
import math
import re
from xml.sax.saxutils import escape


def across(time: float) -> float:
    return 90 + 105 * math.log2(time / 0.5)


def down(wrong_percent: float) -> float:
    return 50 + 62 * math.log10(100 / wrong_percent)


def text(x: float, y: float, words: str, more: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {more}>{escape(words)}</text>'


def error_against_time(page: str) -> str:
    parts = ['<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 760 420" '
             'font-family="sans-serif" font-size="14" fill="#e8eaf0">',
             '<rect width="760" height="420" rx="10" fill="#171b24"/>',
             text(20, 24, "Wrong pixels"), text(280, 408, "Time, with textbook POM as 1")]
    for wrong in (100, 10, 1, 0.1, 0.01, 0.001):
        parts += [f'<path d="M90 {down(wrong):.0f}H720" stroke="#343b4b"/>',
                  text(80, down(wrong) + 5, f"{wrong}%", 'text-anchor="end"')]
    for time in (0.5, 1, 2, 4, 8, 16, 32):
        parts += [f'<path d="M{across(time):.0f} 50V360" stroke="#343b4b"/>',
                  text(across(time), 382, str(time), 'text-anchor="middle"')]
    table = page[page.index("| Technique | Wrong |"):].split("\n\n")[0]
    rows = re.findall(r"^\| (.+?) \| ([\d.]+)% \|.*?\|.*?\| ([\d.]+) \|", table, re.M)
    # The first row is no technique at all, and the material is compact cones again.
    for name, share, ratio in [row for row in rows[1:] if row[0] != "Material"]:
        x, y = across(float(ratio)), down(float(share))
        color = "#ffcf5c" if name.startswith("Cone") else "#6cc4ff"
        below = name.startswith(("Textbook", "Relief", "Cone"))
        is_crowded = x < 150 or name.startswith("Compact")
        dx, dy, anchor = (4, 21, "end") if below else (-30 if is_crowded else 8, -11, "start")
        parts += [f'<circle cx="{x:.0f}" cy="{y:.0f}" r="5" fill="{color}"/>',
                  text(x + dx, y + dy, name, f'fill="{color}" text-anchor="{anchor}"')]
    return "\n".join(parts) + "\n</svg>\n"
