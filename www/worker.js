// Starts the site's program in a worker. The page gives the worker the name of its own build, so the two always match.
const build = self.name;
import(`./${build}.js`)
  .then((program) => program.default({ module_or_path: `./${build}_bg.wasm` }))
  .catch(() => reportError(new Error("it could not be loaded. If the site has been updated, reload the page")));
