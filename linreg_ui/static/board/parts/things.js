// Which thing each stroke draws. A word in that thing's colour lights it.

/** By a stroke's CSS class, where that is not itself the name of a thing in linreg_ui/theme.py.
 * @type {Record<string, string | undefined>} */
const THINGS = {
  "my-line": "mine",
  "descent-line": "mine",
  "best-line": "best",
  confidence: "best",
  "absolute-line": "explained",
  "earlier-line": "mean",
  "repeat-line": "mine",
  "t-curve": "explained",
  prediction: "residual",
  tilt: "residual",
  height: "residual",
};

/** The attribute that marks an element as what this stroke draws. @type {(stroke: string) => Attributes} */
export const thingOf = (stroke) => ({ "data-thing": THINGS[stroke] ?? stroke.split(" ")[0] });
