"use strict";
const slider = document.getElementById("threshold");
const tip = document.getElementById("tip");
// Sorted, so that a move of the slider touches only the mentions that it changes.
const scored = Array.from(document.querySelectorAll(".m[data-s]"), (node) => [+node.dataset.s, node]);
scored.sort((a, b) => b[0] - a[0]);
let pruned = 0;
let current = null;
let lit = [];

function prune() {
  const threshold = +slider.value;
  while (pruned < scored.length && scored[pruned][0] >= threshold) {
    scored[pruned++][1].classList.add("pruned");
  }
  while (pruned > 0 && scored[pruned - 1][0] < threshold) {
    scored[--pruned][1].classList.remove("pruned");
  }
  document.getElementById("value").value = threshold.toFixed(2);
  document.getElementById("pruned").value = `${pruned} of ${scored.length} pruned`;
}

function place() {
  if (!current) return;
  const box = current.getClientRects()[0];
  const below = box.bottom + 6 + tip.offsetHeight < innerHeight;
  tip.style.top = `${below ? box.bottom + 6 : box.top - 6 - tip.offsetHeight}px`;
  tip.style.left = `${Math.max(4, Math.min(box.left, innerWidth - tip.offsetWidth - 20))}px`;
}

function show(node) {
  if (node === current) return;
  current?.classList.remove("current");
  current?.removeAttribute("aria-describedby");
  lit.forEach((other) => other.classList.remove("lit"));
  current = node;
  lit = [];
  tip.hidden = !node;
  if (!node) return;
  const { s, a, c } = node.dataset;
  const lines = [["singleton", s], ["anaphoric", a]].map(
    ([name, value]) => `${name} ${value === undefined ? "not given" : (+value).toFixed(2)}`,
  );
  if (c) {
    lit = node.closest("section").querySelectorAll(`[data-c="${c}"]`);
    lit.forEach((other) => other.classList.add("lit"));
    lines.push(`cluster ${c}: ${lit.length} mentions`);
  }
  tip.textContent = lines.join("\n");
  node.classList.add("current");
  node.setAttribute("aria-describedby", "tip");
  place();
}

slider.addEventListener("input", prune);
for (const name of ["mousemove", "focusin"]) {
  document.addEventListener(name, (event) => show(event.target.closest?.(".m") ?? null));
}
document.addEventListener("keydown", (event) => event.key === "Escape" && show(null));
addEventListener("scroll", place);
prune();
