// Moves work out of another site's iframe, where Safari erases storage on quitting, into a tab of its own.
// The two do not share storage, so the iframe sends the work to the tab that it has opened.

import * as entries from "./entries.js";
import { randomId } from "./storage.js";
import { sync } from "./sync.js";

/** The new tab's name starts with this until it has the work. */
const WAITING = "linreg-lab awaits work ";

/** Whether this page is inside one of another origin, at any depth. @param {Window} inner @returns {boolean} */
export function isInOtherSite(inner = window) {
  try {
    return inner !== inner.parent && (inner.parent.origin !== origin || isInOtherSite(inner.parent));
  } catch {
    return true; // Another origin's window cannot be read.
  }
}

/** False if the browser, or the site around the iframe, does not allow a new tab or messages to it. */
export function openInOwnTab() {
  const address = new URL(location.href);
  for (const name of ["embed", "embed_options"]) address.searchParams.delete(name);
  const opened = open(address, WAITING + randomId());
  addEventListener("message", async (event) => {
    if (!opened || event.source !== opened || event.origin !== origin) return;
    const { entry } = sync.tab;
    const files = await Promise.all(entries.filesOf(entry).map(async (id) => [id, await sync.tab.file(id)]));
    opened.postMessage({ entry, files }, origin);
  });
  return opened !== null;
}

/** In a tab that `openInOwnTab` has opened, asks for the work and carries on with it. */
export async function fetchWorkFromIframe() {
  if (!(window.opener && window.name.startsWith(WAITING))) return;
  await sync.ready;
  addEventListener("message", async (event) => {
    if (event.source !== window.opener || event.origin !== origin || !window.name) return;
    window.name = "";
    /** @type {{entry: Entry, files: [string, ArrayBuffer | undefined][]}} */
    const { entry, files } = event.data;
    const copy = { ...entry, id: randomId(), savedAt: Date.now() };
    await entries.save(copy, null);
    for (const [id, content] of files) if (content) await entries.saveFile(id, content);
    await sync.carryOn(copy.id);
  });
  window.opener.postMessage("ready", origin);
}
