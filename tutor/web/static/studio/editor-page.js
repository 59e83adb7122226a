// The editor's page: joins the text to its autosave, its check, its preview and the other panels.

import { api } from "../api.js";
import { el, goTo, latestWins, pageData, whileBusy } from "../dom.js";
import { resolveConflict, reviewAndPublish } from "./dialogs.js";
import { Editor } from "./editor.js";
import { offerFiles } from "./files.js";
import { drawHistory } from "./history.js";
import { drawMap } from "./map.js";
import { drawOffers } from "./offers.js";
import { PATIENCE, action, faultItems, onFile, pressing } from "./parts.js";
import { addStep } from "./patterns.js";
import { Preview } from "./preview.js";
import { Saver } from "./saver.js";

const CHECK_DELAY = 400;
const RECHECK_DELAY = 5000;
const SAVE_STATES = { saved: "저장됨", saving: "저장 중…" };
const KEPT = "쓴 글은 이 브라우저에 남아 있어요.";

const part = (id) => document.getElementById(id);
const wide = matchMedia("(min-width: 60rem)");
let draft = pageData("draft");
let checkTimer;
let saveState;

const editor = new Editor(part("code"), Object.fromEntries(pageData("key-table")), (text) => {
  saver.edit(text);
  part("recovered").textContent = "";
  checkIn(CHECK_DELAY);
});
const saver = new Saver(draft, { onState: showSaveState, onDraft: showDraft });
const preview = new Preview(part("preview"), saver.path, goToLine);

/** On a wide screen the text is always in view, beside one other panel. */
function show(view) {
  if (view === "text" && wide.matches) return;
  part("desk").dataset.view = view;
  for (const tab of part("views").children) tab.setAttribute("aria-pressed", tab.dataset.view === view);
  if (view === "history") showHistory();
  if (view === "offers") showOffers();
}

function goToLine(line, column) {
  show("text");
  editor.goTo(line, column);
}

function showDraft(update) {
  draft = update;
  part("title").innerHTML = draft.title_html;
  document.title = `${draft.title} · 문답`;
  Object.assign(part("status"), { textContent: draft.label, className: `badge ${draft.tone}` });
  if (draft.text !== undefined) {
    editor.text = draft.text;
    checkIn(0);
  }
  if (part("desk").dataset.view === "history") showHistory();
}

function showSaveState(state, message) {
  part("saved").textContent = SAVE_STATES[state] ?? "저장 안 됨";
  if (state === saveState || state === "saving") return;
  saveState = state;
  const login = el("a", { class: "button small", href: "/teach/login?next=/teach/studio", target: "_blank" }, "새 창에서 로그인");
  const notices = {
    saved: [],
    waiting: [`${message} ${KEPT} 연결되면 이어서 저장해요.`],
    "signed-out": [`로그인이 풀렸어요. ${KEPT} 다시 로그인하면 이어서 저장해요.`, login],
    conflict: [`다른 곳에서 이 초안을 먼저 고쳐서 저장을 멈췄어요. ${KEPT}`, action("차이 보고 고르기", () => resolveConflict(saver))],
    deleted: [`다른 창에서 이 초안을 지웠어요. ${KEPT}`, action("새 초안으로 저장", async () => goTo(await saver.saveAsNew(), { replace: true }))],
    refused: [`${message} ${KEPT}`],
  };
  part("trouble").replaceChildren(...notices[state]);
}

function showFaults(diagnostics) {
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  const counts = [errors && `오류 ${errors}개`, diagnostics.length > errors && `주의 ${diagnostics.length - errors}개`];
  showVerdict(counts.filter(Boolean).join(" · ") || "오류 없음", errors ? "bad" : diagnostics.length ? "warn" : "good");
  const checked = editor.text;
  // The lines that mend a fault were made from the text that was checked, and fit no other.
  const mend = ({ line, mended }) => editor.text === checked && !editor.field.readOnly && editor.overwrite(line, mended);
  part("faults").replaceChildren(...faultItems(diagnostics, goToLine, mend));
  editor.mark(diagnostics);
}

function showVerdict(text, tone) {
  if (part("checked").textContent !== text) part("checked").textContent = text;
  part("checked").dataset.tone = tone;
}

