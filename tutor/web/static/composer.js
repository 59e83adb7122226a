// The box that a student types in: Enter under an IME, the symbol palette and the live reading of formulas.

import { el, latestWins } from "./dom.js";

const PREVIEW_DELAY = 220;

export class Composer {
  #composing = false;
  #sendWhenComposed = false;
  #shift = false;
  #previewTimer;

  /**
   * `onSend(text)` returns whether it took the message; `onPress(text)` hears a button that speaks; `onDraft(text)` hears
   * every edit; `preview(text)`, if given, resolves to how the text is being read.
   */
  constructor(form, { onSend, onPress, onDraft, preview }) {
    Object.assign(this, { form, onSend, onPress, onDraft, preview });
    this.field = form.elements.text;
    this.reading = form.querySelector(".reading");
    this.#listenToKeys();
    this.#listenToButtons();
    this.field.addEventListener("input", () => this.#edited());
    form.querySelector(".send").addEventListener("click", () => this.#submit());
  }

  get text() {
    return this.field.value;
  }

  set text(text) {
    this.field.value = text;
    this.#edited();
  }

  /** Focuses the field, unless that would throw a phone's keyboard over the conversation. */
  invite() {
    if (matchMedia("(pointer: fine)").matches) this.field.focus({ preventScroll: true });
  }

  // An Enter that ends a Hangul syllable arrives before the syllable is committed. Some systems then repeat the key
  // and some don't, so the message goes once composition has ended, and a repeated Enter finds the field empty.
  #listenToKeys() {
    const { field } = this;
    field.addEventListener("compositionstart", () => (this.#composing = true));
    field.addEventListener("compositionend", () => {
      this.#composing = false;
      if (this.#sendWhenComposed) setTimeout(() => this.#sendWhenComposed && this.#submit());
    });
    field.addEventListener("keydown", (event) => {
      this.#shift = event.shiftKey;
      const enter = (event.key === "Enter" || event.code.endsWith("Enter")) && !event.shiftKey;
      this.#sendWhenComposed = enter && event.isComposing;
      if (enter && !event.isComposing) {
        event.preventDefault();
        this.#submit();
      }
    });
    // Phone keyboards may name no key at all, and only ask for a line break.
    field.addEventListener("beforeinput", (event) => {
      if (event.inputType !== "insertLineBreak" || this.#shift) return;
      event.preventDefault();
      this.#submit();
    });
  }

  #listenToButtons() {
    // Pressing a button leaves the caret, and a phone's keyboard, where they are.
    this.form.addEventListener("mousedown", (event) => event.target.closest("button") && event.preventDefault());
    this.form.addEventListener("click", ({ target }) => {
      const button = target.closest("button");
      if (!button) return;
      const { say, start, before, after } = button.dataset;
      if (button.hasAttribute("aria-controls")) this.#openTray(button.getAttribute("aria-expanded") === "false" && button);
      else if (before) this.#insert(before, after);
      else if (say || start) {
        if (button.closest(".tray")) this.#openTray(null);
        if (say) this.onPress(say);
        else this.#startWith(start);
      }
    });
  }

  #openTray(opener) {
    for (const button of this.form.querySelectorAll("[aria-controls]")) {
      const tray = document.getElementById(button.getAttribute("aria-controls"));
      if (tray.contains(document.activeElement)) this.field.focus();
      button.setAttribute("aria-expanded", button === opener);
      tray.hidden = button !== opener;
    }
  }

  /** Makes the IME let go of its last syllable, which it would otherwise type again after the text changes. */
  #commit() {
    if (!this.#composing) return;
    this.field.blur();
    this.field.focus();
  }

  #insert(before, after) {
    this.#commit();
    const { field } = this;
    const [from, to] = [field.selectionStart, field.selectionEnd];
    const inside = after ? field.value.slice(from, to) : "";
    field.setRangeText(before + inside + after, from, to);
    const caret = from + before.length + inside.length;
    field.focus();
    field.setSelectionRange(caret, caret);
    this.#edited();
  }

  #startWith(prefix) {
    this.#commit();
    if (!this.text.startsWith(prefix.trim())) this.text = prefix + this.text;
    this.field.focus();
  }

  #submit() {
    this.#sendWhenComposed = false;
    this.#commit();
    const text = this.text.trim();
    if (text && this.onSend(text)) this.text = "";
  }

  #edited() {
    const { field } = this;
    field.style.height = "auto";
    if (field.value) field.style.height = `${field.scrollHeight}px`;
    this.onDraft(field.value);
    clearTimeout(this.#previewTimer);
    if (!field.value.trim()) this.reading.replaceChildren();
    else if (this.preview) this.#previewTimer = setTimeout(this.#showReading, PREVIEW_DELAY);
  }

  #showReading = latestWins(async () => {
    const text = this.text;
    if (!text.trim()) return;
    // The reading is a courtesy: if it can't be had, the student still types and sends.
    const { html, error } = await this.preview(text).catch(() => ({}));
    if (text !== this.text) return;
    if (html) this.reading.replaceChildren(el("span", { class: "formula", html }), el("span", {}, "이렇게 읽어요"));
    else this.reading.textContent = error ?? "";
  });
}
