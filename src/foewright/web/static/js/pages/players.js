// The players' view of a fight. It imports nothing, as its link opens no other file.

const POLL_MS = 1500;
const news = document.getElementById("news");
let drawn = "";

function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

function row({ name, side, acting, state, conditions }) {
  const item = Object.assign(document.createElement("li"), { className: side });
  item.setAttribute("aria-current", acting);
  item.append(element("b", name), element("span", state), element("small", conditions.join(", ")));
  return item;
}

function draw({ stage, combatants }) {
  const acting = combatants.find((each) => each.acting);
  document.getElementById("stage").textContent = stage;
  news.textContent = acting ? `${acting.name}'s turn` : "";
  document.getElementById("order").replaceChildren(...combatants.map(row));
  document.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
}

async function look() {
  try {
    const response = await fetch(`${location.pathname}/state`);
    const text = await response.text();
    if (text !== drawn && response.ok) draw(JSON.parse(text));
    else if (text !== drawn) {
      draw({ stage: "The fight", combatants: [] });
      news.textContent = text;
    }
    drawn = text;
  } catch {
    drawn = "";
    news.textContent = "The GM's workshop is not answering. This may be out of date.";
  }
  setTimeout(look, POLL_MS);
}

look();
