// Fetches the program, the game's files and recordings. Nothing here depends on the headers that a host sends.
import { Problem } from "./messages.js";
import { settings } from "./settings.js";

/**
 * @typedef {object} Program
 * @property {WebAssembly.Module} wasm
 * @property {Map<string, Uint8Array>} files What a packed folder holds.
 */

/**
 * @typedef {object} Recording
 * @property {string} name
 * @property {Uint8Array<ArrayBuffer>} bytes
 * @property {boolean} [isSavedRun] Whether it is of one round, which the game's own menus can open.
 */

// The engine refuses a larger one.
const largestRecording = 64 << 20;

/**
 * @param {string} name
 * @param {unknown} cause
 */
function failedDownload(name, cause) {
  return new Problem({
    heading: "The game could not be downloaded",
    text: "Check your connection, and try again.",
    details: `${name}: ${cause instanceof Error ? cause.message : cause}`,
  });
}

/**
 * Reads a response's body, but stops once it has more than `limit` bytes.
 * @param {Response} response
 * @param {number} limit
 * @param {(bytes: number) => void} onProgress
 */
async function readBody(response, limit, onProgress = () => {}) {
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > limit) {
      reader.cancel();
      throw new Error("it is too large");
    }
    chunks.push(part.value);
    onProgress(part.value.length);
  }
  const bytes = new Uint8Array(size);
  chunks.reduce((at, chunk) => (bytes.set(chunk, at), at + chunk.length), 0);
  return bytes;
}

/**
 * The size comes from the page, because a host that compresses does not tell it.
 * @param {string} name
 * @param {number} size
 * @param {(bytes: number) => void} onProgress
 */
async function fetchPacked(name, size, onProgress) {
  try {
    const bytes = await readBody(await fetch(`${name}?${settings.version}`), size, onProgress);
    if (bytes.length < size) throw new Error(`it has ${bytes.length} of its ${size} bytes`);
    return bytes;
  } catch (error) {
    throw failedDownload(name, error);
  }
}

/** @param {string} name */
function loadScript(name) {
  return new Promise((resolve, reject) => {
    const script = document.head.appendChild(document.createElement("script"));
    script.onload = () => ("createCoinop" in window ? resolve(null) : reject(failedDownload(name, "it is damaged")));
    script.onerror = () => reject(failedDownload(name, "it cannot be loaded"));
    script.src = `${name}?${settings.version}`;
  });
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function compile(bytes) {
  try {
    return await WebAssembly.compile(bytes);
  } catch (error) {
    throw new Problem({
      heading: "This browser cannot run the game",
      text: "The game needs WebAssembly with exceptions. Update your browser, or try another.",
      details: String(error),
    });
  }
}

/**
 * Splits the bundle that src/pack/site.cpp writes.
 * @param {Uint8Array} bundle
 */
function unbundle(bundle) {
  const files = new Map();
  let at = 0;
  const field = () => {
    const end = bundle.indexOf(0, at);
    if (end < 0) throw failedDownload("game.bin", "it is damaged");
    const text = new TextDecoder().decode(bundle.subarray(at, end));
    at = end + 1;
    return text;
  };
  while (at < bundle.length) {
    const name = field();
    const size = Math.abs(Number(field()));
    files.set(name, bundle.subarray(at, (at += size)));
  }
  return files;
}

/**
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Program>}
 */
export async function fetchProgram(onProgress) {
  if (location.protocol === "file:") {
    throw new Problem({
      heading: "This page needs a web server",
      text: "A browser does not load a game straight from a disk. Upload this folder, or use “coinop pack --serve”.",
    });
  }
  let received = 0;
  const count = (/** @type {number} */ bytes) =>
    onProgress((received += bytes) / (settings.wasmBytes + settings.bundleBytes));
  const [wasm, files] = await Promise.all([
    fetchPacked("player.wasm", settings.wasmBytes, count).then(compile),
    fetchPacked("game.bin", settings.bundleBytes, count).then(unbundle),
    loadScript("player.js"),
  ]);
  return { wasm, files };
}

/**
 * @param {string} name
 * @param {() => Promise<Response>} open
 * @returns {Promise<Recording>}
 */
async function readRecording(name, open) {
  try {
    const bytes = await readBody(await open(), largestRecording);
    const start = new TextDecoder().decode(bytes.subarray(0, 16 << 10));
    if (!start.startsWith("coinop recording")) throw new Error("it is not a recording");
    return { name, bytes, isSavedRun: start.includes('\nsave "run" ') };
  } catch (error) {
    const details = `${name}: ${error instanceof Error ? error.message : error}`;
    throw new Problem({ heading: "The recording could not be opened", details });
  }
}

/**
 * Anyone can write a link, so it may name only what the site's own host serves.
 * @param {string} address
 */
export function fetchRecording(address) {
  return readRecording(address, () => {
    const url = new URL(address, location.href);
    if (url.origin !== new URL(location.href).origin) throw new Error("it is not on this site");
    return fetch(url, { mode: "same-origin", cache: "no-cache" });
  });
}

/** @param {File} file */
export function openRecording(file) {
  return readRecording(file.name, async () => new Response(file));
}
