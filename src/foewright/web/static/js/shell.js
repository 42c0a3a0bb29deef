// What every page has.

import { $ } from "./dom.js";
import { toastRefusals } from "./notices.js";
import { ignoreDoubleTaps } from "./taps.js";

toastRefusals();
ignoreDoubleTaps();

$("#theme").addEventListener("click", () => {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const chosen = (root.dataset.theme || system) === "dark" ? "light" : "dark";
  root.dataset.theme = chosen === system ? "" : chosen;
  localStorage.setItem("foewright.theme", root.dataset.theme);
});
