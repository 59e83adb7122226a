// A student's conversation as a teacher reads it, with a button to overturn each verdict.

import { api } from "./api.js";
import { el, goTo, pageData, whileBusy } from "./dom.js";
import { MessageList } from "./messages.js";
import { showResults } from "./results.js";

const conversation = pageData("conversation");
const effects = pageData("effects");
const base = `/api/teach/conversations/${conversation.id}`;
const list = new MessageList(document.querySelector(".log"), {
  figure: (name, values) => api("GET", `${base}/figures/${encodeURIComponent(name)}?${new URLSearchParams(values)}`),
});

function correct(button, turn, correction) {
  whileBusy(button, async () => {
    await api("POST", `${base}/turns/${turn}/correction`, correction);
    history.replaceState(null, "", `#turn-${turn}`);
    await goTo();
  });
}

function ruling(turn, verdict, label) {
  const onclick = () => correct(button, turn, { verdict });
  const button = el("button", { class: "link no-print", type: "button", onclick }, label);
  return button;
}

function commentForm(turn, { verdict, comment }) {
  const input = el("input", { value: comment, maxlength: 500, placeholder: "학생에게 한마디 (선택)", "aria-label": "학생에게 한마디" });
  const button = el("button", { class: "button small" }, "남기기");
  const onsubmit = (event) => {
    event.preventDefault();
    correct(button, turn, { verdict, comment: input.value });
  };
  return el("form", { class: "inline-form no-print", onsubmit }, input, button);
}

showResults(conversation);
for (const message of conversation.messages) {
  const node = list.add(message);
  if (message.speaker !== "student") continue;
  node.id = `turn-${message.turn}`;
  const right = (message.correction?.verdict ?? message.verdict) === "correct";
  const offer = right ? ["wrong", "틀린 답으로 고치기"] : ["correct", "맞은 답으로 고치기"];
  node.querySelector(".verdict")?.prepend(ruling(message.turn, ...offer));
  if (!message.correction) continue;
  if (effects[message.turn]) node.querySelector(".correction").append(el("span", { class: "effect" }, effects[message.turn]));
  node.append(commentForm(message.turn, message.correction));
}

const wanted = document.getElementById(location.hash.slice(1));
if (wanted) {
  history.scrollRestoration = "manual";
  wanted.classList.add("wanted");
  list.drawn().then(() => wanted.scrollIntoView({ block: "center" }));
}
