// A hex map pans and zooms here. What is in view, and what is laid over it, outlive each screen.

const HEX = 62; // the map's units across a hex
const CLOSEST = 3 * HEX;
const FINGER = 30; // px: a smaller hex cannot be aimed at, so a tap closes in first
const EASY = 58; // px: a hex at which counters can be read
const SLOP = 8; // px that a tap may wander

/** @typedef {{ x: number, y: number, scale: number }} View The centre, and map units to a px. */
/** @type {Map<string, View>} */
const views = new Map();
/** @type {Map<number, { x: number, y: number }>} */
const fingers = new Map();
let laid = "";
let focused = "";
let wandered = 0;

const frame = () => /** @type {HTMLElement | null} */ (document.querySelector(".hex-map"));
const boxOf = (text = "") => text.split(" ").map(Number);

/**
 * @param {HTMLElement} map
 * @param {number[]} box
 * @returns {View}
 */
function fitted(map, [left, top, width, height]) {
  const scale = Math.max(width / map.clientWidth, height / map.clientHeight);
  return { x: left + width / 2, y: top + height / 2, scale };
}

/** @param {HTMLElement} map */
function viewOf(map) {
  return views.get(map.dataset.map ?? "") ?? fitted(map, boxOf(map.dataset.whole));
}

/**
 * @param {HTMLElement} map
 * @param {View} wanted
 */
function look(map, wanted) {
  if (!map.clientWidth || !map.clientHeight) return; // while it has no size, no view fits
  const [left, top, width, height] = boxOf(map.dataset.whole);
  const widest = fitted(map, [left, top, width, height]).scale;
  const scale = Math.min(Math.max(wanted.scale, CLOSEST / map.clientWidth), widest);
  const [across, down] = [map.clientWidth * scale, map.clientHeight * scale];
  /** @type {(at: number, start: number, length: number, shown: number) => number} */
  const within = (at, start, length, shown) => {
    const half = Math.min(shown, length) / 2;
    return Math.min(Math.max(at, start + half), start + length - half);
  };
  const [x, y] = [within(wanted.x, left, width, across), within(wanted.y, top, height, down)];
  views.set(map.dataset.map ?? "", { x, y, scale });
  const box = [x - across / 2, y - down / 2, across, down].join(" ");
  map.querySelector("svg")?.setAttribute("viewBox", box);
  map.classList.toggle("far", HEX / scale < FINGER);
}

/**
 * @param {HTMLElement} map
 * @param {{ x: number, y: number }} at
 */
function onMap(map, at) {
  const [view, edges] = [viewOf(map), map.getBoundingClientRect()];
  const x = view.x + (at.x - edges.left - edges.width / 2) * view.scale;
  return { x, y: view.y + (at.y - edges.top - edges.height / 2) * view.scale };
}

/**
 * What is under `at` stays there.
 * @param {HTMLElement} map
 * @param {number} times
 * @param {{ x: number, y: number }} at
 */
function zoom(map, times, at) {
  const [view, { x, y }] = [viewOf(map), onMap(map, at)];
  const kept = Math.max(times, CLOSEST / map.clientWidth / view.scale);
  look(map, { x: x + (view.x - x) * kept, y: y + (view.y - y) * kept, scale: view.scale * kept });
}

/** After each screen. It goes to a new focus only if that cannot be seen. */
function restore() {
  const map = frame();
  if (!map) return;
  let view = viewOf(map);
  if (map.dataset.focus && map.dataset.focus !== focused) {
    const focus = fitted(map, boxOf(map.dataset.focus));
    const strays = Math.abs(focus.x - view.x) + HEX > (map.clientWidth * view.scale) / 2 ||
      Math.abs(focus.y - view.y) + HEX > (map.clientHeight * view.scale) / 2;
    if (focus.scale > Math.min(view.scale, HEX / EASY)) view = focus;
    else if (HEX / view.scale < FINGER) view = { ...focus, scale: HEX / EASY };
    else if (strays) view = { ...focus, scale: view.scale };
  }
  focused = map.dataset.focus ?? "";
  look(map, view);
  for (const each of document.querySelectorAll("[data-overlay], [data-lay]")) {
    const isOn = (each.getAttribute("data-overlay") ?? each.getAttribute("data-lay")) === laid;
    if (each instanceof HTMLElement) each.ariaPressed = `${isOn}`;
    else each.classList.toggle("laid", isOn);
  }
}

/**
 * @param {HTMLElement} map
 * @param {{ x: number, y: number }} at
 */
function tap(map, at) {
  const { x, y } = onMap(map, at);
  const least = map.classList.contains("lit") ? FINGER / 2 : FINGER; // a lit hex is confirmed after
  if (HEX / viewOf(map).scale < least) return look(map, { x, y, scale: HEX / EASY });
  /** @param {Element} label */
  const apart = (label) =>
    Math.hypot(Number(label.getAttribute("x")) - x, Number(label.getAttribute("y")) - y);
  const labels = [...map.querySelectorAll(".numbers text")];
  const nearest = labels.reduce((best, label) => apart(label) < apart(best) ? label : best);
  if (apart(nearest) > HEX) return;
  const detail = () => frame()?.dataset.tap?.replace("tap=HEX", `tap=${nearest.textContent}`);
  document.dispatchEvent(new CustomEvent("go", { detail }));
}

/** @param {Event} event */
const mapUnder = ({ target }) =>
  target instanceof Element && target.closest(".hex-map > svg") ? frame() : null;

document.addEventListener("pointerdown", (event) => {
  if (!mapUnder(event) || event.button) return;
  if (event.isPrimary) fingers.clear(); // a browser may never report the last lift
  wandered = fingers.size ? Infinity : 0;
  fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
});

document.addEventListener("pointermove", (event) => {
  const [map, was] = [frame(), fingers.get(event.pointerId)];
  if (!map || !was) return;
  const [now, view] = [{ x: event.clientX, y: event.clientY }, viewOf(map)];
  const other = [...fingers.values()].find((finger) => finger !== was);
  fingers.set(event.pointerId, now);
  wandered += Math.hypot(now.x - was.x, now.y - was.y);
  if (other) {
    /** @param {{ x: number, y: number }} at */
    const span = (at) => Math.hypot(at.x - other.x, at.y - other.y) || 1;
    zoom(map, span(was) / span(now), other);
  } else if (wandered > SLOP) {
    const x = view.x - (now.x - was.x) * view.scale;
    look(map, { ...view, x, y: view.y - (now.y - was.y) * view.scale });
  }
});

document.addEventListener("pointerup", (event) => {
  const map = frame();
  if (fingers.delete(event.pointerId) && map && wandered <= SLOP) {
    tap(map, { x: event.clientX, y: event.clientY });
  }
});

document.addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));

document.addEventListener("wheel", (event) => {
  const map = mapUnder(event);
  if (!map) return;
  event.preventDefault();
  const times = Math.exp(event.deltaY * (event.deltaMode ? 0.05 : 0.0015)); // lines, or px
  zoom(map, times, { x: event.clientX, y: event.clientY });
}, { passive: false });

document.addEventListener("click", ({ target }) => {
  const map = frame();
  if (!map || !(target instanceof HTMLElement)) return;
  const { zoom: times, lay } = target.dataset;
  if (times) look(map, { ...viewOf(map), scale: viewOf(map).scale * (Number(times) || Infinity) });
  if (lay) laid = lay === laid ? "" : lay;
  if (lay) restore();
});

document.addEventListener("shown", restore);
addEventListener("resize", restore);
restore();
