// The component that brings each reply from Python to work/sync.js, and starts a new page at its top.

import { backgroundClass } from "../classroom/background.js";
import { sync } from "../work/sync.js";

backgroundClass.connect();

let shownPage = "";

/** @param {{data: import("../work/sync.js").Reply}} component */
export default async function render({ data }) {
  await sync.ready;
  sync.receive(data);
  // After a button at the foot of one page, Streamlit would open the next one scrolled as far down.
  const page = data.address?.page ?? shownPage;
  if (shownPage && page !== shownPage) document.querySelector("[data-testid=stMain]")?.scrollTo({ top: 0 });
  shownPage = page;
}
