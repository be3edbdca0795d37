// Starts the cartridge on Pyxel's web runtime, behind a splash that shows how far that has come.
const PATIENCE_MS = 60000; // With no byte arriving.
const RUNTIME_BYTES = 16.5e6; // Python and Pyxel, roughly. A server may not say, or may compress.
const DOWNLOAD_SHARE = 0.9; // The rest of the bar is for starting Python.
// `pyxel play` would do everything after the tap, so the page starts the cartridge itself.
const BEFORE_PYXEL = `
import sys
sys.dont_write_bytecode = False  # What is compiled ahead must be kept.
sys.path.insert(0, "/quartet")
from cart import warm_up
warm_up.step_without_pyxel`;
const BEFORE_TAP = `
# Pyxel's hook would ask the server for modules, and looks for each of ours twice.
sys.meta_path[:] = [each for each in sys.meta_path if type(each).__name__ != "ImportHook"]
from cart import start
from cart.host.current import this_host
start.prepare(2)
from cart import app
browser = this_host()
warm_up.step`;
// With nothing compiled yet, the first press would have to wait for these.
const ON_A_FIRST_VISIT = "import cart.scenes.game.by_link, cart.scenes.today.today, cart.ai.fifteen";
const AFTER_TAP = "app.run(browser, None)";
const splash = document.getElementById("splash");
let patience, python, unpacking, warmUp;
let isWheelHere = false;

function show(state, message) {
  splash.className = state;
  document.getElementById("message").textContent = message;
}

function fail() {
  if (splash.className !== "loading") return;
  show("failed", quartetWords.unreachable);
}

function showProgress(share) {
  clearTimeout(patience);
  patience = setTimeout(fail, PATIENCE_MS);
  document.getElementById("progress").value = share;
  byId("percent").textContent = `${Math.round(100 * share)}%`;
  // A screen reader announces each change, so it gets neither of those, but only the quarters.
  const quarter = String(25 * Math.floor(4 * share));
  if (byId("loaded").getAttribute("aria-valuenow") !== quarter) byId("loaded").setAttribute("aria-valuenow", quarter);
}

// Counts the bytes of all that the runtime fetches. Python's files get the line first, so that it can
// start while Pyxel's wheel comes. Returns what ends all this.
function tendDownloads() {
  const plainFetch = window.fetch;
  const sizes = new Map(); // By address, since one file is fetched twice.
  let letWheelCome;
  const wheelsTurn = new Promise((resolve) => (letWheelCome = resolve));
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
    const address = String(request[0].url ?? request[0]);
    if (address.endsWith(".whl")) await wheelsTurn;
    const response = await plainFetch(...request);
    const counted = count(response.clone()).catch(() => {});
    if (address.endsWith(".wasm")) counted.then(letWheelCome);
    if (address.endsWith(".whl")) counted.then(() => (isWheelHere = true));
    return response;
  };
  return () => (window.fetch = plainFetch);
}

// The runtime keeps its Python to itself until the tap, so it is caught as it is made.
function catchPython() {
  const load = window.loadPyodide;
  if (!load) return;
  document.removeEventListener("load", catchPython, true);
  window.loadPyodide = async (...options) => {
    python = await load(...options);
    (unpacking = unpack()).catch(() => {}); // `askForTap` tells of a failure.
    return python;
  };
}

// Unpacks the cartridge, and imports some of it for as long as Pyxel has not come.
async function unpack() {
  await cartridgeHasCome;
  unpackArrivals();
  useCompiled(python.FS, "/quartet/cart");
  const step = python.runPython(BEFORE_PYXEL);
  while (!isWheelHere && step()) await new Promise((resolve) => setTimeout(resolve));
}

// Compiles and imports the other screens, a file at a time, for as long as `isIdle`.
function warmUpWhile(isIdle) {
  setTimeout(() => isIdle() && warmUp() && warmUpWhile(isIdle));
}

// Does all that needs no tap. What the menu can do without goes on for as long as the splash waits.
function prepare() {
  warmUp = python.runPython(BEFORE_TAP);
  if (!compiled.size) python.runPython(ON_A_FIRST_VISIT);
  warmUpWhile(() => pyxelContext.resolveInput);
}

async function askForTap() {
  await quartetStore.opening.ended; // The games have been read by now, as a rule.
  try {
    await unpacking;
    prepare();
  } catch (error) {
    console.error(error);
    return show("failed", `${quartetWords.broken} ${String(error.message ?? error.name).trim().split("\n").pop()}`);
  }
  show("ready", quartetWords.ready);
  // The runtime starts at any click on the page, and so at this button's.
  Object.assign(byId("start"), { hidden: false, textContent: quartetWords.start });
  if (isReading()) byId("start").focus();
  install();
}

page.start = () => {
  if (splash.className !== "loading") return;
  if (!window.launchPyxel) return fail();
  document.querySelector("link[rel=icon]:not(#icon)")?.remove(); // The one that Pyxel added.
  const stopCounting = tendDownloads();
  document.addEventListener("load", catchPython, true);
  new MutationObserver((changes) => {
    const canvas = document.getElementById("canvas");
    fit();
    if (changes.some(({ addedNodes }) => addedNodes[0]?.id === "pyxel-prompt")) {
      stopCounting();
      canvas.style.pointerEvents = "none"; // Or Pyxel would hand the splash's tap to the menu.
      askForTap();
    } else if (splash.className === "ready") {
      canvas.style.pointerEvents = "";
      splash.remove();
    }
  }).observe(document.getElementById("pyxel-screen"), { childList: true });
  window.resetPyxel = () => location.reload(); // A pad's chord. Pyxel's own would skip `prepare`.
  launchPyxel({ command: "run", script: AFTER_TAP, gamepad: "disabled" }).catch(fail);
};

// Firefox asks the player, so this waits until there is a game to keep, and comes once a visit.
page.askToKeepGames = () => {
  page.askToKeepGames = () => {};
  navigator.storage?.persist?.().catch(() => {});
};

addEventListener("beforeunload", (event) => page.isUnsaved && event.preventDefault());

page.noteLanguage = (code) => {
  try {
    localStorage.setItem("quartet-language", code);
  } catch {
    // The splash then follows the browser.
  }
};

showProgress(0);
