// Marks groups of explanations. The focus moves on at once, while the marks are sent in the order that they were given.

import { api } from "./api.js";

const page = document.getElementById("marking");
const status = document.querySelector(".marking-bar [role=status]");
const groups = () => [...page.querySelectorAll(".answer-group")];
const answersOf = (group) => [...group.querySelectorAll("[data-conversation]")];

let queue = Promise.resolve();
let unsaved = 0;

function report() {
  const count = (test) => groups().filter(test).flatMap(answersOf).length;
  const waiting = count(({ dataset }) => dataset.standing === "waiting" && !dataset.verdict);
  const failed = count((group) => !group.querySelector("[role=alert]").hidden);
  const saving = unsaved ? "저장하는 중" : failed ? `저장하지 못한 답 ${failed}개` : "";
  const marked = `답 ${count(() => true)}개 가운데 ${count(({ dataset }) => dataset.verdict)}개 채점`;
  status.textContent = [marked, `대기 ${waiting}개`, saving].filter(Boolean).join(" · ");
  const badge = document.querySelector(".questions [aria-current] .badge");
  if (badge) Object.assign(badge, { textContent: `대기 ${waiting}`, hidden: waiting === 0 });
}

function show(group, verdict) {
  if (verdict) group.dataset.verdict = verdict;
  else delete group.dataset.verdict;
  for (const button of group.querySelectorAll("[data-mark]")) button.setAttribute("aria-pressed", button.dataset.mark === verdict);
}

function mark(group, verdict) {
  const alert = group.querySelector("[role=alert]");
  const answers = answersOf(group).map(({ dataset }) => ({ conversation: dataset.conversation, turn: Number(dataset.turn) }));
  const marks = { step: page.dataset.step, answers, verdict, comment: group.querySelector("input").value };
  const before = group.dataset.verdict;
  show(group, verdict);
  unsaved += 1;
  report();
  queue = queue.then(async () => {
    try {
      await api("POST", "/api/teach/marks", marks, 60_000);
      alert.hidden = true;
      show(group, verdict);
    } catch (error) {
      Object.assign(alert, { hidden: false, textContent: `저장하지 못했어요. ${error.message} 다시 채점해 주세요.` });
      show(group, before);
    }
    unsaved -= 1;
    report();
  });
}

function visit(target) {
  target.focus({ preventScroll: true });
  target.scrollIntoView({ block: "nearest" });
}

function move(from, by) {
  const all = [...groups(), document.getElementById("onward")];
  visit(all[Math.max(0, Math.min(all.length - 1, all.indexOf(from) + by))]);
}

/** Puts each answer of a group in a card of its own. */
function split(group) {
  const answers = answersOf(group);
  if (answers.length < 2) return;
  group.querySelector("[data-split]").remove();
  for (const answer of answers.slice(1).reverse()) {
    const card = group.cloneNode(true);
    card.querySelector(".explanations").replaceChildren(answer);
    group.after(card);
  }
  visit(group);
}

function markAndMove(group, verdict) {
  mark(group, verdict);
  move(group, 1);
}

// Digits and arrows, since they are the same keys whether or not the Korean input method is on.
const KEYS = {
  1: (group) => markAndMove(group, "correct"),
  2: (group) => markAndMove(group, "wrong"),
  3: (group) => group.querySelector("input").focus(),
  4: split,
  ArrowDown: (group) => move(group, 1),
  ArrowUp: (group) => move(group, -1),
};

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const group = event.target.closest(".answer-group");
  if (event.target.matches("input")) {
    if (event.key === "Enter" && group.dataset.verdict) move(group, 1);
    else if (event.key === "Enter" || event.key === "Escape") visit(group);
    return;
  }
  if (!Object.hasOwn(KEYS, event.key)) return;
  const isArrow = event.key.startsWith("Arrow");
  if (group && (isArrow || !event.repeat)) KEYS[event.key](group);
  else if (event.target.id === "onward" && event.key === "ArrowUp") move(event.target, -1);
  else if (event.target === document.body && !isArrow) visit(groups().find(({ dataset }) => !dataset.verdict) ?? groups()[0]);
  else return;
  event.preventDefault();
}

if (status) {
  document.addEventListener("keydown", onKey);
  page.addEventListener("click", ({ target }) => {
    const group = target.closest(".answer-group");
    if (target.matches("[data-mark]")) markAndMove(group, target.dataset.mark);
    else if (target.matches("[data-split]")) split(group);
  });
  page.addEventListener("change", ({ target }) => {
    const group = target.closest(".answer-group");
    if (group.dataset.verdict) mark(group, group.dataset.verdict);
  });
  addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
  document.getElementById("onward").addEventListener("click", (event) => {
    if (!unsaved) return;
    event.preventDefault();
    queue.then(() => page.querySelector("[role=alert]:not([hidden])") ?? location.assign(event.target.closest("a").href));
  });
  report();
  groups()[0].focus({ preventScroll: true });
}
