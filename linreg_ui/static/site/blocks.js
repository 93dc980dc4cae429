// Draws the records of linreg_ui/course/blocks.py. A block keeps its element from one reply to the next.

import { div, html, write } from "../common/dom.js";
import { nodesOf } from "../common/runs.js";
import { actionButton, sendAll } from "../steps/actions.js";
import { sync } from "../work/sync.js";
import { keyClass } from "../workarounds/page.js";
import { component } from "./components.js";
import { popover } from "./popover.js";

/** What `block_json` sends. Its other fields depend on its kind.
 * @typedef {{block: string, key?: string | null} & Record<string, any>} Block
 * @typedef {{element: HTMLElement, update: (block: Block) => unknown, remove?: () => void}} Drawn */

/** @param {Run[]} runs */
const withoutTerms = (runs) => nodesOf(runs.map((run) => ({ ...run, term: null })));

/** A long equation in a table must be free to break at any space. @param {Run[]} runs */
const breakable = (runs) => runs.flatMap((run) => (run.isBold ? nodesOf([run]) : run.text));

/** A block whose content is made again whenever it changes.
 * @param {string} className @param {(block: Block) => Node[]} build @returns {() => Drawn} */
const rebuilt = (className, build) => () => {
  const element = div(className);
  let shown = "";
  /** @param {Block} block */
  function update(block) {
    if (shown === JSON.stringify(block)) return;
    shown = JSON.stringify(block);
    element.replaceChildren(...build(block));
  }
  return { element, update };
};

/** @param {Block} block */
function text({ words, look }) {
  const nodes = look === "prose" ? nodesOf(words) : withoutTerms(words);
  if (look === "subheading") return [html("h2", {}, ...nodes)];
  const role = { error: "alert", warning: "alert", info: "status", success: "status" }[String(look)];
  return [html("p", role ? { class: `message ${look}`, role } : { class: look }, ...nodes)];
}

/** @param {Block} block */
function table({ header, rows, columnsOfWords }) {
  /** @param {"th" | "td"} tag @param {Run[][]} cells */
  const row = (tag, cells) =>
    html(
      "tr",
      {},
      ...cells.map((runs, at) =>
        html(runs.length ? tag : "td", { class: at < columnsOfWords ? "" : "number" }, ...breakable(runs)),
      ),
    );
  const body = rows.map((/** @type {Run[][]} */ cells) => row("td", cells));
  return [html("table", { tabindex: 0 }, html("thead", {}, row("th", header)), html("tbody", {}, ...body))];
}

/** @param {Block} first @returns {Drawn} */
function choice({ key, look }) {
  /** @type {{id: string, label: string, change: import("../steps/actions.js").Change}[]} */
  let options = [];
  let shown = "";
  const isRadio = look === "radio";
  const [title, box] = isRadio ? [html("legend"), div("radios")] : [html("span"), html("select")];
  const element = html(isRadio ? "fieldset" : "label", { class: `choice ${look}` }, title, box);
  if (isRadio) element.role = "radiogroup";
  box.addEventListener("change", ({ target }) => {
    const chosen = options.find(({ id }) => id === /** @type {HTMLInputElement} */ (target).value);
    if (chosen) sendAll([chosen.change]);
  });
  const item = (/** @type {typeof options[0]} */ { id, label }) =>
    isRadio
      ? html("label", {}, html("input", { type: "radio", name: String(key), value: id }), label)
      : html("option", { value: id }, label);
  /** @param {Block} block */
  function update(block) {
    options = block.options;
    write(title, block.label);
    const listed = JSON.stringify(options.map(({ id, label }) => [id, label]));
    // A later choice may be on its way to Python.
    if (listed === shown && sync.tab.entry.changes.length) return;
    if (listed !== shown) box.replaceChildren(...options.map(item));
    shown = listed;
    if (box instanceof HTMLSelectElement) box.value = block.chosen;
    for (const input of box.querySelectorAll("input")) input.checked = input.value === block.chosen;
  }
  return { element, update };
}

/** @param {Block} first @returns {Drawn} */
function group({ key, layout }) {
  const element = div(`blocks ${layout} ${key ? keyClass(key) : ""}`);
  return { element, update: ({ blocks }) => draw(element, blocks), remove: () => draw(element, []) };
}

/** @param {Block} first @returns {Drawn} */
function fold({ title }) {
  const inside = div("blocks");
  const element = html("details", { class: "fold" }, html("summary", {}, title), inside);
  return { element, update: ({ blocks }) => draw(inside, blocks), remove: () => draw(inside, []) };
}

/** @param {Block} first @returns {Drawn} */
function boxBehindButton({ title }) {
  const { element, box } = popover(title);
  return { element, update: ({ blocks }) => draw(box, blocks), remove: () => draw(box, []) };
}

/** @type {Record<string, (first: Block) => Drawn>} */
const KINDS = {
  title: rebuilt(keyClass("title-row"), ({ title, about }) => [
    html("h1", {}, title),
    html("p", { class: "caption" }, ...withoutTerms(about)),
  ]),
  text: rebuilt("text", text),
  button: rebuilt("controls button", ({ action, help }) => [
    Object.assign(actionButton(action), { title: help ?? "" }),
  ]),
  table: rebuilt("results", table),
  choice,
  group,
  fold,
  popover: boxBehindButton,
  component,
};

/** @type {WeakMap<HTMLElement, Map<string, Drawn>>} */
const drawnIn = new WeakMap();

/** Makes these blocks the parent's children. Resolves once every component has drawn.
 * @param {HTMLElement} parent @param {Block[]} blocks @returns {Promise<unknown>} */
export function draw(parent, blocks) {
  const before = drawnIn.get(parent) ?? new Map();
  /** @type {Map<string, Drawn>} */
  const now = new Map();
  for (const block of blocks) {
    let name = `${block.block} ${block.key ?? (block.blocks && block.title ? block.title : (block.layout ?? ""))}`;
    while (now.has(name)) name += "+";
    now.set(name, before.get(name) ?? KINDS[block.block](block));
  }
  drawnIn.set(parent, now);
  for (const [name, { element, remove }] of before) {
    if (now.has(name)) continue;
    remove?.();
    element.remove();
  }
  // An element that is moved loses the focus and any drag, so only those that are out of place are moved.
  const drawn = [...now.values()];
  for (const [at, { element }] of drawn.entries()) {
    if (parent.children[at] !== element) parent.insertBefore(element, parent.children[at] ?? null);
  }
  return Promise.all(drawn.map(({ update }, at) => update(blocks[at])));
}
