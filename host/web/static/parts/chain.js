// The mat with the chain, which its shaper moves by finger, mouse or keyboard while every other page watches.

import { h, prefersStillness } from "./dom.js";
import { svg } from "./icons.js";
import { t } from "./labels.js";
import { HEIGHT, STICK, WIDTH, between, holds, jointsOf, linked, onMat, ring, shapeOf, stroke } from "./physics.js";

// In milliseconds. The first keeps a fast display within the host's limit.
const SEND_EVERY = 15;
const GLIDE = 600;
const KEY_STRIDE = 14;
const PEG = 18;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** A finished shape, for the recap. */
export function thumbnail(shape) {
  const picture = svg("svg", { class: "shape", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" });
  picture.append(svg("polygon", { points: shape.join(" ") }));
  return picture;
}

export function createChain(send) {
  const canvas = h("canvas", { width: WIDTH, height: HEIGHT, "aria-label": t("chain.name") });
  const back = h("button.button.quiet", { type: "button", onclick: takeBack }, t("chain.back"));
  const again = h("button.button.quiet", { type: "button", onclick: startOver }, t("chain.again"));
  const tools = h("div.chain-tools", h("p.by-hand", t("chain.by_hand")), h("p.by-key", t("chain.by_key")), back, again);
  const element = h("div.chain", canvas, tools);
  const pen = canvas.getContext("2d");
  let joints = ring();
  let stick = { x: WIDTH / 2, y: HEIGHT / 2 };
  // `down` is the stroke under way, and `earlier` the chain before each stroke of this round.
  let [mine, down, finger, earlier] = [false, null, null, []];
  let glide, painting, sending, crept, round;
  let due = 0;

  function paint() {
    painting ??= requestAnimationFrame(() => {
      painting = null;
      const part = glide ? Math.min(1, (performance.now() - glide.since) / GLIDE) : 1;
      if (glide) joints = glide.from.map((from, at) => between(from, glide.to[at], part));
      if (part < 1) paint();
      else glide = null;
      drawChain(pen, crept ? linked(joints) : joints);
      if (mine && (down || canvas.matches(":focus-visible"))) drawStick(pen, stick, down?.holding ?? holds(joints, stick), down);
      back.setAttribute("aria-disabled", String(!earlier.length));
      element.dispatchEvent(new CustomEvent("painted", { bubbles: true, detail: shapeOf(joints) }));
    });
  }

  function move(moved) {
    const changed = moved !== joints;
    joints = moved;
    if (changed) tell();
    paint();
  }

  // At once if it may, since a browser holds timers back while a finger moves. An early move borrows from the next.
  function tell() {
    clearTimeout(sending);
    const now = performance.now();
    if (now < due) return void (sending = setTimeout(tell, due - now));
    due = Math.max(now, due + SEND_EVERY);
    if (mine) send({ type: "push", shape: shapeOf(joints) });
  }

  function setDown(wanted) {
    if (down && down.before !== joints) earlier.push(down.before);
    down = wanted ? { before: joints, holding: holds(joints, stick), to: stroke(joints, stick) } : null;
    if (!down) finger = null;
    paint();
  }

  function go(place) {
    stick = place;
    move(down ? down.to(stick) : joints);
  }

  function takeBack() {
    setDown(false);
    move(earlier.pop() ?? joints);
  }

  function startOver() {
    setDown(false);
    if (String(shapeOf(joints)) !== String(shapeOf(ring()))) earlier.push(joints);
    move(ring());
  }

  function placeOf({ clientX, clientY }) {
    const box = canvas.getBoundingClientRect();
    const scale = Math.min(box.width / WIDTH, box.height / HEIGHT);
    return { x: WIDTH / 2 + (clientX - box.x - box.width / 2) / scale, y: HEIGHT / 2 + (clientY - box.y - box.height / 2) / scale };
  }

  canvas.onpointerdown = (event) => {
    if (!mine || finger !== null) return;
    canvas.setPointerCapture((finger = event.pointerId));
    stick = placeOf(event);
    setDown(true);
  };
  canvas.onpointermove = (event) => event.pointerId === finger && go(placeOf(event));
  canvas.onpointerup = canvas.onpointercancel = (event) => event.pointerId === finger && setDown(false);
  canvas.onfocus = canvas.onblur = paint;
  canvas.onkeydown = (event) => {
    const way = ARROWS[event.key];
    if (!mine || !(way || event.key === " ")) return;
    event.preventDefault();
    if (way) go(onMat({ x: stick.x + way[0] * KEY_STRIDE, y: stick.y + way[1] * KEY_STRIDE }));
    else if (!event.repeat) setDown(!down);
  };

  /** The chain as the host has it. Without a shape it lies in a ring. */
  function lay(shape) {
    setDown(false);
    if (!shape.length) crept = "";
    [joints, glide] = [shape.length ? jointsOf(shape) : ring(), null];
    paint();
  }

  /** `shaper` is whether this page is the shaper's. The chain of a computer creeps, and comes only a few times a second. */
  function update(shaper, { view, chain: creeping }) {
    const movable = shaper && view.phase === "shaping" && !creeping.length;
    if (mine !== movable) setDown(false);
    if (round !== view.round || view.phase === "secret") earlier = [];
    round = view.round;
    paint();
    mine = movable;
    element.classList.toggle("movable", mine);
    canvas.tabIndex = mine ? 0 : -1;
    canvas.setAttribute("role", mine ? "application" : "img");
    if (String(creeping) === (crept ?? "")) return;
    crept = String(creeping);
    if (prefersStillness() || creeping.length !== 2 * joints.length) return lay(creeping);
    glide = { from: joints, to: jointsOf(creeping), since: performance.now() };
  }

  paint();
  return { element, lay, update };
}

function drawChain(pen, joints) {
  pen.clearRect(0, 0, WIDTH, HEIGHT);
  pen.lineCap = "round";
  // Every other link is seen on its edge.
  for (const [odd, width, colour] of [[0, 19, "#ffc93c"], [0, 8, "#2c2f66"], [1, 7, "#fff3cd"]]) {
    pen.beginPath();
    for (let at = odd; at < joints.length; at += 2) {
      pen.moveTo(joints.at(at - 1).x, joints.at(at - 1).y);
      pen.lineTo(joints[at].x, joints[at].y);
    }
    Object.assign(pen, { lineWidth: width, strokeStyle: colour }).stroke();
  }
}

// Its tip goes through a link, and its broad end pushes.
function drawStick(pen, { x, y }, holding, down) {
  pen.beginPath();
  pen.arc(x, y, holding ? PEG : STICK - 12, 0, 2 * Math.PI);
  Object.assign(pen, { lineWidth: 5, strokeStyle: "#fff", fillStyle: "#d9a15f" }).stroke();
  if (down) pen.fill();
}
