// The page of something that is in the trash.

import { onClick, pageData } from "../dom.js";
import { restore } from "../trash.js";

onClick({
  "#restore": async () => {
    await restore(pageData().url);
    location.reload();
  },
});
