// Mounts the Class page, and chooses its screen: the lobby, the instructor's or a student's.

import { randomId } from "../work/storage.js";
import { sync } from "../work/sync.js";
import { instructorScreen } from "./instructor.js";
import { codeInAddress, instructorKey, putCodeInAddress } from "./keys.js";
import { lobbyScreen, notJoinedScreen } from "./lobby.js";
import { recordInBackground } from "./results.js";
import { Screens, screensLoaded } from "./screens.js";
import { studentScreen } from "./student.js";

/**
 * What pages/classroom.py sends. The offer is what a class would be given of the visitor's data.
 * @typedef {{columns?: string, digest?: string, notice?: string, problem?: string}} Offer
 * @typedef {{token: string, key?: string, refused?: string}} Reply
 * @typedef {{constants: import("../board/model.js").Constants, joined: boolean, offer: Offer | null,
 *   reply: Reply | null}} Data
 */

/** The class that this tab has joined. It outlives the component, which Streamlit may mount anew. */
let code = codeInAddress();

export class ClassPage {
  /** The token of the request to share data, until Python answers it. @type {string | null} */ #awaited =
    null;
  /** Why the latest request was refused. */
  refusal = "";

  /** @param {ShadowRoot} root @param {Data} data @param {(message: object) => void} send */
  constructor(root, data, send) {
    this.data = data;
    this.send = send;
    this.screens = new Screens(root, data.constants);
    // A join link pasted over another differs only in its fragment, and does not reload the page.
    addEventListener("hashchange", this.#follow);
    recordInBackground(true);
    this.open();
  }

  #follow = () => codeInAddress() && this.join(codeInAddress());

  close() {
    removeEventListener("hashchange", this.#follow);
    this.screens.close();
    recordInBackground(false);
  }

  open() {
    this.screens.close();
    const key = instructorKey.get();
    if (code) studentScreen(this, code, (reason) => notJoinedScreen(this, reason, code));
    else if (key) instructorScreen(this, key);
    else lobbyScreen(this);
  }

  /** @param {Data} data */
  receive(data) {
    this.data = data;
    this.#tellPython();
    if (data.reply && data.reply.token === this.#awaited) {
      [this.#awaited, this.refusal] = [null, data.reply.refused ?? ""];
      if (data.reply.key) {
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
    sync.send({ kind: "class", key, digest: this.data.offer?.digest, token: this.#awaited });
  }

  /** @param {string} typed A class's code, or nothing to leave. */
  join(typed) {
    [code, this.refusal] = [typed, ""];
    this.#tellPython();
    this.open();
  }

  /** Python hides the sidebar from a student, and leaves their address alone. */
  #tellPython() {
    if (code) putCodeInAddress(code);
    if (this.data.joined !== Boolean(code)) this.send({ joined: Boolean(code), token: randomId() });
  }
}

/** @type {WeakMap<ShadowRoot, ClassPage>} */
const mounted = new WeakMap();

/** @param {{parentElement: ShadowRoot, data: Data, setStateValue: (name: string, value: unknown) => void}} component */
export default async function render({ parentElement, data, setStateValue }) {
  await Promise.all([sync.ready, screensLoaded()]);
  /** @param {object} message */
  const send = (message) => setStateValue("message", message);
  const page = mounted.get(parentElement) ?? new ClassPage(parentElement, data, send);
  mounted.set(parentElement, page);
  page.send = send;
  page.receive(data);
  return () => {
    page.close();
    mounted.delete(parentElement);
  };
}
