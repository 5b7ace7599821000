// A place for the demo: a picture, with its status, buttons and controls. It shows the still
// picture whenever the canvas is somewhere else.
import { button, element, setText } from "../dom.js";
import { addressFor } from "./address.js";
import { captionsFor } from "./captions.js";
import { makeControl } from "./controls.js";
import { passKeys } from "./input.js";
import { addLab, CORRECTIONS } from "./lab.js";
import { addSides } from "./sides.js";

const FIRST = ["view", "mistake"];
const LIGHT = ["light_yaw", "light_pitch"];
const OWN_CONTROLS_BEFORE_LIGHT = 4;
const FOLDED = /^(yaw|pitch|distance|target_.|brightness|hud)$/;

const MOUSE_HINT = "Drag to orbit, right-drag to move the light. After a click the wheel zooms and the keys work: Space pauses, R resets.";
const TOUCH_HINT = "Start a drag sideways, then move in any direction to orbit, or to move the light if “Move light” is on. Pinch to zoom.";

// The text between a task's heading and its editor.
function instructionsOf(workbench) {
  let text = "";
  for (let part = workbench.previousElementSibling; !part.matches("h1, h2"); part = part.previousElementSibling) text += ` ${part.textContent}`;
  return text;
}

export class Panel {
  #player;
  #controls = [];
  #status = element("div", { className: "status" });
  #controlBox = element("div", { className: "controls" });
  #captioned;

  // All but the controls is made at once, so that the text moves as little as possible when the demo starts.
  constructor(root, player) {
    this.#player = player;
    this.root = root;
    this.place = root.dataset.place;
    this.hasEverything = this.place === "top" || this.place === "run";
    this.isTask = Boolean(root.closest(".workbench"));
    this.stage = root.querySelector(".stage");
    this.toolbar = element("div", { className: "toolbar" });
    this.captions = element("div", { className: "captions" });
    this.#status.setAttribute("role", "status");
    this.under = element("div", { className: "under" }, this.#status, this.captions, this.toolbar);
    root.append(this.under, this.#controlBox);
    this.#addButtons();

    root.tabIndex = -1; // Safari gives a clicked slider no focus, so the panel takes it
    passKeys(root, player);
    for (const type of ["pointerdown", "keydown"]) root.addEventListener(type, () => player.showIn(this), { capture: true });
    player.on("status", () => this.#showStatus());
    player.on("ready", () => this.#fill());
    player.on("frame", () => this.#showValues());
  }

  #addButtons() {
    const player = this.#player;
    const pause = button("Pause", () => player.press(" "), "pause");
    const light = button("Move light", () => {
      player.dragsLight = !player.dragsLight;
      player.wake();
    }, "light");
    const share = button("Copy link", () => this.#copyLink(share), "share");
    share.addEventListener("blur", () => (share.textContent = "Copy link"));
    const buttons = [pause, button("Reset", () => player.press("R"), "reset"), light, ...(this.isTask ? [] : [share])];
    this.toolbar.append(...buttons);
    const enable = () => buttons.forEach((made) => (made.disabled = !player.chapter));
    enable();
    player.on("status", enable);
    player.on("frame", () => {
      setText(pause, player.paused ? "Play" : "Pause");
      light.setAttribute("aria-pressed", player.dragsLight);
    });
    if (this.place === "dock") this.#addCloseButton();
    if (this.hasEverything)
      this.toolbar.after(element("p", { className: "hint" }, matchMedia("(pointer: coarse)").matches ? TOUCH_HINT : MOUSE_HINT));
  }

  #addCloseButton() {
    const close = button("✕", () => (this.root.hidden = true), "close");
    close.setAttribute("aria-label", "Close the demo");
    this.stage.append(close);
  }

  #showStatus() {
    const { progress, message, retry } = this.#player.status;
    this.root.classList.toggle("stopped", Boolean(message) && !this.#player.chapter);
    this.stage.style.setProperty("--progress", progress ?? 0);
    this.#status.replaceChildren(message ?? "", ...(retry ? [" ", button("Try again", retry)] : []));
  }

  #showValues() {
    const { chapter, panel, values } = this.#player;
    for (const control of this.#controls) control.show(values);
    if (panel !== this) return;
    const experiments = chapter.experiments(values);
    if (JSON.stringify(experiments) === this.#captioned) return;
    this.#captioned = JSON.stringify(experiments);
    this.captions.replaceChildren(...captionsFor(experiments));
  }

  #fill() {
    const player = this.#player;
    if (player.chapter.isSplit) addSides(this, player);
    if (player.chapter.isLab) addLab(this, player);
    if (player.chapter.hasPlots) this.#addPlotSwitch();
    if (this.isTask) this.showControls(this.#controlsForTask(), "More controls");
    if (!this.hasEverything) return;
    const names = player.chapter.controls.map(({ name }) => name);
    const own = names.filter((name) => !FIRST.includes(name) && !LIGHT.includes(name) && !FOLDED.test(name));
    const beforeLight = own.splice(0, OWN_CONTROLS_BEFORE_LIGHT);
    this.showControls([...FIRST, ...beforeLight, ...LIGHT, ...own], "Camera and brightness");
  }

  // A phone has no keys, so each key that the task says to press gets its control.
  #controlsForTask() {
    const { controls, isLab } = this.#player.chapter;
    const pressed = [...instructionsOf(this.root.closest(".workbench")).matchAll(/[Pp]ress ([A-Z0-9])\b/g)].map(([, key]) => key);
    const asked = controls.filter(({ keys }) => pressed.some((key) => keys?.includes(key))).map(({ name }) => name);
    return [...new Set(["view", ...asked, ...(isLab ? CORRECTIONS : [])])];
  }

  #addPlotSwitch() {
    const player = this.#player;
    const plot = button("Plot", () => player.set("hud", player.values.hud === "on" ? "off" : "on"), "plot");
    player.on("frame", () => plot.setAttribute("aria-pressed", player.values.hud === "on"));
    this.toolbar.querySelector(".light").after(plot);
  }

  async #copyLink(share) {
    try {
      await navigator.clipboard.writeText(addressFor(this.#player.values, this.#player.chapter.defaults));
      share.textContent = "Copied";
    } catch {
      share.textContent = "Copy it from the address bar";
    }
  }

  // A chapter with no mistakes has nothing to choose from, and gets no menu for them.
  #make(names) {
    const { controls } = this.#player.chapter;
    const wanted = names.flatMap((name) => controls.find((control) => control.name === name && control.choices?.length !== 1) ?? []);
    const made = wanted.map((control) => makeControl(control, this.#player));
    this.#controls.push(...made);
    return element("div", {}, ...made.map(({ root }) => root));
  }

  // With a title for it, all the other controls follow in a fold.
  showControls(names, foldTitle) {
    const others = this.#player.chapter.controls.map(({ name }) => name).filter((name) => !names.includes(name));
    this.#controls = [];
    this.#controlBox.replaceChildren(this.#make(names));
    if (foldTitle) this.#controlBox.append(element("details", {}, element("summary", {}, foldTitle), this.#make(others)));
    this.#player.wake();
  }
}
