// Buttons with `data-begin="lesson"` begin that lesson anew: with fresh numbers if `data-variant`, after asking if `data-ask`.
// Buttons with `data-attempt="assignment"` open an attempt at it, after asking `data-ask` if there is one.

import { api } from "./api.js";
import { ask, goTo, whileBusy } from "./dom.js";

const PRACTICE = "새 대화는 연습이라 과제 점수는 바뀌지 않아요.";

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-attempt]");
  if (!button) return;
  const body = button.dataset.ask;
  if (body && !(await ask({ title: "과제를 다시 풀까요?", body, action: "다시 풀기" }))) return;
  whileBusy(button, async () => {
    const { id } = await api("POST", `/api/assignments/${button.dataset.attempt}/attempts`);
    await goTo(`/conversations/${id}`);
  });
});

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-begin]");
  if (!button) return;
  const variant = "variant" in button.dataset;
  const question = {
    title: variant ? "새 숫자로 다시 시작할까요?" : "처음부터 다시 시작할까요?",
    body: `지금까지의 대화는 ‘내 기록’에 그대로 남아요. ${document.querySelector("[data-counts]") ? PRACTICE : ""}`,
    action: "다시 시작",
  };
  if ("ask" in button.dataset && !(await ask(question))) return;
  whileBusy(button, async () => {
    const { id } = await api("POST", "/api/conversations", { lesson: button.dataset.begin, variant });
    await goTo(`/conversations/${id}`);
  });
});
