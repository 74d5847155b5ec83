"use strict";
const byId = (id) => document.getElementById(id);
const sections = Array.from(document.querySelectorAll("section"));
const mentions = Array.from(document.querySelectorAll(".m"));
const isNarrow = () => matchMedia("(max-width: 50rem)").matches;

// The sliders. Each stands for a flag, and counts exactly as that flag does.

const DEFAULTS = { threshold: 0.5, max_loss: 0.05, cut: 0.95, cuts: null };
const settings = JSON.parse(sections[0]?.dataset.settings ?? "null") ?? DEFAULTS;
// Sorted, so that a move touches only the mentions that it changes.
const scored = mentions.filter((node) => node.dataset.s).map((node) => [+node.dataset.s, node]);
scored.sort((a, b) => b[0] - a[0]);

function addSlider(flag, own, mark, output, word, testFor) {
  const input = byId(flag);
  let count = 0;
  function update() {
    const value = +input.value === own ? own : Math.round(100 * input.value) / 100;
    const passes = testFor(value);
    while (count < scored.length && passes(scored[count][0])) scored[count++][1].classList.add(mark);
    while (count > 0 && !passes(scored[count - 1][0])) scored[--count][1].classList.remove(mark);
    byId(`${flag}-flag`).textContent = `--${flag} ${value}`;
    byId(output).value = `${count} of ${scored.length} ${word}`;
  }
  input.value = own;
  input.addEventListener("input", update);
  addEventListener("pageshow", update); // A browser may put back an old value after Back.
  update();
}

addSlider("threshold", settings.threshold, "singleton", "singletons", "singletons", (least) => (p) => p >= least);
addSlider("max-loss", settings.max_loss, "pruned", "pruned", "pruned", (loss) => {
  const cut = loss === settings.max_loss ? settings.cut : (settings.cuts?.[Math.round(100 * loss)] ?? 1 - loss);
  return (p) => p > cut;
});

// The reader's place: the block at the top of the screen, in the marked or the rewritten text.
// Everything that moves the reader starts from it.

const blocksOf = new Map(
  [false, true].map((rewriting) => {
    const own = (section) => rewriting && section.querySelector(".rewritten") ? ".rewritten" : ".text";
    return [rewriting, sections.flatMap((section) => Array.from(section.querySelectorAll(own(section))))];
  }),
);
const isRewriting = () => document.body.classList.contains("rewriting");
let jumpedTo = null; // The last of a page cannot reach the top. It is the place while it is in view.

function isOnScreen(node) {
  const box = node?.getBoundingClientRect();
  return Boolean(box?.height) && box.bottom > barBottom() && box.top < innerHeight;
}

function placeBlock() {
  if (isOnScreen(jumpedTo) && jumpedTo.getBoundingClientRect().top > barBottom() - 2) return jumpedTo;
  const blocks = blocksOf.get(isRewriting());
  let [low, high] = [0, blocks.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (blocks[middle].getBoundingClientRect().bottom > barBottom() + 2) high = middle;
    else low = middle + 1;
  }
  return blocks[low];
}

// The block that holds the same line, among those that are shown with or without rewriting.
function twin(block, rewriting) {
  const own = blocksOf.get(rewriting).filter((other) => other.parentNode === block.parentNode);
  return own.findLast((other) => +other.dataset.line <= +block.dataset.line) ?? own[0];
}

// The mention that has the focus if it is in view, or else the first from the place on.
function placeMention() {
  if (isOnScreen(focused)) return focused;
  const blocks = blocksOf.get(false);
  for (const block of blocks.slice(blocks.indexOf(twin(placeBlock(), false)))) {
    const isPassed = (node) => !isRewriting() && node.getBoundingClientRect().bottom <= barBottom();
    const first = Array.from(block.querySelectorAll(".m")).find((node) => !isPassed(node));
    if (first) return first;
  }
  return mentions.at(-1);
}

// The next of the lit mentions from the place on. The one at the place counts, unless it was read.
function litFromPlace(direction, skipsFocused) {
  const from = placeMention();
  const least = direction < 0 || (skipsFocused && from === focused) ? 1 : 0;
  const beyond = (node) => direction * (order.get(node) - order.get(from)) >= least;
  return direction > 0 ? (lit.find(beyond) ?? lit[0]) : (lit.findLast(beyond) ?? lit.at(-1));
}

// Entities. One is lit while a mention of it is shown, or for as long as it is held.

