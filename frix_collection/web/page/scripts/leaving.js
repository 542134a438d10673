// When the player leaves the tab, the game saves, pauses and lets go of every key.

import { isCovered } from "page/cover.js";
import { releaseKeys } from "page/keys.js";

let away = false;

export function leave() {
  away = !isCovered();
  releaseKeys();
  window.frixSaveNow?.();
}

export function wasAway() {
  const was = away;
  away = false;
  return was;
}

export function watchLeaving() {
  addEventListener("blur", leave);
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
}
