// A student's conversation as a teacher reads it, with a button to overturn each verdict.

import { api } from "./api.js";
import { el, whileBusy } from "./dom.js";
import { MessageList } from "./messages.js";

const conversation = JSON.parse(document.getElementById("conversation").textContent);
const base = `/api/teach/conversations/${conversation.id}`;
const list = new MessageList(document.querySelector(".log"), {
  figure: (name, values) => api("GET", `${base}/figures/${encodeURIComponent(name)}?${new URLSearchParams(values)}`),
});

function ruling(turn, verdict, label) {
  const onclick = () =>
    whileBusy(button, async () => {
      await api("POST", `${base}/turns/${turn}/correction`, { verdict });
      history.replaceState(null, "", `#turn-${turn}`);
      location.reload();
    });
  const button = el("button", { class: "link no-print", type: "button", onclick }, label);
  return button;
}

for (const message of conversation.messages) {
  const node = list.add(message);
  if (message.speaker !== "student") continue;
  node.id = `turn-${message.turn}`;
  const right = (message.correction?.verdict ?? message.verdict) === "correct";
  const offer = right ? ["wrong", "틀린 답으로 고치기"] : ["correct", "맞은 답으로 고치기"];
  node.querySelector(".verdict")?.prepend(ruling(message.turn, ...offer));
}

const wanted = document.getElementById(location.hash.slice(1));
if (wanted) {
  history.scrollRestoration = "manual";
  wanted.classList.add("wanted");
  list.drawn().then(() => wanted.scrollIntoView({ block: "center" }));
}
