// Which saved creature, encounter or party a page holds, whether it is saved, and saving it.

import { Refusal, get, send } from "./api.js";
import { h, same } from "./dom.js";
import { choose } from "./notices.js";
import { readStored, store } from "./storage.js";
import { newKey, write } from "./writes.js";

/**
 * @typedef {Record<string, any>} Data The body of a save: `{recipe, yaml}` or `{encounter}`.
 * @typedef {object} Saved The file that a working copy belongs to.
 * @property {string} id
 * @property {string} revision The revision that the copy started from.
 * @property {Data} [data] What the file holds, if that is known.
 * @typedef {{isSaved: boolean, theirs?: any}} Outcome
 *   `theirs` is the file's own version, if the GM chose it in a conflict.
 */

const IDS_KEPT = 2000;
// No file has this revision, so saving with it asks before it replaces anything.
const UNKNOWN_REVISION = "unknown";

/** One kind of saved thing: the API's `url` for them, and the `noun` for one. */
class Collection {
  /**
   * @param {string} url
   * @param {string} noun
   */
  constructor(url, noun) {
    this.url = url;
    this.noun = noun;
  }

  /** @param {string} id */
  urlOf(id) {
    return `${this.url}/${encodeURIComponent(id)}`;
  }
}

export const creatures = new Collection("/api/bestiary", "creature");
export const encounters = new Collection("/api/saved/encounters", "encounter");
export const characters = new Collection("/api/characters", "character");
export const parties = new Collection("/api/saved/parties", "party");

/**
 * The id under which any page of this browser saved the working copy with this key.
 * @param {string} key
 * @returns {string | undefined}
 */
export const savedIdOf = (key) => new Map(readStored("saved-ids")).get(key);

/**
 * @param {string} key
 * @param {string} id
 */
export const rememberSavedId = (key, id) => rememberSavedIds([[key, id]]);

/** @param {[string, string][]} pairs A key and an id each. */
const rememberSavedIds = (pairs) =>
  store("saved-ids", [...new Map([...(readStored("saved-ids") ?? []), ...pairs])].slice(-IDS_KEPT));

/**
 * Sends a "Save all". It is noted until it is answered, so that no page saves its creatures again.
 * @param {{key: string, copyKeys: string[]}} batch
 * @param {object[]} creatures
 * @returns {Promise<Saved[]>} nothing if a request with this key had no creatures
 */
async function sendBatch(batch, creatures) {
  store("unanswered-batch", batch);
  const forget = () =>
    readStored("unanswered-batch")?.key === batch.key && store("unanswered-batch", null);
  try {
    const response = await send("POST", "/api/save-all", { creatures }, undefined, batch.key);
    const { saved } = await response.json();
    rememberSavedIds(saved.map(({ id }, place) => [batch.copyKeys[place], id]));
    forget();
    return saved;
  } catch (error) {
    if (error.status) forget();
    throw error;
  }
}

/** @type {Promise<unknown> | undefined} */
let askingAfterBatch;

/** Learns the ids of a "Save all" whose answer was lost: its key brings that answer again. */
async function recoverBatch() {
  const batch = readStored("unanswered-batch");
  if (!batch) return;
  askingAfterBatch ??= sendBatch(batch, []).finally(() => (askingAfterBatch = undefined));
  await askingAfterBatch;
}

/**
 * The thing that a page is working on. Its `key` goes with it from page to page, as from Paste to
 * the builder, so whichever page saves it first makes the file and the others save over that file.
 */
export class WorkingCopy {
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #keyOfNextCopy = newKey();

  /**
   * @param {Collection} collection
   * @param {{key?: string, saved?: Saved}} [kept] What `toJSON` gave.
   */
  constructor(collection, { key = newKey(), saved } = {}) {
    this.collection = collection;
    this.key = key;
    this.saved = saved;
  }

  toJSON() {
    return { key: this.key, saved: this.saved };
  }

  /** @param {Data} data */
  isSavedAs(data) {
    return same(data, this.saved?.data);
  }

  /**
   * Looks at the file, which another page may have saved, changed or deleted.
   * @param {Data} data What the page holds.
   * @returns {Promise<any>} the file's version, if it is a newer one than the page started from
   */
  check(data) {
    return this.#inTurn(() => this.#check(data));
  }

