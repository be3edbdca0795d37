// Starts the cartridge on Pyxel's web runtime, behind a splash that shows how far that has come.
const PATIENCE_MS = 60000; // With no byte arriving.
const RUNTIME_BYTES = 16.5e6; // Python and Pyxel, roughly. A server may not say, or may compress.
const DOWNLOAD_SHARE = 0.9; // The rest of the bar is for starting Python.
const splash = document.getElementById("splash");
let patience;

function show(state, message) {
  splash.className = state;
  document.getElementById("message").textContent = message;
}

function fail() {
  if (splash.className !== "loading") return;
  show("failed", "Pyxel's runtime could not be loaded. Check the connection, then reload.");
}

function showProgress(share) {
  clearTimeout(patience);
  patience = setTimeout(fail, PATIENCE_MS);
  document.getElementById("progress").value = share;
  if (splash.className === "loading") show("loading", `Loading… ${Math.round(100 * share)}%`);
}

// Counts the bytes of all that the runtime fetches. Returns what stops the counting.
function countDownloads() {
  const plainFetch = window.fetch;
  const sizes = new Map(); // By address, since one file is fetched twice.
  async function count(response) {
    const reader = response.body.getReader();
    for (let size = 0, part; !(part = await reader.read()).done; ) {
      size += part.value.length;
      sizes.set(response.url, Math.max(size, sizes.get(response.url) ?? 0));
      const total = [...sizes.values()].reduce((sum, bytes) => sum + bytes);
      if (splash.className === "loading") {
        showProgress(DOWNLOAD_SHARE * Math.min(total / RUNTIME_BYTES, 1));
      }
    }
  }
  window.fetch = async (...request) => {
    const response = await plainFetch(...request);
    count(response.clone()).catch(() => {});
    return response;
  };
  return () => (window.fetch = plainFetch);
}

// Beside index.html there may be a manifest and a service worker. The page does well without them.
function install() {
  if (!page.hasAddress()) return;
  const manifest = { rel: "manifest", href: "manifest.webmanifest" };
  document.head.append(Object.assign(document.createElement("link"), manifest));
  navigator.serviceWorker?.register("worker.js").catch(() => {});
}

function start() {
  if (splash.className !== "loading") return;
  if (!window.launchPyxel) return fail();
  document.querySelector("link[rel=icon]:not(#icon)")?.remove(); // The one that Pyxel added.
  const stopCounting = countDownloads();
  new MutationObserver(() => {
    fit();
    if (document.getElementById("pyxel-prompt")) {
      stopCounting();
      show("ready", "Tap, click or press a key");
      install();
    } else if (splash.className === "ready") {
      splash.remove();
      navigator.storage?.persist?.().catch(() => {});
    }
  }).observe(document.getElementById("pyxel-screen"), { childList: true });
  const base64 = document.getElementById("cartridge").textContent;
  launchPyxel({ command: "play", name: "quartet.pyxapp", gamepad: "disabled", base64 }).catch(fail);
}

showProgress(0);
addEventListener("error", (event) => event.target.src && fail(), true);
addEventListener("DOMContentLoaded", start);
