// What Pyxel's own page lacks. browser.py and storage/__init__.py are the other side.
(() => {
  "use strict";

  const PICTURE_WIDTH = 320;
  // Enough for the game to see that a file is over its limit, without filling the memory.
  const MOST_DROPPED_BYTES = 16 * 2 ** 20 + 1;
  const SCROLLING_KEYS = /^(Arrow.*|Page.*|Home|End|Tab|Backspace)$/;
  const MODIFIER_KEYS = /^(Shift|Control|Alt|Meta)$/;

  const cover = document.getElementById("cover");
  const status = document.getElementById("status");
  const heldKeys = new Map();
  const drops = [];
  let playing = false;
  let away = false;

  // These listeners run before the engine's, and can keep an event from it.
  const intercept = (type, listener) =>
    addEventListener(type, listener, { capture: true, passive: false });

  function sayOffline() {
    status.textContent = "The game's engine did not load. Go online, then reload this page.";
  }

  // The start

  const hasTouchScreen = () => matchMedia("(pointer: coarse)").matches;
  const start = () => pyxelContext.resolveInput?.();

  function waitForStart(wasPadDown) {
    if (pyxelContext.initialized) return beginPlay();
    const pads = [...(navigator.getGamepads?.() ?? [])];
    const isPadDown = pads.some((pad) => pad?.buttons.some((button) => button.pressed));
    if (pyxelContext.resolveInput) {
      const invitation = hasTouchScreen()
        ? "Tap to start"
        : "Press any key or gamepad button, or click";
      if (status.textContent !== invitation) status.textContent = invitation;
      // On the release, so that the game never sees the button down.
      if ((wasPadDown && !isPadDown) || drops.length > 0) start();
    }
    requestAnimationFrame(() => waitForStart(isPadDown));
  }

  function beginPlay() {
    playing = true;
    away = false;
    cover.remove();
    dispatchEvent(new Event("resize"));
    deliverDrops();
  }

  // Pyxel would start as the finger lands, but browsers allow sound only once it lifts.
  cover.addEventListener("touchstart", (event) => event.stopPropagation(), { passive: true });
  cover.addEventListener("touchend", (event) => {
    if (event.cancelable) event.preventDefault();
    if (window.pyxelContext) start();
  });

  // The picture

  // The engine draws as many pixels as the canvas measures during a resize. It is shown the
  // picture's own size, since the browser enlarges that more cheaply, and to the device's pixels.
  function fitPicture() {
    const { classList, style } = document.body;
    style.setProperty("--window-height", `${innerHeight}px`);
    if (!playing) return;
    classList.remove("measuring");
    const { width } = pyxelContext.canvas.getBoundingClientRect();
    const scale = (width * devicePixelRatio) / PICTURE_WIDTH;
    classList.toggle("cramped", scale > 1 && scale < 2);
    classList.add("measuring");
    requestAnimationFrame(() => classList.remove("measuring"));
  }

  async function setFullScreen(on) {
    try {
      if (on) {
        await document.documentElement.requestFullscreen();
        await navigator.keyboard?.lock(["Escape"]); // Esc is the pause key.
      } else if (document.fullscreenElement) {
        await document.exitFullscreen();
      }
    } catch {
      // An iPhone has no full screen, and any browser may refuse it. The game plays on.
    }
  }

  // Keys

  function isForBrowser({ key, ctrlKey, metaKey }) {
    return /^F(5|11|12)$/.test(key) || ((ctrlKey || metaKey) && /^[lr]$/i.test(key));
  }

  function onKeyDown(event) {
    if (isForBrowser(event)) return event.stopImmediatePropagation();
    const isModifier = MODIFIER_KEYS.test(event.key);
    if (SCROLLING_KEYS.test(event.key) && !event.altKey) event.preventDefault();
    if (!playing && !isModifier && !event.ctrlKey && !event.metaKey && !event.altKey) start();
    // A key that is still down from the start, or from another tab, must be pressed again.
    if (!playing || (event.repeat && !heldKeys.has(event.code))) {
      event.stopImmediatePropagation();
      if (playing) event.preventDefault();
      return;
    }
    heldKeys.set(event.code, event);
    // macOS never reports the release of a key that is pressed with Command.
    if (event.metaKey && !isModifier) setTimeout(releaseKey, 0, event);
  }

  function releaseKey({ key, code, keyCode, location }) {
    const init = { key, code, keyCode, location, bubbles: true };
    document.dispatchEvent(new KeyboardEvent("keyup", init));
  }

  // Leaving the tab

  function releasePad() {
    _virtualGamepadStates.fill(false);
  }

  function leave() {
    away = true;
    heldKeys.forEach(releaseKey);
    releasePad();
    window.frixSaveNow?.();
  }

  // Dropped files. Pyxel's own handler mangles their names, and stops the game for a folder.

  async function onDrop(event) {
    event.preventDefault();
    event.stopPropagation();
    for (const file of [...event.dataTransfer.files]) {
      const bytes = await file.slice(0, MOST_DROPPED_BYTES).arrayBuffer().catch(() => null);
      drops.push({ name: file.name, bytes: bytes && new Uint8Array(bytes) });
    }
    if (playing) deliverDrops();
  }

  function deliverDrops() {
    const { pyodide } = pyxelContext;
    for (const { name, bytes } of drops.splice(0)) {
      // The same file gets the same path on every visit, so the game knows where it was left.
      const checksum = bytes?.reduce((sum, byte) => (sum * 31 + byte) >>> 0, 0);
      const folder = `/tmp/dropped/${checksum ?? "folders"}`;
      const path = `${folder}/${name}`;
      pyodide.FS.mkdirTree(bytes ? folder : path);
      if (bytes) pyodide.FS.writeFile(path, bytes);
      pyodide.runPython(
        `import pyxel; vars(pyxel).setdefault("_dropped_files", []).append(${JSON.stringify(path)})`,
      );
    }
  }

  // Wiring

  // This script stands between Pyxel's loader and the call that launches the game.
  const launch = window.launchPyxel;
  window.launchPyxel = launch ? (options) => launch(options).catch(sayOffline) : sayOffline;
  if (!launch) return;

  window.frixPage = {
    hasTouchScreen,
    setFullScreen: (on) => void setFullScreen(on),
    wasAway() {
      const was = away;
      away = false;
      return was;
    },
  };

  document.querySelector("link[rel=icon]:not(#icon)")?.remove();
  intercept("resize", fitPicture);
  intercept("keydown", onKeyDown);
  intercept("keyup", (event) => heldKeys.delete(event.code));
  intercept("touchcancel", releasePad);
  intercept("dragover", (event) => event.preventDefault());
  intercept("drop", onDrop);
  addEventListener("blur", leave);
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  fitPicture();
  waitForStart(false);
})();
