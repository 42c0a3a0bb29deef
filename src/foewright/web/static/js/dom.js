// Making elements. Strings always become text, never markup.

export const $ = (selector, root = document) => root.querySelector(selector);
/** @type {(selector: string, root?: ParentNode) => any[]} */
export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

const shown = (children) => children.flat(Infinity).filter((each) => each || each === 0);

/** h("button.primary", {onclick}, "Save"). Attributes and children that are falsy are left out. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  if (tag === "button") element.type = "button";
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value || value === 0) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...shown(children));
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...shown(children));
}

/** A symbol of templates/icons.html. */
export function icon(name) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const use = svg.appendChild(document.createElementNS(svg.namespaceURI, "use"));
  use.setAttribute("href", `#icon-${name}`);
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  return svg;
}

export function iconButton(name, label, onclick) {
  return h("button.icon-button", { "aria-label": label, title: label, onclick }, icon(name));
}

let lastId = 0;
export const newId = () => `control-${++lastId}`;

export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** What the server put in the page's `page-data` block. */
export const pageData = () => JSON.parse($("#page-data").textContent);

/** Tabs with arrow keys. `choose` is given the tab, and may return false to stay put. */
export function tabs(list, choose = () => {}) {
  const all = $$("[role=tab]", list);
  const show = (tab) => {
    for (const each of all) {
      each.setAttribute("aria-selected", each === tab);
      each.tabIndex = each === tab ? 0 : -1;
      document.getElementById(each.getAttribute("aria-controls")).hidden = each !== tab;
    }
  };
  for (const [place, tab] of all.entries()) {
    tab.addEventListener("click", async () => (await choose(tab)) === false || show(tab));
    tab.addEventListener("keydown", ({ key }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (!step) return;
      const next = all.at((place + step) % all.length);
      next.focus();
      next.click();
    });
  }
  return show;
}

/**
 * Call this as the text of some boxes is sent. The function that it gives empties them, but for
 * any that has been typed in since.
 * @param {HTMLInputElement[]} boxes
 */
export function expectToClear(boxes) {
  const untouched = new Set(boxes);
  for (const box of boxes)
    box.addEventListener("input", () => untouched.delete(box), { once: true });
  return () => untouched.forEach((box) => (box.value = ""));
}

/** `{selector: handler}` */
export function onClick(handlers) {
  for (const [selector, handler] of Object.entries(handlers))
    $(selector).addEventListener("click", handler);
}

/** A sheet that the server drew, and so escaped. It is the only markup that a page inserts. */
export function sheet(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  // A wide table scrolls, and the keyboard has to reach it to do that.
  for (const table of $$(".sheet-table", template.content)) table.tabIndex = 0;
  return template.content;
}

/** A titled list of messages, or nothing if there are none. */
export function notice(level, title, items) {
  return (
    items.length > 0 &&
    h(
      `div.notice.${level}`,
      {},
      h("b", {}, title),
      h(
        "ul",
        {},
        items.map((item) => h("li", {}, item)),
      ),
    )
  );
}

export const counted = (count, noun) =>
  `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;

/** Whether two pieces of plain data are equal. */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
