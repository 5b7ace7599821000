// A figure is fitted to the page's width. A tap opens it over the page, large enough to read.
import { button, element } from "./dom.js";

function enlarge(link, event) {
  const small = link.firstElementChild;
  const { left, width } = small.getBoundingClientRect();
  const large = element("img", { src: small.src, alt: small.alt });
  for (const side of ["width", "height"]) large.setAttribute(side, small.getAttribute(side));
  const sheet = element("div", {}, large);
  const dialog = element("dialog", { className: "enlarged" }, button("Close", () => {}), sheet);
  dialog.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  const tapped = Math.max(event.clientX - left, 0) / width;
  sheet.scrollLeft = tapped * sheet.scrollWidth - sheet.clientWidth / 2;
}

export function startFigures() {
  for (const link of document.querySelectorAll("a.enlarge"))
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return; // for a new tab
      event.preventDefault();
      enlarge(link, event);
    });
}
