// A phone: first the choice of a name, then that player's seat.

import { connect } from "../parts/socket.js";
import { gameTitle } from "../parts/labels.js";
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
    let page;
    return (message) => {
      if (message.type === "refused") return page?.refused?.(message.tap);
      const { seat, frame } = message;
      if (seat && seat.token !== token) {
        token = seat.token;
        stored(() => localStorage.setItem(KEY, token));
      }
      if (!page || page.token !== seat?.token) {
        page?.element.remove();
        page = { ...(seat ? createSeat(send) : createPicker(send)), token: seat?.token };
        document.body.append(page.element);
      }
      document.title = gameTitle(frame.view);
      page.update(message);
      document.body.dataset.step = frame.step;
    };
  },
  // Another tab of this browser may have sat down since.
  () => ({ type: "hello", token: stored(() => localStorage.getItem(KEY)) ?? token }),
);