function checkIn(delay) {
  clearTimeout(checkTimer);
  checkTimer = setTimeout(check, delay);
}

const check = latestWins(async () => {
  const { text } = editor;
  try {
    const { diagnostics, map } = await api("POST", `${saver.path}/check`, { text }, PATIENCE);
    if (text !== editor.text) return;
    showFaults(diagnostics);
    if (map) part("map").replaceChildren(...drawMap(map, { onLine: goToLine, onPlay: playFrom }));
    preview.update(text, map);
    if (part("desk").dataset.view === "offers") showOffers();
  } catch (error) {
    showVerdict(`검사하지 못했어요. ${error.message}`, "warn");
    if (error.retry || error.status === 401) checkIn(RECHECK_DELAY);
  }
});

function playFrom(step) {
  show("preview");
  preview.starts.focus();
  preview.restart({ at: step });
}

const showOffers = latestWins(async () => {
  const parts = await api("POST", `${saver.path}/offers`, { text: editor.text }, PATIENCE).then(
    ({ steps }) => drawOffers(steps, acceptOffer),
    (error) => [el("p", { class: "notice warn" }, error.message)],
  );
  if (part("offers").contains(document.activeElement)) part("offers").focus();
  part("offers").replaceChildren(...parts);
});

/** Types the offer into the text, so that it can be undone. What was typed meanwhile is never overwritten. */
async function acceptOffer(kind, offer) {
  const { text } = editor;
  const edited = await api("POST", `${saver.path}/offers/${kind}`, { ...offer, text }, PATIENCE);
  if (text !== editor.text || editor.field.readOnly) throw new Error("그 사이에 글이 바뀌었어요. 다시 눌러 주세요.");
  retype(edited.text);
}

function retype(text) {
  show("text");
  editor.change(text);
}

const showHistory = latestWins(async () => {
  const onRestore = (which) => replaceText(() => api("POST", `${saver.path}/restore`, { ...which, revision: saver.revision }));
  const failed = (error) => [el("p", { class: "notice warn" }, error.message)];
  const parts = await drawHistory(draft, saver, { onRestore, onDraft: showDraft }).catch(failed);
  if (part("history").contains(document.activeElement)) part("history").focus();
  part("history").replaceChildren(...parts);
});

/** Has the server put another text in the draft. Nothing can be typed meanwhile, as it would be lost. */
async function replaceText(request) {
  editor.field.readOnly = true;
  try {
    await saver.settle();
    saver.adopt(await request());
  } finally {
    editor.field.readOnly = false;
  }
}

/** From the editor and not the server, so that it works when saving does not. */
function download() {
  const href = URL.createObjectURL(new Blob([editor.text], { type: "application/yaml" }));
  el("a", { href, download: `${draft.lesson ?? draft.title}.yaml` }).click();
  URL.revokeObjectURL(href);
}

for (const tab of part("views").children) tab.addEventListener("click", () => show(tab.dataset.view));
wide.addEventListener("change", () => part("desk").dataset.view === "text" && show("preview"));
part("download").addEventListener("click", download);
offerFiles(editor, saver, () => checkIn(0));
part("publish").addEventListener(
  "click",
  pressing(() => reviewAndPublish(saver, { onFaults: showFaults, onLine: goToLine, onDraft: showDraft, onText: retype })),
);
onFile(part("upload"), (file) => replaceText(() => api("POST", `${saver.path}/upload?revision=${saver.revision}`, file)));
for (const button of part("patterns").querySelectorAll("button")) {
  button.addEventListener("click", () => {
    part("patterns").open = false;
    whileBusy(button, () => addStep(editor, button.value));
  });
}
addEventListener("pointerdown", ({ target }) => (part("patterns").open &&= part("patterns").contains(target)));
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && part("patterns").open) {
    part("patterns").open = false;
    part("patterns").firstElementChild.focus();
  }
  if (event.code !== "KeyS" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  saver.catchUp();
});

show(wide.matches ? "preview" : "text");
if (saver.open(draft)) part("recovered").textContent = "저장되지 않았던 글을 되살렸어요.";
editor.field.readOnly = false;
part("publish").disabled = false;
