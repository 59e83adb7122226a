// A double press is one press, on every page. Its second half would repeat the first, or press whatever the first put
// in its place: a dialog, the next question, the next page. Only a button with `data-repeats` takes both halves.
// This is no module, so that it listens before the page is first shown.

{
  const CONTROLS = "button, a[href], summary";
  const REPEATS = "[data-repeats]";
  /** A mouse counts its own clicks. A finger's or a key's second press comes within these milliseconds and pixels. */
  const [SOON, NEAR] = [400, 24];

  /** The press that another could double. At first it is the one that opened this page. */
  let first = {};
  let byMouse = true;

  function doubles({ target, detail, timeStamp, clientX, clientY }) {
    if (!first || (first.control?.matches(REPEATS) && target.closest(REPEATS))) return false;
    if (byMouse || !first.control) return detail > 1;
    return timeStamp - first.timeStamp < SOON && Math.hypot(clientX - first.clientX, clientY - first.clientY) < NEAR;
  }

  function onClick(event) {
    const { target, timeStamp, clientX, clientY } = event;
    if (doubles(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      const control = target.closest(CONTROLS);
      first = control && { control, timeStamp, clientX, clientY };
    }
  }

  function onKey({ key, repeat, timeStamp }) {
    byMouse = false;
    if (key !== "Enter" && key !== " ") first = null;
    else if (repeat && first) first.timeStamp = timeStamp;
  }

  const listen = (type, listener) => addEventListener(type, (event) => event.isTrusted && listener(event), { capture: true });
  listen("click", onClick);
  listen("keydown", onKey);
  // A form that has been filled in anew, also without keys, is no repeat.
  listen("input", ({ target }) => first?.control?.form?.contains(target) && (first = null));
  listen("pointerdown", ({ pointerType }) => (byMouse = pointerType === "mouse"));
  // The second half moves no focus and selects no text either.
  listen("mousedown", (event) => doubles(event) && event.preventDefault());
}
