// The board's state, and its messages to and from Python.

import { errorBowl, predict, sse } from "./arithmetic.js";
import { GLIDE_MS, lineBetween, Motion } from "./parts/transition.js";
import { axesAround, holds, rangesFor } from "./ranges.js";
import { span } from "./scales.js";

/** @typedef {{colours: Record<string, string>, missWords: Record<string, string>,
 *   notation: import("../common/format.js").Notation}} Constants */
/**
 * What linreg_ui/boards/board.py sends. A new `key` means other data or another step, and gets a new board.
 * @typedef {{kind: string, key: string, builtFor?: unknown, sendsAs?: {kind: string}, study?: string, columns?: object, confirmed: number, xLabel: string, yLabel: string,
 *   points: {id: number[], x: number[], y: number[], label: string[] | null}, bowl: Bowl,
 *   line: Line, start: Line, record: Line, recordRestarted: boolean, revealed: boolean, noBestLine: string,
 *   history?: {undo: number, redo: number}, isAppsLine?: boolean,
 *   shapes?: import("../common/shapes.js").Shape[], marker?: import("./parts/marker.js").Marker | null,
 *   step: string, keeps: string[], parts: string[], trial: Record<string, number>, extras: any} & Constants} Data
 */

const KEYBOARD_PAUSE_MS = 250;
/** A line that moves by less than this share of the y axis does not glide. */
const LEAST_GLIDE = 0.002;

/** @type {(points: Data["points"]) => Point[]} */
const unpack = ({ id, x, y, label }) =>
  id.map((id, row) => ({ id, x: x[row], y: y[row], label: label?.[row] }));

/** @type {(a: Point[], b: Point[]) => boolean} */
export const samePoints = (a, b) =>
  a.length === b.length && a.every((p, row) => p.id === b[row].id && p.x === b[row].x && p.y === b[row].y);

/** @type {(a: Line, b: Line) => boolean} */
const sameLine = (a, b) => a.slope === b.slope && a.intercept === b.intercept;

/** The axes for each key. They outlive the board, so a visit to another lesson keeps them.
 * @type {Map<string, Axes>} */
const chosenAxes = new Map();

