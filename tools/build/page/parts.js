// The cartridge, which ends the page as a few zip files. The menu needs only the first. The others
// are unpacked as they arrive, and until then the file at COMING tells the coaches to wait.
const COMING = "/quartet/cart/ai/data/coming.txt"; // cart/ai/tables.py looks for it.
const PART_PATIENCE_MS = 60000; // Chromium does not tell a page that its connection has broken.
const arrived = [];
let isMoreComing = true;
let canUnpack = false;
let noteCartridge, partPatience;
const cartridgeHasCome = new Promise((resolve) => (noteCartridge = resolve));

function expectMore(is) {
  isMoreComing = is;
  clearTimeout(partPatience);
  if (is) partPatience = setTimeout(() => expectMore(false), PART_PATIENCE_MS);
  if (canUnpack) unpackArrivals();
}
addEventListener("DOMContentLoaded", () => expectMore(false));

// A script after each part calls this.
page.partHasCome = () => {
  arrived.push(document.currentScript.previousElementSibling);
  noteCartridge();
  expectMore(true);
};

function decoded(base64) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

function unpackArrivals() {
  canUnpack = true;
  for (const part of arrived.splice(0)) {
    python.unpackArchive(decoded(part.textContent), "zip", { extractDir: "/" });
    part.remove();
    page.onPart?.();
  }
  python.FS.writeFile(COMING, "");
  if (!isMoreComing) python.FS.unlink(COMING);
}
