// The order of turns, and the gauges that show how a combatant fares.

import { $, fill, h, sentence } from "../dom.js";

export const isInTheFight = ({ status }) => status === "up" || status === "down";
export const levelOf = ({ now, full }) => (full === null ? `${now}` : `${now}/${full}`);

/** A bar for what is left of a track, or a mark for each wound where harm is only counted. */
export function gauge({ label, now, full }) {
  if (full === 0) return null;
  const bar = h("span.bar", { "aria-hidden": "true" });
  if (full === null) {
    bar.className = "pips";
    bar.textContent = "●".repeat(Math.min(now, 12));
  } else {
    bar.style.setProperty("--left", String(Math.max(0, now) / full));
    bar.classList.add(now * 4 <= full ? "error" : now * 2 <= full ? "warning" : "success");
  }
  return h("span.gauge", {}, h("span", {}, label), bar, h("b", {}, levelOf({ now, full })));
}

export function drawRoster(fight, focus, look) {
  const row = (who) => {
    const active = isInTheFight(who);
    const tags = active ? [...who.states, ...who.conditions.map(({ name }) => name)] : [];
    if (active && who.position !== null) tags.unshift(`at ${who.position} ft.`);
    const attributes = {
      "data-key": `row ${who.id}`,
      "data-name": who.name,
      "data-side": who.side,
      "data-status": who.status,
      "aria-current": who.name === fight.turn && "step",
      "aria-pressed": String(who === focus),
      onclick: () => look(who),
    };
    return h(
      "li",
      {},
      h(
        "button.seat",
        attributes,
        h("span.place", { title: sentence(who.side) }, who.initiative ?? who.side[0].toUpperCase()),
        h(
          "span.about",
          {},
          h("span.name", {}, who.name, who.status !== "up" && h("span.badge", {}, who.status)),
          active && who.tracks.map(gauge),
          tags.length > 0 && h("small", {}, tags.join(" · ")),
        ),
      ),
    );
  };
  fill($("#order"), fight.combatants.map(row));
}
