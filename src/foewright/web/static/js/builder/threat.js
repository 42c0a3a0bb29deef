// The measured rating beside the printed one. It follows the edits, and offers to tune.

import { oneAtATime, post, Refusal } from "../api.js";
import { $, fill, h, sheet } from "../dom.js";
import { choose, openDialog, toast } from "../notices.js";

/** A measurement waits for a pause this long in the edits. */
const PAUSE_MS = 150;
/** One that takes longer than this is compiling its game's engine. */
const SLOW_MS = 3000;

/** @param {any} bench */
export function followThreat(bench) {
  const row = $("#threat");
  /** The recipe, as JSON, that was last asked about. */
  let asked = "";
  let isBusy = false;
  let pause = 0;

  /** Only one request is out at a time, so that quick edits do not queue up. */
  async function measure() {
    const recipe = bench.built?.recipe;
    if (isBusy || !recipe || JSON.stringify(recipe) === asked) return;
    isBusy = true;
    asked = JSON.stringify(recipe);
    const slow = setTimeout(() => {
      fill(row, "Measuring its threat. The first time in a game takes some seconds.");
    }, SLOW_MS);
    try {
      const answer = await post("/api/rate", { recipe });
      if (isCurrent(recipe)) show(answer, recipe);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(row, `Its threat is not measured. ${error.message}`);
      if (error.status === 0) {
        asked = ""; // it is asked again when the server is back
        return;
      }
    } finally {
      clearTimeout(slow);
      isBusy = false;
    }
    row.classList.toggle("stale", !isCurrent(recipe));
    if (!isCurrent(recipe)) asked = "";
    await measure();
  }

  /** @param {any} recipe */
  function isCurrent(recipe) {
    return JSON.stringify(recipe) === JSON.stringify(bench.built?.recipe);
  }

  /**
   * @param {string} label
   * @param {() => Promise<unknown>} action
   */
  function button(label, action) {
    return h("button.button", { type: "button", onclick: oneAtATime(action) }, label);
  }

  /**
   * @param {any} answer
   * @param {any} recipe
   */
  function show({ scale, measured, printed, verdict, with_rating: rated }, recipe) {
    const needsTuning = printed !== null && verdict !== "as printed";
    const words = [h("b", {}, `Measures ${scale} ${measured}`), verdict ? `, ${verdict}` : ""];
    const buttons = [button("Why?", () => explain(recipe))];
    if (needsTuning) buttons.push(button(`Tune to ${scale} ${printed}`, () => tune(recipe)));
    if (rated) buttons.push(button(`Use as its ${scale}`, () => apply(recipe, rated)));
    fill(row, h("span", {}, words), buttons);
  }

  /** @param {any} recipe */
  async function explain(recipe) {
    const { html } = await post("/api/rate", { recipe, why: true });
    openDialog("Its measured threat", h("div.report", {}, sheet(html)), []);
  }

  /** @param {any} recipe */
  async function tune(recipe) {
    const tuned = await post("/api/tune", { recipe });
    const body = h("div.report", {}, sheet(tuned.html));
    if (!tuned.changes.length) openDialog("Tuning", body, []);
    else if (await choose("Tuning", body, { apply: "Make these changes" }))
      await apply(recipe, tuned.recipe);
  }

  /**
   * @param {any} recipe
   * @param {any} changed
   */
  async function apply(recipe, changed) {
    if ((await bench.settled()) && isCurrent(recipe)) await bench.replace(changed);
    else toast("The creature has been edited since, so it is left as it is.", { bad: true });
  }

  bench.addEventListener("change", () => {
    if (bench.built && JSON.stringify(bench.built.recipe) !== asked) row.classList.add("stale");
    clearTimeout(pause);
    pause = setTimeout(measure, PAUSE_MS);
  });
}
