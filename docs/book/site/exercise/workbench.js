// A task's editor, picture and verdict. The chapter itself does the grading, as it does on the desktop.
import { showProgress } from "../contents.js";
import { button, element } from "../dom.js";
import { conversionAdvice, errorsIn } from "./errors.js";
import { SavedAnswer } from "./saved.js";

const LOAD_EDITOR_WITHIN = "1200px";

const nextPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

export class Workbench {
  #player;
  #panel;
  #task;
  #saved;
  #starter;
  #text;
  #box;
  #editor;
  #verdict = element("output", { className: "verdict" });
  #note = element("p", { className: "hint" });
  #restartButton = button("", () => (this.#canRestore ? this.#restore() : this.#restart()), "restart");
  #backupNote = element("span", { className: "hint" }, "Your answer is kept until you edit this text.");
  #picture = element("select", { name: "picture" }, new Option("Picture: the chapter's own code", "finished"), new Option("Picture: my answer, as last checked", "mine"));

  constructor(root, player) {
    this.#player = player;
    this.#task = root.dataset.task;
    this.#panel = player.panels.find(({ place }) => place === this.#task);
    this.#saved = new SavedAnswer(player.name, this.#task);
    this.#box = root.querySelector(".editor");
    this.#starter = this.#box.textContent;
    this.#text = this.#box.firstChild.textContent = this.#saved.text ?? this.#starter;

    this.#picture.setAttribute("aria-label", "What the picture shows");
    this.#picture.addEventListener("change", () => (this.#picture.value === "mine" ? this.#check() : this.#showUnanswered()));
    this.#panel.captions.before(this.#picture);
    this.#box.after(element("div", { className: "toolbar" },
      button("Check my answer", () => this.#check(), "check"),
      button(`Download ${this.#task}.glsl`, () => this.#download(), "download"),
      this.#restartButton,
      this.#backupNote,
      element("span", { className: "hint keys" }, "Ctrl+Enter checks. Escape, then Tab, leaves the editor.")));
    root.append(element("div", { className: "result" }, this.#verdict, this.#note));

    // Another tab may store an answer, also while this page is frozen behind the Back button.
    for (const type of ["storage", "pageshow", "focus"]) addEventListener(type, () => this.#catchUp());
    for (const type of ["move", "ready"]) player.on(type, () => this.#showUnanswered());
    player.on("ready", () => player.chapter.isLab && (this.#picture.options[0].text = "Picture: the maps as they came"));
    player.on("status", () => this.#showState());
    this.#showState();
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      this.#openEditor();
    }, { rootMargin: LOAD_EDITOR_WITHIN });
    observer.observe(root);
  }

  async #openEditor() {
    try {
      const { makeEditor } = await import("./editor.js");
      this.#box.replaceChildren();
      this.#editor = makeEditor(this.#box, this.#text, { onChange: (text) => this.#changed(text), onCheck: () => this.#check() });
      this.#showState();
    } catch {
      // A browser remembers a module that failed, until the page is loaded again.
      this.#note.replaceChildren("The editor could not be downloaded. ", button("Try again", () => location.reload()));
    }
  }

  // Takes up an answer that another page has stored, and returns whether there was one. The editor
  // cannot be changed while it reports a change, so it is brought up to date just afterwards.
  #catchUp() {
    const newer = this.#saved.takeNewerText();
    const isNews = newer !== undefined && newer !== this.#text;
    if (isNews) {
      this.#text = newer;
      this.#note.textContent = "You changed this answer in another tab or page. This is the newer one.";
      if (this.#editor) queueMicrotask(() => this.#editor.open(newer));
      else this.#box.firstChild.textContent = newer;
    }
    queueMicrotask(() => this.#showState());
    return isNews;
  }

  #changed(text) {
    if (this.#catchUp()) return; // the key was typed into an outdated text
    this.#text = text;
    const kept = this.#saved.saveText(text);
    if (text !== this.#starter && text !== this.#saved.backup) this.#saved.removeBackup();
    this.#note.textContent = kept ? "" : "This browser is not saving your answer. Download it to keep it.";
    showProgress();
  }

  get #canRestore() {
    return ![null, this.#text].includes(this.#saved.backup);
  }

  get #checkCommand() {
    return `./course check ${parseInt(this.#player.name, 10)}${this.#task === "challenge" ? " challenge" : ""}`;
  }

  #showState() {
    this.#restartButton.textContent = this.#canRestore ? "Bring my answer back" : "Start again";
    this.#backupNote.hidden = !this.#canRestore;

    const verdict = this.#saved.verdictFor(this.#text);
    const cannotGrade = !this.#player.chapter && this.#player.status.message;
    const waiting = cannotGrade ? `The grader runs in the demo. Without it, download your answer and run ${this.#checkCommand}` : "Not checked yet.";
    const errors = errorsIn(verdict?.message ?? "", `${this.#task}.glsl`);
    this.#verdict.textContent = verdict ? conversionAdvice(errors, this.#text) + verdict.message : waiting;
    this.#verdict.dataset.passed = verdict?.passed ?? "";
    this.#editor?.markErrors(errors);
  }

  async #check() {
    this.#verdict.textContent = "Checking…";
    this.#verdict.dataset.passed = "";
    await nextPaint();
    let isDrawn = false;
    if (await this.#player.showIn(this.#panel)) {
      this.#player.set("mistake", "none");
      this.#catchUp();
      this.#saved.saveText(this.#text);
      const verdict = this.#player.chapter.useAnswer(this.#task, this.#text);
      this.#saved.saveVerdict(this.#text, verdict);
      isDrawn = verdict.drawn;
    }
    if (isDrawn) this.#picture.value = "mine";
    else this.#showUnanswered();
    this.#showState();
    showProgress();
  }

  // The lab's challenge is about a material that only the challenge loads, so there the starter is drawn.
  #showUnanswered() {
    const { chapter, panel } = this.#player;
    this.#picture.value = "finished";
    if (!chapter || panel !== this.#panel) return;
    if (chapter.isLab) chapter.useAnswer(this.#task, this.#starter);
    else chapter.useOwnShader();
    this.#player.wake();
  }

  #restart() {
    if (!this.#editor || this.#catchUp() || this.#text === this.#starter) return;
    const isSafe = this.#saved.saveBackup(this.#text);
    if (!isSafe && !confirm("This browser cannot keep your answer once you leave the page. Replace it with the starter?")) return;
    this.#editor.replaceText(this.#starter);
    this.#showUnanswered();
  }

  #restore() {
    this.#editor?.replaceText(this.#saved.backup);
  }

  #download() {
    this.#catchUp();
    const href = URL.createObjectURL(new Blob([this.#text], { type: "application/octet-stream" }));
    element("a", { href, download: `${this.#task}.glsl` }).click();
    this.#note.replaceChildren(`Put it in work/${this.#player.name}/ in your copy of the course, and run `, element("code", {}, this.#checkCommand));
  }
}
