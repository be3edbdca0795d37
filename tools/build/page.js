// Starts the cartridge on Pyxel's web runtime, and does for it what only a page can.
(() => {
  const WIDTH = 240;
  const HEIGHT = 320;
  const PATIENCE_MS = 60000;
  const splash = document.getElementById("splash");

  function show(state, message) {
    splash.className = state;
    document.getElementById("message").textContent = message;
  }

  function fail() {
    if (splash.className !== "loading") return;
    show("failed", "Pyxel's runtime could not be loaded. Check the connection, then reload.");
  }

  // The runtime draws one canvas pixel for each CSS pixel. A phone is given as many CSS pixels as
  // make that a whole multiple of the game's, so that no row of pixels is fatter than the next.
  function fitViewport() {
    if (!matchMedia("(pointer: coarse)").matches) return;
    const width = Math.ceil(3 * Math.max(WIDTH, (HEIGHT * innerWidth) / innerHeight));
    document.querySelector("meta[name=viewport]").content = `width=${width}, user-scalable=no`;
  }

  // Phones suspend the audio of a hidden tab, and allow it back only during a gesture.
  function wakeSound() {
    const audio = window.pyxelContext?.pyodide?._module?.SDL2?.audioContext;
    if (audio && audio.state !== "running" && !document.hidden) audio.resume().catch(() => {});
  }

  function start() {
    if (!window.launchPyxel) return fail();
    document.head.append(document.getElementById("icon")); // After the one that Pyxel added.
    new MutationObserver(() => {
      if (document.getElementById("pyxel-prompt")) show("ready", "Tap, click or press a key");
      else if (splash.className === "ready") splash.remove();
    }).observe(document.getElementById("pyxel-screen"), { childList: true });
    const base64 = document.getElementById("cartridge").textContent;
    launchPyxel({ command: "play", name: "quartet.pyxapp", gamepad: "disabled", base64 }).catch(fail);
    fitViewport();
  }

  setTimeout(fail, PATIENCE_MS);
  addEventListener("error", (event) => event.target.src && fail(), true);
  addEventListener("DOMContentLoaded", start);
  addEventListener("keydown", () => window.pyxelContext?.resolveInput?.());
  matchMedia("(orientation: portrait)").addEventListener("change", fitViewport);
  for (const type of ["pointerup", "touchend", "keydown", "visibilitychange"]) {
    document.addEventListener(type, wakeSound, true);
  }
  for (const type of ["touchmove", "gesturestart"]) {
    document.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
})();
