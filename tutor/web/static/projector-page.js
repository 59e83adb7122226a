// The join screen: counts the students as they arrive, and fills the display.

import { api } from "./api.js";

const count = document.getElementById("size");
const fill = document.getElementById("fill");

setInterval(async () => {
  if (document.hidden) return;
  const now = await api("GET", `/api/teach/classes/${count.dataset.class}/size`).catch(() => null);
  if (now && String(now.size) !== count.textContent) count.textContent = now.size;
}, 3000);

fill.hidden = !document.fullscreenEnabled;
fill.addEventListener("click", () => document.querySelector(".projector").requestFullscreen());
