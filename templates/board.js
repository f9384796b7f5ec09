// Lays the panels of #source out on as few screens as stay readable, turns through them, and follows the file.
// Only the browser knows the screen and the font, so the measuring is done here.
"use strict";

/**
 * @typedef {object} Piece Some rows of a panel, or a whole panel that has no rows.
 * @property {HTMLElement} panel
 * @property {HTMLElement[]} rows
 * @property {number} width What a row needs, in ems.
 * @property {number} fullWidth What it needs with its further detail, such as the opponent.
 * @property {boolean} isPart Whether the panel has more rows on another screen.
 */

/**
 * @typedef {object} Fit How some lists share a screen.
 * @property {number} size Of the type, in pixels.
 * @property {boolean} isFull Whether the rows show their further detail.
 * @property {number[]} columns For each list.
 * @property {number[]} widths For each list, in pixels.
 */

const rowHeight = 1.22; // in ems
// These are shares of the screen's height. 2.6% is 28 pixels at 1080, which is 3 cm on a picture 2 m wide.
const smallestType = 0.026;
const smallestTypeWithDetail = 0.04;
const largestType = 0.11;

/** @type {(selector: string, within?: ParentNode) => HTMLElement} */
const findOne = (selector, within = document) => /** @type {HTMLElement} */ (within.querySelector(selector));
/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
const findAll = (selector, within = document) => Array.from(within.querySelectorAll(selector));
/** @type {(element: HTMLElement) => HTMLElement} */
const copyOf = (element) => /** @type {HTMLElement} */ (element.cloneNode(true));
/** @type {(numbers: number[]) => number} */
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** @type {(parent: HTMLElement, tag: string, id?: string) => HTMLElement} */
function addTo(parent, tag, id = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), id ? { id } : {}));
}

/**
 * Makes an element's type smaller until its text fits inside it.
 * @type {(element: HTMLElement) => void}
 */
function shrink(element) {
  const overflows = () => {
    const box = element.getBoundingClientRect();
    const text = document.createRange();
    text.selectNodeContents(element);
    const slack = element.matches(".who, bdi") ? 0.15 * size : 0; // A font's own line is a little taller than ours.
    return text.getBoundingClientRect().height > box.height + slack || element.scrollWidth > box.width + 1;
  };
  let size = parseFloat(getComputedStyle(element).fontSize);
  while (size > 3 && overflows()) element.style.fontSize = `${(size *= 0.94)}px`;
}

/**
 * Returns the width in ems that nine rows in ten fit. The others get smaller type, so that one long name does not
 * cost everyone a column.
 * @type {(rows: HTMLElement[], style: string, most: number) => number}
 */
function widthOf(rows, style, most) {
  const ruler = addTo(document.body, "ol", "ruler");
  ruler.className = style;
  for (const row of rows) ruler.append(copyOf(row));
  const widths = findAll("li", ruler).map((row) => row.offsetWidth / 100).sort((a, b) => a - b);
  ruler.remove();
  return Math.min(most, (widths[Math.floor(0.9 * widths.length)] || 0) + 0.6);
}

/** @type {(panel: HTMLElement) => Piece} */
function pieceOf(panel) {
  const rows = findAll("li", panel);
  return { panel, rows, width: widthOf(rows, "brief", 13), fullWidth: widthOf(rows, "", 22), isPart: false };
}

/** @type {() => number} */
const heightForRows = () => innerHeight * (findOne("#source aside") ? 0.66 : 0.75);
/** @type {(size: number) => number} */
const rowsInAColumn = (size) => Math.floor(heightForRows() / (rowHeight * size));

/**
 * Returns the largest type in which these lists fit side by side, or nothing if that is too small.
 * @type {(pieces: Piece[]) => Fit | undefined}
 */
function fitOf(pieces) {
  for (const isFull of [true, false]) {
    const smallest = innerHeight * (isFull ? smallestTypeWithDetail : smallestType);
    for (let step = 80; step >= 0; --step) {
      const size = smallest + (step / 80) * (innerHeight * largestType - smallest);
      const columns = pieces.map((piece) => Math.max(1, Math.ceil(piece.rows.length / rowsInAColumn(size))));
      const widths = pieces.map((piece, i) => Math.max(
        innerWidth * (findOne(".clock", piece.panel) ? 0.22 : 0.17),
        columns[i] * size * (isFull ? piece.fullWidth : piece.width)));
      if (sum(widths) <= innerWidth * (0.99 - 0.02 * pieces.length)) return { size, isFull, columns, widths };
    }
  }
  return undefined;
}

/**
 * Splits a list that one screen cannot hold into equal parts.
 * @type {(piece: Piece) => Piece[]}
 */
function partsOf(piece) {
  let length = piece.rows.length;
  for (let parts = 2; length > 1 && !fitOf([{ ...piece, rows: piece.rows.slice(0, length) }]); ++parts) {
    length = Math.ceil(piece.rows.length / parts);
  }
  if (length === piece.rows.length) return [piece];
  return Array.from({ length: Math.ceil(piece.rows.length / length) }, (_, i) =>
    ({ ...piece, rows: piece.rows.slice(i * length, (i + 1) * length), isPart: true }));
}

