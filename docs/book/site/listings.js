// A Copy button for each listing.
import { button } from "./dom.js";

const CONFIRMATION_MS = 2000;

// Returns what was done. A page that is not served over HTTPS or from localhost has no clipboard.
async function copy(code) {
  try {
    await navigator.clipboard.writeText(code.textContent.replace(/\n$/, "")); // a shell would run a pasted line at once
    return "Copied";
  } catch {
    getSelection().selectAllChildren(code);
    return "Selected";
  }
}

export function addCopyButtons() {
  for (const listing of document.querySelectorAll(".listing")) {
    const copyButton = button("Copy", async () => {
      copyButton.textContent = await copy(listing.querySelector("code"));
      setTimeout(() => (copyButton.textContent = "Copy"), CONFIRMATION_MS);
    }, "copy");
    listing.prepend(copyButton);
  }
}
