// The search box. Its index is fetched at the first key.
import { bookUrl, element } from "./dom.js";

const MOST_RESULTS = 10;

const box = document.getElementById("search");
const results = document.getElementById("results");
let finder;
let searching; // the latest search, which may still be waiting for the index

async function loadFinder() {
  const [{ makeFinder }, response] = await Promise.all([import("./search-index.js"), fetch(bookUrl("search.json"))]);
  return makeFinder(await response.json());
}

function show(children) {
  results.replaceChildren(...children);
  box.setAttribute("aria-expanded", children.length > 0);
  choose(0);
}

const chosenLink = () => results.querySelector("[aria-selected=true]");

function choose(position) {
  const links = [...results.querySelectorAll("a")];
  const chosen = links.at(position % links.length);
  for (const link of links) link.setAttribute("aria-selected", link === chosen);
  box.setAttribute("aria-activedescendant", chosen?.id ?? "");
}

function resultLink({ url, page, title }, i) {
  const link = element("a", { id: `result-${i}`, href: bookUrl(url) }, page === title ? page : `${page} › ${title}`);
  link.setAttribute("role", "option");
  return link;
}

async function search() {
  try {
    const found = (await (finder ??= loadFinder()))(box.value).slice(0, MOST_RESULTS);
    show(found.length || !box.value.trim() ? found.map(resultLink) : ["Nothing found"]);
  } catch {
    finder = undefined;
    show(["The search index could not be downloaded. Type again to retry."]);
  }
}

async function openChosen() {
  await (results.hasChildNodes() ? searching : search());
  chosenLink()?.click();
}

export function startSearch() {
  box.addEventListener("input", () => (searching = search()));
  box.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      choose([...results.children].indexOf(chosenLink()) + step);
    }
    if (event.key === "Enter") openChosen();
    if (event.key === "Escape") show([]);
  });
  document.addEventListener("click", ({ target }) => {
    if (target !== box) show([]);
  });
}
