// The list of drafts: a file becomes a new one.

import { api } from "../api.js";
import "../times.js";
import { onFile } from "./parts.js";

onFile(document.getElementById("upload"), async (file) => {
  const { id } = await api("POST", "/api/teach/drafts", file);
  location.assign(`/teach/studio/${id}`);
});
