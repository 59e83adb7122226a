// Images into the text, by button, paste or drop, and the lesson out as one file with them.

import { api } from "../api.js";
import { el, whileBusy } from "../dom.js";
import { PATIENCE, onFile, pressing, sheet } from "./parts.js";

const IMAGE_MEGABYTES = 20;
const PACKAGE_MEGABYTES = 50;

/** A server that refuses a large body may cut the connection before the browser hears why. */
function checkSize(file, megabytes) {
  if (file.size > megabytes * 2 ** 20) throw new Error(`파일이 ${megabytes}MB보다 커요. 크기를 줄여서 다시 올려 주세요.`);
}

/** Makes a new draft of a lesson's text or package, and resolves to its id. */
export async function uploadLesson(file) {
  const isPackage = /\.zip$/i.test(file.name) || (await file.slice(0, 4).text()) === "PK\x03\x04";
  checkSize(file, PACKAGE_MEGABYTES);
  return (await api("POST", isPackage ? "/api/teach/packages" : "/api/teach/drafts", file, PATIENCE)).id;
}

/** `recheck()` is called when an image has arrived, as the text may already name it. */
export function offerFiles(editor, saver, recheck) {
  const [insert, send] = ["insert-image", "export"].map((id) => document.getElementById(id));

  async function addImage(file) {
    checkSize(file, IMAGE_MEGABYTES);
    const path = `${saver.path.replace("/drafts/", "/images/")}?${new URLSearchParams({ name: file.name })}`;
    const upload = await api("POST", path, file, PATIENCE);
    recheck();
    askForAlt(upload, editor, saver);
  }

  onFile(insert, addImage);
  editor.field.addEventListener("paste", (event) => {
    // Words copied from a word processor come with a picture of themselves.
    const [file] = event.clipboardData.files;
    const words = event.clipboardData.getData("text/plain");
    if (!file?.type.startsWith("image/") || (words && words !== file.name)) return;
    event.preventDefault();
    whileBusy(insert, () => addImage(file));
  });
  addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const { files } = event.dataTransfer;
    if (files.length === 0) return;
    event.preventDefault();
    if (document.querySelector("dialog[open]")) return;
    whileBusy(insert, () => {
      if (files.length > 1) throw new Error("그림은 한 번에 하나씩 넣어 주세요.");
      return addImage(files[0]);
    });
  });
  send.addEventListener("click", pressing(() => exportLesson(saver)));
}

function askForAlt({ name, address }, editor, saver) {
  const { fill, close } = sheet("그림 넣기");
  const alt = el("input", { id: "image-alt", type: "text", maxlength: 1000, autocomplete: "off", "aria-describedby": "image-help" });
  const trouble = el("p", { class: "notice bad", role: "alert" });
  const submit = el("button", { class: "button primary", form: "image-form" }, "넣기");

  async function place() {
    const { text, line } = editor;
    const edited = await api("POST", `${saver.path}/images`, { text, line, name, alt: alt.value }, PATIENCE);
    if (text !== editor.text || editor.field.readOnly) throw new Error("그 사이에 글이 바뀌었어요. 다시 눌러 주세요.");
    if (!alt.isConnected) return;
    close();
    document.querySelector('#views [data-view="text"]').click();
    editor.change(edited.text);
  }
  function onsubmit(event) {
    event.preventDefault();
    whileBusy(submit, () => place().catch((error) => (trouble.textContent = error.message)));
  }

  const isNamed = editor.text.toLowerCase().includes(`${name})`);
  const form = el(
    "form",
    { id: "image-form", class: "field", onsubmit },
    el("label", { for: "image-alt" }, "그림 설명"),
    alt,
    el("p", { id: "image-help", class: "help" }, "그림을 볼 수 없는 학생에게 읽어 줄 말이에요. 풀이에 필요한 것은 담고 답은 담지 마세요."),
    el("p", { class: "help" }, "커서가 있는 말이나 질문의 끝에 넣어요. 커서가 다른 곳에 있으면 첫 질문에 넣어요."),
  );
  const named = isNamed && el("p", { class: "notice good" }, `글에서 ‘${name}’ 이름을 적어 둔 곳에는 이제 이 그림이 나와요. 한 번 더 넣을 게 아니라면 닫아도 돼요.`);
  fill([el("img", { class: "uploaded", src: address, alt: `올린 그림 ${name}` }), named, form, trouble], [submit]);
  alt.focus();
}

async function exportLesson(saver) {
  await saver.settle();
  // A refusal is asked for first, since a browser shows none for a download.
  await api("GET", `${saver.path}/package/ready`, undefined, PATIENCE);
  el("a", { href: `${saver.path}/package`, download: true }).click();
}
