// What stays in reach beside the chat: the problem, the progress and the student's results so far.

import { el } from "./dom.js";

const OUTCOMES = {
  alone: { label: "혼자", tone: "good" },
  hinted: { label: "도움받음", tone: "warn" },
  shown: { label: "풀이 봄", tone: "" },
  skipped: { label: "건너뜀", tone: "" },
};

const notebook = document.getElementById("notebook");
const opener = document.querySelector("[aria-controls=notebook]");

function setOpen(open) {
  notebook.classList.toggle("open", open);
  opener.setAttribute("aria-expanded", open);
}

opener.addEventListener("click", () => {
  setOpen(!notebook.classList.contains("open"));
  notebook.focus();
});
document.querySelector(".stage").addEventListener("click", () => setOpen(false));
document.querySelector(".chat").addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !notebook.classList.contains("open")) return;
  setOpen(false);
  opener.focus();
});

export function showStatement(html) {
  const section = document.getElementById("statement");
  section.hidden = !html;
  section.querySelector(".prose").innerHTML = html ?? "";
}

/** Also folds the notebook away on a small screen, where it would cover the reply that has just come. */
export function showProgress({ finished, total, steps }) {
  setOpen(false);
  const bar = document.querySelector(".chat-bar progress");
  Object.assign(bar, { max: total || 1, value: finished });
  bar.setAttribute("aria-valuetext", `질문 ${total}개 가운데 ${finished}개`);
  document.querySelector(".chat-bar .count").textContent = `${finished} / ${total}`;
  const now = steps.find(({ outcome }) => !outcome);
  notebook.querySelector(".results").replaceChildren(...steps.map((step) => result(step, step === now)));
}

function result({ title_html, outcome, answer_html }, isNow) {
  const title = el("span", { html: title_html });
  if (!outcome) return el("li", { class: isNow ? "now" : "later", "aria-current": isNow && "step" }, title);
  const { label, tone } = OUTCOMES[outcome];
  return el(
    "li",
    { class: `finished ${outcome}` },
    title,
    el("span", { class: `badge ${tone}` }, label),
    answer_html ? el("span", { class: "answer", html: answer_html }) : null,
  );
}
