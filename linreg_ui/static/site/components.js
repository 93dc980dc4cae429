// Runs the modules that the full app runs as Streamlit's components.

import board from "../board/board.js";
import { div } from "../common/dom.js";
import table from "../data_page/table.js";
import download from "../homework/download.js";
import form from "../homework/form.js";
import openFile from "../homework/open-file.js";
import student from "../homework/student.js";
import bar from "../steps/bar.js";
import course from "../steps/course.js";
import step from "../steps/step.js";
import copyTable from "../widgets/copy-table.js";
import share from "../widgets/share.js";
import { keyClass } from "../workarounds/page.js";

/** Python does not know the site's address, so its links start from the site's root.
 * @template {{link: string}} Offer @param {Offer} offer */
const withWholeLink = (offer) => ({
  ...offer,
  link: offer.link && new URL(`./${offer.link}`, document.baseURI).href,
});

/** @type {Record<string, (component: {parentElement: any, data: any}) => unknown>} */
const MODULES = {
  "board/board": board,
  "data_page/table": table,
  "homework/download": download,
  "homework/form": form,
  "homework/open-file": openFile,
  "homework/student": student,
  "steps/bar": bar,
  "steps/course": course,
  "steps/step": step,
  "widgets/copy-table": copyTable,
  "widgets/share": ({ parentElement, data }) =>
    share({
      parentElement,
      data: { ...withWholeLink(data), withData: data.withData && withWholeLink(data.withData) },
    }),
};

/** @param {import("./blocks.js").Block} first @returns {import("./blocks.js").Drawn} */
export function component({ module, key, hasOwnStyles }) {
  const element = div(`component ${keyClass(String(key))}`);
  const parentElement = hasOwnStyles ? element.attachShadow({ mode: "open" }) : element;
  /** @type {unknown} */ let shown;
  /** @type {unknown} */ let cleanUp;
  return {
    element,
    async update({ data }) {
      if (data === shown) return;
      shown = data;
      // A copy, since later replies are built on this one.
      cleanUp = (await MODULES[module]({ parentElement, data: structuredClone(data) })) ?? cleanUp;
    },
    remove: () => typeof cleanUp === "function" && cleanUp(),
  };
}
