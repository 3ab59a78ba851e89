// Line icons on a 24-unit square. One with a label is read out; the others are decoration.

const PATHS = {
  bubble: "M6 4h12a4 4 0 0 1 4 4v5a4 4 0 0 1-4 4h-6l-5 4v-4H6a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4zM7.5 10.5h.01M12 10.5h.01M16.5 10.5h.01",
  megaphone: "M3 9h4l11-5v15L7 14H3zM7 9v5l1.5 6H11l-1-4.5M21.5 9.5v4",
  chain: "M10 14a4.5 4.5 0 0 0 6.4 0l3.5-3.5a4.5 4.5 0 0 0-6.4-6.4L12 5.6M14 10a4.5 4.5 0 0 0-6.4 0l-3.5 3.5a4.5 4.5 0 0 0 6.4 6.4l1.5-1.5",
  robot: "M6 7h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3v-7a3 3 0 0 1 3-3zM12 7V3M8.5 12v1M15.5 12v1M10 16.5h4",
  crown: "M3 7l5 4 4-7 4 7 5-4-2 12H5z",
  swap: "M4 8h15l-4-4M20 16H5l4 4",
  phone: "M8 2h8a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2zM11 18h2",
  asleep: "M20 14.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 10.5 10.5z",
  microphone: "M9 5a3 3 0 0 1 6 0v6a3 3 0 0 1-6 0zM5 11a7 7 0 0 0 14 0M12 18v4",
  muted: "M9 5a3 3 0 0 1 6 0v5M9 9v2a3 3 0 0 0 4.5 2.6M5 11a7 7 0 0 0 11.5 5.4M19 11v1M12 18v4M3 3l18 18",
  waves: "M4 10v4M8 6v12M12 3v18M16 7v10M20 10v4",
  speaker: "M3 9h4l5-4v14l-5-4H3zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  pause: "M8 5v14M16 5v14",
  warning: "M12 3l10 17H2zM12 10v4M12 17v.01",
  tick: "M4 13l5 5L20 6",
  cross: "M6 6l12 12M18 6L6 18",
  flag: "M5 22V3h14l-3 5 3 5H5",
  dash: "M5 12h14",
  star: "M12 3l2.8 5.9 6.2.8-4.6 4.4 1.2 6.4-5.6-3.1-5.6 3.1 1.2-6.4L3 9.7l6.2-.8z",
  eye: "M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7S2 12 2 12zM9 12a3 3 0 0 0 6 0 3 3 0 0 0-6 0",
  expand: "M3 9V3h6M21 9V3h-6M3 15v6h6M21 15v6h-6",
  door: "M10 3H4v18h6M9 12h12M17 8l4 4-4 4",
  clock: "M3 13a9 9 0 0 0 18 0 9 9 0 0 0-18 0M12 8v5l3 2",
  send: "M4 12h16M13 5l7 7-7 7",
};

export function svg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export function icon(name, label) {
  const meaning = label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" };
  const picture = svg("svg", { class: `icon icon-${name}`, viewBox: "0 0 24 24", ...meaning });
  picture.append(svg("path", { d: PATHS[name] }));
  return picture;
}
