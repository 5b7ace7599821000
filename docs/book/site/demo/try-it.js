// "Try it" links set the demo and put it in view, in the dock if no other panel is on the screen.
import { settingsIn } from "./address.js";

const FOLDED_IN_DOCK = /^(yaw|pitch|distance|target_.|hud)$/;
const MOST_DOCK_CONTROLS = 4;
const TEXT_MARGIN = 12; // pixels

// The text that goes with a link: its own paragraph or, for a mistake, the cause that follows the diff.
function passageOf(link) {
  const own = link.closest("p, li, tr") ?? link;
  if (!own.matches(".mistake")) return own;
  for (let next = own; next && !next.matches("h2, h3"); next = next.nextElementSibling)
    if (next.matches(".diff + p")) return next;
  return own;
}

// Scrolls no further than it takes to show the passage between the header and the dock.
function uncover(passage, dock) {
  const [text, cover, header] = [passage, dock, document.querySelector("header")].map((part) => part.getBoundingClientRect());
  const isBeside = cover.left >= text.right || cover.right <= text.left;
  const hiddenBelow = text.bottom + TEXT_MARGIN - (isBeside ? innerHeight : cover.top);
  const roomAbove = text.top - TEXT_MARGIN - header.bottom;
  scrollBy(0, Math.min(Math.max(hiddenBelow, 0), roomAbove));
}

// Where the dock takes room from the text, the lines are broken anew. The passage keeps its place.
function openDock(player, passage) {
  const { top } = passage.getBoundingClientRect();
  player.dock.root.hidden = false;
  player.passage = passage;
  scrollBy(0, passage.getBoundingClientRect().top - top);
  uncover(passage, player.dock.root);
}

// Those that the link sets, those that its passage speaks of, and the one that Q and E move.
function controlsFor(settings, passage, chapter) {
  const names = chapter.controls.map(({ name }) => name);
  const words = passage.textContent.match(/\w+/g) ?? [];
  const set = settings.map(([name]) => name).reverse();
  const wanted = [...set, ...names.filter((name) => words.includes(name)), names[0]].filter((name) => !FOLDED_IN_DOCK.test(name));
  return [...new Set(wanted)].slice(0, MOST_DOCK_CONTROLS);
}

async function show(player, settings, passage, takesFocus) {
  const inView = player.panels.find((panel) => panel.hasEverything && player.shareInView(panel) >= 0.95);
  const panel = inView ?? player.dock;
  if (!inView) openDock(player, passage);
  if (!await player.showIn(panel)) return;
  // The plot lies over the picture, so it is there only if the passage asks for it.
  const plot = player.chapter.hasPlots ? [["hud", /\b(inset|plot)\b/.test(passage.textContent) ? "on" : "off"]] : [];
  player.startFrom([...plot, ...settings]);
  if (inView) return;
  panel.showControls(controlsFor(settings, passage, player.chapter), "More controls");
  uncover(passage, panel.root);
  if (takesFocus) panel.root.focus({ preventScroll: true });
}

export function startTryLinks(player) {
  const links = [...document.querySelectorAll(`a[data-tries="${player.name}"]`)];
  for (const link of links)
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return; // for a new tab
      event.preventDefault();
      show(player, settingsIn(link.href), passageOf(link), true);
    });

  // A link from another page, such as the gallery's, leads to a mistake's text. The demo joins it there.
  const isMistake = new URLSearchParams(location.search).get("mistake") === location.hash.slice(1);
  const link = isMistake && links.find(({ hash }) => hash === location.hash);
  if (link) show(player, settingsIn(location), passageOf(link), false);
}
