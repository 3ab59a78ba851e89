import { animate, h, prefersStillness } from "./dom.js";

export function confetti(pieces) {
  if (prefersStillness() || document.hidden) return;
  const sky = document.body.appendChild(h("div.confetti", { "aria-hidden": "true" }));
  const flights = Array.from({ length: pieces }, (_, index) => {
    const piece = sky.appendChild(h("i", { "--hue": (index * 47) % 360 }));
    const across = (Math.random() - 0.5) * 110;
    const height = 55 + Math.random() * 45;
    const turns = (Math.random() - 0.5) * 6;
    const at = (part, y) => `translate(${across * part}vw, ${y}vh) rotate3d(1, 0.6, 1, ${turns * part}turn)`;
    const frames = [
      { transform: at(0, 0), easing: "cubic-bezier(0.1, 0.7, 0.4, 1)" },
      { transform: at(0.7, -height), offset: 0.3, easing: "cubic-bezier(0.5, 0, 0.9, 0.7)" },
      { transform: at(1, 4) },
    ];
    return animate(piece, frames, { duration: 2200 + Math.random() * 1200, delay: index * 4, easing: "linear" });
  });
  Promise.all(flights).then(() => sky.remove());
}