export class Model {
  /** @type {(() => void)[]} */ #painters = [];
  /** What the gesture under way has changed. @type {Record<string, unknown>} */ #unsent = {};
  /** The number of the latest change that was sent. */
  #awaited = 0;
  #timer = 0;
  #axesKey;
  /** Where the line belongs. `line` is where it is drawn, which is short of this during a glide. */
  #goal;
  #glideStart;
  #glide = new Motion(GLIDE_MS, () => {
    this.line = lineBetween(this.#glideStart, this.#goal, this.#glide.share);
    this.redraw();
  });
  /** @type {Plot[]} */ plots = [];
  /** True from the start of a gesture to its end. */
  busy = false;
  /** Counts finished gestures. */
  releases = 0;

  /** @param {Data} data
   * @param {(change: Record<string, unknown>) => number} send Returns what `confirmed` will be once it is made. */
  constructor(data, send) {
    this.send = send;
    this.data = data;
    this.line = data.line;
    this.#goal = data.line;
    this.#glideStart = data.line;
    this.record = data.record;
    this.recordRestarted = data.recordRestarted;
    this.revealed = data.revealed;
    this.trial = data.trial;
    this.points = unpack(data.points);
    this.bowl = data.bowl;
    this.#axesKey = data.key;
    const axes = chosenAxes.get(data.key);
    this.ranges = rangesFor(
      axes && holds(axes, this.points) ? axes : axesAround(this.points),
      this.points,
      this.bowl,
    );
  }

  /** Paints now, and again whenever one of the values from `inputs` changes.
   * @param {() => unknown[]} inputs @param {() => void} paint */
  watch(inputs, paint) {
    /** @type {unknown[] | null} */
    let seen = null;
    this.#painters.push(() => {
      const now = inputs();
      if (seen?.every((value, index) => Object.is(value, now[index]))) return;
      seen = now;
      paint();
    });
  }

  /** Paints with a value now, and again whenever it changes.
   * @template T @param {() => T} value @param {(value: T) => void} paint */
  follow(value, paint) {
    const inputs = () => [value()];
    this.watch(inputs, () => paint(value()));
  }

  /** Calls `action` now, and after each reply from Python that is taken. @param {() => void} action */
  onData(action) {
    this.watch(() => [this.data], action);
  }

  /** Whether the student has moved the line. Until then it gets no hint or praise. */
  get isMoved() {
    const { start } = this.data;
    return !sameLine(this.#goal, start);
  }

  /** Whether the line is on its way to where Python has put it. */
  get isGliding() {
    return this.#glide.time < 1;
  }

  /** What the line is called on screen. It is “Your line” only once the student has moved it. */
  get lineName() {
    if (!this.isMoved) return "The starting line";
    return this.data.isAppsLine && this.#goal === this.data.line ? "The app's line" : "Your line";
  }

  /** Whether this is Explore, which has every tool. A step names the parts that it shows. */
  get isExplore() {
    return this.data.parts.length === 0;
  }

  /** @param {string} part */
  has(part) {
    return this.data.parts.includes(part);
  }

  /** Sets numbers that are no part of the line or the points, such as a slider's. @param {Record<string, number>} numbers */
  try(numbers) {
    this.trial = { ...this.trial, ...numbers };
    this.note(numbers);
  }

  /** Sets numbers as `try` does, and sends them at once. This suits a button.
   * @param {Record<string, number>} numbers */
  settle(numbers) {
    this.try(numbers);
    this.end();
  }

  /** Reads a number that `try` has set, rounded and kept within this range.
   * @param {string} name @param {number} least @param {number} most */
  whole(name, least, most, start = least) {
    return Math.min(Math.max(Math.round(this.trial[name] ?? start), least), most);
  }

  redraw() {
    for (const paint of this.#painters) paint();
  }

  /** Takes Python's values, unless the student has changed something since Python was asked.
   * @param {Data} data */
  receive(data) {
    if (this.busy || data.confirmed < this.#awaited) return;
    const { line, record, recordRestarted, revealed, bowl, trial } = data;
    Object.assign(this, { data, record, recordRestarted, revealed, bowl, trial });
    const points = unpack(data.points);
    const moved = !samePoints(points, this.points);
    this.points = points;
    const isOnItsWay = this.isGliding && sameLine(line, this.#goal);
    this.#goal = line;
    if (moved) this.#putLine(line);
    else if (!isOnItsWay) this.#glideToGoal();
    if (moved && !holds(this.ranges, points)) this.setAxes(axesAround(points));
    else if (moved) this.setAxes(this.ranges);
    this.redraw();
  }

  /** @param {Line} line */
  #putLine(line) {
    this.#glide.stop();
    [this.line, this.#goal] = [line, line];
  }

  #glideToGoal() {
    const gaps = this.ranges.x.map((x) => Math.abs(predict(this.line, x) - predict(this.#goal, x)));
    this.#glideStart = this.line;
    if (Math.max(...gaps) > LEAST_GLIDE * span(this.ranges.y)) this.#glide.start();
    else this.#glide.stop();
    if (!this.isGliding) this.line = this.#goal;
  }

  /** @param {Line} line */
  setLine(line) {
    if (!Number.isFinite(sse(this.bowl, line))) return;
    this.#putLine(line);
    if (sse(this.bowl, line) < sse(this.bowl, this.record)) this.record = line;
    this.note({ line, record: this.record });
  }

  /** @param {Point[]} points @param {Record<string, unknown>} change What Python is told. */
  setPoints(points, change = { points }) {
    chosenAxes.set(this.#axesKey, this.ranges);
    this.points = points;
    this.bowl = errorBowl(points);
    // The best score so far was on the earlier points, so the record starts again.
    [this.record, this.recordRestarted] = [this.#goal, this.recordRestarted || this.isMoved];
    this.note(change);
  }

  /** @param {boolean} revealed */
  reveal(revealed) {
    this.revealed = revealed;
    this.note({ revealed });
    this.end();
  }

  /** @param {Axes} axes */
  setAxes(axes) {
    chosenAxes.set(this.#axesKey, axes);
    this.ranges = rangesFor(axes, this.points, this.bowl);
    this.redraw();
  }

  /** Keeps a change for Python until the gesture ends. @param {Record<string, unknown>} change */
  note(change) {
    Object.assign(this.#unsent, change);
    this.redraw();
  }

  begin() {
    this.#stopTimer();
    this.#glide.stop();
    this.busy = true;
  }

  /** Ends the gesture unless another key follows. */
  endSoon() {
    this.#timer = setTimeout(() => this.end(), KEYBOARD_PAUSE_MS);
  }

  /** Ends at once a gesture that was about to end. */
  flush() {
    if (this.#timer) this.end();
  }

  #stopTimer() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  end() {
    this.#stopTimer();
    this.busy = false;
    this.releases += 1;
    if (this.#unsent.points || this.#unsent.history)
      this.ranges = rangesFor(this.ranges, this.points, this.bowl);
    if (Object.keys(this.#unsent).length) this.#awaited = this.send(this.#unsent);
    this.#unsent = {};
    // A gesture that stopped a glide may have left the line where it was.
    if (this.line !== this.#goal && !this.isGliding) this.#glideToGoal();
    this.redraw();
  }
}
