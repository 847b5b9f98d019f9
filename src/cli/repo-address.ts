/** A repository as a person or a remote names it. `owner/name` has no host. */
export interface RepoAddress {
  host: string | undefined;
  owner: string;
  repo: string;
}

const URL_FORM = /^[a-z+]+:\/\/(?:[^/]*@)?(?<host>[^/:]+)(?::\d+)?\/(?<path>.+)$/i;
const SSH_FORM = /^(?:[^/]*@)?(?<host>[^/:]+):\/?(?<path>.+)$/;
const NAME = /^(?!\.+$)[\w.-]+$/;

/** Reads `owner/name`, a clone URL, or the address of any page of a repository. */
export function repoAddress(text: string): RepoAddress | undefined {
  const { host, path = text } = (URL_FORM.exec(text) ?? SSH_FORM.exec(text))?.groups ?? {};
  const [owner = '', name = '', ...rest] = path.replace(/\/+$/, '').split('/');
  const repo = name.replace(/\.git$/, '');
  if (!NAME.test(owner) || !NAME.test(repo) || (!host && rest.length > 0)) return undefined;
  return { host: host?.toLowerCase().replace(/^(www|ssh)\./, ''), owner, repo };
}
