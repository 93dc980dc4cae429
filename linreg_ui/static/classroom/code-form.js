// The box in which a student types a class's code.

import { html } from "../common/dom.js";
import { canStore } from "../work/storage.js";

/** Opens the join page on the code. @param {string} value */
export function codeForm(value = "") {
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
    const code = new URLSearchParams({ class: box.value.trim() });
    const address = new URL(`join#${code}`, document.baseURI).href;
    // An iframe with no storage would forget the student's key at a reload, and they would count twice.
    if (window.top !== window && !canStore()) open(address);
    else if (address === location.href) location.reload();
    else location.assign(address);
  });
  return form;
}
