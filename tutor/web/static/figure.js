// A figure: plots that the server computes, and the controls that ask it for new ones.

import { makeControl } from "./controls.js";
import { el, icon, latestWins } from "./dom.js";
import { Labels } from "./labels.js";
import { drawPlot, legendItems } from "./plot.js";

const TYPING_DELAY = 250;
const MATHS_FONT = '1em "STIX Two Math"';

export class Figure {
  #drawing = null;
  #controls = [];
  #moved = new Set();
  #submitted;
  /** The settings that are on show, as JSON. */
  #drawnWith = "{}";
  #typing;
  #repainted;
  #step = null;
  #expired = false;
  #visible = false;
  #width = 0;

  /**
   * It starts from what its message says was `submitted`. `fetchDrawing(values)` resolves to a drawing.
   * `onAnswer(text)`, if given, takes a control's setting as an answer.
   */
  constructor({ html, submitted = {} }, fetchDrawing, onAnswer) {
    this.#submitted = submitted;
    Object.assign(this, { fetchDrawing, onAnswer });
    this.caption = el("figcaption", { html });
    this.plots = el("div", { class: "plots", role: "img", "aria-label": "그림을 불러오고 있어요" });
    this.panel = el("div", { class: "controls" });
    this.problem = el("div", { class: "notice warn", role: "status" });
    this.notes = el("div", { class: "notes" });
    this.words = el("div", { class: "prose" });
    this.details = el("details", { ontoggle: () => this.#describe() }, el("summary", {}, "그림을 글로 보기"), this.words);
    const parts = [this.caption, this.plots, this.problem, this.panel, this.notes, this.details];
    this.element = el("figure", { class: "figure", "aria-live": "off" }, parts);

    new ResizeObserver(() => this.plots.clientWidth !== this.#width && requestAnimationFrame(() => this.#paint())).observe(this.plots);
    new IntersectionObserver((entries) => {
      this.#visible = entries.at(-1).isIntersecting;
      if (this.#visible && this.#expired) this.#redraw();
    }).observe(this.element);
    /** Resolves after the first attempt to draw. */
    this.drawn = this.#redraw();
  }

  /** The step being asked: a control that answers it can be submitted. */
  set step(step) {
    this.#step = step;
    for (const { submit, answers } of this.#controls) if (submit) submit.hidden = answers !== step;
  }

  /** Finishing a step may uncover more of a figure, so it is fetched again when next in sight. */
  expire() {
    this.#expired = true;
    if (this.#visible) this.#redraw();
  }

  #redraw = latestWins(async () => {
    this.#expired = false;
    const fault = this.#controls.map((control) => control.fault()).find(Boolean);
    if (fault) return this.#report(true, fault);
    const moved = this.#controls.filter(({ name }) => this.#moved.has(name));
    const values = { ...this.#submitted, ...Object.fromEntries(moved.map((control) => [control.name, control.text()])) };
    this.element.setAttribute("aria-busy", "true");
    try {
      this.#show(await this.fetchDrawing(values));
      this.#drawnWith = JSON.stringify(values);
      this.#report(false);
    } catch (error) {
      if (!this.#drawing && !error.retry && Object.keys(values).length > 0) this.#startAfresh();
      else {
        const again = el("button", { class: "button small", onclick: this.#redraw }, "다시 그리기");
        this.#report(this.#drawnWith !== JSON.stringify(values), error.message, error.retry ? again : "");
      }
    }
    this.element.removeAttribute("aria-busy");
  });

  /** An answer that was typed in the chat may be one that no control can take. */
  #startAfresh() {
    this.#submitted = {};
    this.#redraw();
  }

  /** An `outdated` figure keeps its axes, and hides the curves and notes that no longer go with its controls. */
  #report(outdated, ...problem) {
    this.element.classList.toggle("outdated", outdated);
    this.plots.setAttribute("aria-label", outdated || !this.#drawing ? "그림을 그리지 못했어요" : this.#drawing.alt);
    this.problem.replaceChildren(...problem);
  }

  #show(drawing) {
    if (!this.#drawing) this.#build(drawing);
    const notes = drawing.notes_html;
    if (String(notes) !== String(this.#drawing?.notes_html)) {
      this.notes.replaceChildren(...notes.map((html) => el("div", { class: "prose", html })));
    }
    this.#drawing = drawing;
    this.caption.innerHTML = drawing.title_html;
    this.#paint();
    this.#describe();
  }

  /** Makes the parts that outlive a redraw, so that focus and a drag in progress do too. */
  #build(drawing) {
    this.#controls = drawing.controls.map((settings) => {
      const control = makeControl(settings, (typing) => {
        this.#moved.add(settings.name);
        this.notes.setAttribute("aria-live", "polite");
        if (control.submit) control.submit.disabled = Boolean(control.fault());
        clearTimeout(this.#typing);
        if (typing) this.#typing = setTimeout(this.#redraw, TYPING_DELAY);
        else this.#redraw();
      });
      if (control.answers && this.onAnswer) {
        const onclick = () => this.onAnswer(control.text());
        control.submit = el("button", { class: "button small primary", onclick }, "이대로 답 내기", icon("send"));
        control.element.append(control.submit);
      }
      return control;
    });
    this.step = this.#step;
    this.panel.append(...this.#controls.map(({ element }) => element));
    const handles = this.#controls.flatMap((control) => control.handles ?? []);
    const frames = drawing.plots.map((_, index) => {
      const canvas = el("div", { class: "canvas" }, el("span"), index === 0 ? handles : null);
      return el("div", { class: "plot" }, canvas, el("ul", { class: "legend" }));
    });
    this.plots.append(...frames);
  }

  #paint() {
    this.#width = this.plots.clientWidth;
    if (!this.#drawing || this.#width === 0) return;
    const sketches = this.#controls.filter(({ handles }) => handles);
    this.#drawing.plots.forEach((plot, index) => {
      const [canvas, legend] = this.plots.children[index].children;
      const own = index === 0 ? sketches : [];
      const short = this.#drawing.plots.length > 1 && canvas.clientWidth > this.#width / 2;
      const labels = new Labels(canvas, plot);
      const view = drawPlot(own.reduce(makeRoom, plot), canvas.clientWidth, { marks: own[0]?.marks, short, room: labels.room });
      canvas.firstChild.replaceWith(view.picture);
      labels.place(view);
      legend.replaceChildren(...legendItems(plot));
      for (const sketch of own) sketch.place(view);
    });
    // Labels are placed by their size, which changes when the maths font arrives. WebKit's `fonts.ready` may not wait for it.
    if (this.plots.querySelector("math")) this.#repainted ??= document.fonts.load(MATHS_FONT).then(() => this.#paint(), () => {});
  }

  #describe() {
    if (!this.details.open || !this.#drawing) return;
    const lists = this.#drawing.plots.map((plot) => el("ul", {}, plot.words.map((line) => el("li", {}, line))));
    this.words.replaceChildren(el("p", {}, this.#drawing.alt), ...lists);
  }
}

/** Widens a plot's axes to every place that a sketch's handles can reach. */
function makeRoom(plot, { at, low, high }) {
  const cover = (axis, ...values) => ({ ...axis, low: Math.min(axis.low, ...values), high: Math.max(axis.high, ...values) });
  return { ...plot, x: cover(plot.x, ...at), y: cover(plot.y, low, high) };
}
