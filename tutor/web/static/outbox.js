// What a student has typed or sent but the server has not acknowledged. It outlives a reload of the tab.

const FIRST_WAIT = 500;
const LONGEST_WAIT = 10_000;

/** One value in the tab's own storage. A browser that forbids storage only loses it at a reload. */
export class Kept {
  constructor(key) {
    this.key = key;
  }

  get() {
    try {
      return JSON.parse(sessionStorage.getItem(this.key));
    } catch {
      return null;
    }
  }

  set(value) {
    try {
      if (value) sessionStorage.setItem(this.key, JSON.stringify(value));
      else sessionStorage.removeItem(this.key);
    } catch {
      // See the class comment.
    }
  }
}

/** `crypto.randomUUID` needs HTTPS, which a classroom's own network may not have. */
export const requestId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/**
 * Repeats a call for as long as it fails in a way that may pass.
 * Before each wait it calls `onWait(error, tryNow)`; coming back online also ends the wait.
 */
export async function persist(call, onWait) {
  for (let wait = FIRST_WAIT; ; wait = Math.min(2 * wait, LONGEST_WAIT)) {
    try {
      return await call();
    } catch (error) {
      if (!error.retry) throw error;
      let wake;
      await new Promise((resolve) => {
        wake = resolve;
        addEventListener("online", wake);
        setTimeout(wake, wait * (0.5 + Math.random()));
        onWait(error, wake);
      });
      removeEventListener("online", wake);
    }
  }
}
