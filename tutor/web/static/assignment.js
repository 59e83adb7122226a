// Tells a student in the chat whether this conversation counts towards an assignment, and what the score is.

import { api } from "./api.js";
import { el, latestWins } from "./dom.js";
import { noteRepeats } from "./notebook.js";

const POLL = 15_000;
const IDLE = 30 * 60_000;
const WITHDRAWN = "이 대화는 이제 과제가 아니라서 점수에 들어가지 않아요. 연습으로 이어서 풀 수 있어요.";

/** Returns a function to call with each update of the conversation. `onMarked` hears of a teacher's new mark. */
export function watchAssignment(page, conversation, onMarked) {
  let shown = [];
  let opened = null;
  let reached = null;
  let last;
  let active = Date.now();

  function show({ assignment, counts, score, text }) {
    const href = assignment ? `/classes#assignment-${assignment}` : "/classes";
    const tone = counts ? "good" : "warn";
    const notice = () => el("p", { class: `notice assignment-notice ${tone}` }, text, " ", el("a", { href }, "과제 보기"));
    const badge = el("a", { class: `badge ${tone}`, href, "data-counts": counts }, counts ? `과제 ${score}점` : "연습");
    shown = [badge, notice(), notice()];
    // Practice could be mistaken for the assignment, so its notice stays in sight until a question is over.
    if (!counts && reached === opened) page.querySelector(".chat-bar").append(shown[1]);
    else page.querySelector(".log").before(shown[1]);
    page.querySelector(".count").before(badge);
    page.querySelector(".ending .onward")?.before(shown[2]);
  }

  const refresh = latestWins(async () => {
    const found = await api("GET", `/api/conversations/${conversation}/assignment`).catch(() => undefined);
    if (found === undefined) return;
    const before = last;
    last = found && { ...found, reached };
    if (JSON.stringify(before) === JSON.stringify(last)) return;
    if (before?.counts && !found?.counts) opened = reached;
    for (const node of shown) node.remove();
    if (found || before?.counts) show(found ?? { counts: false, text: WITHDRAWN });
    noteRepeats(found?.repeated ?? []);
    if (before && found && found.marked !== before.marked) onMarked();
  });

  const poll = () => last !== null && !document.hidden && refresh();
  setInterval(() => Date.now() - active < IDLE && poll(), POLL);
  document.addEventListener("visibilitychange", poll);

  return ({ progress, done }) => {
    const now = `${progress.finished} ${done}`;
    const moved = now !== reached;
    [reached, active] = [now, Date.now()];
    opened ??= now;
    if (moved && last !== null) refresh();
  };
}
