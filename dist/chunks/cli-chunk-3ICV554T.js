import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  UsageError
} from "./cli-chunk-2SDCYEAD.js";
import {
  CUT_MARK,
  withoutControls
} from "./cli-chunk-LXZAG5K5.js";

// src/process/secrets.ts
var SECRET_NAME = /(^|_)(API_?KEY|KEY|TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIALS?)S?(_|$)|(TOKEN|SECRET|PASSWORD)$/i;
var NOT_A_SECRET = /^GIT_CONFIG_KEY_|_(FILE|PATH|DIR|URL|NAME|ID)$/i;
var SHORTEST_SECRET = 8;
var SHORTEST_SECRET_LINE = 20;
var MASK = "***";
function basicAuth(token) {
  return Buffer.from(`x-access-token:${token}`).toString("base64");
}
function linesOf(value) {
  const lines = value.split(/[\r\n]+/).map((line) => line.trim()).filter(Boolean);
  if (lines.length === 1) return lines.filter((line) => line.length >= SHORTEST_SECRET);
  return lines.filter((line) => line.length >= SHORTEST_SECRET_LINE && !line.startsWith("-----"));
}
function maskCutEnds(text, value) {
  const [opening, ending] = [value.slice(0, SHORTEST_SECRET), value.slice(-SHORTEST_SECRET)];
  const maskStart = (piece) => {
    const end = piece.indexOf(ending) + ending.length;
    return end >= ending.length && value.endsWith(piece.slice(0, end)) ? MASK + piece.slice(end) : piece;
  };
  const maskEnd = (piece) => {
    const start = piece.lastIndexOf(opening);
    return start >= 0 && value.startsWith(piece.slice(start)) ? piece.slice(0, start) + MASK : piece;
  };
  return text.split(CUT_MARK).map((piece, at) => at > 0 ? maskStart(piece) : piece).map((piece, at, { length }) => at < length - 1 ? maskEnd(piece) : piece).join(CUT_MARK);
}
function secretsIn(env, token) {
  const named = Object.entries(env).filter(([name]) => SECRET_NAME.test(name) && !NOT_A_SECRET.test(name));
  const tokens = token ? [token, basicAuth(token)].map((value) => ["the token", value]) : [];
  const names = new Map(
    [...named, ...tokens].flatMap(
      ([name, value = ""]) => linesOf(value).map((line) => [line, name])
    )
  );
  const values = [...names.keys()].sort((a, b) => b.length - a.length);
  const maskAll = (text) => values.reduce((masked, value) => maskCutEnds(masked.replaceAll(value, MASK), value), text);
  return {
    values,
    mask(text) {
      const masked = maskAll(text);
      const plain = withoutControls(masked);
      return values.some((value) => plain.includes(value)) ? maskAll(plain) : masked;
    },
    assertNoneIn(text, what) {
      const value = values.find((each) => text.includes(each));
      if (!value) return;
      throw new UsageError(
        `${what} holds the value of ${names.get(value)}, and would be stored where others can read it. Let the command read it from the environment.`
      );
    }
  };
}

export {
  basicAuth,
  secretsIn
};
