// A closed chain on a rough mat: it moves only while the stick moves it. host/chain/mat.py has the same measures.

export const [WIDTH, HEIGHT] = [1000, 700];
export const STICK = 26;
const [LINKS, LENGTH] = [96, 20];
const RIM = 12;
const STRIDE = 4;
const SWEEPS = 6;
// Less than the host allows, which leaves room for rounding.
const SLACK = 0.2;

const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const within = (value, size) => Math.min(size - RIM, Math.max(RIM, value));

export const onMat = ({ x, y }) => ({ x: within(x, WIDTH), y: within(y, HEIGHT) });
export const jointsOf = (shape) => Array.from({ length: shape.length / 2 }, (_, at) => ({ x: shape[2 * at], y: shape[2 * at + 1] }));
export const shapeOf = (joints) => joints.flatMap(({ x, y }) => [Math.round(x), Math.round(y)]);

export function ring() {
  const radius = LENGTH / 2 / Math.sin(Math.PI / LINKS);
  const angles = Array.from({ length: LINKS }, (_, at) => (2 * Math.PI * at) / LINKS);
  return angles.map((angle) => ({ x: WIDTH / 2 + radius * Math.sin(angle), y: HEIGHT / 2 - radius * Math.cos(angle) }));
}

/** Links of their own length along an outline, which takes as much chain as it needs. */
export function linked(outline) {
  const gaps = outline.map((point, index) => gap(outline.at(index - 1), point));
  const whole = gaps.reduce((sum, each) => sum + each);
  const length = whole / (2 * Math.round(whole / LENGTH / 2));
  const joints = [];
  let ahead = length / 2;
  outline.forEach((point, index) => {
    for (; ahead < gaps[index]; ahead += length) joints.push(at(ahead, outline.at(index - 1), point));
    ahead -= gaps[index];
  });
  return joints;
}

/** The joint that a stick set down here is stuck through, or -1. */
export function jointUnder(joints, stick, reach = STICK * 1.5) {
  const gaps = joints.map((joint) => gap(joint, stick));
  const least = Math.min(...gaps);
  return least < reach ? gaps.indexOf(least) : -1;
}

/** The chain after the stick has gone `from` one place `to` another, dragging the `held` joint or pushing any. */
export function push(joints, from, to, held) {
  const start = held < 0 ? from : joints[held];
  const strides = Math.ceil(gap(start, to) / STRIDE);
  for (let stride = 1; stride <= strides; stride += 1) {
    const part = stride / strides;
    const stick = { x: start.x + (to.x - start.x) * part, y: start.y + (to.y - start.y) * part };
    const lead = held < 0 ? jointUnder(joints, stick, STICK) : held;
    if (lead < 0) continue;
    const moved = follow(joints, lead, held < 0 ? clearOf(joints[lead], stick) : stick);
    // A chain that is jammed stays, and the stick slips over it.
    if (moved.every((joint, at) => Math.abs(gap(joint, moved.at(at - 1)) / LENGTH - 1) <= SLACK)) joints = moved;
  }
  return joints;
}

function at(distance, from, towards) {
  const scale = distance / (gap(from, towards) || 1);
  return onMat({ x: from.x + (towards.x - from.x) * scale, y: from.y + (towards.y - from.y) * scale });
}

const clearOf = (joint, stick) => at(STICK, stick, joint);

// Each link is drawn after the one before it, round the ring one way and then the other (FABRIK).
function follow(joints, lead, place) {
  const moved = [...joints];
  moved[lead] = place;
  for (let sweep = 0; sweep < SWEEPS; sweep += 1) {
    const way = sweep % 2 ? LINKS - 1 : 1;
    for (let last = lead, next = (lead + way) % LINKS; next !== lead; last = next, next = (next + way) % LINKS) {
      moved[next] = at(LENGTH, moved[last], moved[next]);
    }
  }
  return moved;
}
