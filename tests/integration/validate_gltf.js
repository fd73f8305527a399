// Usage: node validate_gltf.js FILE.glb...
// Runs the Khronos validator, which NODE_PATH must lead to. A warning fails a file, as an error does.
const { readFileSync } = require("node:fs");
const { basename } = require("node:path");
const { validateBytes } = require("gltf-validator");

const kWarning = 1; // Errors are 0, and mere remarks are higher.

async function faultsOf(file) {
  try {
    const report = await validateBytes(new Uint8Array(readFileSync(file)), { maxIssues: 0 });
    return report.issues.messages
      .filter((issue) => issue.severity <= kWarning)
      .map((issue) => `${issue.pointer ?? issue.offset}: ${issue.code}: ${issue.message}`);
  } catch (error) {
    return [String(error)];
  }
}

async function main(files) {
  let failed = 0;
  for (const file of files) {
    const faults = await faultsOf(file);
    for (const fault of faults.slice(0, 5)) console.log(`${basename(file)}: ${fault}`);
    if (faults.length > 0) ++failed;
  }
  console.log(`${files.length - failed} passed, ${failed} failed`);
  process.exitCode = failed > 0 || files.length === 0 ? 1 : 0;
}

main(process.argv.slice(2));
