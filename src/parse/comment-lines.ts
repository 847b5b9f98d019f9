export interface CommentLine {
  text: string;
  /** Part of a fenced code block, where nothing is a quote or an e-mail tail. */
  fenced: boolean;
  quoted: boolean;
  /** The text less its quote marks and outer spaces. */
  content: string;
}

const OPENING_FENCE = /^\s*(?:(?:[-*+]|\d+[.)]) +)?(`{3,}(?=[^`]*$)|~{3,})/;
const CLOSING_FENCE = /^(?:`+|~+)$/;

/** Splits text with LF line ends into lines that know where they stand. */
export function commentLines(body: string): CommentLine[] {
  let fence: string | undefined;
  return body.split('\n').map((text) => {
    const trimmed = text.trim();
    const wasOpen = fence !== undefined;
    if (fence === undefined) fence = OPENING_FENCE.exec(text)?.[1];
    else if (trimmed.startsWith(fence) && CLOSING_FENCE.test(trimmed)) fence = undefined;
    const fenced = wasOpen || fence !== undefined;
    const quoted = !fenced && trimmed.startsWith('>');
    return { text, fenced, quoted, content: quoted ? trimmed.replace(/^[>\s]+/, '') : trimmed };
  });
}
