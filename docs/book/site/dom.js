// Strings among the children become text, never markup.
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Writing the same text again would clear the reader's selection in it.
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

export const button = (text, onclick, className = "") => element("button", { type: "button", onclick, className }, text);

// The book's own address, wherever it is served from. The build puts every script in site/.
export const bookUrl = (path) => new URL(`../${path}`, import.meta.url);
