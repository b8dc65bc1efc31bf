// The worker that runs the Python core. It answers one call at a time, and says which files that changed.

import { isRevoked, serveFrom } from "./pyodide_host.js";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { Folder } from "./folder.js";
import { textOf, unpack } from "./parts.js";

const MILLISECONDS_BETWEEN_LOOKS = 80;
const STEPS_OF_STARTING = 4;

/** @type {any} */
let pyodide;
/** @type {any} */
let core;
/** @type {Folder} */
let folder;

/** @param {FromCore} message */
const tell = (message) => postMessage(message);

addEventListener("message", async (/** @type {MessageEvent<ToCore>} */ { data: message }) => {
  try {
    if (message.kind === "start") await start(message.parts);
    else if (message.kind === "call") answer(message);
  } catch (error) {
    tell({ kind: "crashed", error: String(error) });
  }
});

/**
 * A second start makes a new core on the Python that is loaded, as the tests have it do.
 * @param {Record<string, Blob>} parts
 */
async function start(parts) {
  if (!pyodide) await loadPython(parts);
  core = pyodide.pyimport("cardforge.worker").Core();
  folder ??= new Folder(pyodide.FS, pyodide.FS.cwd());
  tell({ kind: "done", reply: null, changes: new Map() });
}

/** @param {Record<string, Blob>} parts */
async function loadPython(parts) {
  const step = (/** @type {number} */ done) => tell({ kind: "progress", done, total: STEPS_OF_STARTING });
  const opened = async (/** @type {Blob} */ part) => unpack(await part.text()).catch(() => Promise.reject(new Error("damaged")));
  const runtime = await opened(parts.runtime);
  step(1);
  const packages = Promise.all([parts.page, parts.core, parts.libraries].map(opened));
  const lockFileContents = textOf(runtime.get("pyodide-lock.json"));
  [pyodide] = await Promise.all([
    loadPyodide({ indexURL: serveFrom(runtime), lockFileContents, createPyodideModule }),
    packages,
  ]);
  step(2);
  const site = new Folder(pyodide.FS, pyodide.runPython("import site; site.getsitepackages()[0]"));
  for (const files of await packages) for (const [path, data] of files) site.write(path, data);
  step(3);
}

/** @param {Extract<ToCore, { kind: "call" }>} call */
function answer({ method, address, body, language, changes, mayStop, flag = "" }) {
  folder.apply(changes);
  let lastTold = 0;
  const progress = (/** @type {number} */ done, /** @type {number} */ total) => {
    if (performance.now() < lastTold + MILLISECONDS_BETWEEN_LOOKS) return;
    lastTold = performance.now();
    tell({ kind: "progress", done, total });
  };
  try {
    const result = core.answer(method, address, body, language, progress, mayStop ? onceRevoked(flag) : () => false);
    const [head, data] = result?.toJs() ?? [];
    result?.destroy();
    tell({ kind: "done", reply: head ? { ...JSON.parse(head), data } : null, changes: folder.takeChanges() });
  } catch (error) {
    // After anything but an exception of Python's, the runtime can't be trusted.
    if (!(error instanceof pyodide.ffi.PythonError)) throw error;
    tell({ kind: "done", reply: null, changes: folder.takeChanges(), error: String(error) });
  }
}

/**
 * The flag that the core checks as it works. Work that has written a file runs to its end, so that work
 * which was stopped can safely be begun again.
 * @param {string} flag
 */
function onceRevoked(flag) {
  let nextLook = performance.now() + MILLISECONDS_BETWEEN_LOOKS;
  return () => {
    if (performance.now() < nextLook) return false;
    nextLook = performance.now() + MILLISECONDS_BETWEEN_LOOKS;
    return isRevoked(flag) && !folder.hasChanged();
  };
}
