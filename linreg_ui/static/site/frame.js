// Draws all that Python says is on the page: the screen, and the menu and the tools round it.

import { div } from "../common/dom.js";
import glossary from "../widgets/glossary.js";
import { closePanel, mountBar } from "../widgets/top-bar.js";
import { scrollToTop } from "../workarounds/page.js";
import { draw } from "./blocks.js";
import { markOpenPage, part } from "./menu.js";
import { showTools } from "./tools.js";

/** @import {Block} from "./blocks.js" */
/** What linreg_ui/site/replies.py sends.
 * @typedef {{screen: Block[], path: string, title: string, dataBoxes: Block[], tools: Block[],
 *   present: {label: string, isOn: boolean} | null,
 *   definitions: [string, string][]}} Frame */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const definition = div("definition-holder");
main.append(definition);
mountBar(part("top-bar"));

/** @type {string | null} */
let shownPath = null;

/** Resolves once every component has drawn. @param {Frame} frame */
export async function showFrame(frame) {
  const isNewPage = shownPath !== null && frame.path !== shownPath;
  shownPath = frame.path;
  document.getElementById("waiting")?.remove();
  document.title = frame.title;
  document.documentElement.classList.toggle("presenting", Boolean(frame.present?.isOn));
  glossary({ parentElement: definition, data: frame });
  if (isNewPage) {
    closePanel();
    scrollToTop();
    main.focus({ preventScroll: true }); // The keyboard goes on from the new page, and not from the menu.
  }
  await Promise.all([
    draw(part("screen"), frame.screen),
    draw(part("data-boxes"), frame.dataBoxes),
    showTools(frame),
  ]);
  markOpenPage(new URL(`./${shownPath}`, document.baseURI).href);
}
