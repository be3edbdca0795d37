// Keeps the cartridge's compiled Python between visits, since compiling is much of a start.
// It is kept under this build's name, so another build never runs it. The page does well without.
const KEEP_EVERY_MS = 3000;

function compiledStore(mode, deed) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("quartet-compiled");
    opening.onupgradeneeded = () => opening.result.createObjectStore("code");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => resolve(opening.result);
  })
    .then((database) => {
      const transaction = database.transaction("code", mode);
      const request = deed(transaction.objectStore("code"));
      database.close(); // Once the transaction is over.
      return new Promise((resolve) => (transaction.oncomplete = () => resolve(request.result)));
    })
    .catch(() => {});
}

// By path. It is read while the runtime loads, and the start does not wait for it.
let compiled = new Map();
compiledStore("readonly", (store) => store.get(BUILD)).then((kept) => (compiled = kept ?? compiled));

function filesUnder(files, folder) {
  const names = files.readdir(folder).filter((name) => name[0] !== ".");
  const paths = names.map((name) => `${folder}/${name}`);
  return paths.flatMap((path) => (/\.\w+$/.test(path) ? [path] : filesUnder(files, path)));
}

// Call it once the cartridge is unpacked in `folder`. `files` is Pyodide's file system.
function useCompiled(files, folder) {
  const sources = filesUnder(files, folder).filter((path) => path.endsWith(".py"));
  for (const path of sources) files.utime(path, 0, 0); // Python checks that this has not changed.
  for (const [path, bytes] of compiled) {
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, bytes);
  }
  function keep() {
    const paths = filesUnder(files, folder).filter((path) => path.endsWith(".pyc"));
    if (paths.length > compiled.size) {
      const all = (compiled = new Map(paths.map((path) => [path, files.readFile(path)])));
      compiledStore("readwrite", (store) => (store.clear(), store.put(all, BUILD)));
    }
    if (paths.length < sources.length) setTimeout(keep, KEEP_EVERY_MS);
  }
  setTimeout(keep, KEEP_EVERY_MS);
}
