// A band round the line, which reaches as far above it and below it as a slider says.

import { polyline, set, svg } from "../../common/dom.js";
import { number } from "../../common/format.js";
import { predict } from "../arithmetic.js";
import { powerOfTenBelow } from "../scales.js";
import { plainSlider } from "./sliders.js";

/** Draws the band, and returns its slider. @param {Model} model @param {Plot} plot */
export function missBand(model, plot) {
  const most = model.data.extras.mostReach;
  const value = () => Math.min(Math.max(model.trial.reach ?? 0, 0), most);
  const band = svg("path", { "data-thing": "mine", "data-testid": "band" });
  band.style.cssText = "fill:var(--mine);fill-opacity:0.16;stroke:var(--mine);pointer-events:none";
  plot.layer(band);
  plot.watch(
    () => [value()],
    () => {
      /** @type {(side: number) => number[][]} */
      const edge = (side) =>
        plot.x.domain.map((x) => [plot.x.pixel(x), plot.y.pixel(predict(model.line, x) + side * value())]);
      set(band, { d: polyline([...edge(1), ...edge(-1).reverse()]) });
    },
  );
  const change = (/** @type {number} */ reach) => model.try({ reach });
  const quantity = { name: () => "Typical miss", value, change, text: () => number(value(), 2) };
  return plainSlider(model, quantity, () => ({ range: [0, most], step: powerOfTenBelow(most / 50) }));
}
