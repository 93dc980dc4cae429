// Before a class, and after one: start it, or type its code.

import { liveText, onlyWhen } from "../board/parts/readouts.js";
import { button, div, html, set, show } from "../common/dom.js";
import { when } from "../work/describe.js";
import { countLines, deleteResults, downloadResults, keptResults } from "./results.js";

/** @param {ClassPage} page */
function codeForm(page, value = "") {
  const box = html("input", {
    type: "text",
    value,
    required: "",
    maxlength: 40,
    pattern: ".*\\S.*",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: false,
  });
  const form = html(
    "form",
    { class: "code-form" },
    html("label", {}, html("span", { class: "label" }, "Class code"), box),
    html("button", {}, "Join"),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    page.join(box.value.trim());
  });
  return form;
}

/** @type {(title: string, ...content: HTMLElement[]) => HTMLElement} */
const card = (title, ...content) => html("section", { class: "card" }, html("h2", {}, title), ...content);

/** Hidden until the browser's storage has been read, and if it holds none. */
function earlierClasses() {
  const list = div("stack");
  const element = set(card("Results saved in this browser", list), { hidden: "" });
  /** @param {import("./results.js").Results} results */
  function row(results) {
    const lines = countLines(results);
    const name = `${when(results.savedAt)}: ${lines} line${lines === 1 ? "" : "s"} from class ${results.code}`;
    const remove = () =>
      confirm("Delete these results? This cannot be undone.") && deleteResults(results).then(fill);
    const download = button("Download results", () => downloadResults(results));
    return div("drawer", html("p", {}, name), download, button("Delete", remove));
  }
  async function fill() {
    list.replaceChildren(...(await keptResults()).map(row));
    show(element, list.childElementCount > 0);
  }
  fill();
  return element;
}

/** @param {ClassPage} page */
export function lobbyScreen(page) {
  const offer = () => page.data.offer ?? {};
  const sharing = () =>
    offer().columns
      ? `Starting shares the two columns in use with anyone who has the code: ${offer().columns}. ` +
        "Nothing else of your data is shared."
      : "";
  const start = button("Start a class", () => page.share(), { class: "primary" });
  page.screens.show((model) =>
    div(
      "lobby",
      card(
        "Students",
        html("p", {}, "Scan the QR code on your instructor's screen, or type its code."),
        codeForm(page),
      ),
      card(
        "Instructors",
        html("p", {}, "Everyone fits a line by hand on their own phone, and every line appears here."),
        liveText(model, () => offer().notice ?? "", { class: "answer" }),
        liveText(model, sharing),
        liveText(model, () => (offer().problem ? `This data cannot start a class. ${offer().problem}` : ""), {
          class: "answer",
        }),
        onlyWhen(model, () => Boolean(offer().digest), start),
        liveText(model, () => page.refusal, { class: "answer", role: "alert" }),
      ),
      earlierClasses(),
    ),
  );
}

/** @param {ClassPage} page @param {string} reason @param {string} code It is kept, so that a typo can be corrected. */
export function notJoinedScreen(page, reason, code) {
  page.screens.show(() =>
    div(
      "card",
      html("p", { role: "alert" }, reason),
      codeForm(page, code),
      button("Cancel", () => page.join("")),
    ),
  );
}
