// The server draws every screen. This sends taps without a reload, and keeps the screen fresh.

const CALM = 400; // ms in which a new screen takes no tap: the second half of a double tap
const SILENCE = 12_000; // ms without a heartbeat, after which the stream is taken to be dead
const PATIENCE = 20_000;
const CATCHING_UP = { headers: { "Catching-Up": "yes" } }; // so that others' taps go first

/** @typedef {{ form: string, name?: string, value?: string, post?: boolean, to?: string }} Tap */

const page = () => /** @type {HTMLElement} */ (document.getElementById("page"));
const offline = /** @type {HTMLElement} */ (document.getElementById("offline"));
const company = /** @type {HTMLElement} */ (document.getElementById("who"));

let queue = Promise.resolve();
let waiting = 0;
let acting = false;
let counting = new AbortController();

/**
 * What has been typed and not yet sent, by form and box. No answer to an earlier tap may undo it.
 * @type {Map<string, Map<string, string>>}
 */
const unsent = new Map();

/**
 * Jobs run in turn, each on the screen that the one before left.
 * @param {() => Promise<void>} job
 */
function inTurn(job) {
  counting.abort();
  waiting += 1;
  page().ariaBusy = "true";
  queue = queue.then(job).catch(cutOff).then(() => {
    waiting -= 1;
    page().ariaBusy = waiting ? "true" : null;
    if (!waiting) countOdds();
  });
}

/** @param {unknown} cause */
function cutOff(cause) {
  offline.textContent = typeof cause === "string" ? cause : "Not connected. Trying again…";
  offline.hidden = false;
}

/** @param {HTMLFormElement} form */
function fieldsOf(form) {
  return new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, `${value}`]));
}

/**
 * @param {string} address
 * @param {RequestInit} options
 */
async function load(address, options = {}) {
  const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE), ...options });
  const text = await response.text();
  const fresh = new DOMParser().parseFromString(text, "text/html");
  if (!fresh.getElementById("page")) throw fresh.querySelector(".notice")?.textContent ?? text;
  options.signal?.throwIfAborted();
  offline.hidden = true;
  if (options.signal === counting.signal) keepNotices(fresh);
  // After an order the same button may end the next step, so the screen counts as a new one.
  const wasOrder = response.redirected && fresh.querySelector(".match") !== null;
  if (response.redirected && response.url !== location.href && !wasOrder) {
    history.pushState(null, "", response.url);
  }
  show(fresh, wasOrder);
  document.dispatchEvent(new Event("shown"));
}

/**
 * Odds that come late are no answer to a tap, so what the last tap was told must stay.
 * @param {Document} fresh
 */
function keepNotices(fresh) {
  const notices = document.querySelector(".notices");
  if (notices) fresh.querySelector(".notices")?.replaceWith(notices.cloneNode(true));
}

/**
 * @param {Document} fresh
 * @param {boolean} isNew
 */
function show(fresh, isNew) {
  const next = /** @type {HTMLElement} */ (fresh.getElementById("page"));
  document.title = fresh.title;
  if (next.dataset.address) history.replaceState(null, "", next.dataset.address);
  next.ariaBusy = page().ariaBusy;
  if (!isNew && next.dataset.screen === page().dataset.screen) {
    patch(page(), next);
    retype();
    document.querySelector(".grid [aria-current]")?.scrollIntoView({
      block: "nearest",
      inline: "center",
    });
    document.querySelector(".notices .notice")?.scrollIntoView({ block: "nearest" });
    return;
  }
  unsent.clear();
  page().replaceWith(next);
  scrollTo(0, 0);
  document.body.classList.add("calm");
  setTimeout(() => document.body.classList.remove("calm"), CALM);
  const heading = /** @type {HTMLElement | null} */ (next.querySelector(".result, h1"));
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
}

/**
 * Changes only what differs, so that a finger, the focus and a half-typed word stay where they are.
 * @param {Node} old
 * @param {Node} fresh
 */
function patch(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  const isForAnother = old.getAttribute("data-for") !== fresh.getAttribute("data-for");
  if (old instanceof HTMLDetailsElement) fresh.toggleAttribute("open", old.open);
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (value === null) old.removeAttribute(name);
    else if (value !== old.getAttribute(name)) old.setAttribute(name, value);
  }
  const children = [...fresh.childNodes];
  children.forEach((child, place) => {
    const here = old.childNodes[place];
    if (!here) old.append(child);
    else if (here.nodeName === child.nodeName) patch(here, child);
    else here.replaceWith(child);
  });
  while (old.childNodes.length > children.length) old.lastChild?.remove();
  const isBox = old instanceof HTMLInputElement || old instanceof HTMLTextAreaElement;
  if (isBox && (isForAnother || old !== document.activeElement)) old.value = old.defaultValue;
}

function retype() {
  for (const [id, boxes] of unsent) {
    for (const [name, text] of boxes) {
      const box = document.forms.namedItem(id)?.elements.namedItem(name);
      if (box instanceof HTMLInputElement && box.value !== text) box.value = text;
    }
  }
}

