// What stays in reach beside the chat: the problem, the progress and the student's results so far.

import { el } from "./dom.js";

const OUTCOMES = {
  alone: { label: "혼자", tone: "good" },
  hinted: { label: "도움받음", tone: "warn" },
  waiting: { label: "채점 대기", tone: "" },
  repeated: { label: "본 답", tone: "" },
  shown: { label: "풀이 봄", tone: "" },
  wrong: { label: "오답", tone: "bad" },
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

let corrected = {};
let repeated = [];
let latest = null;

/** Only a whole conversation says what a teacher has corrected, so that is kept for the replies after it. */
export function noteCorrections(update) {
  corrected = update.corrected ?? corrected;
}

/** The steps that earn no more than a shown answer, because the student had seen it elsewhere. */
export function noteRepeats(steps) {
  repeated = steps;
  if (latest) draw(latest);
}

/** Also folds the notebook away on a small screen, where it would cover the reply that has just come. */
export function showProgress(progress) {
  setOpen(false);
  draw((latest = progress));
}

function draw({ finished, total, steps }) {
  const bar = document.querySelector(".chat-bar progress");
  Object.assign(bar, { max: total || 1, value: finished });
  bar.setAttribute("aria-valuetext", `질문 ${total}개 가운데 ${finished}개`);
  document.querySelector(".chat-bar .count").textContent = `${finished} / ${total}`;
  const rest = total - steps.length;
  const later = rest > 0 ? [el("li", { class: "later" }, `남은 질문 ${rest}개`)] : [];
  notebook.querySelector(".results").replaceChildren(...steps.map(result), ...later);
}

function result({ id, title_html, outcome: judged, answer_html }) {
  const outcome = repeated.includes(id) ? "repeated" : (corrected[id] ?? judged);
  const title = el("span", { html: title_html });
  if (!outcome) return el("li", { class: "now", "aria-current": "step" }, title);
  const { label, tone } = OUTCOMES[outcome];
  return el(
    "li",
    { class: `finished ${outcome}` },
    title,
    el("span", { class: `badge ${tone}` }, corrected[id] === outcome ? `${judged === "waiting" ? "채점" : "정정"}: ${label}` : label),
    answer_html && outcome !== "wrong" ? el("span", { class: "answer", html: answer_html }) : null,
  );
}
