// Shows one of the class's screens at a time, each as a board.

import { errorBowl } from "../arithmetic.js";
import { showBoard, stylesLoaded } from "../board.js";
import { html } from "../dom.js";
import { Model } from "../model.js";
import { styleSheet } from "../styles.js";

/** @import {Data} from "../model.js" */
/** @import {Task} from "./wire.js" */

const [styles, classStylesLoaded] = styleSheet(new URL("classroom.css", import.meta.url));
export const stageLoaded = () => Promise.all([stylesLoaded(), classStylesLoaded()]);

/** @type {Task} */
const NO_TASK = { xLabel: "", yLabel: "", x: [], y: [], start: { slope: 0, intercept: 0 } };

export class Stage {
  /** @type {Model | null} */ model = null;
  /** @type {{close: () => void} | null} */ wire = null;

  /** @param {ShadowRoot} root @param {Record<string, string>} colours */
  constructor(root, colours) {
    this.root = root;
    this.colours = colours;
  }

  /** The server sends points and no sums, as those would spell out the best line.
   * @param {Task} task @returns {Data} */
  boardData({ xLabel, yLabel, x, y, start }) {
    const id = x.map((_, row) => row);
    return {
      ...{ kind: "class", key: "class", confirmed: 0, noBestLine: "", extras: null, revealed: false },
      ...{ xLabel, yLabel, line: start, start, record: start, recordRestarted: false, colours: this.colours },
      points: { id, x, y, label: null },
      bowl: errorBowl(id.map((id) => ({ id, x: x[id], y: y[id] }))),
    };
  }

  /** @param {(model: Model) => HTMLElement} build @param {Task} task */
  show(build, task = NO_TASK) {
    const hadFocus = this.root.activeElement !== null;
    const screen = html("div", { class: "screen", tabindex: -1 });
    this.model = new Model(this.boardData(task), () => 0);
    showBoard(this.root, this.model, (model) => {
      screen.append(build(model));
      return screen;
    });
    this.root.adoptedStyleSheets = [...this.root.adoptedStyleSheets, styles];
    // The button that was pressed has gone, and the keyboard should not start again from the sidebar.
    if (hadFocus) screen.focus({ preventScroll: true });
    return this.model;
  }

  /** @param {string} words */
  say(words) {
    this.show(() => html("p", { role: "status" }, words));
  }

  redraw() {
    this.model?.redraw();
  }

  close() {
    this.wire?.close();
    this.wire = null;
  }
}
