// The half of cart/host/indexed.py that talks to IndexedDB. The built page runs it while it loads,
// and in any other page the cartridge does. Every document is held in memory too, since the
// cartridge asks for one within a frame, and IndexedDB answers only later.
globalThis.quartetStore ??= (() => {
  const FORMAT = 4;
  const PATIENCE_MS = 20000; // Some browsers never answer a request to open.
  const documents = new Map(); // By key: [summary, body], or null once it is deleted.
  const written = []; // The keys, in the order in which their changes became known here.
  let connection, isLate, latest; // `latest` is undefined until there has been a connection.

  function connect() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open("quartet", FORMAT);
      request.onupgradeneeded = ({ oldVersion }) => {
        if (oldVersion) return; // Format 3 had the same table.
        request.result.createObjectStore("documents", { keyPath: "key" }).createIndex("revision", "revision");
      };
      request.onerror = () => reject(request.error);
      request.onsuccess = ({ target: { result: database } }) => {
        // A newer Quartet wants it, or the browser has taken it away.
        database.onversionchange = database.onclose = () => (database.close(), (connection = null));
        latest = 0;
        resolve(database);
      };
    });
  }

  // There is one request to open at a time. Once it has taken too long, nothing waits for it again.
  function connected() {
    const lateness = new Promise((_, reject) =>
      setTimeout(() => reject(new DOMException("", "TimeoutError")), isLate ? 0 : PATIENCE_MS),
    );
    return Promise.race([(connection ??= connect()), lateness]);
  }

  function remember(rows) {
    for (const row of rows.sort((a, b) => a.revision - b.revision)) {
      documents.set(row.key, row.document);
      written.push(row.key);
      latest = Math.max(latest, row.revision);
    }
  }

  const isStored = (key, document) => String(documents.get(key) ?? null) === String(document);

  // Catches up with other tabs, and then makes all of the changes or none.
  async function transact(changes) {
    // Once the database has been opened, an earlier build can no longer read it. So the built page
    // first makes sure that it, and not that build, is what will start offline.
    await globalThis.quartetPage?.isKeptOffline;
    const database = await connected();
    const mode = changes.length ? "readwrite" : "readonly";
    const transaction = database.transaction("documents", mode, { durability: "strict" });
    const table = transaction.objectStore("documents");
    const news = latest ? table.index("revision").getAll(IDBKeyRange.lowerBound(latest, true)) : table.getAll();
    let rows;
    news.onsuccess = () => {
      if (!latest) {
        // What is known from an earlier connection is gone if the site's data has been cleared.
        remember([...documents.keys()].map((key) => ({ key, document: null, revision: 0 })));
      }
      remember(news.result);
      if (!changes.every(([key, old]) => isStored(key, old))) return;
      rows = changes.map(([key, , document], place) => ({ key, document, revision: latest + 1 + place }));
      for (const row of rows) table.put(row);
    };
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    remember(rows ?? []);
    return rows ? "done" : "stale";
  }

  // Safari loses its connection now and then, mostly in the background. A new one often works.
  async function outcomeOf(changes, mayTryAgain) {
    try {
      return await transact(changes);
    } catch (error) {
      const name = error?.name ?? "AbortError";
      isLate = name === "TimeoutError";
      if (isLate) return name;
      connection?.then((database) => database.close(), () => {});
      connection = null;
      const wasClosed = latest !== undefined && ["InvalidStateError", "AbortError"].includes(name);
      if (name !== "UnknownError" && !wasClosed) return name;
      return mayTryAgain ? outcomeOf(changes, false) : "lost";
    }
  }

  // Returns an object that gets an outcome: "done", "stale", "lost", or the name of an error.
  function put(changes) {
    const job = { outcome: "" };
    job.ended = outcomeOf(JSON.parse(changes), true).then((outcome) => (job.outcome = outcome));
    return job;
  }

  return {
    opening: put("[]"),
    put,
    get: (key) => JSON.stringify(documents.get(key) ?? null),
    summaries: (start, end) =>
      JSON.stringify(written.slice(start, end).map((key) => [key, documents.get(key)?.[0] ?? ""])),
  };
})();
