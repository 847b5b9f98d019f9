import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  remoteOf
} from "./chunk-AOI6WSDF.js";
import {
  systemClock
} from "./chunk-GNAX6M26.js";
import {
  GitHub
} from "./chunk-CIYAHS5S.js";
import {
  Git
} from "./chunk-4VUFJ6DL.js";
import {
  UsageError,
  UserError,
  object,
  url
} from "./chunk-ABYEIU6F.js";

// src/cli/github-access.ts
import { execFile } from "node:child_process";
import { promisify } from "node:util";

// src/cli/repo-address.ts
var URL_FORM = /^[a-z+]+:\/\/(?:[^/]*@)?(?<host>[^/:]+)(?::\d+)?\/(?<path>.+)$/i;
var SSH_FORM = /^(?:[^/]*@)?(?<host>[^/:]+):\/?(?<path>.+)$/;
var NAME = /^(?!\.+$)[\w.-]+$/;
function repoAddress(text) {
  const { host, path = text } = (URL_FORM.exec(text) ?? SSH_FORM.exec(text))?.groups ?? {};
  const [owner = "", name = "", ...rest] = path.replace(/\/+$/, "").split("/");
  const repo = name.replace(/\.git$/, "");
  if (!NAME.test(owner) || !NAME.test(repo) || !host && rest.length > 0) return void 0;
  return { host: host?.toLowerCase().replace(/^(www|ssh)\./, ""), owner, repo };
}

// src/cli/github-access.ts
var GITHUB_COM = { serverUrl: "https://github.com", apiUrl: "https://api.github.com" };
var address = url({ protocol: /^https?$/ }).transform((url2) => url2.replace(/\/+$/, ""));
var serverSchema = object({ serverUrl: address, apiUrl: address });
function serverOf(env) {
  const { GITHUB_SERVER_URL: serverUrl, GITHUB_API_URL: apiUrl } = env;
  if (!serverUrl && !apiUrl) return GITHUB_COM;
  const { data } = serverSchema.safeParse({ serverUrl, apiUrl });
  if (data) return data;
  throw new UserError(
    "Set both GITHUB_SERVER_URL and GITHUB_API_URL to web addresses, or neither for github.com."
  );
}
function named(repo) {
  const found = repoAddress(repo.trim());
  if (found) return found;
  throw new UsageError("`--repo` takes owner/name, as in `--repo acme/shop`.");
}
async function origin(env, cwd) {
  const { stdout } = await new Git(cwd, env).attempt(["config", "--get", "remote.origin.url"]);
  const found = repoAddress(stdout.toString().trim());
  if (found?.host) return found;
  throw new UserError("This folder has no `origin` remote on GitHub. Name one with `--repo owner/name`.");
}
async function tokenFor(host, env) {
  const fromGh = () => promisify(execFile)("gh", ["auth", "token", "--hostname", host], { env }).then(
    ({ stdout }) => stdout.trim(),
    () => ""
  );
  const token = env.GH_TOKEN?.trim() || env.GITHUB_TOKEN?.trim() || await fromGh();
  if (token) return token;
  throw new UserError(`There is no token for ${host}. Run \`gh auth login\`, or set GH_TOKEN.`);
}
async function githubAccess(repo, env, cwd) {
  const { serverUrl, apiUrl } = serverOf(env);
  const { host, ...name } = repo === void 0 ? await origin(env, cwd) : named(repo);
  const fullName = `${name.owner}/${name.repo}`;
  const server = new URL(serverUrl);
  if (host && host !== server.hostname && !env.GITHUB_SERVER_URL) {
    throw new UserError(
      `${fullName} is on ${host}, not on github.com. For GitHub Enterprise, set GITHUB_SERVER_URL and GITHUB_API_URL. Otherwise give \`--repo owner/name\`.`
    );
  }
  const token = await tokenFor(server.host, env);
  const repoUrl = `${serverUrl}/${fullName}`;
  return {
    github: new GitHub({ apiUrl, ...name, token }, systemClock()),
    remote: remoteOf({ serverUrl, repoUrl }, token),
    repoUrl,
    fullName
  };
}

export {
  githubAccess
};
