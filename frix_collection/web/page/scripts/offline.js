// Asks the browser to keep the site and the saves. worker.js serves the site with no network.

import { isCovered } from "page/cover.js";

/** The single page has no worker, and a private window or a frame may allow none. */
function workers() {
  try {
    return document.querySelector("link[rel=manifest]") ? navigator.serviceWorker : undefined;
  } catch {
    return undefined;
  }
}

/** A new release may take over before the first press. After it, it waits for the next visit. */
export function watchReleases() {
  // On a first visit, the release that takes over is this very one.
  if (!workers()?.controller) return;
  workers()?.addEventListener("controllerchange", () => isCovered() && location.reload());
}

/** Call it once the engine has loaded: the worker then finds it in the browser's own cache. */
export function install() {
  const registering = workers()?.register("worker.js");
  registering?.catch(() => {}); // The game then needs the network next time too.
}

export function keepSaves() {
  navigator.storage?.persist?.().catch(() => {});
}
