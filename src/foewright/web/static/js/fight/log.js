// What has happened: the last step in the dock, and all of them in the log.

import { $, fill, h } from "../dom.js";

const ROLLS_SHOWN = 8;

function told({ lines, rolls }) {
  const texts = rolls.map(({ label, dice, total }) => `${label} ${dice}: ${total}`);
  const more = texts.length > ROLLS_SHOWN ? ` · and ${texts.length - ROLLS_SHOWN} more` : "";
  return [
    lines.map((line) => h("span", {}, `${line} `)),
    texts.length > 0 &&
      h("small", { title: texts.join("\n") }, texts.slice(0, ROLLS_SHOWN).join(" · "), more),
  ];
}

export function drawLog(session) {
  const { log, step, steps } = session.fight;
  const item = (each) => {
    const label = each.step < step ? "Back to here" : "Redo";
    const onclick = () => session.act("go", { step: each.step });
    return h(
      each.step > step ? "li.undone" : "li",
      {},
      h("div", {}, told(each)),
      each.step !== step &&
        h("button.link", { onclick, "aria-label": `${label}, step ${each.step}` }, label),
    );
  };
  fill($("#log"), log.toReversed().map(item));
  $("#whole-log").hidden = log.length > steps;
  fill($("#news"), told(log.find((each) => each.step === step)));
  $("#news").scrollTop = 0;
  $("#undo").disabled = step === 0;
  $("#redo").disabled = step === steps;
}
