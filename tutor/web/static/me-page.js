// The records page: the personal code, leaving this browser, and deleting everything.

import { api } from "./api.js";
import { ask, el, whileBusy } from "./dom.js";
import "./times.js";

const issue = document.getElementById("issue");
const login = document.getElementById("login");
const hasCode = () => "replaces" in issue.dataset;
const NO_WAY_BACK = "이 브라우저에 있는 기록은 개인 코드가 없으면 다시 찾을 수 없어요. 필요하면 먼저 코드를 받아 두세요.";

/** Goes home as someone else, leaving no draft of the last student's behind. */
function leave() {
  sessionStorage.clear();
  location.assign("/");
}

function onPress(id, question, job) {
  const button = document.getElementById(id);
  button?.addEventListener("click", async () => {
    const asked = question();
    if (!asked || (await ask(asked))) whileBusy(button, job);
  });
}

onPress(
  "issue",
  () => hasCode() && { title: "코드를 새로 받을까요?", body: "전에 받은 코드는 더 쓸 수 없어요.", action: "새로 받기" },
  async () => {
    const { code } = await api("POST", "/api/me/code");
    const reminder = el("p", { class: "help" }, "지금 한 번만 보여요. 적어 두거나 사진을 찍어 두세요.");
    document.getElementById("code").replaceChildren(el("p", { class: "secret" }, code), reminder);
    issue.dataset.replaces = "";
    issue.lastElementChild.textContent = "코드 새로 받기";
  },
);

onPress(
  "logout",
  () => ({
    title: "이 브라우저에서 나갈까요?",
    body: hasCode() ? "기록은 남아 있고, 개인 코드를 넣으면 다시 이어 할 수 있어요." : NO_WAY_BACK,
    action: "나가기",
    danger: !hasCode(),
  }),
  () => api("POST", "/api/me/logout").then(leave),
);

onPress(
  "delete",
  () => ({
    title: "기록을 모두 지울까요?",
    body: `모든 대화와 개인 코드가 사라지고, 되돌릴 수 없어요. ${document.getElementById("kept")?.textContent ?? ""}`,
    action: "모두 지우기",
    danger: true,
  }),
  () => api("DELETE", "/api/me").then(leave),
);

login.addEventListener("submit", async (event) => {
  event.preventDefault();
  const abandons = "abandons" in login.dataset && !hasCode();
  if (abandons && !(await ask({ title: "다른 기록으로 바꿀까요?", body: NO_WAY_BACK, action: "바꾸기" }))) return;
  try {
    await api("POST", "/api/me/login", { code: login.elements.code.value });
    leave();
  } catch (error) {
    login.querySelector(".notice").textContent = error.message;
    login.elements.code.setAttribute("aria-invalid", "true");
    login.elements.code.focus();
  }
});
