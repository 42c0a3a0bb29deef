// The fight as the server last told it, and sending it actions.

import { Refusal, get, send } from "../api.js";
import { onReturn } from "../connection.js";
import { write } from "../writes.js";

const POLL_MS = 2500;
/** These mean something else once another window has acted, so they are refused then. */
const NEED_THE_LATEST = new Set(["initiative", "next", "play", "answer", "undo", "redo", "go"]);
/** These are meant to be pressed several times in a row. */
const REPEATED = new Set(["undo", "redo", "spend"]);

export class Session {
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Map<string, Promise<void>>} The actions that await their answer. */
  #pending = new Map();

  /**
   * @param {any} fight
   * @param {() => void} draw Called whenever `fight` has changed.
   */
  constructor(fight, draw) {
    this.fight = fight;
    this.draw = draw;
    this.url = `/api/fights/${encodeURIComponent(fight.id)}`;
    setInterval(() => this.#poll(), POLL_MS);
    onReturn(() => this.#poll());
  }

  /**
   * Quick taps are sent one after another. The same tap again, before its answer, counts once.
   * @param {string} action
   * @param {object} [values]
   * @param {() => object} [latest] Further values, read once the earlier taps have been answered.
   */
  async act(action, values = {}, latest = () => ({})) {
    const signature = JSON.stringify([action, values, latest()]);
    if (this.#pending.has(signature) && !REPEATED.has(action)) return this.#pending.get(signature);
    const sent = this.#queue
      .then(() => this.#send(action, { ...values, ...latest() }))
      .finally(() => this.#pending.delete(signature));
    this.#pending.set(signature, sent);
    this.#queue = sent.catch(() => {});
    return sent;
  }

  /** It waits its turn, or its answer could take the page back to before a tap. */
  async wholeLog() {
    const shown = this.#queue.then(async () =>
      this.#take(await get(`${this.url}?steps=${this.fight.steps + 1}`)),
    );
    this.#queue = shown.catch(() => {});
    return shown;
  }

  /** A retry after a lost answer counts once. `after` tells it from the same tap made later on. */
  async #send(action, values) {
    const { revision } = this.fight;
    const body = NEED_THE_LATEST.has(action) ? { ...values, revision } : values;
    try {
      this.#take(await write("POST", `${this.url}/${action}?after=${revision}`, body));
    } catch (error) {
      // Drawing also puts back a choice that was refused, such as a status.
      this.#take(error.status === 409 ? await get(this.url) : this.fight);
      throw error;
    }
  }

  #take(fight) {
    this.fight = fight;
    this.draw();
  }

  /** Follows what other windows do. A server that is away is simply asked again later. */
  async #poll() {
    if (document.hidden) return;
    const { revision } = this.fight;
    try {
      const response = await send("GET", `${this.url}?unless=${revision}`);
      const fight = response.status === 200 && (await response.json());
      if (fight && this.fight.revision === revision) this.#take(fight);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
}