const list = byId("entities");
const entitiesOf = new Map();
let listed = null; // The section whose entities the list has.
let held = null; // {section, id}
let lit = [];

function entities(section) {
  if (!entitiesOf.has(section)) {
    const rows = JSON.parse(section.dataset.entities).sort((a, b) => b[2] - a[2]);
    entitiesOf.set(section, new Map(rows.map(([id, name, count]) => [`${id}`, { name, count }])));
  }
  return entitiesOf.get(section);
}

function listEntities(section) {
  if (section === listed) return;
  listed = section;
  const options = Array.from(entities(section), ([id, e]) => new Option(`${e.name} (${e.count})`, id));
  list.replaceChildren(new Option(`${options.length} entities: choose one`, ""), ...options);
  list.value = "";
}

function light(section, id) {
  lit.forEach((node) => node.classList.remove("lit"));
  lit = id ? Array.from(section.querySelectorAll(`[data-c="${id}"]`)) : [];
  lit.forEach((node) => node.classList.add("lit"));
}

function hold(section, id) {
  held = id ? { section, id } : null;
  listEntities(section);
  list.value = id ?? "";
  light(section, id);
  byId("steps").hidden = !held;
  showPlace();
}

function showPlace() {
  const at = lit.indexOf(focused);
  byId("place").value = !held ? "" : at < 0 ? `${lit.length} mentions` : `${at + 1} of ${lit.length}`;
}

function step(direction) {
  if (!held && current?.dataset.c) {
    focused = current;
    hold(current.closest("section"), current.dataset.c);
  }
  if (lit.length) goTo(litFromPlace(direction, true));
}

list.addEventListener("change", () => {
  hold(listed, list.value || null);
  if (held) goTo(litFromPlace(1, false), false);
});
byId("next").addEventListener("click", () => step(1));
byId("previous").addEventListener("click", () => step(-1));
byId("rewrite").addEventListener("change", showRewritten);

function showRewritten() {
  show(null);
  const [block, rewriting] = [placeBlock(), byId("rewrite").checked];
  if (!block || rewriting === isRewriting()) return;
  const box = block.getBoundingClientRect();
  const read = Math.max(barBottom() - box.top, 0) / (box.height || 1);
  document.body.classList.toggle("rewriting", rewriting);
  if (box.top > barBottom() + 2 && block === blocksOf.get(!rewriting)[0]) return; // Still at the top.
  const other = (jumpedTo = twin(block, rewriting));
  other.style.contentVisibility = "visible"; // Its height is only a guess until it is laid out.
  other.scrollIntoView();
  scrollBy(0, read * other.getBoundingClientRect().height);
}

// The mention under the pointer or the keys. Only one at a time can take the focus, as a browser
// lays out a whole novel before it moves the focus among thousands.

const tip = byId("tip");
const order = new Map(mentions.map((node, index) => [node, index]));
let current = null;
let focused = null;
let entry = mentions[0];
entry?.setAttribute("tabindex", "0");

function goTo(node, takesFocus = true) {
  if (byId("rewrite").checked) byId("rewrite").click();
  const last = entry;
  entry = focused = node;
  node.setAttribute("tabindex", "0");
  const box = node.getBoundingClientRect();
  if (box.top < barBottom() || box.bottom > innerHeight) node.scrollIntoView({ block: "center" });
  if (takesFocus) node.focus({ preventScroll: true });
  if (last !== node) last.removeAttribute("tabindex");
  show(node);
  showPlace();
}

function barBottom() {
  return isNarrow() ? document.querySelector(".bar").getBoundingClientRect().bottom : 0;
}

function placeTip() {
  const box = current?.getClientRects()[0];
  // It never rises over the controls.
  const top = Math.max(barBottom(), document.querySelector("main").getBoundingClientRect().top);
  tip.hidden = !box || box.bottom < top || box.top > innerHeight;
  if (tip.hidden) return;
  const above = box.top - 6 - tip.offsetHeight;
  const fitsBelow = box.bottom + 6 + tip.offsetHeight < innerHeight;
  tip.style.top = `${fitsBelow || above < top ? box.bottom + 6 : above}px`;
  tip.style.left = `${Math.max(4, Math.min(box.left, innerWidth - tip.offsetWidth - 20))}px`;
}

