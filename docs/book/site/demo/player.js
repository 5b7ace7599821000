// Runs a page's one demo. Its canvas moves to whichever panel is most in view, and draws only while it is seen.
// Events: "ready", "frame" after each picture, "move" when the canvas has moved, and "status".
import { element } from "../dom.js";
import { keepInAddress, settingsIn } from "./address.js";
import { Chapter } from "./chapter.js";
import { passPointers } from "./input.js";
import { Panel } from "./panel.js";

const MOST_PIXELS_PER_POINT = 2;
const NARROWEST_WITH_PLOT = 600; // pixels; on a smaller picture the plot would hide much of the scene
const SLOW_FRAME_MS = 60;
const LONGEST_REST_MS = 1000; // the time that a tab spends hidden looks like one very slow frame

// The browser lacks a feature, so trying again will not help.
class Unsupported extends Error {}

export class Player extends EventTarget {
  chapter; // once it runs
  panel; // the one that has the canvas
  passage; // the text that the dock was opened for
  values = {};
  paused = matchMedia("(prefers-reduced-motion: reduce)").matches;
  dragsLight = false;
  heldKeys = new Set();
  status = {}; // { progress }, { message, retry }, or nothing
  canvas = element("canvas", { id: "demo-canvas", tabIndex: 0, hidden: true });
  #starting;
  #changed = false;
  #shares = new Map();

  constructor(name, places) {
    super();
    this.name = name;
    this.canvas.setAttribute("aria-label", "The chapter, running");
    this.canvas.addEventListener("webglcontextlost", () =>
      this.#fail("the browser took its graphics away", () => location.reload()));
    this.panels = [...places].map((place) => new Panel(place, this));
    this.dock = this.panels.at(-1);
    const observer = new IntersectionObserver((entries) => this.#followReader(entries), { threshold: [0, 0.25, 0.5, 0.75, 0.95] });
    for (const { stage } of this.panels) observer.observe(stage);
    addEventListener("resize", () => this.wake());
  }

  on(type, listener) {
    this.addEventListener(type, listener);
  }

  #announce(type) {
    this.dispatchEvent(new Event(type));
  }

  #setStatus(status) {
    this.status = status;
    this.#announce("status");
  }

  // How much of a panel's picture is on the screen, from 0 to 1.
  shareInView(panel) {
    return this.#shares.get(panel.stage) ?? 0;
  }

  #followReader(entries) {
    for (const { target, intersectionRatio } of entries) this.#shares.set(target, intersectionRatio);
    const arrived = entries.some(({ target, intersectionRatio }) => target !== this.dock.stage && intersectionRatio >= 0.95);
    const { top = 0, bottom = 0 } = this.passage?.getBoundingClientRect() ?? {};
    if (arrived && (bottom <= 0 || top >= innerHeight)) this.dock.root.hidden = true;
    else if (!this.dock.root.hidden) return;
    const inPage = this.panels.filter((panel) => panel !== this.dock);
    const best = inPage.sort((a, b) => this.shareInView(b) - this.shareInView(a))[0];
    if (best && this.shareInView(best) > 0) this.showIn(best);
  }

  // Moves the canvas, and starts the demo if this is the first time. Resolves to whether it runs.
  async showIn(panel) {
    if (panel !== this.dock) this.dock.root.hidden = true;
    if (panel !== this.panel) {
      this.panel = panel;
      panel.stage.append(this.canvas);
      this.chapter?.useOwnShader();
      this.wake();
      this.#announce("move");
    }
    await (this.#starting ??= this.#start());
    return Boolean(this.chapter);
  }

  async #start() {
    let chapter;
    try {
      if (!window.WebAssembly) throw new Unsupported("this browser does not offer WebAssembly");
      if (!element("canvas").getContext("webgl2")) throw new Unsupported("this browser does not offer WebGL2");
      this.#setStatus({ progress: 0 });
      chapter = await Chapter.download(this.name, (progress) => {
        if (!this.status.message) this.#setStatus({ progress }); // other files go on after one has failed
      });
      this.canvas.hidden = false;
      this.#fitCanvas();
      chapter.start();
    } catch (error) {
      const retry = () => (chapter ? location.reload() : (this.#starting = this.#start()));
      this.#fail(error.message, error instanceof Unsupported ? undefined : retry);
      return;
    }
    this.chapter = chapter;
    if (this.paused) this.#tap(" ");
    passPointers(this);
    this.#setStatus({});
    if (chapter.hasPlots && this.canvas.clientWidth < NARROWEST_WITH_PLOT) chapter.hideHudByDefault();
    this.#apply(settingsIn(location));
    this.#announce("ready");
    this.#loop(performance.now(), 0);
  }

  #fail(reason, retry) {
    this.chapter = undefined;
    this.canvas.hidden = true;
    this.#setStatus({ message: `This is a still picture, because ${reason}.`, retry });
  }

  #fitCanvas() {
    const scale = Math.min(devicePixelRatio, MOST_PIXELS_PER_POINT);
    const [width, height] = [this.canvas.clientWidth, this.canvas.clientHeight].map((side) => Math.max(Math.round(side * scale), 1));
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
  }

  #drawFrame() {
    this.#changed = false;
    this.#fitCanvas();
    try {
      this.chapter.drawFrame();
    } catch (error) {
      this.#fail(`the chapter stopped: ${error.message}`, () => location.reload());
      return;
    }
    const values = this.chapter.values();
    if (JSON.stringify(values) !== JSON.stringify(this.values)) keepInAddress(this.chapter.valuesAside ?? values, this.chapter.defaults);
    this.values = values;
    this.#announce("frame");
  }

  // On a slow machine the animation rests after each frame, for as long again, so that the page still scrolls.
  #loop(began, restUntil) {
    if (!this.chapter) return;
    const animating = !this.paused && this.shareInView(this.panel) > 0 && began >= restUntil;
    const draws = (animating || this.#changed || this.heldKeys.size > 0) && this.canvas.clientWidth > 0;
    if (draws) this.#drawFrame();
    requestAnimationFrame(() => {
      const now = performance.now();
      const took = now - began;
      this.#loop(now, draws && took > SLOW_FRAME_MS ? now + Math.min(took, LONGEST_REST_MS) : restUntil);
    });
  }

  // Asks for a new picture, even while paused.
  wake() {
    this.#changed = true;
  }

  set(name, value) {
    this.chapter?.set(name, value);
    this.wake();
  }

  // Names that are not controls are passed over, since other sites add their own to an address.
  #apply(settings) {
    const refused = settings.filter(([name, value]) => name in this.chapter.defaults && !this.chapter.set(name, value));
    const list = refused.map((setting) => setting.join("=")).join(" or ");
    this.#setStatus(refused.length ? { message: `This chapter cannot be set to ${list}.` } : {});
    this.wake();
  }

  // As on the command line, whatever is not named has its default.
  startFrom(settings) {
    this.#apply([...this.chapter.controls.map(({ name }) => [name, this.chapter.defaults[name]]), ...settings]);
  }

  key(character, down, shift) {
    if (down) this.heldKeys.add(character);
    else this.heldKeys.delete(character);
    if (down && character === " ") this.paused = !this.paused;
    this.chapter?.key(character, down, shift);
    this.wake();
  }

  #tap(character) {
    this.chapter.key(character, true);
    this.chapter.key(character, false);
  }

  press(character) {
    this.key(character, true);
    this.key(character, false);
  }
}