/**
 * @param {Tap} tap
 * @param {AbortSignal} [signal]
 */
async function send({ form: id, name, value, post, to }, signal) {
  const form = document.getElementById(id);
  if (!(form instanceof HTMLFormElement)) return; // its screen has gone
  const fields = fieldsOf(form);
  unsent.delete(id);
  if (name) fields.set(name, value ?? "");
  const address = to ?? form.getAttribute("action") ?? "";
  if (post) await load(address, { method: "POST", body: fields });
  else await load(`${address}?${fields}`, signal && { signal });
}

/** Large odds are asked for apart, so that they hold up no tap. */
function countOdds() {
  if (!("counting" in page().dataset)) return;
  counting = new AbortController();
  send({ form: "ask", name: "_patient", value: "yes" }, counting.signal).catch(() => {});
}

function refresh() {
  inTurn(async () => {
    const form = document.querySelector("form[data-state]");
    if (form) await send({ form: form.id });
    else if ("live" in page().dataset) await load(location.href, CATCHING_UP);
  });
}

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  if ("away" in form.dataset) return;
  event.preventDefault();
  const post = (button?.getAttribute("formmethod") ?? form.getAttribute("method")) === "post";
  const acts = post && !("quick" in form.dataset);
  if (acts && acting) return;
  acting ||= acts;
  const to = button?.getAttribute("formaction") ?? undefined;
  const tap = { form: form.id, name: button?.name, value: button?.value, post, to };
  if (button?.name && document.activeElement instanceof HTMLInputElement) {
    document.activeElement.blur(); // or its box would not take the new value
  }
  inTurn(() => send(tap).finally(() => acting &&= !acts));
});

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a[data-stay]") : null;
  if (!link) return;
  event.preventDefault();
  const address = link.getAttribute("href") ?? "";
  inTurn(async () => {
    await load(address);
    if (!address.includes("line=")) document.querySelector(".map.close")?.scrollIntoView();
    if (!link.closest(".bar") && document.querySelector(".hex-map")) scrollTo(0, 0);
  });
});

// A tap on a hex map. Its address is read in its turn, since it adds to the taps before it.
document.addEventListener("go", (event) => {
  inTurn(() => load(/** @type {CustomEvent} */ (event).detail() ?? location.href));
});

document.addEventListener("input", (event) => {
  const box = event.target;
  if (!(box instanceof HTMLInputElement && box.form)) return;
  const { id } = box.form;
  unsent.set(id, (unsent.get(id) ?? new Map()).set(box.name, box.value));
  if (id === "ask") inTurn(async () => unsent.has(id) ? await send({ form: id }) : undefined);
});

document.addEventListener("keydown", (event) => {
  const box = event.target;
  if (event.key !== "Enter") return;
  if (!(box instanceof HTMLInputElement || box instanceof HTMLTextAreaElement)) return;
  const button = box.form?.querySelector("[data-default]");
  if (button instanceof HTMLButtonElement || box instanceof HTMLTextAreaElement) {
    event.preventDefault();
    box.form?.requestSubmit(/** @type {HTMLButtonElement | null} */ (button));
  }
});

// The stream. A sleeping phone loses it with no error, so silence is what is watched for.

/** @type {EventSource | undefined} */
let stream;
let heard = Date.now();

function listen() {
  stream?.close();
  heard = Date.now();
  if (document.hidden) return; // a browser has few connections to give one server
  stream = new EventSource(page().dataset.events ?? "");
  stream.onmessage = ({ data }) => {
    const { at, who } = JSON.parse(data);
    heard = Date.now();
    company.textContent = who && `Connected: ${who}`;
    const isBehind = "live" in page().dataset && at !== page().dataset.at;
    if (isBehind || !offline.hidden) refresh();
    offline.hidden = true;
  };
  stream.onerror = () => {
    cutOff(null);
    heard = Date.now() - SILENCE;
  };
}

setInterval(() => {
  if (document.hidden || Date.now() - heard <= SILENCE) return;
  if (offline.hidden) cutOff(null);
  listen();
}, 1000);

function wake() {
  listen();
  if (!document.hidden) refresh();
}

/**
 * On a device that is passed round, Back must not bring up a card that has been put away. The
 * window's name, which outlasts a page, says whose card was last shown.
 * @param {boolean} isReturn
 */
function mindCard(isReturn) {
  const { card = "", hiddenAt = "" } = page().dataset;
  if (isReturn && card && card !== self.name) {
    document.body.hidden = true;
    location.replace(hiddenAt);
  } else self.name = card;
}

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
mindCard(arrival?.type !== "navigate");
addEventListener("pageshow", (event) => event.persisted && mindCard(true));
document.addEventListener("shown", () => document.body.hidden || mindCard(false));

document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("pageshow", (event) => event.persisted && wake());
addEventListener("pagehide", () => stream?.close());
addEventListener("popstate", () => location.hash || location.reload());
listen();
countOdds();
