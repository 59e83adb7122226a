// Published versions and the texts that were set aside, with what can be done about each.

import { api } from "../api.js";
import { ask, el, goTo, latestWins, uniqueId } from "../dom.js";
import { formatTime } from "../times.js";
import { differs, drawDifference, drawText } from "./differences.js";
import { PATIENCE, action, sheet } from "./parts.js";

const REASONS = { conflict: "두 곳에서 고치다 밀려난 글", upload: "파일을 올리기 전의 초안", restore: "옛 글을 가져오기 전의 초안" };

/** Shows one of `texts`, whole or against another that the teacher picks. */
async function read(saver, shown, texts) {
  await saver.settle();
  const { fill } = sheet(shown.name);
  const others = texts.filter((text) => text !== shown);
  const [id, body] = [uniqueId(), el("div", { class: "stack tight" })];
  const draw = latestWins(async () => {
    const other = others[picker.value];
    const [older, newer] = [shown, other ?? shown].sort((a, b) => a.created - b.created);
    try {
      const { lines } = await api("POST", `${saver.path}/compare`, { older: older.which, newer: newer.which }, PATIENCE);
      if (!other) return body.replaceChildren(drawText(lines));
      const legend = differs(lines) ? `−는 ${older.name}에만, +는 ${newer.name}에만 있는 줄이에요.` : "두 글이 같아요.";
      body.replaceChildren(el("p", { class: "help" }, legend), drawDifference(lines));
    } catch (error) {
      body.replaceChildren(el("p", { class: "notice warn" }, error.message));
    }
  });
  const options = others.map(({ name }, index) => el("option", { value: index }, name));
  const picker = el("select", { id, onchange: draw }, el("option", { value: "" }, "견주지 않고 전체 보기"), options);
  fill([el("div", { class: "field" }, el("label", { for: id }, "견줄 글"), picker), body]);
  await draw();
}

/** `onRestore(which)` puts an earlier text in the editor; `onDraft(draft)` hears a change in what is published. */
export async function drawHistory(draft, saver, { onRestore, onDraft }) {
  const { path } = saver;
  const { publications, copies } = await api("GET", `${path}/history`);
  const live = draft.status === "published" || draft.status === "changed";

  const confirmed = (question, job) => async () => (await ask(question)) && job();
  const rollBack = (number) =>
    confirmed(
      {
        title: `${number}판으로 되돌릴까요?`,
        body: "새로 시작하는 학생은 이 판을 받아요. 풀고 있는 학생과 편집기의 초안은 그대로예요. 초안도 되돌리려면 ‘초안으로 가져오기’를 누르세요.",
        action: "되돌리기",
      },
      async () => onDraft(await api("POST", `${path}/roll-back`, { number })),
    );
  const withdraw = confirmed(
    { title: "게시를 내릴까요?", body: "수업 목록에서 빠져요. 이미 시작한 학생은 끝까지 할 수 있고, 언제든 다시 게시할 수 있어요.", action: "내리기" },
    async () => onDraft(await api("POST", `${path}/withdraw`)),
  );
  const remove = confirmed(
    { title: "이 초안을 지울까요?", body: "보관본까지 모두 지워지고 되살릴 수 없어요.", action: "지우기", danger: true },
    async () => {
      await saver.delete();
      await goTo("/teach/studio");
    },
  );

  const published = publications.map(({ number, created }) => ({ name: `${number}판`, created, which: { number } }));
  const setAside = copies.map(({ id, reason, created }) => ({ name: `보관본(${formatTime(created * 1000)})`, reason, created, which: { kept: id } }));
  const texts = [{ name: "지금 초안", created: Infinity, which: {} }, ...published, ...setAside];

  const entry = (name, text, ...more) =>
    el(
      "li",
      {},
      el("div", {}, el("div", { class: "row" }, name), el("p", { class: "help" }, formatTime(text.created * 1000))),
      el(
        "div",
        { class: "row" },
        action("읽고 견주기", () => read(saver, text, texts)),
        more,
        action("초안으로 가져오기", () => onRestore(text.which)),
        el("a", { class: "button small quiet", href: `/teach/studio/${draft.id}/download?${new URLSearchParams(text.which)}` }, "내려받기"),
      ),
    );
  const versions = published.map((text, index) => {
    const current = live && index === 0;
    const name = [el("b", {}, text.name), current && el("span", { class: "badge good" }, "학생이 받는 판")];
    return entry(name, text, !current && action("이 판으로 되돌리기", rollBack(text.which.number)));
  });
  const kept = setAside.map((text) => entry(el("b", {}, REASONS[text.reason]), text));

  const section = (title, rows, empty) =>
    el("section", { class: "stack tight" }, el("h2", {}, title), rows.length ? el("ul", { class: "rows" }, rows) : el("p", { class: "help" }, empty));
  return [
    section("게시한 판", versions, "아직 게시하지 않았어요."),
    section("보관본", kept, "초안을 다른 글로 바꿀 때마다 바꾸기 전의 글을 여기에 남겨요."),
    el(
      "div",
      { class: "row" },
      live && el("a", { class: "button small", href: `/lessons/${encodeURIComponent(draft.lesson)}` }, "학생 화면에서 열기"),
      live && action("게시 내리기", withdraw, "small danger"),
      draft.status === "draft" && action("초안 지우기", remove, "small danger"),
    ),
  ];
}
