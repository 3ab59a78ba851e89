// A closed chain on cloth. The stick moves the line in which it lies, and only near itself. The links then slide along
// that line, the nearest first, so slack comes and goes without changing a shape. host/chain/mat.py has the same measures.

export const [WIDTH, HEIGHT] = [1000, 700];
export const STICK = 54;
const [LINKS, LENGTH] = [96, 20];
// Links slide into one another. The host allows a little more, which leaves room for rounding.
const [BUNCHED, TAUT] = [13, 24.5];
const RIM = 12;
const STRIDE = 6;
// The most of the line that a stroke moves on either side of the stick.
const REACH = 300;
// A bend of more than this, over four links, is a corner. Corners grip the cloth.
const CORNER = 0.75;
const MOST_TIGHTENINGS = 200;

const gap = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
const clamp = (value, least, most) => Math.min(most, Math.max(least, value));
const lengthOf = (line) => distances(line).at(-1);

export const between = (a, b, part) => ({ x: a.x + (b.x - a.x) * part, y: a.y + (b.y - a.y) * part });
export const onMat = ({ x, y }) => ({ x: clamp(x, RIM, WIDTH - RIM), y: clamp(y, RIM, HEIGHT - RIM) });
export const jointsOf = (shape) => Array.from({ length: shape.length / 2 }, (_, at) => ({ x: shape[2 * at], y: shape[2 * at + 1] }));
export const shapeOf = (joints) => joints.flatMap(({ x, y }) => [Math.round(x), Math.round(y)]);

export function ring() {
  const radius = LENGTH / 2 / Math.sin(Math.PI / LINKS);
  const angles = Array.from({ length: LINKS }, (_, at) => (2 * Math.PI * at) / LINKS);
  return angles.map((angle) => ({ x: WIDTH / 2 + radius * Math.sin(angle), y: HEIGHT / 2 - radius * Math.cos(angle) }));
}

/** Links of their usual length along an outline, which takes as much chain as it needs. */
export function linked(outline) {
  const along = distances(outline);
  const count = 2 * Math.round(along.at(-1) / LENGTH / 2);
  return Array.from({ length: count }, (_, at) => pointAt(outline, along, (along.at(-1) * at) / count));
}

/** Whether a stick that is set down here takes hold of the chain. Elsewhere it pushes. */
export const holds = (joints, stick) => gap(joints[nearest(joints, stick)], stick) < STICK;

/** Sets the stick down. The function that this returns moves it on, and gives the joints as they then lie. */
export function stroke(joints, start) {
  const move = holds(joints, start) ? dragged : pushed;
  const bends = joints.map((joint, at) => bend(joints.at(at - 2), joint, joints[(at + 2) % LINKS]));
  const corner = (at) => bends[at] >= Math.max(CORNER, bends.at(at - 1), bends[(at + 1) % LINKS]);
  const first = joints.map((joint, number) => ({ ...joint, number, corner: corner(number) }));
  let [line, stick, lead] = [first, start, -1];
  return (to) => {
    const [from, strides] = [stick, Math.ceil(gap(stick, to) / STRIDE)];
    for (let stride = 1; stride <= strides; stride += 1) {
      stick = between(from, to, stride / strides);
      const moved = move({ first, start, line, stick });
      // With no slack left, or no room for more, the chain stays and the stick slips.
      if (moved && fits(moved.line)) ({ line, lead } = moved);
    }
    return lead < 0 ? joints : laid(line, lead);
  };
}

// The further a link is pulled, the more of its neighbours come along. Going back undoes it.
function dragged({ first, start, stick }) {
  const lead = nearest(first, start);
  const pulled = (point, part) => onMat({ x: point.x + (stick.x - start.x) * part, y: point.y + (stick.y - start.y) * part });
  const tip = pulled(first[lead], 1);
  const line = first.map((point) => ({ ...point }));
  Object.assign(line[lead], tip);
  for (const side of sides(first, lead, Math.min(REACH, 1.5 * LENGTH + 1.3 * gap(start, stick)), tip)) {
    const end = first[side.at(-1).at];
    // A side that is shoved together is laid straight, or it would curl up.
    const straight = clamp(2.5 * (1 - gap(end, tip) / gap(end, first[lead])), 0, 1) || 0;
    for (const { at, near } of side) Object.assign(line[at], between(pulled(first[at], near ** 1.4), between(end, tip, near), straight));
  }
  const weights = nearness(first, lead, REACH).map((near, at) => (at === lead ? 0 : near));
  for (let times = 0; times < MOST_TIGHTENINGS && lengthOf(line) > LINKS * TAUT; times += 1) tighten(line, weights);
  return { line, lead };
}

