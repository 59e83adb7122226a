// The students' chat on the editor's text. After an edit the same messages are played again, so the effect shows at once.

import { api } from "../api.js";
import { Chat } from "../chat.js";
import { el, latestWins } from "../dom.js";
import { requestId } from "../outbox.js";
import { PATIENCE, givensText, verdictBadge } from "./parts.js";

export class Preview {
  /** The last text that loaded. */
  #text = null;
  #script = { at: null, seed: null, said: [] };
  #shown = null;
  #chat = null;

  constructor(root, path, onLine) {
    Object.assign(this, { path, onLine });
    const part = (name) => root.querySelector(`[data-part=${name}]`);
    [this.frame, this.starts, this.fresh, this.plain] = ["frame", "starts", "fresh", "plain"].map(part);
    [this.numbers, this.notice] = ["numbers", "notice"].map(part);
    this.markup = root.querySelector("template").content;
    this.starts.addEventListener("change", () => this.restart({ at: this.starts.value || null }));
    part("restart").addEventListener("click", () => this.restart());
    this.fresh.addEventListener("click", () => this.restart({ seed: Math.floor(Math.random() * 2 ** 31) }));
    this.plain.addEventListener("click", () => {
      this.fresh.focus();
      this.restart({ seed: null });
    });
  }

  /** Follows the editor. `map` is null for a text that does not load. */
  update(text, map) {
    if (!map) return this.#tell(`오류를 고치면 미리 보기에 반영돼요.${this.#text ? " 지금은 고치기 전의 모습이에요." : ""}`);
    this.#text = text;
    const marks = { main: "", side: "곁가지 · ", hint: "힌트 · " };
    const options = map.nodes.map(({ id, title, role }) => el("option", { value: id }, marks[role] + title.slice(0, 40)));
    this.starts.replaceChildren(el("option", { value: "" }, "처음부터"), ...options);
    this.starts.value = map.nodes.some(({ id }) => id === this.#script.at) ? this.#script.at : "";
    return this.#replay();
  }

  restart(changes = {}) {
    this.#script = { ...this.#script, said: [], ...changes };
    this.starts.value = this.#script.at ?? "";
    this.#shown = null;
    return this.#replay();
  }

  #call(what, more) {
    return api("POST", `${this.path}/${what}`, { text: this.#text, ...this.#script, ...more }, PATIENCE);
  }

  #replay = latestWins(async () => {
    if (this.#text === null) return;
    try {
      const conversation = await this.#call("preview");
      this.#tell(null);
      const hasFigures = conversation.messages.some(({ figure }) => figure);
      const look = JSON.stringify([conversation, hasFigures && this.#text]);
      if (look !== this.#shown) this.#open(conversation);
      this.#shown = look;
    } catch (error) {
      this.#tell(error.message);
    }
  });

  #open(conversation) {
    const typed = this.#chat?.composer.text ?? "";
    const focused = this.frame.contains(document.activeElement);
    this.#chat?.draft.set(null);
    const root = this.markup.firstElementChild.cloneNode(true);
    this.frame.replaceChildren(root);
    // An inert chat can't take the caret from the editor, and with it a syllable that is being composed.
    root.inert = !focused;
    const source = {
      id: requestId(),
      load: () => this.#call("preview"),
      send: ({ text }) => this.#send(text),
      figure: (figure, values) => this.#call("figure", { figure, values: asText(values) }),
    };
    this.#chat = new Chat(root, { ...source, unpaced: true }, (update) => this.#explain(root, update.traces));
    this.#chat.open(conversation);
    this.#chat.composer.text = typed;
    root.inert = false;
    this.numbers.textContent = givensText(conversation.givens);
    this.fresh.hidden = !conversation.has_variants;
    this.plain.hidden = this.#script.seed === null;
  }

  async #send(text) {
    const script = this.#script;
    const conversation = await this.#call("preview", { said: [...script.said, text] });
    script.said = [...script.said, text];
    this.#shown = null;
    const { turn, traces, messages } = conversation;
    const replies = messages.filter((message) => message.turn === turn && message.speaker !== "student");
    return { ...conversation, verdict: traces[turn].verdict, messages: replies };
  }

  #explain(root, traces) {
    for (const message of root.querySelectorAll(".message.student[data-turn]:not(:has(.trace))")) {
      const { verdict, step, rule, line, reading, evidence } = traces[message.dataset.turn];
      const place = el("button", { class: "link", type: "button", onclick: () => this.onLine(line) }, `${line}번 줄`);
      const cause = step && el("code", {}, [step, rule].filter(Boolean).join(" › "));
      const reasons = [...new Set([reading && `읽은 답: ${reading}`, ...evidence])].filter(Boolean).map((reason) => el("li", {}, reason));
      const head = el("div", { class: "row" }, verdictBadge(verdict, "예상"), cause, line && place);
      message.append(el("div", { class: "trace" }, head, el("ul", {}, reasons)));
    }
  }

  #tell(text) {
    this.notice.textContent = text ?? "";
  }
}

const asText = (values) => Object.fromEntries(new URLSearchParams(values));
