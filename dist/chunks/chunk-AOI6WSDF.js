import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  basicAuth
} from "./chunk-IISTXCFU.js";

// src/github/remote.ts
function remoteOf({ serverUrl, repoUrl }, token) {
  const header = `http.${serverUrl}/.extraheader`;
  return {
    url: repoUrl,
    // The empty values drop what a checkout step left: two Authorization headers are refused.
    config: [
      [header, ""],
      [header, `AUTHORIZATION: basic ${basicAuth(token)}`],
      ["credential.helper", ""]
    ],
    author: { name: "github-actions[bot]", email: "41898282+github-actions[bot]@users.noreply.github.com" }
  };
}

export {
  remoteOf
};
