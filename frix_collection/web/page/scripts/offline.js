// Asks the browser to keep the site and the saves. worker.js serves the site with no network.

import { isCovered } from "page/cover.js";

/** Call it once the engine has loaded: the worker then finds it in the browser's own cache. */
export async function install() {
  if (!document.querySelector("link[rel=manifest]")) return; // This is the single page.
  try {
    const workers = navigator.serviceWorker;
    if (workers.controller) {
      // A new release may take over before the first press. After it, it waits for the next visit.
      workers.addEventListener("controllerchange", () => isCovered() && location.reload());
    }
    await workers.register("worker.js");
  } catch {
    // A private window or a frame may allow no worker. The game then needs the network.
  }
}

export function keepSaves() {
  navigator.storage?.persist?.().catch(() => {});
}
