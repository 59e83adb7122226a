// Tells a student in the chat whether this conversation counts towards an assignment, and what the score is.

import { api } from "./api.js";
import { el, latestWins } from "./dom.js";

/** Returns a function to call with each update of the conversation. */
export function watchAssignment(page, conversation) {
  let shown = [];
  let opened = null;
  let reached = null;
  let unrelated = false;

  const refresh = latestWins(async () => {
    const found = await api("GET", `/api/conversations/${conversation}/assignment`).catch(() => undefined);
    unrelated = found === null;
    if (!found) return;
    const { assignment, counts, score, text } = found;
    const href = `/classes#assignment-${assignment}`;
    const tone = counts ? "good" : "warn";
    const notice = () => el("p", { class: `notice assignment-notice ${tone}` }, text, " ", el("a", { href }, "과제 보기"));
    const badge = el("a", { class: `badge ${tone}`, href, "data-counts": counts }, counts ? `과제 ${score}점` : "연습");
    for (const node of shown) node.remove();
    shown = [badge, notice(), notice()];
    // Practice could be mistaken for the assignment, so its notice stays in sight until a question is over.
    if (!counts && reached === opened) page.querySelector(".chat-bar").append(shown[1]);
    else page.querySelector(".log").before(shown[1]);
    page.querySelector(".count").before(badge);
    page.querySelector(".ending .onward")?.before(shown[2]);
  });

  return ({ progress, done }) => {
    const now = `${progress.finished} ${done}`;
    if (now !== reached && !unrelated) refresh();
    reached = now;
    opened ??= now;
  };
}
