// What each key types on this keyboard, as far as the browser or the player's presses have told.

const letters = (/** @type {string} */ row) => [...row].map((letter) => `Key${letter}`);

// The places of the keys that type, row by row.
const PLACES = [
  ["Backquote", ...[..."1234567890"].map((digit) => `Digit${digit}`), "Minus", "Equal"],
  [...letters("QWERTYUIOP"), "BracketLeft", "BracketRight", "Backslash"],
  [...letters("ASDFGHJKL"), "Semicolon", "Quote"],
  [...letters("ZXCVBNM"), "Comma", "Period", "Slash"],
].flat();

const characters = PLACES.map(() => " ");

/** A character for each place, or a space where it is not known. */
export const keyboardLayout = () => characters.join("");

/**
 * @param {number} place
 * @param {string} character
 */
function isFromAnotherLayout(place, character) {
  const known = keyboardLayout() + character;
  const mixesAlphabets = /[a-z]/.test(known) && /[^\P{L}\p{Script=Latin}µ]/u.test(known);
  return mixesAlphabets || (characters[place] !== " " && characters[place] !== character);
}

/**
 * @param {string} code
 * @param {string} key
 */
export function noteKey(code, key) {
  const [place, character] = [PLACES.indexOf(code), key.toLowerCase()];
  if (place < 0 || character.length !== 1) return;
  // The player has switched to another layout, so nothing known of the last one holds.
  if (isFromAnotherLayout(place, character)) characters.fill(" ");
  characters[place] = character;
}

export async function askForLayout() {
  // Only Chromium tells, and not in a frame.
  const keys = await navigator.keyboard?.getLayoutMap().catch(() => null);
  for (const [code, key] of keys ?? []) noteKey(code, key);
}
