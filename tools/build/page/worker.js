// The service worker, which lets the page start with no network.
//
// index.html holds all of one build, and the address of its runtime names a version. So whichever
// index.html a start gets, it cannot be mixed with another build, and a page that is running asks
// for nothing more.
const BUILD = "@BUILD@";
const RUNTIME = new URL("@RUNTIME@", location);
const PAGE = new URL("index.html", location);
const OWN_FILES = @OWN_FILES@;
const PYODIDE_FILES = @PYODIDE_FILES@;
const NETWORK_PATIENCE_MS = 3000;
const FAMILY = `quartet ${registration.scope} `; // Another copy of the site may share the origin.
const CACHE = FAMILY + BUILD;

// The runtime's files never change, so an earlier build's copy will do.
async function keepRuntimeFile(cache, url) {
  const response = (await caches.match(url)) ?? (await fetch(url));
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  await cache.put(url, response);
}

// All or nothing: if this fails, the build that was kept before stays.
async function keepEverything() {
  const cache = await caches.open(CACHE);
  await cache.addAll(OWN_FILES.map((name) => new Request(name, { cache: "no-cache" })));
  if (!(await (await cache.match(PAGE)).text()).includes(BUILD)) {
    throw new Error("index.html belongs to another build");
  }
  // The runtime's script names its other files, in constants at its top.
  await keepRuntimeFile(cache, RUNTIME);
  const script = await (await cache.match(RUNTIME)).text();
  const pyodide = new URL(script.match(/const PYODIDE_URL\s*=\s*"(.+)"/)[1], location);
  const names = [...script.matchAll(/const \w+_PATH\s*=\s*"(.+)"/g)].map((match) => match[1]);
  const icon = script.match(/[\w./]+\.ico\b/)[0];
  const urls = [
    ...["pyxel.css", icon, ...names].map((name) => new URL(name, RUNTIME)),
    ...PYODIDE_FILES.map((name) => new URL(name, pyodide)),
  ];
  await Promise.all(urls.map((url) => keepRuntimeFile(cache, url)));
  await skipWaiting();
}

async function dropEarlierBuilds() {
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(names.map((name) => caches.delete(name)));
}

// The network comes first, so that a new build arrives at the very next start.
async function thePage(request) {
  const kept = await caches.match(PAGE, { cacheName: CACHE });
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => {}), late]);
  if (response?.ok || response?.type === "opaqueredirect") return response;
  return new Response(kept.body, kept); // A browser refuses a kept page that was redirected to.
}

async function aFile(request) {
  return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepEverything()));
addEventListener("activate", (event) => event.waitUntil(dropEarlierBuilds()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const isThePage = [PAGE.href, registration.scope].includes(request.url.split(/[?#]/)[0]);
  if (request.method === "GET") event.respondWith(isThePage ? thePage(request) : aFile(request));
});
