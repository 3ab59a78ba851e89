// Taps on their way. Each is kept until the host has answered it, and sent again on a new connection.

export function createOutbox(send) {
  const waiting = new Map();
  addEventListener("reconnected", () => waiting.forEach(({ message }) => send(message)));

  /** Resolves to `{taken, note}`. */
  function post(step, action, text) {
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const message = { type: "tap", step, action, text, id };
    send(message);
    return new Promise((resolve) => waiting.set(id, { message, resolve }));
  }

  function answer({ type, id, note }) {
    waiting.get(id)?.resolve({ taken: type === "taken", note });
    waiting.delete(id);
  }

  return { post, answer };
}
