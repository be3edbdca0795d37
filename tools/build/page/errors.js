// The runtime covers the game with any error of the page, and a chat app's browser injects scripts
// that have errors of their own. So the runtime hears only of those that Quartet or it has thrown.
const OWN_FILES = /(\/pyxel|\/pyodide|\bquartet-page)\.js|\/pyodide\.asm\.|wasm-function/;

function isOwnError(error, file) {
  const innermost = String(error?.stack).match(/^.*(:\d+:\d+|wasm-function).*$/m)?.[0];
  return error?.name === "PythonError" || OWN_FILES.test(innermost ?? file);
}

// These are set up before the runtime's own listeners. The console still gets every error.
for (const type of ["error", "unhandledrejection"]) {
  addEventListener(type, (event) => {
    if (!isOwnError(event.error ?? event.reason, event.filename)) event.stopImmediatePropagation();
  });
}
