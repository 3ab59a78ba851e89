// Building the page. Names and terms only ever become text nodes, never markup.

/** h("p.note", {hidden: true}, "text", child): `on…` listens, `--…` sets a CSS variable. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  const properties = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(rest));
  return element;
}

function present(children) {
  return children.flat(Infinity).filter((child) => child !== false && child != null && child !== "");
}

const drawn = new WeakMap();

/** Refills `element` only if `data` changed, so that focus, live regions and animations are left in peace. */
export function redraw(element, data, draw) {
  const key = JSON.stringify([data]);
  if (drawn.get(element) === key) return;
  drawn.set(element, key);
  element.replaceChildren(...present([draw(data)]));
}

/** Makes `children` the children of `parent` without touching those that stay, which would blur them. */
export function arrange(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

export function unseen(text) {
  return h("span.unseen", text);
}

export const DISPLAY_FONT = 'bold 100px "Fredoka One", sans-serif';
const ruler = document.createElement("canvas").getContext("2d");

/** Text that shrinks to the width of its box. Below the CSS variable --least it wraps between words instead. */
export function fitted(text) {
  ruler.font = DISPLAY_FONT;
  const ems = (part) => Math.max(1, ruler.measureText(part).width / 97);
  const longest = Math.max(1, ...(text.match(/[^\s-]+-?/g) ?? []).map(ems));
  return h("span.fit", h("span", { "--ems": ems(text), "--word-ems": longest }, text));
}

const SMALLEST_TEXT = 12;

export function overflows(element) {
  return element.scrollHeight > element.clientHeight + 1;
}

/** Shrinks the type of an element of fixed height until all of it shows, or it would be too small to read. */
export function squeeze(element, smallest = 0) {
  const least = Math.max(SMALLEST_TEXT, smallest);
  element.style.fontSize = "";
  let size = parseFloat(getComputedStyle(element).fontSize);
  while (overflows(element) && size > least) {
    size = Math.max(least, size * 0.92);
    element.style.fontSize = `${size}px`;
  }
}

/** Resolves when the animation is over: at once for those who prefer reduced motion. */
export function animate(element, frames, options) {
  if (prefersStillness()) return Promise.resolve();
  const animation = element.animate(frames, { easing: "ease-out", fill: "backwards", ...options });
  return animation.finished.catch(() => {});
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function pop(element) {
  return animate(element, { transform: ["scale(0.6)", "scale(1.12)", "none"] }, { duration: 380 });
}
