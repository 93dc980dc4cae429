// Mounts the Class page, and chooses its screen: the lobby or the instructor's. A student's is in join.js.

import { styles as boardStyles, stylesLoaded } from "../board/board.js";
import { styleSheet } from "../common/styles.js";
import { randomId } from "../work/storage.js";
import { sync } from "../work/sync.js";
import { backgroundClass } from "./background.js";
import { instructorScreen } from "./instructor.js";
import { endedUnasked, instructorKey } from "./keys.js";
import { lobbyScreen } from "./lobby.js";
import { Screens } from "./screens.js";

/**
 * What pages/classroom.py sends. The offer is what a class would be given of the visitor's data.
 * @typedef {{columns?: string, digest?: string, notice?: string, problem?: string}} Offer
 * @typedef {{token: string, key?: string, refused?: string}} Reply
 * @typedef {{constants: import("../board/model.js").Constants, offer: Offer, reply: Reply | null}} Data
 */

const [styles, classStylesLoaded] = styleSheet(new URL("classroom.css", import.meta.url));

export class ClassPage {
  /** The token of the request to share data, until Python answers it. @type {string | null} */ #awaited =
    null;
  /** Why the latest request was refused. */
  refusal = "";

  /** @param {ShadowRoot} root @param {Data} data */
  constructor(root, data) {
    this.data = data;
    root.adoptedStyleSheets = [...boardStyles, styles];
    this.screens = new Screens(root, data.constants);
    backgroundClass.pause(true);
    this.open();
  }

  close() {
    this.screens.close();
    backgroundClass.pause(false);
  }

  open() {
    this.screens.close();
    const key = instructorKey.get();
    if (key) instructorScreen(this, key);
    else lobbyScreen(this);
  }

  /** @param {Data} data */
  receive(data) {
    this.data = data;
    if (data.reply && data.reply.token === this.#awaited) {
      [this.#awaited, this.refusal] = [null, data.reply.refused ?? ""];
      if (data.reply.key) {
        endedUnasked.forget();
        instructorKey.set(data.reply.key);
        this.open();
      }
    }
    this.screens.redraw();
  }

  /** Starts a class on the offered data or, given its key, a round. @param {string} [key] */
  share(key) {
    if (this.#awaited) return; // A double click starts no second class.
    this.#awaited = randomId();
    sync.send({ kind: "class", key, digest: this.data.offer.digest, token: this.#awaited });
  }
}

/** @type {WeakMap<ShadowRoot, ClassPage>} */
const mounted = new WeakMap();

/** @param {{parentElement: ShadowRoot, data: Data}} component */
export default async function render({ parentElement, data }) {
  await Promise.all([sync.ready, stylesLoaded(), classStylesLoaded()]);
  const page = mounted.get(parentElement) ?? new ClassPage(parentElement, data);
  mounted.set(parentElement, page);
  page.receive(data);
  return () => {
    page.close();
    mounted.delete(parentElement);
  };
}
