import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { describe, type TestContext, test } from "node:test";
import { pathToFileURL } from "node:url";
import { hash, Sinew } from "sinew";
import { error, open, PACKED, tool } from "./support.js";

const read = (file: string) => readFileSync(`${PACKED}/${file}`);

interface Listed {
  name: string;
  parent: string | null;
  file: string;
  bytes: number;
}
const listed = tool<{ partitions: Listed[] }>("inspect", PACKED).partitions;
const fileOf = (name: string) => listed.find((each) => each.name === name)?.file as string;

/** Serves the packed folder on loopback. A fault answers the next request for its file. */
async function serve(t: TestContext) {
  const faults = new Map<string, (response: ServerResponse, bytes: Buffer) => void>();
  const requests: string[] = [];
  const server = createServer(({ url = "" }, response) => {
    requests.push(url);
    const file = url.replace(/^\/packed\/|\?.*/g, "");
    const answer = faults.get(file) ?? ((_, bytes) => response.end(bytes));
    faults.delete(file);
    answer(response, read(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}/packed`, faults, requests };
}

describe("Loading", () => {
  test("hashes names as FNV-1a", () => {
    // The first two are the algorithm's published test vectors.
    assert.equal(hash(""), 0xcbf29ce484222325n);
    assert.equal(hash("foobar"), 0x85944171f73967e8n);
    for (const { path, id } of tool<{ assets: { path: string; id: string }[] }>("inspect", PACKED)
      .assets) {
      assert.equal(hash(path), BigInt(`0x${id}`));
    }
    assert.throws(() => hash(undefined as never), error("invalid-argument"));
  });

  test("lists the partitions that the tool does", async () => {
    using sinew = await Sinew.open(PACKED);
    assert.deepEqual(
      sinew.partitions.map(({ name, parent, file, size }) => [name, parent?.name, file, size]),
      listed.map((p) => [hash(p.name), p.parent ? hash(p.parent) : undefined, p.file, p.bytes]),
    );
    assert.ok(!sinew.isLoaded("base"));
  });

  test("brings ancestors, and unloading takes descendants", async () => {
    using sinew = await open("boss");
    const loaded = () => listed.map(({ name }) => name).filter((name) => sinew.isLoaded(name));
    assert.deepEqual(loaded().sort(), ["arena", "base", "boss"]);
    assert.equal(new TextDecoder().decode(sinew.data("hints")), "Mind the gap.\n");
    sinew.unload("arena");
    sinew.unload("arena");
    assert.deepEqual(loaded(), ["base"]);
    assert.throws(() => sinew.data("hints"), error("not-found", /the data 'hints'/));
    await assert.rejects(sinew.load("moon"), error("not-found", /no partition 'moon'/));
  });

  test("takes a path, a file's URL, the index's own, or a function that gives bytes", async () => {
    const padded = (file: string) => Buffer.concat([Buffer.alloc(3), read(file)]).subarray(3);
    const buffer = async (file: string) => new Uint8Array(read(file)).buffer;
    const folder = pathToFileURL(PACKED);
    for (const source of [
      `${PACKED}/`,
      folder,
      folder.href,
      `${PACKED}/index.sinew`,
      padded,
      buffer,
    ]) {
      using sinew = await Sinew.open(source);
      await sinew.load();
      assert.equal(sinew.clip("leg/bend").duration, 1);
    }
    assert.equal(folder.href, pathToFileURL(PACKED).href);
    await assert.rejects(Sinew.open("nowhere"), error("io-error", /nowhere\/index.sinew: ENOENT/));
    await assert.rejects(
      Sinew.open(() => undefined),
      error("io-error", /index.sinew: .* no bytes/),
    );
  });

  test("downloads each file once, with the folder's query", async (t) => {
    const { url, requests } = await serve(t);
    using sinew = await Sinew.open(`${url}?v=2`);
    await Promise.all([sinew.load("arena"), sinew.load("yard"), sinew.load("arena")]);
    const files = ["index.sinew", ...["base", "arena", "yard"].map(fileOf)];
    assert.deepEqual(requests.sort(), files.map((file) => `/packed/${file}?v=2`).sort());
  });

  test("names the file and the cause of a bad download, and can be tried again", async (t) => {
    const { url, faults } = await serve(t);
    using sinew = await Sinew.open(url);
    await sinew.load();
    await sinew.load("arena");
    sinew.unload("arena");
    const { used } = sinew.memory;
    const flipped = (bytes: Buffer) => bytes.map((b, i) => (i === bytes.length >> 1 ? ~b : b));
    const cutOff = (response: ServerResponse, bytes: Buffer) => {
      response.writeHead(200, { "content-length": bytes.length });
      response.write(bytes.subarray(0, 100), () => response.destroy());
    };
    const cases: [Parameters<typeof faults.set>[1], Parameters<typeof error>[0], RegExp][] = [
      [(r) => r.writeHead(404).end("No"), "io-error", /the server answered 404 Not Found/],
      [cutOff, "io-error", /terminated|closed/],
      [
        (r, bytes) => r.end(bytes.subarray(0, 100)),
        "corrupt",
        /'arena'.* with 100 bytes and not \d+/,
      ],
      [(r, bytes) => r.end(flipped(bytes)), "corrupt", /checksum/],
      [(r) => r.end(), "corrupt", /with 0 bytes/],
      [(r) => r.end("<!DOCTYPE html><p>Welcome".padEnd(99999)), "corrupt", /A web page came/],
    ];
    for (const [fault, code, message] of cases) {
      faults.set(fileOf("arena"), fault);
      const named = error(code, RegExp(`${url}/${fileOf("arena")}`));
      await assert.rejects(sinew.load("arena"), (e) => named(e) && error(code, message)(e));
      assert.ok(!sinew.isLoaded("arena") && sinew.isLoaded("base"));
      assert.equal(sinew.memory.used, used);
    }
    await sinew.load("arena");
    assert.equal(sinew.clip("figure/wave").duration, 2);

    faults.set("index.sinew", (response) => response.end("<html>"));
    await assert.rejects(Sinew.open(url), error("corrupt", /index.sinew\. A web page came/));
  });

  test("refuses another partition's file", async () => {
    using sinew = await Sinew.open((file) =>
      read(file === fileOf("yard") ? fileOf("arena") : file),
    );
    await assert.rejects(sinew.load("yard"), RegExp(`'yard'.*The file is ${fileOf("yard")}`));
    assert.ok(!sinew.isLoaded("arena"));
  });

  test("can be aborted, which spoils no other call", async (t) => {
    const { url, faults } = await serve(t);
    using sinew = await Sinew.open(url);
    const controller = new AbortController();
    faults.set(fileOf("yard"), () => controller.abort());
    const aborted = assert.rejects(sinew.load("yard", controller), { name: "AbortError" });
    await Promise.all([aborted, sinew.load("arena")]);
    assert.ok(sinew.isLoaded("arena") && !sinew.isLoaded("yard"));
  });

  test("stops downloading the runtime when it is aborted, which spoils no other call", async (t) => {
    const wasm = readFileSync(new URL(import.meta.resolve("sinew/wasm/playback.wasm")));
    const server = createServer();
    await once(server.listen(0, "127.0.0.1"), "listening");
    t.after(() => server.close().closeAllConnections());
    const { port } = server.address() as AddressInfo;
    const locateWasm = () => `http://127.0.0.1:${port}/runtime`;
    const request = async () => (await once(server, "request"))[1] as ServerResponse;

    const controller = new AbortController();
    const aborted = Sinew.open(PACKED, { locateWasm, signal: controller.signal });
    const unanswered = await request();
    const other = Sinew.open(PACKED, { locateWasm });
    const answered = await request();
    controller.abort("bored");
    await Promise.all([
      assert.rejects(aborted, (reason) => reason === "bored"),
      once(unanswered, "close"),
    ]);
    answered.end(wasm);
    assert.ok((await other).partitions.length > 0);

    // It is compiled now, so this asks for nothing.
    server.on("request", (_, response) => response.writeHead(404).end());
    await Sinew.open(PACKED, { locateWasm, signal: new AbortController().signal });
  });

  test("says when a partition needs the runtime with transformations", async () => {
    await assert.rejects(open("hills"), error("unsupported", /\{full: true\}/));
  });

  test("finds the runtime where it is told to", async () => {
    const beside = (file: string) => new URL(import.meta.resolve(`sinew/wasm/${file}`));
    const compiled = (file: string) => new WebAssembly.Module(readFileSync(beside(file)));
    for (const locateWasm of [beside, compiled]) {
      using sinew = await open("hills", { locateWasm, full: true });
      assert.ok(sinew.isLoaded("hills"));
    }
    const missing = open("base", { locateWasm: (file) => file });
    await assert.rejects(missing, error("io-error", /runtime from .*playback.wasm/));
    const other = open("base", { locateWasm: () => `${PACKED}/index.sinew` });
    await assert.rejects(other, error("corrupt", /Could not compile/));
  });
});
