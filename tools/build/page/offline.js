// The service worker and the manifest, which may lie beside index.html. The page does well without.
const BUILD = document.querySelector("meta[name=quartet-build]").content;
const UPDATE_PATIENCE_MS = 20000;

function install() {
  if (!page.hasAddress()) return;
  const manifest = { rel: "manifest", href: "manifest.webmanifest" };
  document.head.append(Object.assign(document.createElement("link"), manifest));
  navigator.serviceWorker?.register("worker.js").catch(() => {});
}

// Safari's engine deletes a site's storage after seven days without a visit, unless the site is on
// the Home Screen or in the Dock. This is "phone" or "mac" where that may happen, and else "".
page.forgetfulDevice = () => {
  const { userAgent, standalone, maxTouchPoints } = navigator;
  if (!page.hasAddress() || standalone || matchMedia("(display-mode: standalone)").matches) return "";
  if (/iPhone|iPad/.test(userAgent)) return "phone";
  if (!/Macintosh.*AppleWebKit/.test(userAgent) || /Chrome\//.test(userAgent)) return "";
  return maxTouchPoints > 1 ? "phone" : "mac"; // An iPad says that it is a Mac.
};

// If another build's worker is in charge, this waits until this build's has taken over.
async function replaceEarlierBuild() {
  if (!navigator.serviceWorker?.controller) return;
  const registration = await navigator.serviceWorker.getRegistration();
  const isThisBuild = (name) => name.endsWith(BUILD);
  if (!registration.installing && (await caches.keys()).some(isThisBuild)) return;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

page.isKeptOffline = Promise.race([
  replaceEarlierBuild().catch(() => {}),
  new Promise((resolve) => setTimeout(resolve, UPDATE_PATIENCE_MS)),
]);
