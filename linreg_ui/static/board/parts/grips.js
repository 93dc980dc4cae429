// A handle that sets one number of a trial, and numbers that glide when no hand is moving them.

import { set, show } from "../../common/dom.js";
import { describeHandle, handle, place } from "./lines.js";
import { partWay, transition } from "./transition.js";

/** @import {Pixel} from "../gestures.js" */

/** Follows a value at once during a gesture, and otherwise glides to it. Call it before making the plot.
 * @param {Model} model @param {() => number} value @returns {() => number} */
export function gliding(model, value, milliseconds = 500) {
  let isByHand = false;
  model.follow(value, () => {
    isByHand = model.busy;
  });
  const { from, share } = transition(model, value, milliseconds);
  return () => (isByHand ? value() : partWay(from(), value(), share()));
}

/** `at` is where it is drawn, and `value` is its place along its `axis`, in the plot's units.
 * @typedef {{id: string, axis: "x" | "y", name: () => string, at: () => Pixel, value: () => number,
 *   words: () => string, move: (to: number) => void, shown?: () => boolean}} Grip */

/** @param {Plot} plot @param {Grip} grip */
export function drawGrip(plot, { id, axis, name, at, value, words, move, shown = () => true }) {
  const shape = handle({ role: "slider", "data-testid": id, "data-thing": "mine" });
  set(shape, { "aria-orientation": axis === "x" ? "horizontal" : "vertical" });
  plot.front.append(shape);
  plot.drag(shape, () => ({
    from: { ...at(), [axis]: plot[axis].pixel(value()) },
    move: (to) => move(plot[axis].value(to[axis])),
  }));
  plot.watch(
    () => [at().x, at().y, name(), words(), shown()],
    () => {
      show(shape, shown());
      place(set(shape, { "aria-label": name() }), plot.inside(at()));
      describeHandle(shape, value(), plot[axis].domain, words());
    },
  );
}
