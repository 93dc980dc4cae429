// Shows one of the class's screens at a time, each as a board.

import { errorBowl } from "../board/arithmetic.js";
import { Model } from "../board/model.js";
import { showBoard } from "../board/show.js";
import { html } from "../common/dom.js";

/** @import {Constants, Data} from "../board/model.js" */
/** @import {Task} from "./socket.js" */

/** @type {Task} */
const NO_TASK = { xLabel: "", yLabel: "", x: [], y: [], start: { slope: 0, intercept: 0 } };

export class Screens {
  /** @type {Model | null} */ model = null;
  /** @type {{close: () => void} | null} */ socket = null;

  /** @param {ParentNode} root @param {Constants} constants */
  constructor(root, constants) {
    this.root = root;
    this.constants = constants;
  }

  /** A board's data, from the class's points. The server sends no sums, which would give away the best line.
   * @param {Task} task @returns {Data} */
  boardData({ xLabel, yLabel, x, y, start, notation }) {
    const id = x.map((_, row) => row);
    return {
      ...{ kind: "class", key: "class", confirmed: 0, noBestLine: "", extras: null, revealed: false },
      ...{ xLabel, yLabel, line: start, start, record: start, recordRestarted: false, ...this.constants },
      ...{ step: "", keeps: [], parts: [], trial: {}, notation: notation ?? this.constants.notation },
      points: { id, x, y, label: null },
      bowl: errorBowl(id.map((id) => ({ id, x: x[id], y: y[id] }))),
    };
  }

  /** @param {(model: Model) => HTMLElement} build @param {Task} task */
  show(build, task = NO_TASK) {
    const hadFocus = this.root.querySelector(":focus") !== null;
    const screen = html("div", { class: "screen", tabindex: -1 });
    this.model = new Model(this.boardData(task), () => 0);
    showBoard(this.root, this.model, (model) => {
      screen.append(build(model));
      return screen;
    });
    // The button that was pressed has gone, and the keyboard should not start again from the top bar.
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
    this.socket?.close();
    this.socket = null;
  }
}
