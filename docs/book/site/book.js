// Starts whatever a page has: the contents, the search, diagrams, the demo and its tasks.
import { showProgress, startMenu, startTheme } from "./contents.js";
import { Player } from "./demo/player.js";
import { startTryLinks } from "./demo/try-it.js";
import { mount } from "./diagrams/kit/figure.js";
import { Workbench } from "./exercise/workbench.js";
import { startFigures } from "./figures.js";
import { fitFormulas } from "./formulas.js";
import { holdLinkTarget } from "./link-target.js";
import { addCopyButtons } from "./listings.js";
import { startSearch } from "./search.js";
import { guardSliders } from "./touch.js";

holdLinkTarget();
startTheme();
startMenu();
startSearch();
showProgress();
fitFormulas();
startFigures();
addCopyButtons();
guardSliders();

for (const figure of document.querySelectorAll("[data-diagram]"))
  import(`./diagrams/${figure.dataset.diagram}.js`).then((module) => mount(figure, module.default));

for (const place of document.querySelectorAll(".card")) import("./card/card.js").then(({ mountCard }) => mountCard(place));

const { chapter } = document.querySelector("main").dataset;
if (chapter) {
  const player = new Player(chapter, document.querySelectorAll(".demo"));
  for (const section of document.querySelectorAll(".workbench")) new Workbench(section, player);
  startTryLinks(player);
}
