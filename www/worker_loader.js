// Starts the worker's program. Its files carry no hash in their names, so the release is added to their addresses, and
// no cache can mix them with another release's.

// scripts/list-release fills this in.
const BUILD = "";

/** @returns {Promise<void>} */
async function start() {
  Object.assign(self, { stacklabBuild: BUILD });
  const [compiled, program] = await Promise.all([programFromPage(), import(`./worker.js?${BUILD}`), holdOwnLock()]);
  const isSameRelease = location.search === `?${BUILD}`;
  await program.default({ module_or_path: (isSameRelease && compiled) || `./worker_bg.wasm?${BUILD}` });
}

/**
 * The page's first message is the compiled program, or null if it has none.
 * @returns {Promise<WebAssembly.Module | null>}
 */
function programFromPage() {
  return new Promise((received) => self.addEventListener("message", ({ data }) => received(data), { once: true }));
}

/**
 * The lock is held until the worker dies, which is how the page learns of a death. Browsers give no locks to a page
 * without HTTPS or without storage, and the page then goes by the worker's silence.
 * @returns {Promise<void>}
 */
function holdOwnLock() {
  return new Promise((settled) => {
    const forever = () => new Promise(() => settled());
    Promise.resolve()
      .then(() => navigator.locks.request(self.name, forever))
      .catch(() => settled());
  });
}

start().catch(() => reportError(new Error("it could not be loaded")));
