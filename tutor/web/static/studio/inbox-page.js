// The inbox: a verdict is sent from the item's own buttons, and what came of it is said in place.

import { api } from "../api.js";
import { el, whileBusy } from "../dom.js";
import "../times.js";

function outcome(label, { corrected, draft, note }) {
  const done = `답 ${corrected}개에 ‘${label}’ 판정을 달았어요. `;
  if (!draft) return [done, `초안에는 넣지 않았어요. ${note}`];
  const link = el("a", { href: `/teach/studio/${draft.id}` }, draft.title);
  const next = draft.copy ? "원본은 여기서 고칠 수 없으니, 이 사본을 게시해 과제로 내 주세요." : "게시하면 다음부터 이렇게 채점해요.";
  return [done, link, " 초안에도 넣었어요. ", next];
}

async function decide(item, button) {
  const answer = { conversation: item.dataset.conversation, turn: Number(item.dataset.turn) };
  const { verdict, misconception } = button.dataset;
  const marked = await api("POST", `/api/teach/inbox/${verdict ? "mark" : "dismiss"}`, { ...answer, verdict, misconception }, 60_000);
  for (const each of item.querySelectorAll("[aria-pressed]")) each.setAttribute("aria-pressed", each === button);
  const receipt = item.querySelector(".receipt");
  receipt.className = `receipt notice ${marked?.draft ? "good" : marked ? "warn" : ""}`;
  receipt.replaceChildren(...(marked ? outcome(button.textContent, marked) : ["판정은 그대로 두고 목록에서 치웠어요."]));
  if (verdict) item.querySelector("[data-dismiss]")?.remove();
}

for (const item of document.querySelectorAll("[data-conversation]")) {
  for (const button of item.querySelectorAll("button")) {
    button.addEventListener("click", () => whileBusy(button, () => decide(item, button)));
  }
}
