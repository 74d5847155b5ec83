"use strict";
const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => Array.from(within.querySelectorAll(selector));
const boxOf = (node) => node.getBoundingClientRect();
const titleOf = (node) => (node.dataset.chapter ? `\u2003${node.dataset.chapter}` : node.firstElementChild.textContent);
const [aside, main] = all("aside, main");
const [sections, blocks, mentions, swaps] = ["section", ".text", ".m", ".swap"].map((kind) => all(kind));
const narrow = matchMedia("(max-width: 50rem)");

// By bisection, as measuring a node makes the browser lay out its block. Gives the length if none passes.
function firstIndex(items, passes) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}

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

// The screen.

const SLACK = 2; // Pixels, as scrolling is rounded.
const screenTop = () => (narrow.matches ? boxOf(aside).bottom : 0);
const reachesScreen = (node) => boxOf(node).bottom > screenTop() + SLACK;
const isBelowScreen = (node) => boxOf(node).top >= innerHeight;
const isInSight = (node) => reachesScreen(node) && !isBelowScreen(node);
const isOnScreen = (node) => node && isInSight(node.closest(".text")) && isInSight(node);
const isAfter = (node, other) => other.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_FOLLOWING;
const topBlock = () => blocks[firstIndex(blocks, reachesScreen)] ?? blocks.at(-1);

function firstFromTop(nodes) {
  const block = topBlock();
  return firstIndex(nodes, (node) => (block.contains(node) ? boxOf(node).top > screenTop() : isAfter(node, block)));
}

// `anchor` is an element or a range, in `block` or just above it. A screen either way is laid out first.
function scrollToHeight(anchor, block, top) {
  const layOut = (near) => {
    near.style.contentVisibility = "visible"; // A guessed height would move the text later.
    return boxOf(near);
  };
  const own = blocks.indexOf(block);
  blocks.slice(own).find((near) => layOut(near).bottom > boxOf(anchor).top + innerHeight);
  blocks.slice(0, own + 1).findLast((near) => layOut(near).top < boxOf(anchor).top - innerHeight);
  const lacking = innerHeight - top - (boxOf(main).bottom - boxOf(anchor).top);
  main.style.marginBottom = `${Math.max(lacking, 0)}px`; // So that the last lines can get there.
  scrollBy(0, boxOf(anchor).top - top);
}

// The reader's place: the first letter that is wholly on screen, and its height there.

let place = null;

// As [text node, offset], and only those that rewriting leaves alone.
function lettersOf(node) {
  if (node instanceof Text) return Array.from({ length: node.length }, (_, offset) => [node, offset]);
  return node.matches(".swap") ? [] : Array.from(node.childNodes).flatMap(lettersOf);
}

function rangeOf([text, offset]) {
  const range = new Range();
  range.setStart(text, offset);
  range.setEnd(text, offset + 1);
  return range;
}

function anchorOf({ block, letter }) {
  const found = lettersOf(blocks[block])[letter];
  return found ? rangeOf(found) : blocks[block];
}

// It is the same until the reader scrolls, or each switch could creep by a line.
function findPlace() {
  if (place && Math.abs(boxOf(anchorOf(place)).top - place.top) < SLACK) return place;
  const letters = lettersOf(topBlock());
  const first = firstIndex(letters, (letter) => boxOf(rangeOf(letter)).top >= screenTop());
  const found = { block: blocks.indexOf(topBlock()), letter: Math.min(first, letters.length - 1) };
  return { ...found, top: boxOf(anchorOf(found)).top };
}

const rewrite = byId("rewrite");
function showTextAt(kept) {
  for (const swap of swaps) {
    if (swap.classList.contains("rewritten") === rewrite.checked) continue;
    [swap.textContent, swap.dataset.other] = [swap.dataset.other, swap.textContent];
    swap.classList.toggle("rewritten");
  }
  place = kept;
  scrollToHeight(anchorOf(place), blocks[place.block], place.top);
}
rewrite.addEventListener("change", () => showTextAt(findPlace()));

