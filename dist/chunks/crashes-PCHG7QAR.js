import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  clearAfterCrashes
} from "./chunk-DWNP7NNJ.js";
import {
  LocalRepository
} from "./chunk-FGGF5ZWO.js";
import "./chunk-2YVGD7BS.js";
import {
  screen
} from "./chunk-3IVNTJVU.js";
import "./chunk-4VUFJ6DL.js";
import "./chunk-DZNQ67PP.js";
import {
  messageOf
} from "./chunk-ABYEIU6F.js";
import "./chunk-K5Q5QNMK.js";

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
