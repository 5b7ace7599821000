// What chapter 10 adds to a panel: the doctor's report, and the reader's own maps.
import { button, element, setText } from "../dom.js";

export const CORRECTIONS = ["green", "red", "normals", "heights", "terraces", "range", "relief"];
const ROLES = { colour: "albedo", normal: "normal", height: "height" }; // and a word that the lab knows each by
const MOST_FILES = 32;
const LARGEST_FILE = 128e6; // bytes; the browser's copy of the lab must hold it, and its pixels too

// The browser's build reads no models, and the page has room for the whole report.
export function forThePage(controls) {
  return controls.filter(({ name }) => name !== "tangents" && name !== "page")
    .map((control) => (control.name === "shape" ? { ...control, choices: control.choices.filter((shape) => shape !== "model") } : control));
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
    // For a name that does not say what the file holds, the lab suggests a flag. A page has no flags, so it asks.
    refusal.replaceChildren(...(reason.includes("--albedo") && !answered ? files.map(askForRole) : [reason, ...unanswered]));
  }
  const input = element("input", { type: "file", multiple: true, accept: ".png,.jpg,.jpeg,.jfif,.tga,.bmp,.dds", hidden: true });
  input.addEventListener("change", () => {
    take([...input.files]);
    input.value = ""; // so that a file which has been fixed can be chosen again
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
  if (panel.hasEverything) addFileInput(panel, player);
  const report = element("pre", { className: "report" });
  if (panel.isTask) panel.root.closest(".workbench").querySelector(".result").append(report);
  if (panel.hasEverything) panel.under.append(report);
  // A task's panel reports on the challenge's material, and the others on the reader's.
  player.on("frame", () => {
    if (player.panel.isTask === panel.isTask) setText(report, player.chapter.doctorsReport());
  });
}
