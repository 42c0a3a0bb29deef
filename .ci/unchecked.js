import { readFileSync } from "node:fs";

/** The files that neither ESLint nor the type check looks at, as paths from the project's root. */
export const unchecked = readFileSync(new URL("unchecked-js.txt", import.meta.url), "utf8")
  .split(/\r?\n/)
  .filter((line) => line && !line.startsWith("#"));
