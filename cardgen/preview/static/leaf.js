// One face or page on screen. A kit's words are only ever set as text.

const SAFE = 9; // points inside the trim
const PAGE_SAFE = 18; // what a home printer cannot reach
const DPIS = [48, 72, 96, 120, 144, 192, 240, 288, 384, 576, 768];
const AT_ONCE = 4; // a browser has six connections to a host, and news needs one of them

const waiting = new Set();
let loading = 0;

export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** A message, with its `quoted` words as code. */
export function prose(text) {
  return text.split(/`([^`]*)`/).map((part, index) => (index % 2 ? element("code", "", part) : part));
}

export class Leaf {
  near = false;
  flipped = false;

  constructor() {
    this.figure = document.getElementById("leaf").content.firstElementChild.cloneNode(true);
    this.figure.leaf = this;
    this.sheet = this.part(".sheet");
  }

  part(selector) {
    return this.figure.querySelector(selector);
  }

  set(id, tile, number, bleed) {
    if (this.tile === tile && this.number === number) return;
    Object.assign(this, { id, tile, number, sides: tile.leaves[number] });
    const [width, height] = this.sides.size;
    const isPage = tile.form === "page";
    for (const [name, value] of Object.entries({ width, height, bleed: isPage ? 0 : bleed })) {
      this.figure.style.setProperty(`--${name}`, value);
    }
    Object.assign(this.figure.dataset, { id, form: tile.form });
    this.figure.classList.toggle("held", tile.held);
    const part = tile.leaves.length > 1 ? `${isPage ? "page " : ""}${number + 1} of ${tile.leaves.length}` : "";
    this.part(".name").textContent = tile.name;
    this.part(".count").textContent = [part, tile.copies > 1 ? `× ${tile.copies}` : ""].join(" ").trim();
    this.part(".flip").hidden = !this.sides.back;
    this.sheet.setAttribute("aria-label", `${tile.name} ${part}`.trim());
    this.part(".lines").setAttribute("viewBox", `0 0 ${width} ${height}`);
    const [trim, safe] = [0, isPage ? PAGE_SAFE : SAFE].map((inset) => outline(tile.form, width, height, inset));
    for (const [name, path] of Object.entries({ trim, safe, casing: trim + safe })) {
      this.part(`.${name}`).setAttribute("d", path);
    }
    this.refresh();
  }

  flag(problem) {
    if (problem === this.problem) return;
    const flag = this.part(".flag");
    this.problem = problem;
    flag.hidden = !problem;
    if (!problem) return;
    flag.className = `flag ${problem.severity}`;
    flag.title = problem.message;
    flag.replaceChildren(element("b", "", problem.place), ...prose(problem.message));
  }

  flip(flipped = !this.flipped) {
    this.flipped = flipped;
    this.part(".flip").setAttribute("aria-pressed", flipped);
    this.refresh();
  }

  refresh() {
    if (!this.near) return;
    waiting.add(this);
    queueMicrotask(loadNext);
  }

  /** The old picture stays until the new one can be painted. */
  async load() {
    const key = (this.flipped && this.sides.back) || this.sides.front;
    const shown = this.sheet.clientWidth * devicePixelRatio;
    if (!key || !this.near || !shown) return;
    const needed = (72 * shown * (devicePixelRatio < 1.5 ? 1.5 : 1)) / this.sides.size[0];
    const address = `picture/${key}/${DPIS.find((dpi) => dpi >= needed) ?? DPIS.at(-1)}`;
    if (address === this.address) return;
    this.address = address;
    const image = Object.assign(new Image(), { src: address, alt: "" });
    try {
      await image.decode();
      if (address === this.address) this.part("img").replaceWith(image);
    } catch {
      if (address === this.address) this.address = null; // a later save replaced it, or the preview has ended
    }
  }
}

function loadNext() {
  for (const leaf of waiting) {
    if (loading >= AT_ONCE) return;
    waiting.delete(leaf);
    loading += 1;
    leaf.load().finally(() => {
      loading -= 1;
      loadNext();
    });
  }
}

function outline(form, width, height, inset) {
  const [x, y] = [width / 2, height / 2];
  if (form === "circle") {
    const [across, down] = [x - inset, y - inset];
    return `M${inset} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;
  }
  if (form === "hex") {
    const scale = (x - inset) / x;
    const corners = [[0, -1], [1, -0.5], [1, 0.5], [0, 1], [-1, 0.5], [-1, -0.5]];
    return `M${corners.map(([u, v]) => `${x + u * x * scale} ${y + v * y * scale}`).join("L")}z`;
  }
  return `M${inset} ${inset}H${width - inset}V${height - inset}H${inset}z`;
}
