// Full screen. The game shows what is so, and not what it asked for.

import { leave } from "page/leaving.js";

let isWanted = false;

export const canFillScreen = () => Boolean(document.fullscreenEnabled);
export const isFullScreen = () => Boolean(document.fullscreenElement);

/** @param {boolean} on */
async function change(on) {
  if (on) {
    await document.documentElement.requestFullscreen();
    await navigator.keyboard?.lock(["Escape"]); // Esc is the pause key.
  } else {
    await document.exitFullscreen();
  }
}

/** @param {boolean} on */
export function setFullScreen(on) {
  isWanted = on;
  change(on).catch(() => {}); // Any browser may refuse. The game plays on.
}

export function watchFullScreen() {
  document.addEventListener("fullscreenchange", () => {
    // Firefox and Safari keep Esc for leaving full screen, so that has to pause the game too.
    if (isWanted && !isFullScreen()) leave();
  });
}
