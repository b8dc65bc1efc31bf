// Runs a task in the page's own Python: `node in_pyodide.js TASK OUTPUT.zip PART...`.
//   compile   the last part's files, with bytecode in place of source
//   core      the same, and opening.json

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";

const [task, output, ...parts] = process.argv.slice(2);
const indexURL = fileURLToPath(new URL("node_modules/pyodide/", import.meta.url));
const pyodide = await loadPyodide({ indexURL, env: { PYTHONHASHSEED: "0" } });
parts.forEach((path, index) => pyodide.FS.writeFile(`/tmp/${index}`, gunzipSync(Buffer.from(readFileSync(path, "ascii"), "base64"))));

try {
  pyodide.runPython(`
import importlib.util, json, marshal, pathlib, site, zipfile

def files_of(index):
    with open(f"/tmp/{index}", "rb") as part:
        return {name: part.read(size) for name, size in json.loads(part.readline())}

def compiled(name, data):
    if not name.endswith(".py"):
        return name, data
    # Docstrings are a fifth of the libraries' size, but Pyodide reads its own.
    optimize = 0 if name.startswith(("cardforge/", "pyodide/", "_pyodide/", "reportlab/")) else 2
    code = compile(data, name, "exec", dont_inherit=True, optimize=optimize)
    return name + "c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)

*others, last = map(files_of, range(${parts.length}))
result = dict(compiled(*pair) for pair in last.items())
if "${task}" == "core":
    for files in (*others, result):
        for name, data in files.items():
            path = pathlib.Path(site.getsitepackages()[0], name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
    importlib.invalidate_caches()
    from cardforge.worker import Core, opening
    result["opening.json"] = json.dumps(opening(Core()))

with zipfile.ZipFile("/tmp/output", "w") as archive:
    for name, data in result.items():
        archive.writestr(name, data)
`);
  writeFileSync(output, pyodide.FS.readFile("/tmp/output"));
} catch (error) {
  // Left to itself, Node would print all of Pyodide's one long line.
  console.error(String(error));
  process.exitCode = 1;
}
