// Runs `tsc`, and fails on any error outside the unchecked files. tsconfig's `exclude` cannot
// do this, because `tsc` still checks an excluded file that another file imports.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

import { unchecked } from "./unchecked.js";

const tsc = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "--pretty", "false"], {
  encoding: "utf8",
});
// An error starts with "path(line,column)", and its further lines are indented.
const reported = tsc.stdout.split(/^(?=\S)/m).filter(Boolean);
const errors = reported.filter((error) => !unchecked.includes(error.split("(")[0]));
if (tsc.status !== 0 && reported.length === 0) errors.push(`tsc did not run: ${tsc.stderr}`);
for (const path of unchecked) {
  if (!existsSync(path)) errors.push(`${path} is gone: take it off .ci/unchecked-js.txt`);
}
for (const error of errors) console.error(error.trimEnd());
if (errors.length > 0) process.exitCode = 1;
