// Lets the sound start with the player's first press, and stops it while the tab is hidden.

import { intercept } from "page/dom.js";

function followVisibility() {
  const audio = window.pyxelContext?.pyodide?._module.SDL2?.audioContext;
  const change = document.hidden ? audio?.suspend() : audio?.resume();
  change?.catch(() => {}); // The next press tries again.
}

export function watchSound() {
  document.addEventListener("visibilitychange", followVisibility);
  // A phone may also stop the sound for a call, and allow it again only at a press.
  intercept("pointerup", followVisibility);
  intercept("touchend", followVisibility);
  intercept("keydown", followVisibility);
}
