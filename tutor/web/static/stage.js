// The scrolling part of a chat: where it scrolls to, and keeping the open question in sight.

import { el } from "./dom.js";

const MARGIN = 12;
/** How much of a question must show, in pixels, for it to count as in sight. */
const GLIMPSE = 44;

export class Stage {
  #question = null;
  #atEnd = true;
  #height = 0;

  constructor(root) {
    this.scroller = root.querySelector(".scroller");
    this.pinned = root.querySelector(".pinned");
    this.pinned.addEventListener("click", () => {
      this.scroller.focus({ preventScroll: true });
      this.reveal(this.#question);
    });
    this.scroller.addEventListener("scroll", () => this.#scrolled(), { passive: true });
    // The stage shrinks when a keyboard or a tray opens, and its content grows when a figure or a font arrives.
    const sizes = new ResizeObserver(() => this.#resized());
    sizes.observe(this.scroller);
    sizes.observe(root.querySelector(".log"));
  }

  /** Marks the message whose question is open, or none. */
  set question(node) {
    this.#question?.classList.remove("current");
    this.#question = node;
    node?.classList.add("current");
    const paragraphs = node?.querySelector(".prose").children ?? [];
    const parts = [...paragraphs].flatMap((paragraph) => [...paragraph.cloneNode(true).childNodes, " "]);
    this.pinned.lastElementChild.replaceWith(el("span", {}, parts));
    this.#pin();
  }

  /** Scrolls to the end, or only as far as keeps `first` on the screen. */
  reveal(first) {
    const { scroller } = this;
    const end = scroller.scrollHeight - scroller.clientHeight;
    scroller.scrollTop = first ? Math.min(end, first.offsetTop - MARGIN) : end;
    this.#height = scroller.clientHeight;
    this.#scrolled();
  }

  #scrolled() {
    const { scrollHeight, scrollTop, clientHeight } = this.scroller;
    if (clientHeight === this.#height) this.#atEnd = scrollHeight - scrollTop - clientHeight < MARGIN;
    this.#pin();
  }

  #resized() {
    const changed = this.scroller.clientHeight !== this.#height;
    this.#height = this.scroller.clientHeight;
    const inFigure = document.activeElement.closest(".figure");
    if (changed && this.#atEnd && !inFigure) this.reveal(this.#isLast(this.#question) ? this.#question : null);
    else this.#scrolled();
  }

  #isLast(node) {
    return node !== null && node.nextElementSibling === null;
  }

  #pin() {
    const box = this.#question?.getBoundingClientRect();
    const view = this.scroller.getBoundingClientRect();
    const above = box && box.bottom < view.top + GLIMPSE;
    const below = box && box.top > view.bottom - GLIMPSE;
    this.pinned.hidden = !above && !below;
    this.pinned.classList.toggle("above", Boolean(above));
  }
}
