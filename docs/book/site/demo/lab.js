// What chapter 10 adds to a panel: a handle for the divider, each side's label, and the reader's own maps.
import { button, element } from "../dom.js";
import { isSideways } from "../touch.js";

const DIVIDER_KEY_STEP = 0.02;
const CURES = ["green", "red", "normals", "heights", "height_scale", "view"];
const ROLES = { colour: "albedo", normal: "normal", height: "height" }; // and a word that the lab knows each by
const MOST_FILES = 32;
const LARGEST_FILE = 128e6; // bytes; the browser's copy of the lab must hold it, and its pixels too

// The browser's build reads no models, and the page has room for the whole report.
export function forThePage(controls) {
  return controls.filter(({ name }) => name !== "tangents" && name !== "page")
    .map((control) => (control.name === "shape" ? { ...control, choices: control.choices.filter((shape) => shape !== "model") } : control));
}

function addDivider(panel, player) {
  const handle = element("button", { type: "button", className: "divider" }, "↔");
  handle.setAttribute("aria-label", "The divider: drag it, or use the arrow keys");
  const moveTo = (share) => player.set("divider", Math.min(Math.max(share, 0), 1).toFixed(3));
  let landing; // until the drag is known to be no scroll
  handle.addEventListener("pointerdown", (event) => {
    handle.setPointerCapture(event.pointerId);
    landing = event.pointerType === "mouse" ? undefined : event;
  });
  handle.addEventListener("pointermove", (event) => {
    if (!handle.hasPointerCapture(event.pointerId) || (landing && !isSideways(landing, event))) return;
    landing = undefined;
    const { left, width } = panel.stage.getBoundingClientRect();
    moveTo((event.clientX - left) / width);
  });
  handle.addEventListener("keydown", ({ key }) => {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (direction) moveTo(Number(player.values.divider) + direction * DIVIDER_KEY_STEP);
  });
  player.on("frame", () => (handle.style.left = `${100 * player.values.divider}%`));
  panel.stage.append(handle);
}

// Returns why the files were refused, or "".
async function giveFiles(files, player) {
  if (files.length > MOST_FILES) return `That is ${files.length} files, and the page takes ${MOST_FILES} at a time.`;
  const contents = [];
  for (const file of files) {
    if (file.size > LARGEST_FILE) return `${file.name} is over ${LARGEST_FILE / 1e6} MB, which is too large for the page.`;
    if (/\.(glb|gltf|obj|fbx|exr)$/i.test(file.name) && files.length === 1) return `${file.name} needs the lab on your own machine: ./course run 10`;
    try {
      contents.push({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
    } catch {
      return `${file.name} could not be read. If it is a folder, drop the files that are in it.`;
    }
  }
  player.wake();
  return player.chapter.drop(contents);
}

function addFileInput(panel, player) {
  const refusal = element("p", { className: "refusal" });
  refusal.setAttribute("role", "alert");
  function askForRole(file) {
    const renamed = (word) => new File([file], file.name.replace(/(\.\w+)?$/, `_${word}$1`));
    const choices = Object.entries(ROLES).map(([role, word]) => button(`${role} map`, () => take([renamed(word)], file)));
    return Object.assign(element("span", { className: "toolbar" }, `The name ${file.name} does not say what it holds. Use it as a`, ...choices), { file });
  }
  async function take(files, answered) {
    if (!files.length || !await player.showIn(panel)) return;
    const unanswered = answered ? [...refusal.children].filter(({ file }) => file !== answered) : [];
    const reason = await giveFiles(files, player);
    // The lab's own cure for names that tell nothing is a flag, and a page has none.
    refusal.replaceChildren(...(reason.includes("--albedo") && !answered ? files.map(askForRole) : [reason, ...unanswered]));
  }
  const input = element("input", { type: "file", multiple: true, accept: ".png,.jpg,.jpeg,.jfif,.tga,.bmp,.dds", hidden: true });
  input.addEventListener("change", () => {
    take([...input.files]);
    input.value = ""; // so that a file which has been mended can be chosen again
  });
  panel.toolbar.append(input, button("Use my maps…", () => input.click(), "own-maps"));
  panel.toolbar.after(refusal, element("p", { className: "hint" }, "You can also drop maps on the picture. They stay on your device."));

  for (const type of ["dragover", "dragleave", "drop"])
    panel.root.addEventListener(type, (event) => {
      event.preventDefault();
      panel.root.classList.toggle("dropping", type === "dragover");
      if (type === "drop") take([...event.dataTransfer.files]);
    });
}

export function addLab(panel, player) {
  addDivider(panel, player);
  if (panel.hasEverything) addFileInput(panel, player);
  const labels = [element("span"), element("span")];
  const report = element("pre", { className: "report" });
  panel.captions.before(element("div", { className: "sides" }, ...labels));
  if (panel.isTask) panel.showControls(CURES);
  if (panel.isTask) panel.root.closest(".workbench").querySelector(".result").append(report);
  if (panel.hasEverything) panel.toolbar.parentElement.append(report);
  // A task's panel reports on the challenge's material, and the others on the reader's.
  player.on("frame", () => {
    if (player.panel.isTask !== panel.isTask) return;
    [...labels, report].forEach((place, which) => {
      const text = player.chapter.labCaption(which);
      if (place.textContent !== text) place.textContent = text;
    });
  });
}
