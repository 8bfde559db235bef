// Saved runs between the desktop and the page: as a drop, a picked file, a link and a download.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { newProfile, Player } from "./support/player.js";
import { desktopState, pack, work, write } from "./support/site.js";

const invaders = await pack("invaders");
// The round that the bot is playing when the run ends enters the high scores, with its run.
await desktopState("invaders", "--autoplay", "--seed", "7", "--frames", "900", "--save-dir", "ann");
const [stored] = fs.readdirSync(path.join(work, "ann/runs"));
const bytes = fs.readFileSync(path.join(work, "ann/runs", stored));
write(`${invaders}ann.rec`, bytes);
const annsRun = path.join(work, invaders, "ann.rec");
const end = await desktopState("--replay", annsRun);

/**
 * @param {Player} player
 * @param {Buffer} content
 */
function dropRun(player, content) {
  return player.page.evaluate(
    (numbers) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(numbers)], "ann.rec"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [...content],
  );
}

test("a desktop's run is dropped on the page, watched to its score, and downloaded", async (context) => {
  const player = await Player.open(await newProfile(context), invaders);
  await dropRun(player, bytes.subarray(0, bytes.length - 30));
  assert.match((await player.until(({ scene }) => scene === "run_error")).message, /^ann\.rec/);
  await dropRun(player, bytes);
  await player.until(({ scene }) => scene === "run");

  await player.press("Enter", "ArrowRight", "ArrowRight");
  const watched = await player.until((state) => state.has_ended);
  assert.equal(watched.score, end.score);
  assert.equal(watched.differs_at, undefined);

  await player.press("Escape", "ArrowDown", "ArrowDown");
  const file = await player.download(() => player.press("Enter"));
  assert.match(path.basename(file), /^invaders-\d{4}-\d\d-\d\d-\d+\.rec$/);
  assert.deepEqual(await desktopState("--replay", file), end);

  // The page's own recording holds the dropped files, and so plays on the desktop.
  assert.equal((await desktopState("--replay", await player.download())).scene, "run");
});

test("the title screen opens the file picker, and the run is raced", async (context) => {
  const player = await Player.open(await newProfile(context), invaders);
  await player.press("ArrowUp", "ArrowUp", "ArrowUp");
  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.press("Enter")]);
  await chooser.setFiles(annsRun);
  await player.until(({ scene }) => scene === "run");
  await player.press("ArrowDown", "Enter");
  await player.until(({ scene, lead }) => scene === "play" && lead < 0);
});

test("a link plays a run to the desktop's last hash, and offers to race it", async (context) => {
  const player = await Player.open(await newProfile(context), `${invaders}?replay=ann.rec`);
  assert.deepEqual(await player.until(({ frame }) => frame === end.frame), end);
  await player.click("Race this run");
  await player.loaded();
  assert.equal((await player.until(({ scene }) => scene === "run")).score, end.score);
  assert.equal(new URL(player.page.url()).search, "");
});
