// Running a fight. All that is drawn comes from the server's last answer.

import { $, $$, fill, onClick, pageData, sheet } from "../dom.js";
import { Attacking } from "../fight/attacking.js";
import { drawBlock } from "../fight/block.js";
import { askChange, askCondition, askEnd, askJoin, askMorale } from "../fight/dialogs.js";
import { drawFare, listenToTending } from "../fight/focus.js";
import { drawInitiative, realInitiative } from "../fight/initiative.js";
import { drawLog } from "../fight/log.js";
import { showPlayers } from "../fight/players.js";
import { drawPrompts } from "../fight/prompts.js";
import { drawRoster } from "../fight/roster.js";
import { Session } from "../fight/session.js";
import { openDialog } from "../notices.js";

const data = pageData();
const session = new Session(data.fight, draw);
const attacking = new Attacking(session, data);
/** Whom the GM tapped, until the turn moves on. */
let picked = { id: undefined, during: "" };
let inView;

const turnNow = () => `${session.fight.round} ${session.fight.turn}`;

function look(who) {
  picked = { id: who?.id, during: turnNow() };
  draw();
  $("#focus").scrollIntoView({ block: "nearest" });
}

function draw() {
  const { fight } = session;
  const wasFocused = document.activeElement;
  const acting = fight.combatants.find(({ name }) => name === fight.turn);
  const chosen = picked.during === turnNow() && fight.combatants.find(({ id }) => id === picked.id);
  inView = chosen || acting;
  $("#stage").textContent = fight.stage;
  $("#next span").textContent = fight.initiative.due ? "Initiative" : "Next turn";
  $("#next").hidden = $("#play").hidden = $("#roster-tools").hidden = fight.over;
  $("#play").disabled = !acting?.tracks.length || !acting.attacks.length;
  $("#focus").hidden = !inView || fight.over;
  const hasJustEnded = fight.over && !$("#awards .sheet");
  fill($("#awards"), fight.over && sheet(fight.awards_html));
  $("#carrying").hidden = !(fight.over && fight.can_carry);
  $("#carry").hidden = fight.carried;
  $("#carried").hidden = !fight.carried;
  $("#carried a").search = new URLSearchParams({ fight: fight.id }).toString();
  if (hasJustEnded) scrollTo(0, 0);
  drawRoster(fight, inView, look);
  drawInitiative(session);
  drawLog(session);
  if (inView) {
    drawFare(session, inView, () => look(undefined));
    attacking.draw(inView);
  }
  const shown =
    inView ?? fight.combatants.find(({ side }) => side === "foes") ?? fight.combatants[0];
  if (shown) drawBlock(session, shown);
  drawPrompts(session);
  refocus(wasFocused);
}

/** Gives the focus, and what was being typed, to the control that has taken this one's place. */
function refocus(old) {
  const twin = $$("[data-key]").find((each) => each.dataset.key === old.dataset.key);
  twin?.focus({ preventScroll: true });
  if (twin === old || twin?.type !== "text") return;
  if (old.value !== old.defaultValue) twin.value = old.value;
  twin.setSelectionRange(old.selectionStart, old.selectionEnd);
}

/** @param {Promise<void>} passing An action that gives the turn to another. */
async function showNextTurn(passing) {
  await passing;
  const top = $$("#due > li, #initiative, #focus").find((each) => !each.hidden);
  if (top?.getBoundingClientRect().top < 0) top.scrollIntoView();
}

function next() {
  const isDue = session.fight.initiative.due;
  return showNextTurn(isDue ? session.act("initiative", realInitiative()) : session.act("next"));
}

function peek() {
  const dialog = openDialog("Stat block", $("#block .sheet")?.cloneNode(true));
  dialog.dataset.game = session.fight.ruleset;
}

onClick({
  "#next": next,
  "#play": () => showNextTurn(session.act("play")),
  "#undo": () => session.act("undo"),
  "#redo": () => session.act("redo"),
  "#peek": peek,
  "#whole-log": () => session.wholeLog(),
  "#join": () => askJoin(session, data.forms.join),
  "#morale": () => askMorale(session, data.morale),
  "#end": () => askEnd(session, data.forms.end),
  "#carry": () => session.act("carry"),
  "#players": () => showPlayers(session),
  "#condition": () => askCondition(session, inView, data.saves),
  "#change": () => askChange(session, inView),
});
$("#morale").hidden = !data.morale;
listenToTending(session, () => inView);

addEventListener("keydown", (event) => {
  const isTyping = document.activeElement.closest("input, select, textarea, dialog");
  if (isTyping || event.altKey || event.repeat) return;
  const withControl = { z: event.shiftKey ? "#redo" : "#undo", y: "#redo" };
  const keys = event.ctrlKey || event.metaKey ? withControl : { n: "#next", p: "#play" };
  const button = keys[event.key.toLowerCase()];
  if (!button) return;
  event.preventDefault();
  $(button).click();
});

draw();
