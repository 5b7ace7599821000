// A running chapter. This is the only module that calls into C: common/app's page_web.c and window_web.c.
import { downloadChapter, writeFile } from "./download.js";
import { CORRECTIONS, forThePage } from "./lab.js";

const ANSWERS = { none: 0, answer: 1, challenge: 2 };
const DROPS_FOLDER = /\/dropped\/\d+\//g;

export class Chapter {
  #module;
  #printed = [];
  #table;
  #drops = 0;
  #task = "none";
  #isResetting = false;
  valuesAside; // the reader's settings of the lab, while its challenge is shown

  static async download(name, onProgress) {
    const chapter = new Chapter();
    chapter.#module = await downloadChapter(name, (line) => chapter.#printed.push(line), onProgress);
    return chapter;
  }

  // The canvas must be in the page by now.
  start() {
    this.#module.callMain([]);
    this.drawFrame();
    this.#module._page_print_controls();
    this.#table = JSON.parse(this.#printed.join(""));
    this.isLab = Boolean(this.#module._lab_caption);
    this.isSplit = this.isLab || Boolean(this.#module._side_label);
    this.hasPlots = Boolean(this.#module._page_has_plots()) && !this.isSplit;
    this.controls = this.isLab ? forThePage(this.#table) : this.#table;
    if (this.isSplit) this.controls = this.controls.filter(({ name }) => name !== "hud");
    this.defaults = this.values();
    // The page shows a split picture's labels itself. The lab's HUD stays on, since it only works them out.
    if (this.isSplit && !this.isLab) this.hideHudByDefault();
  }

  #text(name, ...numbers) {
    return this.#module.ccall(name, "string", numbers.map(() => "number"), numbers);
  }

  drawFrame() {
    let ok = this.#module._web_frame();
    if (this.#isResetting && this.defaults.hud === "off") ok = this.#assign("hud", "off") && this.#module._web_frame(); // R switched it on
    this.#isResetting = false;
    const printed = this.#printed.splice(0);
    if (!ok) throw new Error(printed.at(-1) ?? this.#text("page_problem"));
  }

  hideHudByDefault() {
    this.defaults.hud = "off";
    this.#assign("hud", "off");
  }

  // Every control's value in force, as text, by name.
  values() {
    return Object.fromEntries(this.#table.map(({ name }, index) => [name, this.#text("page_control_text", index)]));
  }

  // The view and the mistake that are named in `values`, unless they are the plain ones.
  experiments({ view, mistake }) {
    const edit = (_, i) => ({ right: this.#text("page_mistake_edit", i, 0), wrong: this.#text("page_mistake_edit", i, 1) });
    return {
      view: view === "lit" ? undefined : { name: view, summary: this.#text("page_view_summary"), heatMax: this.#module._page_view_heat_max() },
      mistake: mistake === "none" ? undefined : {
        name: mistake,
        summary: this.#text("page_mistake_summary"),
        excuse: this.#text("page_mistake_excuse"),
        edits: Array.from({ length: this.#module._page_mistake_edit_count() }, edit),
      },
    };
  }

  // The labels left and right of the divider.
  sideLabels() {
    return [0, 1].map((side) => this.#text(this.isLab ? "lab_caption" : "side_label", side));
  }

  doctorsReport() {
    return this.#text("lab_caption", 2).replace(DROPS_FOLDER, "");
  }

  // Returns why the chapter refused the files, or "". It may read an earlier drop's again, so each has a folder.
  drop(files) {
    const folder = `/dropped/${this.#drops++}`;
    const paths = files.map(({ name }) => `${folder}/${name.replaceAll("\n", " ")}`);
    files.forEach(({ bytes }, i) => writeFile(this.#module, paths[i], bytes));
    this.#module.ccall("web_drop", null, ["string"], [paths.join("\n")]);
    return this.#text("page_notice").replace(DROPS_FOLDER, "");
  }

  // False if the chapter has no such control, or no such value of it.
  set(name, value) {
    if (name === "hud" && this.isSplit) return true; // links may name it, but it is not the reader's to change
    const control = this.controls.find((row) => row.name === name);
    if (!control || (control.choices && !control.choices.includes(value))) return false;
    return this.#assign(name, value);
  }

  #assign(name, value) {
    return this.#module.ccall("page_set", "boolean", ["string"], [`${name}=${value}`.slice(0, 200)]);
  }

  #restore(values, names = Object.keys(values)) {
    for (const name of names) this.set(name, values[name]);
  }

  // The lab's challenge has maps of its own, so it starts from the default settings. An answer
  // corrects the maps itself, and a correction left on in the controls would be applied twice.
  #prepareLabChallenge() {
    if (!this.valuesAside) {
      this.valuesAside = this.values();
      this.#restore(this.defaults);
    }
    this.#restore(this.defaults, CORRECTIONS);
  }

  // Grades the reader's text for a task. If it is `drawn`, it is used from now on. If not, it does not
  // compile or a loop in it never ends, and the caller must choose something else to draw.
  useAnswer(task, text) {
    if (this.isLab) this.#prepareLabChallenge();
    this.#module.FS.writeFile(`${task}.glsl`, text);
    this.#use(task);
    this.drawFrame();
    const problem = this.#text("page_problem");
    return {
      passed: !problem && Boolean(this.#module._page_notice_is_good()),
      message: problem || this.#text("page_notice"),
      drawn: !problem && Boolean(this.#module._page_answer_is_drawn()),
    };
  }

  useOwnShader() {
    if (this.#task === "none") return;
    this.#use("none");
    if (!this.isLab) return;
    this.#restore(this.valuesAside);
    this.valuesAside = undefined;
    this.drawFrame(); // which brings the reader's maps back, before any more are dropped
  }

  #use(task) {
    this.#module._page_use_answer(ANSWERS[task]);
    this.#task = task;
  }

  key(character, down, shift = false) {
    if (character === "H" && this.isSplit) return;
    this.#isResetting ||= down && character === "R";
    this.#module._web_key(character.charCodeAt(0), down, shift);
  }

  // In CSS pixels. A finger that lands has `jumped`, and has not dragged.
  cursor(x, y, jumped) {
    this.#module._web_cursor(x, y, jumped);
  }

  button(right, down) {
    this.#module._web_button(right, down);
  }

  scroll(notches) {
    this.#module._web_scroll(notches);
  }
}
