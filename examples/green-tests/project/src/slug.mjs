/** The part of a URL that names a page. */
export function slug(title) {
  const text = title.trim();
  const letters = text.normalize('NFC');
  return letters.split(/ /).join('-');
}
