// A phone: first the choice of a name, then that player's seat.

import { createChain } from "../parts/chain.js";
import { connect } from "../parts/socket.js";
import { gameTitle } from "../parts/labels.js";
import { createOutbox } from "./outbox.js";
import { createPicker } from "./picker.js";
import { createSeat } from "./seat.js";

// The path holds this evening's token, so a seat from another evening is never offered.
const KEY = `seat ${location.pathname}`;
let token = stored(() => localStorage.getItem(KEY)) ?? "";

// A browser may forbid storage. The seat then lasts as long as the page.
function stored(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

connect(
  (send) => {
    const outbox = createOutbox(send);
    const chain = createChain(send);
    addEventListener("reconnected", () => chain.lay([]));
    let page, name, leaving;

    function sendOwn(message) {
      leaving = message.type === "leave";
      return send(message);
    }

    return (message) => {
      if (message.type === "pushed") return chain.lay(message.shape);
      if (!message.frame) return outbox.answer(message);
      const { seat, frame, chairs } = message;
      const lost = token && !seat;
      if ((seat?.token ?? "") !== token) {
        const old = token;
        token = seat?.token ?? "";
        stored(() => (seat || localStorage.getItem(KEY) === old) && localStorage.setItem(KEY, token));
      }
      const moved = page && page.token !== seat?.token;
      if (!page || moved) {
        page?.element.remove();
        page = { ...(seat ? createSeat : createPicker)(sendOwn, outbox, chain), token: seat?.token };
        document.body.append(page.element);
        if (lost && !leaving) page.explain(name && !chairs.some((chair) => chair.name === name) ? "phone.out" : "phone.freed");
      }
      name = seat?.name;
      document.title = gameTitle(frame.view);
      page.update(message);
      if (moved) page.heading.focus();
      document.body.dataset.step = frame.step;
    };
  },
  // Another tab of this browser may have sat down since.
  () => ({ type: "hello", token: stored(() => localStorage.getItem(KEY)) || token }),
);
