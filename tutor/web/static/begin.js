// Buttons with `data-begin="lesson"` begin that lesson anew: with fresh numbers if `data-variant`, after asking if `data-ask`.

import { api } from "./api.js";
import { ask, whileBusy } from "./dom.js";

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-begin]");
  if (!button) return;
  const variant = "variant" in button.dataset;
  const question = {
    title: variant ? "새 숫자로 다시 시작할까요?" : "처음부터 다시 시작할까요?",
    body: "지금까지의 대화는 ‘내 기록’에 그대로 남아요.",
    action: "다시 시작",
  };
  if ("ask" in button.dataset && !(await ask(question))) return;
  whileBusy(button, async () => {
    const { id } = await api("POST", "/api/conversations", { lesson: button.dataset.begin, variant });
    location.assign(`/conversations/${id}`);
  });
});
