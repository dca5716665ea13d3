// Follows the server's news, and answers the controls and the keyboard.

import { Leaf, element, prose } from "./leaf.js";
import { Table, count } from "./table.js";

const ENDED = "The preview has ended";
const $ = (id) => document.getElementById(id);
const state = { revision: 0, about: {}, decks: [], tiles: {}, problems: [], busy: true };
const table = new Table($("decks"), (ids) => {
  near = ids;
  tellNear();
});
const enlarged = new Leaf();
let near = [];
let told = Promise.resolve();
let notice = "";

function post(path, body) {
  return fetch(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
}

/** One at a time, so that the last to arrive is the latest. */
function tellNear() {
  const ids = near;
  told = told.then(() => ids === near && post("show", ids)).catch(() => {});
}

async function follow() {
  for (;;) {
    let news;
    try {
      news = await (await fetch(`state/${notice === ENDED ? 0 : state.revision}`)).json();
    } catch {
      say(ENDED);
      await new Promise((resolve) => setTimeout(resolve, 1000));
      continue;
    }
    if (notice === ENDED) tellNear();
    const all = { ...state.tiles, ...news.tiles };
    Object.assign(state, news);
    state.tiles = Object.fromEntries(state.decks.flatMap((deck) => deck.tiles.map((id) => [id, all[id]])));
    notice = "";
    if (news.about) drawChoices();
    if (news.problems) drawProblems();
    drawFilters();
    draw();
  }
}

function say(text = notice) {
  notice = text;
  const failed = state.problems.some((problem) => problem.severity === "error");
  $("status").textContent = notice || (failed ? "Last good pictures" : state.busy ? "Checking…" : "Up to date");
  $("status").className = notice || failed ? "failed" : state.busy ? "busy" : "";
}

function draw() {
  table.draw(state, { search: $("search").value, deck: $("deck").value, tag: $("tag").value });
  $("empty").hidden = table.shown.length > 0;
  $("empty").textContent = state.decks.length ? "Nothing matches." : "There is nothing to show yet. Add a deck or a book.";
  if ($("closeup").open) enlarge(table.current);
  say();
}

/** Options are pairs of a value and its words. An open list is left alone unless they have changed. */
function offer(select, options, value = select.value) {
  if (select.offered !== (select.offered = JSON.stringify(options))) {
    select.replaceChildren(...options.map(([key, words]) => new Option(words, key)));
  }
  const kept = options.some(([key]) => key === value) ? value : "";
  if (select.value !== kept || select.selectedIndex < 0) select.value = kept;
  select.parentElement.hidden = options.length < 2;
}

function drawFilters() {
  const tags = [...new Set(Object.values(state.tiles).flatMap((tile) => tile.tags))].sort();
  offer($("deck"), [["", "All"], ...state.decks.map((deck) => [deck.name, deck.title])]);
  offer($("tag"), [["", "All"], ...tags.map((tag) => [tag, tag])]);
}

function drawChoices() {
  const { title, offered, chosen } = state.about;
  $("title").textContent = title;
  document.title = `${title} · cardgen`;
  for (const control of document.querySelectorAll("[data-choice]")) {
    const values = offered[control.id] ?? [];
    if (control.type === "checkbox") Object.assign(control, { checked: chosen[control.id], disabled: values.length < 2 });
    else offer(control, values.map((value) => [value, value]), chosen[control.id]);
  }
}

function drawProblems() {
  const of = (severity) => state.problems.filter((problem) => problem.severity === severity).length;
  const tone = of("error") ? "error" : "warning";
  if ($("problems").hidden || $("problems").className !== tone) $("problems").open = tone === "error";
  Object.assign($("problems"), { hidden: !state.problems.length, className: tone });
  $("tally").textContent = ["error", "warning"].filter(of).map((kind) => count(of(kind), kind)).join(", ");
  $("list").replaceChildren(...state.problems.map(describe));
}

function describe({ severity, message, place, excerpt, hints, tiles }) {
  const link = element(tiles.length ? "button" : "span", "place", place || severity);
  link.onclick = () => visit(table.shown.find((leaf) => tiles.includes(leaf.id)));
  const line = excerpt.length ? [element("pre", "", excerpt[0], element("mark", "", excerpt[1]), excerpt[2])] : [];
  const advice = hints.map((hint) => element("p", "hint", ...prose(hint)));
  return element("li", severity, link, element("p", "", ...prose(message)), ...line, ...advice);
}

function visit(leaf) {
  if (!leaf) return;
  table.setCurrent(leaf);
  leaf.figure.scrollIntoView({ block: "nearest" });
  if ($("closeup").open) enlarge(leaf);
  else leaf.sheet.focus({ preventScroll: true });
}

function enlarge(leaf) {
  if (!leaf) return $("closeup").close();
  if (!$("closeup").open) $("closeup").showModal();
  if (enlarged.id !== leaf.id || enlarged.number !== leaf.number) {
    enlarged.address = null;
    enlarged.part("img").replaceWith(leaf.part("img").cloneNode());
  }
  enlarged.near = true;
  enlarged.set(leaf.id, leaf.tile, leaf.number, state.about.bleed);
  enlarged.flag(state.problems.find((problem) => problem.tiles.includes(leaf.id)));
  enlarged.flip(leaf.flipped);
}

function flip(leaf) {
  leaf?.flip();
  if ($("closeup").open) enlarge(leaf);
}

function zoom(steps = 0) {
  const anchor = table.shown.find((leaf) => leaf.figure.getBoundingClientRect().bottom > innerHeight / 4)?.figure;
  const top = anchor?.getBoundingClientRect().top;
  $("zoom").stepUp(steps);
  document.documentElement.style.setProperty("--zoom", $("zoom").value);
  if (anchor && scrollY) scrollBy(0, anchor.getBoundingClientRect().top - top);
  sharpen();
}

function sharpen() {
  for (const leaf of [...table.shown, enlarged]) leaf.refresh();
}

async function download() {
  $("download").disabled = true;
  try {
    const answer = await post("pdf", $("deck").value);
    if (!answer.ok) return say(`No PDF: ${await answer.text()}`);
    const name = decodeURIComponent(answer.headers.get("Content-Disposition").split("''")[1]);
    const href = URL.createObjectURL(await answer.blob());
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch {
    say(ENDED);
  } finally {
    $("download").disabled = false;
  }
}

const KEYS = {
  "/": () => $("search").select(),
  f: () => flip(table.current),
  b: () => $("backs").click(),
  g: () => $("guides").click(),
  d: () => $("download").click(),
  "+": () => zoom(1),
  "=": () => zoom(1),
  "-": () => zoom(-1),
};

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (target === $("search") && (key === "Enter" || key === "ArrowDown")) visit(table.shown[0]);
  else if (target.matches("select, #search")) return;
  else if (/^(Arrow|Home|End)/.test(key) && target.closest("main, dialog")) visit(table.neighbour(key));
  else if (/^Arrow(Left|Right)/.test(key) && target === document.body) visit(table.current);
  else if (Object.hasOwn(KEYS, key.toLowerCase())) KEYS[key.toLowerCase()]();
  else return;
  event.preventDefault();
});

