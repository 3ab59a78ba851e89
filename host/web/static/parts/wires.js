// The two ways to the host. Each gives `send(text)`, which is false until it is open, and `close()`.

// Within the host's limits on requests and on silence.
const POST_GAP = 40;
const MOST_IN_A_POST = 50;
const SIGN_OF_LIFE = 4_000;

export function openSocket(opened, hear, lose) {
  let socket;
  try {
    socket = new WebSocket(`ws://${location.host}${location.pathname}socket`);
  } catch {
    const failing = setTimeout(lose);
    return { send: () => false, close: () => clearTimeout(failing) };
  }
  socket.onopen = opened;
  socket.onmessage = (event) => hear(event.data);
  socket.onclose = lose;
  return {
    send: (text) => socket.readyState === WebSocket.OPEN && (socket.send(text), true),
    close() {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}

export function openStream(opened, hear, lose) {
  const events = new EventSource("events");
  const beat = setInterval(post, SIGN_OF_LIFE);
  const waiting = [];
  let key, posting;

  // One at a time, so that they arrive in order.
  async function post() {
    if (!key || posting) return;
    posting = true;
    const body = waiting.splice(0, MOST_IN_A_POST).join("\n");
    // Under the page's own policy, some browsers would send no Origin.
    const answer = await fetch(`events/${key}`, { method: "POST", body, referrerPolicy: "same-origin" }).catch(() => null);
    if (key && !answer?.ok) return lose();
    setTimeout(() => {
      posting = false;
      if (waiting.length) post();
    }, POST_GAP);
  }

  events.onerror = lose;
  events.onmessage = (event) => {
    if (key) return hear(event.data);
    key = event.data;
    opened();
  };
  return {
    send: (text) => Boolean(key) && (waiting.push(text), post(), true),
    close() {
      key = null;
      clearInterval(beat);
      events.close();
    },
  };
}
