// The connection to linreg_ui/classroom/live.py. It mends itself, and repeats what was not confirmed.

/** @import {Line} from "../arithmetic.js" */
/**
 * @typedef {{xLabel: string, yLabel: string, x: number[], y: number[], start: Line}} Task
 * @typedef {{code: string, page: string, link: string, qr: string, onlyLocal: boolean}} Invitation
 * @typedef {{lowest: number, lower_quartile: number, median: number, upper_quartile: number, highest: number}} Spread
 * `task` comes with the first view of a round, and again after each reconnection.
 * @typedef {{round: number, locked: boolean, revealed: boolean, ack: string | null, task?: Task,
 *   refused?: string}} View
 * @typedef {View & {name: string, line: Line | null}} StudentView
 * @typedef {View & {students: number, hidden: boolean, digest: string, lines: [string, number, number][],
 *   spread: Spread | null, median?: Line, closest?: string, invitation?: Invitation, results?: string}} ClassView
 * @typedef {{closed: string}} Farewell
 */

const REPLY_MS = 5000;
/** Allows for the server's pause after wrong codes, and for a slow network's first load of the points. */
const GREETING_MS = 20_000;
/** The server speaks every 15 seconds. */
const SILENCE_MS = 35_000;
const RETRY_MS = 1000;

/** @template {View} V */
export class Wire {
  /** @type {WebSocket | null} */ #socket = null;
  /** @type {{token: string} | null} */ #unconfirmed = null;
  #timer = 0;
  online = false;

  /** @param {object} hello
   * @param {{view: (view: V) => void, offline: () => void, closed: (farewell: Farewell) => void}} on */
  constructor(hello, on) {
    this.hello = hello;
    this.on = on;
    document.addEventListener("visibilitychange", this.#wake);
    this.#connect();
  }

  /** Whether the server has answered the latest message. */
  get settled() {
    return this.#unconfirmed === null;
  }

  /** @param {{token: string} & Record<string, unknown>} message */
  send(message) {
    if (this.online) {
      this.#socket?.send(JSON.stringify(message));
      if (this.settled) this.#expectWithin(REPLY_MS);
    }
    this.#unconfirmed = message;
  }

  close() {
    document.removeEventListener("visibilitychange", this.#wake);
    this.#hangUp();
  }

  /** After a phone's sleep, a dead socket can still look open. */
  #wake = () => document.hidden || this.#connect();

  #connect() {
    this.#hangUp();
    const socket = new WebSocket(new URL("class-live", document.baseURI).href.replace(/^http/, "ws"));
    this.#socket = socket;
    socket.onopen = () => socket.send(JSON.stringify(this.hello));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#retry();
    this.#expectWithin(GREETING_MS);
  }

  /** @param {V | Farewell} message */
  #receive(message) {
    if ("closed" in message) {
      this.close();
      return this.on.closed(message);
    }
    if (!this.online && this.#unconfirmed) this.#socket?.send(JSON.stringify(this.#unconfirmed));
    this.online = true;
    if (message.ack === this.#unconfirmed?.token) this.#unconfirmed = null;
    this.#expectWithin(this.settled ? SILENCE_MS : REPLY_MS);
    this.on.view(message);
  }

  /** @param {number} milliseconds */
  #expectWithin(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(), milliseconds);
  }

  #retry() {
    this.#hangUp();
    // At random, so that a whole class does not return in the same instant.
    this.#timer = setTimeout(() => this.#connect(), RETRY_MS * (0.5 + Math.random()));
    this.on.offline();
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.online = false;
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }
}
