// The records page: the personal code, leaving this browser, and deleting everything.

import { api } from "./api.js";
import { ask, choose, goTo, whileBusy } from "./dom.js";
import "./times.js";

const issue = document.getElementById("issue");
const login = document.getElementById("login");
const hasCode = () => "replaces" in issue.dataset;
const NO_WAY_BACK = "이 브라우저에 있는 기록은 개인 코드가 없으면 다시 찾을 수 없어요. 필요하면 먼저 코드를 받아 두세요.";

/** Goes home as someone else, leaving no draft of the last student's behind. */
function leave() {
  sessionStorage.clear();
  return goTo("/");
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
  () => hasCode() && { title: "코드를 새로 받을까요?", body: "전에 받은 코드는 더 쓸 수 없고, 다른 기기에서는 로그아웃돼요.", action: "새로 받기" },
  async () => {
    const { code, ticket } = await api("POST", "/api/me/code");
    history.replaceState(null, "", `?${new URLSearchParams({ ticket })}#carry-on`);
    const shown = document.getElementById("code");
    shown.hidden = false;
    shown.querySelector(".secret").textContent = code;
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

/** The server answers 409 with a question when this browser holds other work that could be merged. */
async function enterCode(work) {
  try {
    await api("POST", "/api/me/login", { code: login.elements.code.value, work });
    await leave();
  } catch (error) {
    if (error.status === 409 && work === "ask") {
      const options = { leave: "내 것이 아니에요, 두고 바꾸기", bring: "내 것이에요, 합치기" };
      const chosen = await choose({ title: "이 브라우저의 공부도 내 것인가요?", body: error.message, options });
      return chosen && enterCode(chosen);
    }
    login.querySelector(".notice").textContent = error.message;
    login.elements.code.setAttribute("aria-invalid", "true");
    login.elements.code.focus();
  }
}

login.addEventListener("submit", (event) => {
  event.preventDefault();
  whileBusy(login.querySelector("button"), () => enterCode("ask"));
});

// A slip's QR code carries the personal code after "#code=", which must not stay in the address or the history.
function takeScannedCode() {
  const scanned = new URLSearchParams(location.hash.slice(1)).get("code");
  if (!scanned) return;
  history.replaceState(null, "", location.pathname);
  login.elements.code.value = scanned;
  login.querySelector("button").focus();
  login.scrollIntoView();
}

addEventListener("hashchange", takeScannedCode);
takeScannedCode();