// A browser would come back to the same pixel, which among guessed heights is another chapter.
function keepPlaceIn(storage) {
  const save = () => storage.setItem(location.href, JSON.stringify([findPlace(), rewrite.checked]));
  history.scrollRestoration = "manual";
  addEventListener("pagehide", save);
  addEventListener("pageshow", (event) => {
    const [saved, wasRewritten] = JSON.parse(storage.getItem(location.href)) ?? [];
    const isNewVisit = !event.persisted && performance.getEntriesByType("navigation")[0].type === "navigate";
    if (isNewVisit || !blocks[saved?.block]) return;
    rewrite.checked = wasRewritten;
    showTextAt(saved);
  });
}

// The mention under the pointer or the keys. Only one at a time can take the focus, as a browser
// lays out a whole novel before it moves the focus among thousands.

const tip = byId("tip");
let current = null;
let focused = null;
mentions[0]?.setAttribute("tabindex", "-1");

// The mention after or before the focused one or, if that is out of sight, the top of the screen.
function nextOf(nodes, direction) {
  const isFromFocus = (node) => (node === focused ? direction < 0 : isAfter(node, focused));
  const next = isOnScreen(focused) ? firstIndex(nodes, isFromFocus) : firstFromTop(nodes);
  return nodes[direction > 0 ? next : next - 1];
}

function goTo(node) {
  const last = main.querySelector("[tabindex]");
  const isWhole = isOnScreen(node) && boxOf(node).top >= screenTop() && boxOf(node).bottom <= innerHeight;
  if (!isWhole) scrollToHeight(node, node.closest(".text"), innerHeight / 2);
  node.tabIndex = -1;
  node.focus({ preventScroll: true });
  if (last !== node) last.removeAttribute("tabindex");
  focused = node;
  show(node);
  showCount();
}

function describe(node) {
  const { s, a, c, l } = node.dataset;
  const figure = (value) => (value === undefined ? "not given" : (+value).toFixed(2));
  const swap = node.querySelector(":scope > .rewritten");
  const lines = [`singleton ${figure(s)} · anaphoric ${figure(a)}`];
  if (c) lines.push(entityOf(node).summary + (l ? ` · link ${figure(l)}` : ""));
  else if (hasEntities) lines.push("in no entity");
  if (swap) lines.push(`in place of “${swap.dataset.other}”`);
  return lines.join("\n");
}

// On a phone it takes the edge of the screen that is further from the mention.
const placeTip = () => tip.classList.toggle("high", boxOf(current).top > (screenTop() + innerHeight) / 2);

function show(node) {
  if (node === current) return;
  current?.classList.remove("current");
  current?.removeAttribute("aria-describedby");
  current = node;
  if (!held) light(entityOf(node));
  tip.hidden = !node;
  if (!node) return;
  tip.textContent = describe(node);
  placeTip();
  node.classList.add("current");
  node.setAttribute("aria-describedby", "tip");
}

// Entities, as options of their list. One is lit while a mention of it is shown, or while it is held.

const list = byId("entities");
const hasEntities = sections.some((section) => section.dataset.entities !== "[]");
const groups = new Map();
const entityOf = (node) => node && groupOf(node.closest("section")).querySelector(`[value="${node.dataset.c}"]`);
let held = null;
let lit = [];

function groupOf(section) {
  if (groups.has(section)) return groups.get(section);
  const group = Object.assign(document.createElement("optgroup"), { label: titleOf(section) });
  for (const [id, name, count] of JSON.parse(section.dataset.entities).sort((a, b) => b[2] - a[2])) {
    const option = new Option(`${name} (${count})`, id);
    group.append(Object.assign(option, { section, summary: `${name}: ${count} mentions` }));
  }
  groups.set(section, group);
  return group;
}

function listEntities() {
  const inView = sections.slice(firstIndex(sections, reachesScreen), firstIndex(sections, isBelowScreen));
  if (held && !inView.includes(held.section)) inView.unshift(held.section);
  const rows = [list.options[0], ...inView.map(groupOf).filter((group) => group.firstChild)];
  const isSame = rows.length === list.children.length && rows.every((row, n) => row === list.children[n]);
  if (!isSame) list.replaceChildren(...rows);
  list.selectedIndex = held?.index ?? 0;
}

function light(entity) {
  lit.forEach((node) => node.classList.remove("lit"));
  lit = entity ? all(`[data-c="${entity.value}"]`, entity.section) : [];
  lit.forEach((node) => node.classList.add("lit"));
}

