// A reader's text for one task, its backup, and the last verdict. The text's key is
// surface-detail/CHAPTER/TASK.glsl, and it must stay so, since readers have answers stored there.
import { load, remove, save } from "../storage.js";

export class SavedAnswer {
  #key;
  #lastSeen; // what was stored when this page last read or wrote it

  constructor(chapter, task) {
    this.#key = `${chapter}/${task}.glsl`;
    this.#lastSeen = this.text;
  }

  // Null if the task was never started.
  get text() {
    return load(this.#key);
  }

  // The text that another page has stored since this one last looked, if any.
  takeNewerText() {
    const { text } = this;
    const isNewer = text !== null && text !== this.#lastSeen;
    this.#lastSeen = text;
    return isNewer ? text : undefined;
  }

  // Ask for a newer text first: this writes over it.
  saveText(text) {
    this.#lastSeen = text;
    return save(this.#key, text);
  }

  // The answer that "Start again" replaced, or null.
  get backup() {
    return load(`${this.#key}.backup`);
  }

  saveBackup(text) {
    return save(`${this.#key}.backup`, text);
  }

  removeBackup() {
    remove(`${this.#key}.backup`);
  }

  // { passed, message }, if there is one for this very text.
  verdictFor(text) {
    try {
      const verdict = JSON.parse(load(`${this.#key}.verdict`));
      return verdict.text === text ? verdict : undefined;
    } catch {
      return undefined;
    }
  }

  get verdict() {
    return this.verdictFor(this.text);
  }

  saveVerdict(text, { passed, message }) {
    save(`${this.#key}.verdict`, JSON.stringify({ text, passed, message }));
  }
}
