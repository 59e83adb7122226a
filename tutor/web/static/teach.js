// Teachers' forms. One with `data-ask` is sent only after that question, with `data-body`, is answered.

import { ask } from "./dom.js";

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.ask) return;
  event.preventDefault();
  const button = form.querySelector("button");
  const question = { title: form.dataset.ask, body: form.dataset.body, action: button.textContent };
  if (await ask({ ...question, danger: button.matches(".danger") })) form.submit();
});

// The Clipboard API needs HTTPS, which a server on a classroom's network lacks.
document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-copy]")) return;
  target.parentElement.querySelector("input").select();
  if (document.execCommand("copy")) target.textContent = "복사했어요";
});

document.querySelector("[data-print]")?.addEventListener("click", () => print());
