// Calls to the JSON API, authenticated by the browser's cookie.

const TIMEOUT = 15_000;
const OFFLINE = "서버에 연결하지 못했어요.";

/** `message` is Korean and fit to show. `retry` says that the same call may work later; `status` is 0 offline. */
class ApiError extends Error {
  constructor(message, status, retry) {
    super(message);
    Object.assign(this, { status, retry });
  }
}

/** A `body` that is a file goes as it is. `timeout` is in milliseconds. */
export async function api(method, path, body, timeout = TIMEOUT) {
  const file = body instanceof Blob;
  let response, text;
  try {
    response = await fetch(path, {
      method,
      headers: { "Content-Type": file ? "application/octet-stream" : "application/json", "X-Requested-With": "mundap" },
      body: file ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(timeout),
    });
    text = await response.text();
  } catch {
    throw new ApiError(OFFLINE, 0, true);
  }
  if (response.status === 204) return null;
  // Anything but JSON comes from a proxy or a Wi-Fi login page, not from the tutor.
  if (!response.headers.get("Content-Type")?.includes("json")) throw new ApiError(OFFLINE, response.status, true);
  const data = JSON.parse(text);
  if (!response.ok) throw new ApiError(data.detail, response.status, Boolean(data.retry));
  return data;
}

/** Everything that a `Chat` or a `MessageList` asks of a stored conversation. */
export function conversationApi(id) {
  const base = `/api/conversations/${id}`;
  return {
    id,
    load: () => api("GET", base),
    send: (turn) => api("POST", `${base}/turns`, turn),
    preview: (text) => api("POST", `${base}/preview`, { text }),
    figure: (name, values) => api("GET", `${base}/figures/${encodeURIComponent(name)}?${new URLSearchParams(values)}`),
    dispute: (turn) => api("POST", `${base}/turns/${turn}/dispute`, {}),
  };
}
