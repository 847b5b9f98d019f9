import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  LocalRepository
} from "./cli-chunk-VLETRG2S.js";
import {
  clearAfterCrashes
} from "./cli-chunk-B4PAI4DP.js";
import {
  screen
} from "./cli-chunk-Z55LXPMS.js";
import "./cli-chunk-4MWXOXOW.js";
import "./cli-chunk-RRJNRYHP.js";
import "./cli-chunk-5KIMKHZI.js";
import "./cli-chunk-7I3JT5ZX.js";
import "./cli-chunk-WTS6ME7E.js";
import "./cli-chunk-DNSE34CS.js";
import "./cli-chunk-JDIBNQKG.js";
import {
  messageOf
} from "./cli-chunk-2SDCYEAD.js";
import "./cli-chunk-LXZAG5K5.js";
import "./cli-chunk-JJ7R3VKJ.js";

// src/cli/crashes.ts
async function tidyAfterCrashes() {
  const repository = await LocalRepository.find(process.cwd(), process.env).catch(() => void 0);
  try {
    for (const group of repository ? await clearAfterCrashes(repository.home) : [])
      screen.warning(
        `A killed command had left its agent running (process group ${group}). It is now ended.`
      );
  } catch (error) {
    screen.warning(`What a killed command left could not be removed. ${messageOf(error)}`);
  }
}
export {
  tidyAfterCrashes
};