  /**
   * @param {Data} data
   * @returns {Promise<Outcome>}
   */
  save(data) {
    return this.#inTurn(async () => {
      if (!this.saved || this.isSavedAs(data)) await this.#check(data);
      if (this.isSavedAs(data)) return { isSaved: true };
      return this.saved ? this.#replace(data, this.saved) : this.#create(data, this.key);
    });
  }

  /**
   * Leaves the old file as it is. From now on this is a working copy of the new one.
   * @param {Data} data
   * @returns {Promise<Outcome>}
   */
  saveAsNew(data) {
    return this.#inTurn(() => this.#createCopy(data));
  }

  /**
   * Saves creatures in one request, all or none. Any whose file has changed is asked about first.
   * @param {{copy: WorkingCopy, data: Data}[]} entries
   */
  static saveAll(entries) {
    const queues = entries.map(({ copy }) => copy.#queue);
    const turn = Promise.all(queues).then(() => saveTogether(entries));
    for (const { copy } of entries) copy.#queue = turn.catch(() => {});
    return turn;
  }

  /**
   * @template T
   * @param {() => Promise<T>} step
   */
  #inTurn(step) {
    const turn = this.#queue.then(step);
    this.#queue = turn.catch(() => {});
    return turn.then();
  }

  /** @param {Data} data */
  async #check(data) {
    if (!this.saved) await recoverBatch();
    const id = this.saved?.id ?? savedIdOf(this.key);
    if (!id) return;
    const revision = this.saved?.revision ?? UNKNOWN_REVISION;
    let theirs;
    try {
      theirs = await get(this.collection.urlOf(id));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // The file is deleted or has a mistake. No answer at all tells us nothing new.
      if (error.status || !this.saved) this.saved = { id, revision };
      return;
    }
    if (Object.keys(data).every((name) => same(data[name], theirs[name])))
      this.saved = { id, revision: theirs.revision, data };
    else if (theirs.revision !== revision) {
      this.saved = { id, revision };
      return theirs;
    } else if (theirs.recipe?.based_on && this.isSavedAs(data)) return theirs; // its base changed
  }

  /**
   * @param {Data} data
   * @param {string} key
   * @returns {Promise<Outcome>}
   */
  async #create(data, key) {
    const response = await send("POST", this.collection.url, data, undefined, key);
    const { id, revision } = await response.json();
    rememberSavedId(key, id);
    this.key = key;
    this.saved = { id, revision };
    // An earlier try made the file, but its answer was lost. The data may have changed since.
    if (response.headers.has("Idempotent-Replayed")) return this.#replace(data, this.saved);
    this.saved.data = data;
    return { isSaved: true };
  }

  /** @param {Data} data */
  #createCopy(data) {
    if (this.key === this.#keyOfNextCopy) this.#keyOfNextCopy = newKey();
    return this.#create(data, this.#keyOfNextCopy);
  }

  /**
   * @param {Data} data
   * @param {Saved} file
   * @returns {Promise<Outcome>}
   */
  async #replace(data, { id, revision }) {
    try {
      const now = await write("PUT", this.collection.urlOf(id), { ...data, revision });
      this.saved = { id: now.id, revision: now.revision, data };
      return { isSaved: true };
    } catch (error) {
      if (error.status !== 404 && error.status !== 409) throw error;
      this.saved = { id, revision };
      return error.status === 404 ? this.#askAfterDeletion(data) : this.#askAfterConflict(data, id);
    }
  }

  /** @param {Data} data */
  async #askAfterDeletion(data) {
    const text = h("p", {}, "It was deleted after you opened it. Your version is still here.");
    const title = `This ${this.collection.noun} is gone`;
    const isWanted = await choose(title, text, { copy: "Save it as new" });
    return isWanted ? this.#createCopy(data) : { isSaved: false };
  }

  /**
   * @param {Data} data
   * @param {string} id
   */
  async #askAfterConflict(data, id) {
    // Read the file before asking, so that "Replace" cannot replace a still later version.
    // A file that now has a mistake cannot be read, and can only be left alone.
    const theirs = await get(this.collection.urlOf(id)).catch(() => null);
    const text = [
      h(
        "p",
        {},
        "It was saved from another page, or edited in its file, after you opened it here. Nothing has been overwritten.",
      ),
      h("p.hint", {}, "Whichever you choose, both versions stay in its history."),
    ];
    const choices = {
      ...(theirs && { theirs: "Load the other version", mine: "Replace it with mine" }),
      copy: "Save mine as a copy",
    };
    switch (await choose(`This ${this.collection.noun} has changed`, text, choices)) {
      case "theirs":
        return { isSaved: false, theirs };
      case "mine":
        return this.#replace(data, theirs);
      case "copy":
        return this.#createCopy(data);
      default:
        return { isSaved: false };
    }
  }
}

/** @param {{copy: WorkingCopy, data: Data}[]} entries */
async function saveTogether(entries) {
  await recoverBatch();
  const ids = new Map(readStored("saved-ids"));
  const creatures = entries.map(({ copy, data }) => ({
    ...data,
    id: copy.saved?.id ?? ids.get(copy.key),
    revision: copy.saved?.revision,
  }));
  try {
    const copyKeys = entries.map(({ copy }) => copy.key);
    const saved = await sendBatch({ key: newKey(), copyKeys }, creatures);
    // Another tab asked after this request before it arrived, which used up its key.
    if (saved.length < entries.length) return saveTogether(entries);
    entries.forEach(({ copy, data }, place) => (copy.saved = { ...saved[place], data }));
  } catch (error) {
    if (error.status !== 409 || !error.problems[0].path.length) throw error;
    const stale = new Set(error.problems.map(({ path }) => path[1]));
    const others = entries.filter((_, place) => !stale.has(place));
    for (const place of stale) delete entries[place].copy.saved?.data;
    const text = [
      error.problems.map(({ message }) => h("p", {}, `${message}.`)),
      h("p.hint", {}, "Its own Save button lets you choose between the versions."),
    ];
    const choices = others.length ? { others: "Save the others" } : { none: "Close this" };
    if ((await choose("Nothing has been saved", text, choices)) === "others")
      await saveTogether(others);
  }
}
