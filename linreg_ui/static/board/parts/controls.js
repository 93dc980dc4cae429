// Buttons that show their own state.

import { button, html, set, singleClickButton, write } from "../../common/dom.js";

/** @param {Model} model @param {string} label @param {() => boolean} pressed @param {() => void} press */
export function toggle(model, label, pressed, press) {
  const element = button(label, () => {
    press();
    model.redraw();
  });
  model.follow(pressed, (isPressed) => set(element, { "aria-pressed": isPressed }));
  return element;
}

/** @template {string} T
 * @param {Model} model @param {string} name @param {Partial<Record<T, string>>} labels
 * @param {() => T} chosen @param {(value: T) => void} choose */
export function choice(model, name, labels, chosen, choose) {
  const buttons = /** @type {[T, string][]} */ (Object.entries(labels)).map(([value, label]) =>
    toggle(
      model,
      label,
      () => chosen() === value,
      () => choose(value),
    ),
  );
  return html("div", { class: "choice", role: "group", "aria-label": name }, ...buttons);
}

/** A choice that is kept as a number in the trial.
 * @param {Model} model @param {string} title @param {string} name Of that number.
 * @param {Iterable<[number, string]>} options Each value, with its label. @param {() => number} chosen */
export function savedChoice(model, title, name, options, chosen) {
  const buttons = [...options].map(([value, label]) =>
    toggle(
      model,
      label,
      () => chosen() === value,
      () => model.settle({ [name]: value }),
    ),
  );
  return html("div", { class: "choice", role: "group", "aria-label": title }, ...buttons);
}

/** @param {Model} model @param {string} answer */
export function revealButton(model, answer, isMain = true) {
  const element = singleClickButton("", () => model.reveal(!model.revealed), {
    class: isMain ? "primary" : "",
  });
  model.watch(
    () => [model.revealed],
    () => write(element, `${model.revealed ? "Hide" : "Show"} ${answer}`),
  );
  return element;
}
