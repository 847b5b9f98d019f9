import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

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

export {
  repoAddress
};