// The chain is drawn straight on both sides of the stick, so it gives way broadly and throws no loops.
function pushed({ first, line: before, stick }) {
  const depth = STICK - gap(before[nearest(before, stick)], stick);
  if (depth <= 0) return null;
  // A long stretch gets a point in its middle, or the stick would slip through.
  const line = before.flatMap((point, at) => [...(gap(before.at(at - 1), point) > 1.5 * TAUT ? [between(before.at(at - 1), point, 0.5)] : []), { ...point }]);
  const lead = nearest(line, stick);
  const dent = gap(line[lead], first[nearest(first, line[lead])]);
  const weights = nearness(line, lead, Math.min(REACH, 2 * STICK + 1.5 * dent)).map((near) => near * Math.min(1, depth / STRIDE));
  for (let times = 0; times < 4 + dent / 7 || (times < MOST_TIGHTENINGS && lengthOf(line) > LINKS * TAUT); times += 1) {
    tighten(line, weights);
    for (const point of line) {
      if (gap(point, stick) < STICK) Object.assign(point, onMat(between(stick, point, STICK / (gap(point, stick) || 1))));
    }
  }
  return { line, lead };
}

function fits(line) {
  const link = lengthOf(line) / LINKS;
  return link >= BUNCHED && link <= TAUT + 0.05;
}

/** Moves each point towards the middle of its neighbours, all the way at weight 2. */
function tighten(line, weights) {
  const places = line.map((point, at) => weights[at] && between(point, between(line.at(at - 1), line[(at + 1) % line.length], 0.5), weights[at] / 2));
  places.forEach((place, at) => place && Object.assign(line[at], place));
}

/** The joints on a line. Each keeps its own place there, unless the link towards `lead` would be too long or too short. */
function laid(line, lead) {
  const turned = [...line.slice(lead), ...line.slice(0, lead)];
  const along = distances(turned);
  const own = turned.flatMap(({ number }, at) => (number === undefined ? [] : [{ number, place: along[at] }]));
  const places = [...own.map(({ place }) => place), own[0].place + along.at(-1)];
  const taut = Math.max(TAUT, along.at(-1) / LINKS);
  for (let at = 1; at < LINKS; at += 1) places[at] = clamp(places[at], places[at - 1] + BUNCHED, places[at - 1] + taut);
  for (let at = LINKS - 1; at > 0; at -= 1) places[at] = clamp(places[at], places[at + 1] - taut, places[at + 1] - BUNCHED);
  const joints = [];
  own.forEach(({ number }, at) => (joints[number] = pointAt(turned, along, places[at] % along.at(-1))));
  return joints;
}

function nearest(line, place) {
  const gaps = line.map((point) => gap(point, place));
  return gaps.indexOf(Math.min(...gaps));
}

/**
 * The points that come along on either side of `lead`, each with how `near` it is, from 1 to 0. A side ends at `reach` or at
 * a corner, but not while the stick, at `tip`, is on it or coming along it.
 */
function sides(line, lead, reach, tip) {
  return [1, line.length - 1].map((step) => {
    const side = [];
    for (let [at, way] = [lead, 0]; side.length < line.length / 2 - 1; ) {
      const next = (at + step) % line.length;
      const ahead = gap(line[at], tip) - gap(line[next], tip) > 0.7 * gap(line[at], line[next]);
      if ((way >= reach || line[at].corner) && way > 0 && !ahead && gap(line[at], tip) > reach / 3) break;
      [at, way] = [next, way + gap(line[at], line[next])];
      side.push({ at, way });
    }
    return side.map(({ at, way }) => ({ at, near: 1 - way / side.at(-1).way }));
  });
}

function nearness(line, lead, reach) {
  const weights = line.map((_, at) => Number(at === lead));
  for (const { at, near } of sides(line, lead, reach, line[lead]).flat()) weights[at] = near;
  return weights;
}

function bend(a, b, c) {
  const [x, y, u, v] = [b.x - a.x, b.y - a.y, c.x - b.x, c.y - b.y];
  return Math.abs(Math.atan2(x * v - y * u, x * u + y * v));
}

/** Along a closed line to each of its points, and last to the first again. */
function distances(line) {
  const along = [0];
  line.forEach((point, at) => along.push(along[at] + gap(point, line[(at + 1) % line.length])));
  return along;
}

function pointAt(line, along, distance) {
  const at = along.findIndex((each) => each > distance) - 1;
  return between(line[at], line[(at + 1) % line.length], (distance - along[at]) / (along[at + 1] - along[at]));
}
