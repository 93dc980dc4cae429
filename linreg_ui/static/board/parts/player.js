// Play, pause, step and scrub through a numbered sequence.

import { button, div, html, set, write } from "../../common/dom.js";
import { clamp } from "../scales.js";
import { liveText } from "./readouts.js";

const PLAY_TIME_MS = 6000;

/** @param {Model} model @param {() => string} sequence A new name rewinds. @param {() => number} last */
export function player(model, sequence, last) {
  let step = 0;
  let timer = 0;
  const pause = () => {
    clearInterval(timer);
    timer = 0;
  };
  const rewind = () => {
    pause();
    step = 0;
  };
  /** @param {number} to */
  const stopAt = (to) => {
    pause();
    step = clamp(to, 0, last());
    model.end();
  };
  // A long run still shows its first steps one by one, since they are the large ones.
  const stride = () => (step < 30 ? 1 : Math.ceil(last() / 200));
  const advance = () => {
    if (step + stride() >= last() || !controls.isConnected) return stopAt(last());
    step += stride();
    model.redraw();
  };
  const playOrPause = () => {
    if (timer) return stopAt(step);
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return stopAt(last());
    if (step === last()) step = 0;
    timer = setInterval(advance, clamp(PLAY_TIME_MS / last(), 50, 400));
    model.redraw();
  };
  const play = button("Play", playOrPause, { class: "primary" });
  const scrubber = html("input", { type: "range", min: 0, step: 1, "aria-label": "Step number" });
  scrubber.addEventListener("input", () => stopAt(scrubber.valueAsNumber));
  model.watch(() => [sequence()], rewind);
  model.watch(
    () => [step, timer, last()],
    () => {
      write(play, timer ? "Pause" : "Play");
      set(scrubber, { max: last() }).value = String(step);
    },
  );
  const controls = div(
    "buttons player",
    play,
    button("Step", () => stopAt(step + 1)),
    button("Rewind", () => stopAt(0)),
    scrubber,
    liveText(model, () => `${step} of ${last()}`, { "data-testid": "step" }),
  );
  return { controls, step: () => step, rewind };
}
