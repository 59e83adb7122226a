// Shows a long reply a few bubbles at a time, and waits for the student in between.

import { el, icon } from "./dom.js";

const BUBBLES_AT_ONCE = 4;
/** What a student types at a pause to mean "go on". It must not be taken as the answer to a question still unseen. */
const GO_ON = /^(?:[아오]+[하호]?|네+|넵|넹|예|응|ㅇㅇ|ㅇㅋ|ok|계속|다음|알겠어요|그렇군요)요?[\s.!~]*$/i;

export class Pacing {
  #batches = [];

  /** `onShow(node)` hears of the first message of each batch that the student calls up. */
  constructor(root, onShow) {
    this.onShow = onShow;
    this.dialogue = root.querySelector(".log").closest(".dialogue");
    this.button = el("button", { class: "button primary go-on", type: "button", "data-repeats": true, onclick: () => this.#next() }, "계속", icon("next"));
    root.querySelector(".log").after(this.button);
    const onEnter = ({ key, shiftKey, target }) => key === "Enter" && !shiftKey && target.value === "" && this.#next();
    root.querySelector(".composer").addEventListener("keydown", onEnter, { capture: true });
    this.#mark();
  }

  /** Shows whatever still waits, and holds back all but the first batch of these messages. Batches are of even size. */
  hold(nodes) {
    for (const node of this.#batches.splice(0).flat()) node.hidden = false;
    const size = Math.ceil(nodes.length / Math.ceil(nodes.length / BUBBLES_AT_ONCE));
    for (let start = size; start < nodes.length; start += size) this.#batches.push(nodes.slice(start, start + size));
    for (const node of this.#batches.flat()) node.hidden = true;
    this.#mark();
  }

  /** Whether the student's text only asks to go on, which it then does. */
  takes(text) {
    return GO_ON.test(text) && this.#next();
  }

  /** Shows all that still waits, and returns whether anything did. */
  showAll() {
    return this.#next(Infinity);
  }

  #next(count = 1) {
    const batch = this.#batches.splice(0, count).flat();
    if (batch.length === 0) return false;
    for (const node of batch) node.hidden = false;
    this.#mark();
    this.onShow(batch[0]);
    return true;
  }

  #mark() {
    this.button.hidden = this.#batches.length === 0;
    this.dialogue.classList.toggle("paused", !this.button.hidden);
  }
}
