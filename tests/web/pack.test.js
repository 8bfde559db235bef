// What an author does: start a project, pack it, and look at it with --serve.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { newProfile, Player } from "./support/player.js";
import { coinop, coinopPath, commandOptions, pack, packProbe, work, write } from "./support/site.js";

/**
 * Starts `coinop pack --serve`, which lasts as long as the test at most.
 * @param {import("node:test").TestContext} context
 * @param {string[]} args
 */
async function packAndServe(context, ...args) {
  const server = spawn(coinopPath, ["pack", ...args, "--serve"], {
    ...commandOptions,
    stdio: ["ignore", "pipe", "inherit"],
  });
  context.after(() => server.kill());
  for await (const line of createInterface(server.stdout)) {
    const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(line) ?? [];
    if (url) return { server, url };
  }
  assert.fail("the command printed no address");
}

/**
 * @param {import("node:test").TestContext} context
 * @param {string} site
 * @param {number} limit
 */
function checkSize(context, site, limit) {
  const files = ["index.html", "player.js", "player.wasm"].map((name) => fs.readFileSync(path.join(work, site, name)));
  const size = files.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);
  context.diagnostic(`${site} is ${size} bytes, gzipped and without the game's files`);
  assert.ok(size < limit, `${site} is ${size} bytes`);
}

test("a download is under 1.5 MB for C++ and 2.5 MB for Lua", async (context) => {
  for (const game of ["platformer", "starpath"]) checkSize(context, await pack(game), 1_500_000);
  checkSize(context, await packProbe(), 2_500_000);
  write("tracked/main.lua", "");
  write("tracked/song.xm", "Extended Module: song");
  checkSize(context, await pack("tracked"), 2_500_000);
});

test("a new C++ project becomes a zip that plays", async (context) => {
  await coinop("new", "Zoë 2", "--cpp");
  await coinop("pack", "Zoë 2", "-o", "cpp.zip", "--target", "web");
  execFileSync("unzip", ["-q", "cpp.zip", "-d", "cpp"], commandOptions);
  checkSize(context, "cpp", 1_500_000);
  const player = await Player.open(await newProfile(context, undefined, { draws: true }), "cpp/");
  assert.equal(await player.page.title(), "Zoë 2");
  await player.press("Enter");
  await player.until(({ score }) => score > 0);
  assert.ok(new Set((await player.picture()).pixels).size > 20);

  const hasOpus = (/** @type {string} */ site) =>
    fs.readFileSync(path.join(work, site, "player.wasm")).includes("OpusTags");
  write("Zoë 2/assets/speech.ogg", "OggS OpusHead");
  await coinop("pack", "Zoë 2", "-o", "cpp-with-opus", "--target", "web");
  assert.deepEqual(["cpp", "cpp-with-opus"].map(hasOpus), [false, true]);
});

test("a new LÖVE project plays from its zip under --serve", async (context) => {
  await coinop("new", "comet", "--lua");
  const { url } = await packAndServe(context, "comet", "-o", "comet.zip");
  const player = await Player.open(await newProfile(context, undefined, { draws: true }), url);
  await player.press("Space");
  assert.ok(new Set((await player.picture()).pixels).size > 3);
  assert.equal(await player.page.title(), "comet");
});

test("--serve gives this machine the site's files and no others, and stops at Ctrl+C", async (context) => {
  write("private.txt", "private");
  const { server, url } = await packAndServe(context, "asteroids", "-o", "served");
  write("served/my runs/1.rec", "a recording");
  fs.symlinkSync(path.join(work, "private.txt"), path.join(work, "served/link.txt"));
  const answer = async (/** @type {string} */ address, options = {}) => {
    const [response] = await once(http.get(url, { path: address, ...options }), "response");
    return `${response.statusCode} ${response.headers["content-type"]} ${Buffer.concat(await response.toArray())}`;
  };
  assert.match(await answer("/?replay=a.rec"), /^200 text\/html.*<title>Asteroids/s);
  assert.equal(await answer("/player.wasm", { method: "HEAD" }), "200 application/wasm ");
  assert.match(await answer("/my%20runs/1.rec"), /^200 .* a recording$/);
  for (const address of [
    "/../private.txt",
    "/%2e%2e%2fprivate.txt",
    "/..%5cprivate.txt",
    "/link.txt",
    "/my%20runs",
    "/%00",
  ])
    assert.match(await answer(address), /^404/, address);
  assert.match(await answer(`/${work}/private.txt`), /^404/);
  assert.match(await answer("/", { headers: { host: "example.org" } }), /^403/);
  assert.match(await answer("/", { method: "POST" }), /^501/);

  // The kernel lists each listening socket by its address and port, in hexadecimal.
  const port = Number(new URL(url).port).toString(16).toUpperCase().padStart(4, "0");
  assert.match(fs.readFileSync("/proc/net/tcp", "utf8"), new RegExp(`: 0100007F:${port} 00000000:0000 0A`));
  server.kill("SIGINT");
  assert.deepEqual(await once(server, "exit"), [0, null]);
});
