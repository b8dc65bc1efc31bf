// Shortcuts that work with Caps Lock on, and on a keyboard of any alphabet.

/**
 * A letter is in lower case. A character that no shortcut has stands for the Latin one in its place.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key = "", code = "" }) {
  const place = /^[^\0-~]$/u.test(key) && /^(?:Key|Digit)(.)$/.exec(code);
  return place ? place[1].toLowerCase() : key.length === 1 ? key.toLowerCase() : key;
}

/**
 * The key that is pressed with Ctrl or Command, or else "". AltGr, which types letters, is Ctrl with Alt.
 * @param {KeyboardEvent} event
 */
export function shortcutOf(event) {
  return (event.ctrlKey || event.metaKey) && !event.altKey ? keyOf(event) : "";
}