$("decks").addEventListener("click", ({ target }) => {
  const leaf = target.closest("figure")?.leaf;
  if (leaf) table.setCurrent(leaf);
  if (target.closest(".flip")) flip(leaf);
  else if (target.closest(".sheet")) enlarge(leaf);
});

for (const control of document.querySelectorAll("[data-choice]")) {
  control.onchange = () => post("choose", { [control.id]: control.checked ?? control.value }).catch(() => say(ENDED));
}
for (const id of ["search", "deck", "tag"]) {
  $(id)[id === "search" ? "oninput" : "onchange"] = () => {
    draw();
    scrollTo(0, 0);
  };
}
$("backs").onchange = () => {
  table.turnAll($("backs").checked);
  draw();
};
$("guides").onchange = () => document.body.classList.toggle("guides", $("guides").checked);
$("zoom").oninput = () => zoom();
$("download").onclick = download;
$("more").onclick = () => $("more").setAttribute("aria-expanded", $("more").ariaExpanded !== "true");
$("previous").onclick = () => visit(table.neighbour("ArrowLeft"));
$("next").onclick = () => visit(table.neighbour("ArrowRight"));
$("close").onclick = () => $("closeup").close();
$("closeup").onclick = ({ target }) => target === $("closeup") && target.close();
$("closeup").onclose = () => {
  enlarged.near = false;
  visit(table.current);
};
enlarged.part(".flip").onclick = () => flip(table.current);
$("stage").append(enlarged.figure);
addEventListener("resize", sharpen);

$("zoom").value = innerWidth < 720 ? 0.8 : 1.2;
zoom();
follow();
