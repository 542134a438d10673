// Shares the keyboard between the game and the browser, and makes every layout playable.

import { isCovered, uncover } from "page/cover.js";
import { intercept, isForForm } from "page/dom.js";
import { noteKey } from "page/keyboard_layout.js";

const SCROLLING_KEYS = /^(Arrow.*|Page.*|Home|End|Tab|Backspace)$/;
const MODIFIER_KEYS = /^(Shift|Control|Alt|Meta)$/;
// With Ctrl or Command: the address bar, reloading and pasting.
const BROWSERS_LETTERS = /^[lrv]$/i;

/** @type {Map<string, KeyboardEvent>} */
const heldKeys = new Map();

/**
 * The top row is always digits, and a letter of another alphabet is the US letter in its place.
 * @param {KeyboardEvent} event
 */
function keyForGame({ key, code }) {
  const isOtherAlphabet = /^[\p{L}\p{M}]+$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  const goesByPlace = code.startsWith("Digit") || (code.startsWith("Key") && isOtherAlphabet);
  return goesByPlace ? code.slice(-1).toLowerCase() : key;
}

/**
 * Sends the engine a key event in place of the real one. Typed text comes by another event.
 * @param {string} type
 * @param {KeyboardEvent} event
 */
function send(type, event) {
  const { code, location, repeat, ctrlKey, shiftKey, altKey, metaKey } = event;
  const key = keyForGame(event);
  const keyCode = key === event.key ? event.keyCode : key.toUpperCase().charCodeAt(0);
  const init = { key, code, keyCode, location, repeat, ctrlKey, shiftKey, altKey, metaKey };
  document.dispatchEvent(new KeyboardEvent(type, { ...init, bubbles: true }));
}

/** @param {KeyboardEvent} event */
function translate(event) {
  if (keyForGame(event) === event.key) return;
  event.stopImmediatePropagation();
  send(event.type, event);
}

/** @param {KeyboardEvent} event */
function isForBrowser(event) {
  const isChord = event.ctrlKey || event.metaKey;
  const isItsChord = isChord && BROWSERS_LETTERS.test(keyForGame(event));
  return isItsChord || /^F(5|11|12)$/.test(event.key) || isForForm(event);
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  if (isForBrowser(event)) return event.stopImmediatePropagation();
  // An untrusted event is one that `send` made, and tells nothing of the keyboard.
  const isAsPrinted = event.isTrusted && !event.shiftKey && !event.altKey && !event.metaKey;
  if (isAsPrinted) noteKey(event.code, event.key);
  const isModifier = MODIFIER_KEYS.test(event.key);
  const isChord = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (SCROLLING_KEYS.test(event.key) && !event.altKey) event.preventDefault();
  if (isCovered()) {
    event.stopImmediatePropagation();
    if (!isModifier && !isChord && !event.altKey) uncover();
    return;
  }
  // The engine cancels chords with Ctrl, but Command+S would also save the page.
  if (isChord && /^[csyz]$/i.test(keyForGame(event))) event.preventDefault();
  // A key that is still down from the start, or from another tab, must be pressed again.
  if (event.repeat && !heldKeys.has(event.code)) {
    event.stopImmediatePropagation();
    return event.preventDefault();
  }
  heldKeys.set(event.code, event);
  // macOS never reports the release of a key that is pressed with Command.
  if (event.metaKey && !isModifier) setTimeout(send, 0, "keyup", event);
  translate(event);
}

/** @param {KeyboardEvent} event */
function onKeyUp(event) {
  heldKeys.delete(event.code);
  translate(event);
}

export function releaseKeys() {
  for (const event of heldKeys.values()) send("keyup", event);
}

export function watchKeys() {
  intercept("keydown", onKeyDown);
  intercept("keyup", onKeyUp);
  intercept("keypress", (event) => isForForm(event) && event.stopImmediatePropagation());
}
