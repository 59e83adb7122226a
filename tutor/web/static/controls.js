// A figure's controls. Each has an `element`, its setting as `text()`, and calls `changed` when the student moves it.

import { el, uniqueId } from "./dom.js";
import { asFraction, clamp, formatNumber, niceStep, tidy } from "./scale.js";

const TYPING_DELAY = 250;

/** A setting of a third must be judged as a third. */
const exactly = (value) => asFraction(value, 1e-9) ?? String(value);

/** A field for a number within the control's range. `onValue` hears only complete, allowed values. */
function numberField({ low, high }, step, value, attributes, onValue) {
  let last = value;
  const field = el("input", { type: "number", min: low, max: high, step: "any", value, ...attributes });
  const set = (next) => (field.value = last = next);
  field.addEventListener("input", () => field.value !== "" && field.validity.valid && onValue((last = field.valueAsNumber)));
  field.addEventListener("change", () => onValue(set(field.value === "" ? last : clamp(field.valueAsNumber, low, high))));
  field.addEventListener("keydown", (event) => {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    onValue(set(clamp(tidy(last + direction * step), low, high)));
  });
  return { field, set };
}

function slider(control, changed) {
  const { label, low, high } = control;
  const step = control.step ?? niceStep(high - low, 100);
  const id = uniqueId();
  let value = control.value;
  const range = el("input", { id, type: "range", min: low, max: high, step, value });
  const typed = numberField(control, step, tidy(value), { "aria-label": `${label} 직접 입력` }, (next) => {
    range.value = value = next;
    changed();
  });
  range.addEventListener("input", () => {
    typed.set((value = range.valueAsNumber));
    changed();
  });
  const element = el("div", { class: "control slider" }, el("label", { for: id }, label), range, typed.field);
  return { element, text: () => exactly(value) };
}

function formula({ label, value, variable }, changed) {
  const id = uniqueId();
  let timer;
  const field = el("input", {
    id,
    value,
    placeholder: `${variable}의 식`,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    oninput() {
      clearTimeout(timer);
      if (field.value.trim()) timer = setTimeout(changed, TYPING_DELAY);
    },
  });
  const element = el("div", { class: "control" }, el("label", { for: id }, label), field);
  return { element, text: () => field.value.trim() || value };
}

/** Heights that are dragged on the plot or typed under it. `place(view)` moves the handles onto a drawn plot. */
function points(control, changed) {
  const { label, at, low, high } = control;
  const step = control.step ?? niceStep(high - low, 20);
  const values = [...control.value];
  const names = at.map((place, index) => control.names[index] ?? formatNumber(place));
  let view;

  function place(drawn = view) {
    view = drawn;
    handles.forEach((handle, index) => {
      handle.style.left = `${(100 * view.x(at[index])) / view.width}%`;
      handle.style.top = `${(100 * view.y(values[index])) / view.height}%`;
    });
  }

  function move(index, value) {
    if (value === values[index]) return;
    values[index] = value;
    place();
    changed();
  }

  const fields = values.map((value, index) => {
    const highlight = (on) => () => handles[index].classList.toggle("active", on);
    const attributes = { "aria-label": `${label} ${names[index]}`, onfocus: highlight(true), onblur: highlight(false) };
    return numberField(control, step, value, attributes, (next) => move(index, next));
  });

  // The handles are for pointers alone: the fields give a keyboard and a screen reader the same values.
  const handles = values.map((_, index) => {
    const handle = el("div", {
      class: "handle",
      onpointerdown(event) {
        event.preventDefault();
        handle.setPointerCapture(event.pointerId);
        if (event.pointerType === "mouse") fields[index].field.focus({ preventScroll: true });
        handle.classList.add("active");
      },
      onpointermove(event) {
        if (!handle.hasPointerCapture(event.pointerId)) return;
        const box = handle.parentElement.getBoundingClientRect();
        const height = view.y.invert(((event.clientY - box.top) * view.height) / box.height);
        move(index, fields[index].set(clamp(tidy(Math.round(height / step) * step), low, high)));
      },
      onlostpointercapture: () => handle.classList.toggle("active", document.activeElement === fields[index].field),
    });
    return handle;
  });

  const element = el(
    "fieldset",
    { class: "control" },
    el("legend", {}, label, el("span", { class: "how" }, " 점을 위아래로 끌거나 숫자를 적어요")),
    el("div", { class: "scores" }, fields.map(({ field }, index) => el("label", {}, names[index], field))),
  );
  const marks = at.map((spot, index) => [spot, control.names[index] ? `${names[index]} (${formatNumber(spot)})` : names[index]]);
  return { element, handles, marks, place, text: () => values.map(exactly).join(", ") };
}

const KINDS = { slider, formula, points };

export const makeControl = (control, changed) => ({ ...control, ...KINDS[control.kind](control, changed) });
