// Building elements. Strings always become text; only the `html` key takes markup, and only the server's.

/** Milliseconds after which a page that has not come is taken to have been cancelled. */
const LEAVING = 15_000;

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value == null) continue;
    if (name === "html") node.innerHTML = value;
    else if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat().filter((child) => child !== false && child != null));
  return node;
}

/** `el("a", {href, onclick}, "text", child)`. False and null attributes and children are left out. */
export const el = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** What the page's template put, as JSON, in the element with this id. */
export const pageData = (id) => JSON.parse(document.getElementById(id).textContent);

export const icon = (name) =>
  svg("svg", { class: "icon", "aria-hidden": "true" }, svg("use", { href: `/static/icons.svg#${name}` }));

let ids = 0;
export const uniqueId = () => `part-${++ids}`;

/** Asks in a modal dialog and resolves to whether the user agreed. Without `action` it only informs. */
export async function ask({ title, body, action, danger = false }) {
  const buttons = [
    el("button", { class: "button", value: "" }, action ? "취소" : "닫기"),
    action && el("button", { class: `button primary ${danger ? "danger" : ""}`, value: "yes" }, action),
  ];
  return (await showDialog(title, body, el("div", { class: "row end" }, buttons))) === "yes";
}

/** Offers labels by key in a modal dialog, and resolves to the chosen key, or to "" if the user cancels. */
export function choose({ title, body, options }) {
  const buttons = Object.entries(options).map(([value, label]) => el("button", { class: "button", value }, label));
  const cancel = el("button", { class: "button quiet", value: "", autofocus: true }, "취소");
  return showDialog(title, body, el("div", { class: "stack tight" }, buttons, cancel));
}

function showDialog(title, body, buttons) {
  const id = uniqueId();
  const form = el(
    "form",
    { method: "dialog", class: "stack" },
    el("h2", { id }, title),
    el("p", { class: "muted" }, body),
    buttons,
  );
  const dialog = document.body.appendChild(el("dialog", { "aria-labelledby": id }, form));
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}

/** Wraps an async job so that one run goes at a time and calls made meanwhile collapse into one more run. */
export function latestWins(job) {
  let running = null;
  let again = false;
  async function drain() {
    try {
      while (again) {
        again = false;
        await job();
      }
    } finally {
      running = null;
    }
  }
  return () => {
    again = true;
    return (running ??= drain());
  };
}

/** Runs what a button does, ignoring further presses meanwhile, and tells the user if it fails. */
export async function whileBusy(button, job) {
  if (button.hasAttribute("aria-disabled")) return;
  button.setAttribute("aria-disabled", "true");
  try {
    await job();
  } catch (error) {
    ask({ title: "요청을 처리하지 못했어요", body: error.message });
  }
  button.removeAttribute("aria-disabled");
}

/**
 * Loads another page, or with no address this one again. It resolves only if the user is still or again on this page,
 * so the button that led there stays busy while a slow page is on its way.
 */
export function goTo(address, { replace = false } = {}) {
  if (address === undefined) location.reload();
  else if (replace) location.replace(address);
  else location.assign(address);
  return new Promise((resolve) => {
    addEventListener("pageshow", resolve, { once: true });
    setTimeout(resolve, LEAVING);
  });
}
