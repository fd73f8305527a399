// Times the server and its page on a generated project. Usage: benchmark [--assets=65536]

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Edit, Saved, Tree } from "../../../studio/web/protocol.js";
import { CHROMIUM, launch } from "../../web_demo/browser.js";
import { arm } from "./files.js";
import { writeLargeProject } from "./large_project.js";
import { TimedPage } from "./page_benchmark.js";
import { Server } from "./server.js";

const ROUNDS = 7;

/** Milliseconds by the clock, and of the server's CPU time, which Linux counts in steps of 10. */
type Times = readonly [clock: number, cpu: number];

function now(server: Server): Times {
  const fields = readFileSync(`/proc/${server.process.pid}/stat`, "utf8").split(" ");
  return [performance.now(), 10 * (Number(fields[13]) + Number(fields[14]))];
}

function since(start: Times, server: Server): Times {
  const [clock, cpu] = now(server);
  return [clock - start[0], cpu - start[1]];
}

function report(what: string, rounds: readonly Times[]): void {
  const median = (column: 0 | 1) =>
    rounds
      .map((times) => times[column])
      .sort((a, b) => a - b)
      [rounds.length >> 1]?.toFixed(0);
  console.log(`| ${what} | ${median(0)} | ${median(1)} |`);
}

async function timeStart(server: Server, start: Times, cache: string, page: TimedPage) {
  await page.open(server.address);
  report(`${cache} cache: from the command to a container opened in the page`, [
    since(start, server),
  ]);
  await server.until((status) => status.revision > 1);
  const { paths } = await server.get<Tree>("tree");
  report(`${cache} cache: to the whole tree, of ${paths.length} rows`, [since(start, server)]);
  await server.settled();
}

async function timePage(server: Server, page: TimedPage) {
  const edits = await page.timeEdits(ROUNDS, () => server.settled());
  report("the page: from Enter to the edit in the preview", edits);
  await server.settled();
  const searches = await page.timeSearches();
  report("the page: a search", searches);
  report("the page: the slowest search", searches.sort((a, b) => b[0] - a[0]).slice(0, 1));
}

async function timeEdit(server: Server, what: string, edit: (round: number) => Edit) {
  const saved: Times[] = [];
  const shown: Times[] = [];
  for (let round = 0; round < ROUNDS; ++round) {
    const { revision } = await server.settled();
    const start = now(server);
    const outcome = await server.save(revision, edit(round));
    saved.push(since(start, server));
    await server.until((status) => status.revision >= outcome.revision);
    shown.push(since(start, server));
  }
  report(`${what}: saved`, saved);
  report(`${what}: compiled`, shown);
}

async function timeGet(server: Server, route: string) {
  const rounds: Times[] = [];
  for (let round = 0; round < ROUNDS; ++round) {
    const start = now(server);
    await server.get(route, { path: `set0/play${round}` });
    rounds.push(since(start, server));
  }
  report(`GET ${route}`, rounds);
}

async function timeImports(server: Server) {
  const before = await server.settled();
  const start = now(server);
  await server.post("suspend");
  for (let i = 0; i < 1000; ++i) await server.import(`imported/arm${i}.bvh`, arm(i / 10));
  const after = await server.settled((await server.post<Saved>("resume")).revision);
  report(`1,000 imports, in ${after.revision - before.revision} revision`, [since(start, server)]);
}

async function timeRoutes(server: Server) {
  for (const route of ["node", "preview", "partitions"]) await timeGet(server, route);
  const path = "set0/play0";
  await timeEdit(server, "a value", (i) => ({ op: "set", path, at: ["speed"], value: 2 + i }));
  await timeEdit(server, "a reference", (i) => ({
    op: "set",
    path,
    at: ["controller"],
    value: `/set0/arm${i + 1}/clip`,
  }));
  await timeEdit(server, "a rename", (i) => ({
    op: "move",
    path: `set0/arm${i + 1}`,
    to: `set0/renamed${i}`,
  }));
  await timeImports(server);
}

const { assets } = parseArgs({ options: { assets: { type: "string", default: "65536" } } }).values;
if (!CHROMIUM) throw new Error("There is no chromium on PATH, and SINEW_CHROMIUM is not set.");
const browser = await launch(CHROMIUM);
const folder = mkdtempSync(join(tmpdir(), "studio-benchmark-"));
let server: Server | undefined;
try {
  writeLargeProject(folder, Number(assets));
  console.log("| | ms | ms of CPU |\n|---|--:|--:|");
  for (const cache of ["cold", "warm"]) {
    await server?.stop();
    const page = await TimedPage.create(browser);
    const start: Times = [performance.now(), 0];
    server = await Server.start(folder);
    await timeStart(server, start, cache, page);
    if (cache === "warm") await timePage(server, page);
    await page.close();
    if (cache === "warm") await timeRoutes(server);
  }
} finally {
  await browser.close();
  await server?.stop();
  rmSync(folder, { recursive: true, force: true });
}
