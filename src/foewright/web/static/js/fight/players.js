// The dialog that gives out the players' link, and hides foes from them.

import { get } from "../api.js";
import { $, fill, h } from "../dom.js";
import { openDialog } from "../notices.js";
import { write } from "../writes.js";

const isLocal = () => ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);

/** @param {import("./session.js").Session} session */
export async function showPlayers(session) {
  const sharing = h("div.stack");
  const foes = h("div.stack");
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  /** A name that is typed and a box that is then ticked must arrive in that order. */
  function change(action, body = {}) {
    const sent = queue.then(() => write("POST", `${session.url}/${action}`, body));
    const settled = sent.catch(() => {});
    queue = settled;
    // Only the last answer is shown, since an earlier one would undo the later changes on screen.
    return sent.then((answer) => queue === settled && update(answer));
  }

  function foeRow({ name }) {
    const called = h("input", {
      placeholder: "False name",
      "aria-label": `What the players call ${name}`,
      onchange: () =>
        called.value.trim()
          ? change("hide", { who: name, called: called.value })
          : change("reveal", { who: name, only: "name" }),
    });
    const unseen = h("input", {
      type: "checkbox",
      "aria-label": `${name} is unseen`,
      onchange: () =>
        unseen.checked
          ? change("hide", { who: name, unseen: true })
          : change("reveal", { who: name, only: "presence" }),
    });
    return h("div.secret", {}, h("b", {}, name), called, h("label.tick", {}, unseen, "Unseen"));
  }

  function update(answer) {
    const code = `${session.url}/players/code?${answer.link.split("/").at(-1)}`;
    fill(
      sharing,
      h("a.players-link", { href: answer.link, target: "_blank" }, answer.link),
      isLocal()
        ? h("p.hint", {}, "For their phones, start the workshop with foewright serve --host.")
        : h("img", { src: code, alt: "The link as a QR code", width: 200, height: 200 }),
    );
    if (foes.children.length !== answer.foes.length) fill(foes, answer.foes.map(foeRow));
    for (const [place, { called, unseen }] of answer.foes.entries()) {
      const box = $("input", foes.children[place]);
      if (box !== document.activeElement) box.value = called;
      $("[type=checkbox]", foes.children[place]).checked = unseen;
    }
  }

  update(await get(`${session.url}/players`));
  const about = "It shows the order, conditions and wounds in words, and opens nothing else.";
  openDialog(
    "Players' view",
    h("div.stack", {}, h("p", {}, about), sharing, h("h3", {}, "What they see of each foe"), foes),
    [h("button.button", { onclick: () => change("players/renew") }, "Replace the link")],
  );
}