/** @type {(piece: Piece) => boolean} */
const isList = (piece) => piece.panel.classList.contains("list");

/** @type {() => Piece[][]} */
function planScreens() {
  /** @type {Piece[][]} */
  const screens = [];
  for (const piece of findAll("#source section").map(pieceOf).flatMap(partsOf)) {
    const shared = screens.find((screen) =>
      [...screen, piece].every((one) => isList(one) && !one.isPart) && fitOf([...screen, piece]));
    if (shared) shared.push(piece);
    else screens.push([piece]);
  }
  return screens;
}

/** @type {(panel: HTMLElement, piece: Piece, fit: Fit, index: number) => void} */
function layOutList(panel, piece, fit, index) {
  const list = findOne("ol", panel);
  const rows = Math.ceil(piece.rows.length / fit.columns[index]);
  panel.style.flex = `${fit.widths[index]} 1 0`;
  list.className = fit.isFull ? "" : "brief";
  list.style.fontSize = `${fit.size}px`;
  list.style.gridTemplateRows = `repeat(${rows}, ${Math.min(heightForRows() / rows, 1.8 * fit.size)}px)`;
  list.replaceChildren(...piece.rows.map(copyOf));
  findAll("li", list).forEach((row, i) => row.classList.toggle("striped", (i % rows) % 2 === 1));
  if (piece.isPart && !findOne(".rank", list)) {
    const initials = findAll(".who > bdi", list).map((name) => Array.from(String(name.textContent))[0]);
    findOne("h1", panel).append(`: ${initials[0]} to ${initials.at(-1)}`);
  }
}

/** @type {(panel: HTMLElement) => void} */
function layOutBracket(panel) {
  const body = findOne(".body", panel);
  const column = body.clientWidth / Number(panel.dataset.columns);
  const row = body.clientHeight / Number(panel.dataset.rows);
  body.style.cssText = `--column: ${column}px; --row: ${row}px`;
  body.style.fontSize = `${Math.min(row / 3.4, column / 11, innerHeight * largestType)}px`;
}

/** @type {(pieces: Piece[], caption: string) => void} */
function show(pieces, caption) {
  const screen = findOne("#screen");
  screen.replaceChildren(...findAll("#source aside").map(copyOf));
  const main = addTo(screen, "main");
  addTo(screen, "nav").textContent = caption;
  const fit = fitOf(pieces) || { size: innerHeight * smallestType, isFull: false, columns: [1], widths: [1] };
  pieces.forEach((piece, index) => {
    const panel = main.appendChild(copyOf(piece.panel));
    panel.style.flex = "1";
    if (isList(piece)) layOutList(panel, piece, fit, index);
    if (panel.classList.contains("bracket")) layOutBracket(panel);
  });
  tick();
  findAll("aside, section > header > :not(.clock), section > footer, .who, .match bdi, .podiums .body", screen)
    .forEach(shrink);
}

/** @type {() => void} */
function tick() {
  for (const clock of findAll("#screen .clock")) {
    const left = Math.ceil(Number(clock.dataset.timeUp) - Date.now() / 1000);
    clock.textContent = left > 0 ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : "Time!";
    clock.classList.toggle("ending", left <= 60);
  }
}

/**
 * A page on disk may not read a file, but it may load one in a frame. So the page keeps loading itself out of sight,
 * and that copy posts its panels back. Unlike a reload, this does not flicker or go back to the first screen.
 * @type {(onChange: () => void) => void}
 */
function followFile(onChange) {
  const frame = /** @type {HTMLIFrameElement} */ (addTo(document.body, "iframe"));
  frame.hidden = true;
  addEventListener("message", (message) => {
    if (message.source !== frame.contentWindow || message.data === findOne("#source").outerHTML) return;
    findOne("#source").outerHTML = message.data;
    onChange();
  });
  const copy = /** @type {Window} */ (frame.contentWindow);
  setInterval(() => copy.location.replace(`${location.href.split(/[?#]/)[0]}?copy=${Date.now()}`), 1000);
}

/** @type {() => void} */
function run() {
  /** @type {Piece[][]} */
  let screens = [];
  let current = 0;
  /** @type {(step: number) => void} */
  const turn = (step) => {
    current = (current + step + screens.length) % screens.length;
    show(screens[current], screens.length > 1 ? `Screen ${current + 1} of ${screens.length}` : "");
  };
  const layOut = () => {
    screens = planScreens();
    turn(0);
  };
  addTo(document.body, "div", "screen");
  layOut();
  followFile(layOut);
  addEventListener("resize", layOut);
  addEventListener("keydown", (press) => turn(press.key === "ArrowRight" ? 1 : press.key === "ArrowLeft" ? -1 : 0));
  setInterval(() => screens.length > 1 && turn(1), 1000 * Number(findOne("#source").dataset.seconds));
  setInterval(tick, 250);
}

document.body.classList.add("scripted");
if (location.search.startsWith("?copy=")) parent.postMessage(findOne("#source").outerHTML, "*");
else run();