function show(node) {
  if (node === current) return;
  current?.classList.remove("current");
  current?.removeAttribute("aria-describedby");
  current = node;
  const section = node?.closest("section");
  if (!held) light(section, node?.dataset.c);
  if (node) {
    const { s, a, c, l } = node.dataset;
    const figure = (value) => (value === undefined ? "not given" : (+value).toFixed(2));
    const lines = [`singleton ${figure(s)}`, `anaphoric ${figure(a)}`];
    const entity = entities(section).get(c);
    if (entity) lines.push(`${entity.name}: ${entity.count} mentions`);
    else if (hasEntities) lines.push("in no entity");
    if (l) lines.push(`link ${figure(l)}`);
    tip.textContent = lines.join("\n");
    node.classList.add("current");
    node.setAttribute("aria-describedby", "tip");
  }
  placeTip();
}

// Before its own Tab a browser lays out the whole novel, so we find the next control ourselves.
function stopBeside(node, direction) {
  const controls = document.querySelectorAll("aside :is(select, input, button, summary)");
  const stops = Array.from(controls).filter((control) => control.offsetParent);
  const at = stops.indexOf(node);
  if (at < 0) return node === entry && direction < 0 ? stops.at(-1) : node === document.body && stops[0];
  return stops[at + direction] ?? (direction > 0 && !isRewriting() && placeMention());
}

const mentionAt = (event) => event.target.closest?.(".m") ?? null;
document.addEventListener("mousemove", (event) => show(mentionAt(event)));
document.addEventListener("focusin", (event) => {
  focused = mentionAt(event) ?? focused;
  show(mentionAt(event));
});
document.querySelector("main").addEventListener("click", (event) => {
  const node = mentionAt(event);
  if (!getSelection().isCollapsed) return;
  if (node) goTo(node);
  hold(event.target.closest("section") ?? listed, node?.dataset.c ?? null);
});
document.addEventListener("keydown", (event) => {
  const node = mentionAt(event);
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toLowerCase();
  const beside = () => (isOnScreen(node) ? mentions[order.get(node) + (event.shiftKey ? -1 : 1)] : placeMention());
  const neighbour = key === "tab" && node && beside();
  const stop = key === "tab" && stopBeside(event.target, event.shiftKey ? -1 : 1);
  if (neighbour) goTo(neighbour);
  else if (stop && order.has(stop)) goTo(stop);
  else if (stop) stop.focus({ preventScroll: !isNarrow() });
  else if ((key === "n" || key === "p") && (held || current)) step(key === "n" ? 1 : -1);
  else if (key === "enter" && node) hold(node.closest("section"), node.dataset.c ?? null);
  else if (key === "escape") {
    if (node && !held) (byId("follow").hidden ? byId("threshold") : list).focus({ preventScroll: true });
    hold(placeBlock().parentNode, null);
    show(null);
  } else return;
  event.preventDefault();
});
addEventListener("scroll", placeTip);

// The list to jump by: each document, and the blocks in it that have a title.

const jump = byId("jump");
const targets = [];
for (const section of sections) {
  const add = (label, block) => jump.add(new Option(label, targets.push(block) - 1));
  const blocks = Array.from(section.querySelectorAll(".text"));
  add(section.querySelector("h2").textContent, blocks[0]);
  const chapters = blocks.filter((block) => block.dataset.chapter);
  if (chapters.length > 1 || chapters[0] !== blocks[0]) {
    chapters.forEach((block) => add(`\u2003${block.dataset.chapter}`, block));
  }
}
jump.hidden = targets.length < 2;
jump.addEventListener("change", () => {
  const target = targets[jump.value];
  const section = target.parentNode;
  if (section !== listed) hold(section, null);
  focused = null;
  jumpedTo = twin(target, isRewriting());
  (target === section.querySelector(".text") ? section : jumpedTo).scrollIntoView();
});

// Both lists follow the place.
function follow() {
  const block = placeBlock();
  if (!held) listEntities(block.parentNode);
  const marked = twin(block, false);
  const isPassed = (target) => target === marked || target.compareDocumentPosition(marked) & Node.DOCUMENT_POSITION_FOLLOWING;
  const last = targets.findLastIndex(isPassed);
  if (targets[jump.value] !== targets[last]) jump.value = last;
}
if (sections.length) addEventListener("scroll", follow);

const hasEntities = sections.some((section) => section.dataset.entities !== "[]");
document.body.classList.toggle("resolved", hasEntities);
byId("follow").hidden = byId("rewrite-label").hidden = !hasEntities;
if (sections.length) listEntities(sections[0]);
if (sections.length > 1) document.title = `${sections.length} documents · ${document.title}`;
if (isNarrow()) byId("legend").open = false;
else list.size = 8;
addEventListener("pageshow", showRewritten);
