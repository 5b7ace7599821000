// A running chapter. This is the only module that calls into C: common/app's page_web.c and window_web.c.
import { downloadChapter, writeFile } from "./download.js";
import { forThePage } from "./lab.js";

const ANSWERS = { none: 0, answer: 1, challenge: 2 };
const DROPS_FOLDER = /\/dropped\/\d+\//g;

export class Chapter {
  #module;
  #printed = [];
  #table;
  #drops = 0;
  #task = "none";
  #isResetting = false;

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
    this.hasPlots = Boolean(this.#module._page_has_plots()) && !this.isLab;
    this.controls = this.isLab ? forThePage(this.#table) : this.#table;
    this.defaults = this.values();
  }

  #text(name, ...numbers) {
    return this.#module.ccall(name, "string", numbers.map(() => "number"), numbers);
  }

  drawFrame() {
    let ok = this.#module._web_frame();
    if (this.#isResetting && this.defaults.hud === "off") ok = this.set("hud", "off") && this.#module._web_frame(); // R showed the plots
    this.#isResetting = false;
    const printed = this.#printed.splice(0);
    if (!ok) throw new Error(printed.at(-1) ?? this.#text("page_problem"));
  }

  hidePlotsByDefault() {
    this.defaults.hud = "off";
    this.set("hud", "off");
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

  // The label left of the divider (0), the one right of it (1), or the doctor's report (2).
  labCaption(which) {
    return this.#text("lab_caption", which).replace(DROPS_FOLDER, "");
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
    const control = this.controls.find((row) => row.name === name);
    if (!control || (control.choices && !control.choices.includes(value))) return false;
    return this.#module.ccall("page_set", "boolean", ["string"], [`${name}=${value}`.slice(0, 200)]);
  }

  // Draws with the reader's text for a task from now on, and grades it.
  useAnswer(task, text) {
    this.#module.FS.writeFile(`${task}.glsl`, text);
    this.#use(task);
    this.drawFrame();
    const problem = this.#text("page_problem");
    return {
      passed: !problem && Boolean(this.#module._page_notice_is_good()),
      message: problem || this.#text("page_notice"),
      drawn: Boolean(this.#module._page_answer_is_drawn()),
    };
  }

  useOwnShader() {
    if (this.#task === "none") return;
    this.#use("none");
    if (this.isLab) this.drawFrame(); // which brings the reader's maps back, before anything else is set
  }

  #use(task) {
    this.#module._page_use_answer(ANSWERS[task]);
    this.#task = task;
  }

  key(character, down, shift = false) {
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