function hold(entity) {
  held = entity;
  light(held);
  listEntities();
  byId("steps").hidden = !held;
  showCount();
}

function showCount() {
  const at = lit.indexOf(focused);
  byId("place").value = at < 0 ? `${lit.length} mentions` : `${at + 1} of ${lit.length}`;
}

function step(direction) {
  if (!held) {
    focused = current;
    hold(entityOf(current));
  }
  if (lit.length) goTo(nextOf(lit, direction) ?? lit.at(direction > 0 ? 0 : -1));
}

list.addEventListener("change", () => {
  focused = null;
  hold(list.value ? list.selectedOptions[0] : null);
});
byId("next").addEventListener("click", () => step(1));
byId("previous").addEventListener("click", () => step(-1));

// The pointer and the keys.

const controls = () => all("select, input, button, summary", aside).filter((node) => node.checkVisibility());

// Before its own Tab a browser lays out the whole novel, so we find the next stop ourselves.
function nextStop(node, direction) {
  if (node.matches(".m")) return nextOf(mentions, direction) ?? (direction < 0 && controls().at(-1));
  const control = controls()[controls().indexOf(node) + direction];
  if (control || direction < 0) return control;
  byId("settings").open = !narrow.matches; // On a phone they might cover the mention.
  return isOnScreen(focused) ? focused : mentions[firstFromTop(mentions)];
}

// Firefox would glide to where the end was, before the guessed heights on the way were put right.
function goToEnd() {
  scrollToHeight(blocks.at(-1), blocks.at(-1), innerHeight);
  scrollBy(0, document.body.scrollHeight);
}

const mentionAt = (event) => event.target.closest?.(".m") ?? null;
document.addEventListener("mousemove", (event) => show(mentionAt(event)));
document.addEventListener("focusin", (event) => {
  focused = mentionAt(event) ?? focused;
  show(mentionAt(event));
});
main.addEventListener("click", (event) => {
  const node = mentionAt(event);
  if (!getSelection().isCollapsed) return;
  if (node) goTo(node);
  hold(entityOf(node));
});
document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const [node, key] = [mentionAt(event), event.key.toLowerCase()];
  const stop = key === "tab" && nextStop(event.target, event.shiftKey ? -1 : 1);
  const takesEnd = event.target.matches("select, [type=range]");
  if (stop && stop.matches(".m")) goTo(stop);
  else if (stop) stop.focus();
  else if ((key === "n" || key === "p") && (held || current)) step(key === "n" ? 1 : -1);
  else if (key === "enter" && node) hold(entityOf(node));
  else if (key === "end" && blocks.length && !event.shiftKey && !takesEnd) goToEnd();
  else if (key === "escape") {
    if (node && !held) (hasEntities ? list : controls().at(-1)).focus();
    hold(null);
    show(null);
  } else return;
  event.preventDefault();
});

// The list to jump by: each document, and the blocks in it that have a title.

const jump = byId("jump");
const targets = all("section, [data-chapter]");
jump.append(...targets.map((target) => new Option(titleOf(target))));
jump.addEventListener("change", () => {
  focused = null;
  const target = targets[jump.selectedIndex];
  scrollToHeight(target, target.querySelector(".text") ?? target, screenTop());
});

function followScreen() {
  const isAhead = (target) => boxOf(target).top > screenTop() + SLACK;
  jump.selectedIndex = Math.max(firstIndex(targets, isAhead) - 1, 0);
  if (isOnScreen(current)) placeTip();
  else show(null);
  listEntities();
}

const LIST_ROWS = 8;
function fitControls() {
  byId("settings").open = byId("legend").open = !narrow.matches;
  list.size = narrow.matches ? 1 : LIST_ROWS;
}

jump.hidden = targets.length < 2;
list.hidden = !hasEntities;
byId("rewrite-label").hidden = !swaps.length;
document.body.classList.toggle("resolved", hasEntities);
if (sections.length > 1) document.title = `${sections.length} documents · ${document.title}`;
narrow.addEventListener("change", fitControls);
fitControls();
followScreen();
addEventListener("scroll", followScreen);
new ResizeObserver(followScreen).observe(main); // Guessed heights change without any scrolling.
try {
  if (blocks.length) keepPlaceIn(sessionStorage);
} catch {
  // A notebook's frame may not store anything.
}
