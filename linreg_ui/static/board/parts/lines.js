// The student's line with its two handles, and lines that cannot be moved.

import { set, show, svg } from "../../common/dom.js";
import { coordinate } from "../../common/format.js";
import { lineThrough } from "../arithmetic.js";
import { clamp } from "../scales.js";
import { thingOf } from "./things.js";
import { arrival, GLIDE_MS, lineBetween } from "./transition.js";

const HANDLE_HOMES = [0.2, 0.8];
const LEAST_GAP = 24;

/** A grip with a 44-pixel target around it. @param {Attributes} attributes */
export const handle = (attributes) =>
  svg(
    "g",
    { class: "handle", tabindex: 0, ...attributes },
    svg("circle", { class: "target", r: 22 }),
    svg("circle", { class: "grip", r: 9 }),
  );

/** @type {(shape: SVGElement, pixel: Pixel) => void} */
export function place(shape, { x, y }) {
  set(shape, { transform: `translate(${x},${y})` });
}

/** Describes a handle in words and as a percentage of its axis, as a screen reader takes only plain decimals.
 * @type {(shape: SVGElement, value: number, axis: [number, number], words: string) => void} */
export function describeHandle(shape, value, [low, high], words) {
  const percent = clamp((100 * (value - low)) / (high - low), 0, 100).toFixed(2);
  set(shape, { "data-value": value, "aria-valuenow": percent, "aria-valuetext": words });
}

/** Draws a line while `line` gives one. The best line arrives from the student's, if that is on the plot.
 * @param {Plot} plot @param {string} name @param {() => Line | null} line */
export function fixedLine(plot, name, line) {
  const { model } = plot;
  const shape = svg("line", { class: name, "data-testid": name, ...thingOf(name) });
  // The line goes under every handle, though it may lie over the student's line.
  const layer = plot.front.insertBefore(plot.layer(), plot.front.querySelector(".handle"));
  const coming = arrival(model, () => name === "best-line" && line() !== null, GLIDE_MS);
  plot.watch(
    () => [line(), coming.share],
    () => {
      const current = line();
      if (!current) return shape.remove();
      if (coming.share < 1 && !plot.front.querySelector(".my-line")) coming.stop();
      plot.placeLine(shape, lineBetween(model.line, current, coming.share));
      set(shape, { "data-slope": current.slope, "data-intercept": current.intercept });
      if (!shape.parentNode) layer.append(shape);
    },
  );
}

/** @param {Model} model @param {Plot} plot */
export function myLine(model, plot) {
  const stroke = svg("line", { class: "my-line", "data-testid": "my-line", "data-thing": "mine" });
  const target = svg("line", { class: "line-target" });
  const lost = svg("text", { class: "note" }, "Your line is off the plot. Drag a handle.");
  const handles = ["Left", "Right"].map((side) =>
    handle({
      role: "slider",
      "aria-label": `${side} handle`,
      "data-testid": `handle-${side.toLowerCase()}`,
      "data-thing": "mine",
    }),
  );
  plot.layer(target, stroke, lost);
  plot.front.append(...handles);
  /** Where along the x axis each handle was last put, from 0 to 1. */
  const shares = [...HANDLE_HOMES];

  /** Where the handles go: on the line, or at the nearest edge if the line misses the plot.
   * @returns {Pixel[]} */
  function handlePixels() {
    const { left, right } = plot.box;
    /** @type {(x: number) => Pixel} */
    const onLine = (x) => plot.inside({ x, y: plot.rowOf(model.line, x) });
    const wanted = shares.map((share) => left + share * (right - left));
    const ends = plot.visiblePart(model.line);
    const choices = ends ? [wanted.map((x) => onLine(clamp(x, ends[0].x, ends[1].x))), ends] : [];
    const apart = choices.find(([a, b]) => Math.hypot(b.x - a.x, b.y - a.y) >= LEAST_GAP - 1);
    return apart ?? wanted.map(onLine);
  }

  handles.forEach((shape, side) => {
    plot.drag(shape, () => {
      const pixels = handlePixels();
      const pivot = pixels[1 - side];
      const [pivotX, pivotY] = [plot.x.value(pivot.x), plot.y.value(pivot.y)];
      // A handle stops short of the other, where the line would turn vertical.
      const gap = clamp(pixels[1].x - pixels[0].x, 0.01, LEAST_GAP);
      return {
        from: pixels[side],
        move({ x, y }) {
          const column = side ? Math.max(x, pivot.x + gap) : Math.min(x, pivot.x - gap);
          const { left, right } = plot.box;
          shares[side] = (column - left) / (right - left);
          shares[1 - side] = (pivot.x - left) / (right - left);
          model.setLine(
            lineThrough(pivotX, pivotY, (plot.y.value(y) - pivotY) / (plot.x.value(column) - pivotX)),
          );
        },
      };
    });
  });

  plot.drag(target, (pointer) => {
    const [{ slope }, x] = [model.line, pointer?.x ?? plot.box.left];
    return {
      from: { x, y: plot.rowOf(model.line, x) },
      move: (to) => model.setLine(lineThrough(plot.x.value(to.x), plot.y.value(to.y), slope)),
    };
  });

  plot.watch(
    () => [model.line],
    () => {
      plot.placeLine(stroke, model.line);
      plot.placeLine(target, model.line);
      show(lost, !plot.visiblePart(model.line));
      set(lost, { x: (plot.box.left + plot.box.right) / 2, y: (plot.box.top + plot.box.bottom) / 2 });
      handlePixels().forEach((pixel, side) => {
        const [x, y] = [plot.x.value(pixel.x), plot.y.value(pixel.y)];
        place(handles[side], pixel);
        describeHandle(
          handles[side],
          y,
          plot.y.domain,
          `${coordinate(y, plot.y.domain)} at x = ${coordinate(x, plot.x.domain)}`,
        );
      });
    },
  );
}
