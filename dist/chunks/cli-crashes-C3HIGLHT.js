import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  LocalRepository
} from "./cli-chunk-APOOMUXC.js";
import {
  clearAfterCrashes
} from "./cli-chunk-S5Y3K43L.js";
import "./cli-chunk-MRO454MJ.js";
import {
  screen
} from "./cli-chunk-AIGEUL22.js";
import "./cli-chunk-4MWXOXOW.js";
import "./cli-chunk-6LU3RSRH.js";
import "./cli-chunk-DNSE34CS.js";
import "./cli-chunk-XF2EURGZ.js";
import {
  messageOf
} from "./cli-chunk-I7B3RTV4.js";
import "./cli-chunk-FVPZN3P3.js";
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
