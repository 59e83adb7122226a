// The list of drafts: a file becomes a new one, and so can a text whose draft was deleted.

import { ask, el, goTo } from "../dom.js";
import { formatTime } from "../times.js";
import { uploadLesson } from "./files.js";
import { action, onFile } from "./parts.js";
import { forget, saveAsNew, unsavedTexts } from "./unsaved.js";

onFile(document.getElementById("upload"), async (file) => {
  const id = await uploadLesson(file);
  await goTo(`/teach/studio/${id}`);
});

function showOrphans() {
  const section = document.getElementById("orphans");
  const listed = [...document.querySelectorAll("[data-draft]")].map(({ dataset }) => dataset.draft);
  const orphans = unsavedTexts().filter(({ owner, draft }) => owner === section.dataset.owner && !listed.includes(draft));
  const discard = async (orphan) => {
    if (await ask({ title: "이 글을 버릴까요?", body: "되살릴 수 없어요.", action: "버리기", danger: true })) forget(orphan);
    showOrphans();
  };
  const rows = orphans.map((orphan) =>
    el(
      "li",
      {},
      el("div", { class: "draft-name" }, el("b", {}, orphan.title), el("p", { class: "help" }, formatTime(orphan.time))),
      el(
        "div",
        { class: "row" },
        action("새 초안으로 저장", async () => goTo(await saveAsNew(orphan))),
        action("버리기", () => discard(orphan), "small quiet"),
      ),
    ),
  );
  section.hidden = rows.length === 0;
  section.querySelector("ul").replaceChildren(...rows);
}

showOrphans();
