// Starts the worker's program. Its files carry no hash in their names, so the release is added to their addresses, and
// no cache can mix them with another release's.

// scripts/list-release fills this in.
const BUILD = "";

/** @returns {Promise<void>} */
async function start() {
  Object.assign(self, { stacklabBuild: BUILD });
  await holdOwnLock();
  const program = await import(`./worker.js?${BUILD}`);
  await program.default({ module_or_path: `./worker_bg.wasm?${BUILD}` });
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
