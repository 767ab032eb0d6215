// Runs a Python script in Pyodide, and exits as it does:
//   node pyodide.mjs STDLIB_ZIP SCRIPT FOLDER...
// Each folder is visible to the script at its own path, and listed in sys.argv.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [stdLibURL, script, ...folders] = process.argv.slice(2);
// Columns in tracebacks are no use without the source, and take a sixth of the bytecode.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ stdLibURL, env });
for (const folder of folders) pyodide.mountNodeFS(folder, folder);
pyodide.pyimport("sys").argv.extend(folders);
try {
  pyodide.runPython(readFileSync(script, "utf8"), { filename: script });
} catch (error) {
  if (error.type !== "SystemExit") console.error(error.message);
  process.exit(error.type === "SystemExit" ? Number(pyodide.pyimport("sys").last_exc.code) : 1);
}
