// A finger that aims well: it tries strokes at the places that are furthest off, and makes the one that helps most.
// `source` is a version of physics.js. Resolves to the distance from `outline` and the far side's move after each stroke.
async ({ source, outline, strokes }) => {
  const physics = await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  const { STICK, jointsOf, ring } = physics;
  const AIMS = 6;
  const wanted = jointsOf(outline);

  const gap = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
  const mean = (values) => values.reduce((sum, each) => sum + each) / values.length;
  const round = (line, at) => line.at(at % line.length);
  const towards = (a, b, way) => ({ x: a.x + ((b.x - a.x) * way) / (gap(a, b) || 1), y: a.y + ((b.y - a.y) * way) / (gap(a, b) || 1) });
  const nearest = (line, place) => line.reduce((best, point, at) => (gap(point, place) < gap(line[best], place) ? at : best), 0);

  function offLine(line, place) {
    let least = Infinity;
    for (let at = 0, a = line.at(-1); at < line.length; a = line[at], at += 1) {
      const [x, y] = [line[at].x - a.x, line[at].y - a.y];
      const part = Math.min(1, Math.max(0, ((place.x - a.x) * x + (place.y - a.y) * y) / (x * x + y * y || 1)));
      least = Math.min(least, (a.x + x * part - place.x) ** 2 + (a.y + y * part - place.y) ** 2);
    }
    return Math.sqrt(least);
  }
  const offs = (points, line) => points.map((point) => offLine(line, point));
  const distance = (joints) => (mean(offs(joints, wanted)) + mean(offs(wanted, joints))) / 2;

  function made(joints, [start, ...path]) {
    if (physics.stroke) return path.map(physics.stroke(joints, start)).at(-1);
    // The baseline's interface.
    const held = physics.jointUnder(joints, start);
    return path.reduce((moved, to, at) => physics.push(moved, path[at - 1] ?? start, to, held), joints);
  }

  /** The points that are furthest from the line, no two of them neighbours. */
  function worst(points, line) {
    const off = offs(points, line);
    const order = [...points.keys()].sort((a, b) => off[b] - off[a]);
    return order.reduce((kept, at) => (kept.length < AIMS && kept.every((other) => gap(points[at], points[other]) > 60) ? [...kept, at] : kept), []);
  }

  function* aimed(joints) {
    const pairs = [
      ...worst(joints, wanted).map((at) => [joints[at], nearest(wanted, joints[at])]),
      ...worst(wanted, joints).map((at) => [joints[nearest(joints, wanted[at])], at]),
    ];
    for (const [joint, at] of pairs) {
      const goal = wanted[at];
      // Drag it there, or halfway; push it there from behind; sweep along the outline, on either side and either way.
      yield [joint, goal];
      yield [joint, towards(joint, goal, gap(joint, goal) / 2)];
      yield [towards(joint, goal, -1.6 * STICK), towards(goal, joint, STICK)];
      for (const side of [STICK, -STICK]) {
        const path = [-12, -6, 0, 6, 12].map((step) => {
          const [a, point, b] = [-3, 0, 3].map((near) => round(wanted, at + step + near));
          return towards(point, { x: point.x + b.y - a.y, y: point.y - b.x + a.x }, side);
        });
        yield path;
        yield path.toReversed();
      }
    }
  }

  /** How far the joints move that are 200 from the stick's path, and a third of the chain from any that it comes near. */
  function farSide(before, after, path) {
    const off = offs(before, [...path, ...path.toReversed()]);
    const near = [...before.keys()].filter((at) => off[at] <= Math.max(60, Math.min(...off)));
    const apart = (a, b) => Math.min(Math.abs(a - b), before.length - Math.abs(a - b));
    const far = [...before.keys()].filter((at) => off[at] > 200 && near.every((other) => apart(at, other) >= before.length / 3));
    return { line: Math.max(0, ...far.map((at) => offLine(after, before[at]))), links: Math.max(0, ...far.map((at) => gap(before[at], after[at]))) };
  }

  let joints = ring();
  return Array.from({ length: strokes }, () => {
    const tried = [...aimed(joints)].map((path) => ({ path, after: made(joints, path) })).map((each) => ({ ...each, off: distance(each.after) }));
    const { path, after, off } = tried.reduce((best, each) => (each.off < best.off ? each : best));
    const far = farSide(joints, after, path);
    joints = after;
    return { off, ...far };
  });
}
