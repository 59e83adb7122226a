// What the subject files offer each explanation step, with a button that writes the offer into the text.

import { el } from "../dom.js";
import { action } from "./parts.js";

const html = (tag, markup) => el(tag, { html: markup });
const quotations = (phrases) => el("p", { class: "muted" }, phrases.map((phrase) => `“${phrase}”`).join(" · "));

function card(title, lines, label, onAccept) {
  const button = action("넣기", onAccept);
  button.setAttribute("aria-label", `${label} 넣기`);
  return el("li", { class: "offer" }, el("div", {}, title, lines), button);
}

function drawIdea(step, idea, onAccept) {
  const drawn = idea.draws_on.map((fact) => html("li", fact));
  const offers = idea.offers.map(({ fact_html, phrases }) =>
    card(html("b", fact_html), quotations(phrases), phrases[0], () => onAccept("phrases", { step, idea: idea.id, phrases })),
  );
  return [
    el("h3", {}, el("span", { class: "badge" }, "생각"), " ", html("span", idea.label_html)),
    el("p", { class: "help" }, `적어 둔 말 ${idea.phrases}가지. `, drawn.length ? "아래 사실을 뜻하는 말도 알아들어요." : "이어진 사실은 없어요."),
    drawn.length > 0 && el("ul", { class: "drawn" }, drawn),
    offers.length > 0 && el("p", { class: "help" }, "다음 말도 이 생각을 말한 것으로 칠까요? 낱말만 비슷한 것도 섞여 있으니, 이 질문의 답이 될 때만 넣으세요."),
    offers.length > 0 && el("ul", {}, offers),
  ];
}

function drawMistakes(step, mistakes, onAccept) {
  const cards = mistakes.map(({ title_html, say_html, ...mistake }) =>
    card(html("b", title_html), [quotations(mistake.means), el("p", {}, "되물을 말: ", html("span", say_html))], mistake.title, () =>
      onAccept("mistakes", { step, ...mistake }),
    ),
  );
  if (!cards.length) return [];
  return [
    el("h3", {}, el("span", { class: "badge warn" }, "오개념"), " 이 주제에서 흔한 틀린 설명"),
    el("p", { class: "help" }, "넣으면 이렇게 말한 학생에게 되묻고, 선생님 화면에 그 이름이 나와요."),
    el("ul", {}, cards),
  ];
}

/** `steps` is null while the text has errors. `onAccept(kind, offer)` has one written into the text. */
export function drawOffers(steps, onAccept) {
  if (!steps) return [el("p", { class: "help" }, "오류를 고치면 제안을 보여 줘요.")];
  if (!steps.length) return [el("p", { class: "help" }, "말로 설명하는 질문(ideas)을 넣으면, 과목 파일에서 더할 말과 오개념을 찾아 줘요.")];
  return [
    el("p", { class: "help" }, "학생이 할 법한 짧은 말을 생각마다 여덟 가지쯤 적어 두면 설명을 훨씬 잘 알아들어요."),
    ...steps.map(({ id, ask_html, ideas, mistakes }) =>
      el("section", { class: "offers" }, html("h2", ask_html), ideas.flatMap((idea) => drawIdea(id, idea, onAccept)), drawMistakes(id, mistakes, onAccept)),
    ),
  ];
}
