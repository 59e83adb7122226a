// Pieces that the studio's panels share.

import { api } from "../api.js";
import { el, pageData, uniqueId, whileBusy } from "../dom.js";

/** Milliseconds. Checking or replaying a large lesson takes longer than a turn. */
export const PATIENCE = 120_000;

export function verdictBadge(verdict, otherwise) {
  const [label, tone] = pageData("verdict-badges")[verdict] ?? [otherwise, ""];
  return el("span", { class: `badge ${tone}` }, label);
}

export const givensText = (givens) => Object.entries(givens).map(([name, value]) => `${name} = ${value}`).join(", ");

/** A click handler that runs `job` once at a time and says if it fails. */
export const pressing = (job) => (event) => whileBusy(event.currentTarget, job);

export const action = (label, job, style = "small") => el("button", { class: `button ${style}`, type: "button", onclick: pressing(job) }, label);

/** Faults as the items of a list. `onPick(line, column)` leads to one, and `onMend(fault)` puts one right. */
export const faultItems = (diagnostics, onPick, onMend) =>
  diagnostics.map((fault) => {
    const { line, column, message, fix, severity, mended } = fault;
    const told = el(
      "button",
      { class: "fault", type: "button", onclick: pressing(() => onPick(line ?? 1, column)) },
      el("span", { class: `badge ${severity === "error" ? "bad" : "warn"}` }, severity === "error" ? "오류" : "주의"),
      el("b", {}, line ? `${line}번 줄` : "함께 쓰는 파일"),
      el("span", {}, message, " ", el("span", { class: "muted" }, fix)),
    );
    const mend = onMend && line && mended !== null && action("고치기", () => onMend(fault));
    if (mend) mend.setAttribute("aria-label", `${line}번 줄 고치기`);
    return el("li", {}, told, mend);
  });

/** A wide modal dialog. `fill(body, buttons, title)` replaces what it holds. */
export function sheet(title) {
  const id = uniqueId();
  const heading = el("h2", { id, tabindex: -1 }, title);
  const content = el("div", { class: "stack", tabindex: 0, role: "group", "aria-labelledby": id, "aria-live": "polite" });
  const footer = el("div", { class: "row end" });
  const dialog = document.body.appendChild(el("dialog", { class: "sheet", "aria-labelledby": id }, heading, content, footer));
  dialog.addEventListener("close", () => dialog.remove());
  dialog.showModal();
  const close = () => dialog.close();
  const fill = (body, buttons = [], named = title) => {
    heading.textContent = named;
    content.replaceChildren(...body.filter(Boolean));
    footer.replaceChildren(action("닫기", close, ""), ...buttons);
    heading.focus();
  };
  return { fill, close };
}

/** Makes a button ask for a lesson file, through the hidden input that follows it. */
export function onFile(button, use) {
  const input = button.nextElementSibling;
  button.addEventListener("click", () => input.click());
  input.addEventListener("change", async () => {
    await whileBusy(button, () => use(input.files[0]));
    input.value = "";
  });
}

/** Clears an item from an inbox if `button` has not done so yet, or else brings it back. Resolves to what to say. */
export async function toggleDismissal(button, label, inbox, item) {
  const undo = button.dataset.dismiss === "true";
  await api("POST", `/api/teach/${inbox}/${undo ? "undo-dismissal" : "dismiss"}`, item);
  button.dataset.dismiss = !undo;
  button.textContent = undo ? label : "다시 꺼내기";
  return undo ? "목록에 다시 넣었어요." : "목록에서 치웠어요. 학생에게는 달라지는 것이 없어요.";
}
