// The scrolling part of a chat: where it scrolls to, and keeping the open question in sight.

const MARGIN = 12;
/** How much of a question must show, in pixels, for it to count as in sight. */
const GLIMPSE = 72;

export class Stage {
  #question = null;
  /** What was last revealed. It stays in sight, while figures load or a keyboard opens, until the student moves. */
  #held = null;
  #size = "";

  constructor(root) {
    const scroller = (this.scroller = root.querySelector(".scroller"));
    this.pinned = root.querySelector(".pinned");
    // A tap leaves the caret in the field. A key press has to move on, since the button is about to go.
    this.pinned.addEventListener("mousedown", (event) => event.preventDefault());
    this.pinned.addEventListener("click", () => {
      if (document.activeElement === this.pinned) scroller.focus({ preventScroll: true });
      this.reveal(this.#question);
    });
    scroller.addEventListener("scroll", () => this.#scrolled(), { passive: true });
    for (const type of ["pointerdown", "focusin"]) scroller.addEventListener(type, () => (this.#held = null));
    root.querySelector(".composer").addEventListener("focusin", () => this.#atEnd() && this.reveal(this.#held?.first));
    const sizes = new ResizeObserver(() => (this.#held ? this.reveal(this.#held.first) : this.#pin()));
    sizes.observe(scroller);
    sizes.observe(root.querySelector(".log"));
  }

  /** Marks the message whose question is open, or none. */
  set question(node) {
    this.#question?.classList.remove("current");
    this.#question = node;
    node?.classList.add("current");
    const paragraphs = node?.querySelector(".prose").children ?? [];
    const parts = [...paragraphs].flatMap((paragraph) => [...paragraph.cloneNode(true).childNodes, " "]);
    this.pinned.querySelector("span").replaceChildren(...parts);
  }

  /** Scrolls to the end, or only as far as keeps `first` on the screen. A student's own message may give way. */
  reveal(first) {
    const { scroller } = this;
    const end = scroller.scrollHeight - scroller.clientHeight;
    const unread = first?.matches(".student") ? first.nextElementSibling : first;
    scroller.scrollTop = unread && unread.offsetTop < end ? first.offsetTop - MARGIN : end;
    this.#held = { first, top: scroller.scrollTop };
    this.#size = this.#measure();
    this.#pin();
  }

  #measure() {
    return `${this.scroller.scrollHeight} ${this.scroller.clientHeight}`;
  }

  #atEnd() {
    const { scrollHeight, scrollTop, clientHeight } = this.scroller;
    return scrollHeight - scrollTop - clientHeight < MARGIN;
  }

  /** Browsers also scroll when a size changes, which is not the student moving. */
  #scrolled() {
    const moved = this.#measure() === this.#size && this.scroller.scrollTop !== this.#held?.top;
    const follows = this.#atEnd() && !document.activeElement.closest(".figure");
    if (moved) this.#held = follows ? { top: this.scroller.scrollTop } : null;
    this.#size = this.#measure();
    this.#pin();
  }

  #pin() {
    const box = this.#question?.getBoundingClientRect();
    const view = this.scroller.getBoundingClientRect();
    const above = Boolean(box) && box.top < view.top - 2 * MARGIN && box.bottom < view.top + GLIMPSE;
    const below = Boolean(box) && box.bottom > view.bottom + MARGIN && box.top > view.bottom - GLIMPSE;
    this.pinned.hidden = !above && !below;
    this.pinned.classList.toggle("above", above);
  }
}
