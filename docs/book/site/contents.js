// The theme, the menu, and the reader's progress in it.
import { element } from "./dom.js";
import { SavedAnswer } from "./exercise/saved.js";
import { save } from "./storage.js";

const page = document.documentElement;
const TASK_NAMES = { answer: "Exercise", challenge: "Challenge" };
const PASS_MARKS = { answer: "✓", challenge: "★" };

// page.html has already applied the stored choice.
export function startTheme() {
  document.getElementById("theme").addEventListener("click", () => {
    page.dataset.theme = getComputedStyle(page).colorScheme === "dark" ? "light" : "dark";
    save("theme", page.dataset.theme);
  });
}

function scrollToCurrentPage() {
  const contents = document.getElementById("contents");
  const current = contents.querySelector("[aria-current]");
  if (current) contents.scrollTop = current.offsetTop - contents.clientHeight / 2;
}

export function startMenu() {
  const menu = document.getElementById("menu");
  function show(open) {
    menu.setAttribute("aria-expanded", page.classList.toggle("menu", open));
    if (open) scrollToCurrentPage();
  }
  scrollToCurrentPage();
  document.addEventListener("click", ({ target }) => show(target === menu && !page.classList.contains("menu")));
  document.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") show(false);
  });
  addEventListener("storage", showProgress); // from another tab
  addEventListener("pageshow", showProgress); // after the Back button
}

function progressMark(chapter, task) {
  const saved = new SavedAnswer(chapter, task);
  if (saved.text === null) return [];
  const state = saved.verdict?.passed ? "passed" : "started";
  const title = `${TASK_NAMES[task]} ${state}`;
  const mark = element("span", { className: `mark ${state}`, title }, state === "passed" ? PASS_MARKS[task] : "○");
  mark.setAttribute("role", "img");
  mark.setAttribute("aria-label", title);
  return mark;
}

export function showProgress() {
  for (const link of document.querySelectorAll("nav [data-progress]")) {
    const { progress: chapter, tasks } = link.dataset;
    link.replaceChildren(link.firstChild, ...tasks.split(" ").flatMap((task) => progressMark(chapter, task)));
  }
}
