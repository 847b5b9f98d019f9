import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  Git,
  REMOTE
} from "./cli-chunk-7I3JT5ZX.js";
import {
  require_promises
} from "./cli-chunk-DNSE34CS.js";
import {
  require_node_fs,
  require_node_path
} from "./cli-chunk-JDIBNQKG.js";
import {
  UserError
} from "./cli-chunk-2SDCYEAD.js";
import {
  __toESM
} from "./cli-chunk-JJ7R3VKJ.js";

// src/git/local-repository.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_promises = __toESM(require_promises(), 1);
var import_node_path = __toESM(require_node_path(), 1);
var UPLOAD_PACK = "git -c uploadpack.allowFilter=true -c uploadpack.allowAnySHA1InWant=true upload-pack";
var LocalRepository = class _LocalRepository {
  gitFolder;
  #git;
  constructor(git, gitFolder) {
    this.#git = git;
    this.gitFolder = gitFolder;
  }
  static async find(folder, env) {
    const git = new Git(folder, env);
    const { exitCode, stdout } = await git.attempt([
      "rev-parse",
      "--path-format=absolute",
      "--git-common-dir"
    ]);
    if (exitCode !== 0)
      throw new UserError("This folder is not in a git repository. Go to one, or run `git init`.");
    return new _LocalRepository(git, stdout.toString().trim());
  }
  /** Where the terminal keeps answer files and notes on its running commands. */
  get home() {
    return (0, import_node_path.join)(this.gitFolder, "untildone");
  }
  /** The top of the checkout. A bare repository has none. */
  async top() {
    const { stdout } = await this.#git.attempt(["rev-parse", "--show-toplevel"]);
    return stdout.toString().trim() || void 0;
  }
  async asRemote() {
    const setting = (key, fallback) => this.#git.run(["config", "--default", fallback, key]);
    return {
      url: this.gitFolder,
      config: [[`remote.${REMOTE}.uploadpack`, UPLOAD_PACK]],
      author: {
        name: await setting("user.name", "untildone"),
        email: await setting("user.email", "untildone@localhost")
      }
    };
  }
  /** The local branch that a revision names or, failing that, its commit. */
  async resolve(revision) {
    const commit = await this.#git.attempt(["rev-parse", "--verify", "--quiet", `${revision}^{commit}`]);
    if (commit.exitCode !== 0) {
      throw new UserError(
        `There is no commit at ${revision}. Make a first commit, or name a branch with \`--base\`.`
      );
    }
    const name = await this.#git.run(["rev-parse", "--symbolic-full-name", revision]);
    return /^refs\/heads\/(.+)/.exec(name)?.[1] ?? commit.stdout.toString().trim();
  }
  /** The work tree that has this branch checked out, if any has. */
  async workTreeOn(branch) {
    return await this.#git.run(["for-each-ref", "--format=%(worktreepath)", `refs/heads/${branch}`]) || void 0;
  }
  async hasUncommittedEdits() {
    return (await this.#git.attempt(["--no-optional-locks", "status", "--porcelain"])).stdout.length > 0;
  }
  /** A clone that borrows the objects, so the agent has the history but cannot move the user's refs. */
  async cloneTo(folder) {
    await this.#git.run([
      "clone",
      "--quiet",
      "--shared",
      "--no-checkout",
      "--origin=origin",
      this.gitFolder,
      folder
    ]);
    await this.#git.run(["-C", folder, "config", "remote.origin.pushurl", "no-push"]);
    const excludes = (0, import_node_path.join)(this.gitFolder, "info/exclude");
    if ((0, import_node_fs.existsSync)(excludes)) await (0, import_promises.cp)(excludes, (0, import_node_path.join)(folder, ".git/info/exclude"), { dereference: true });
    const { author } = await this.asRemote();
    await this.#git.run(["-C", folder, "config", "user.name", author.name]);
    await this.#git.run(["-C", folder, "config", "user.email", author.email]);
  }
};

export {
  LocalRepository
};
