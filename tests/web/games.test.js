// The five games and the arcade, played with a keyboard.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { steering } from "./support/games.js";
import { newProfile, Player } from "./support/player.js";
import { coinop, desktopState, pack, work } from "./support/site.js";

/**
 * Returns the mean colour of each cell of an 8 by 6 grid, which is alike at any size and on any renderer.
 * @param {{width: number, height: number, pixels: number[]}} picture
 */
function roughly({ width, height, pixels }) {
  const sums = new Array(8 * 6 * 3).fill(0);
  pixels.forEach((pixel, at) => {
    const cell = Math.floor((Math.floor(at / width) * 6) / height) * 8 + Math.floor(((at % width) * 8) / width);
    [pixel >> 16, (pixel >> 8) & 255, pixel & 255].forEach((value, channel) => (sums[cell * 3 + channel] += value));
  });
  return sums.map((sum) => (sum * 8 * 6) / pixels.length);
}

for (const [game, position] of Object.entries(steering)) {
  test(`${game} plays, looks and replays as on the desktop, and keeps a save`, async (context) => {
    await coinop(game, "--headless", "--frames", "1", "--screenshot", "size.png");
    const header = fs.readFileSync(path.join(work, "size.png"));
    const viewport = { width: header.readUInt32BE(16) / 2, height: header.readUInt32BE(20) / 2 };
    const player = await Player.open(await newProfile(context, { viewport }, { draws: true }), await pack(game));

    await player.until(
      (state) => state.scene === "play" && position(state) !== undefined,
      () => player.press("Enter"),
    );
    await player.page.keyboard.down("ArrowRight");
    const start = position(await player.state());
    await player.until((state) => position(state) > start + 0.2);
    await player.page.keyboard.up("ArrowRight");

    // The open menu holds the game still, so the picture, the state and the recording are all of one frame.
    await player.click("Menu");
    const state = await player.state();
    const seen = roughly(await player.picture());
    const recording = await player.download(() => player.click("Download this run").then(() => player.state()));
    assert.deepEqual(await desktopState(game, "--replay", recording, "--screenshot", "desktop.png"), state);
    const expected = roughly(await player.decode(fs.readFileSync(path.join(work, "desktop.png"))));
    const worst = Math.max(...seen.map((value, index) => Math.abs(value - expected[index])));
    assert.ok(worst < 10, `a part of the picture differs from the desktop's by ${worst} of 255`);
    assert.ok(Math.max(...seen) > 30, "the picture is black");

    await player.stopDrawing();

    // The menu has paused the game, and its pause screen leads to the settings, where Left turns the sound down.
    await player.until(({ scene }) => scene === "pause");
    await player.press(...(game === "starpath" ? ["ArrowDown"] : ["ArrowDown", "ArrowDown"]), "Enter");
    await player.until(({ scene }) => scene === "settings");
    await player.frames(5, 100);
    await player.press("ArrowLeft");
    assert.doesNotMatch(fs.readFileSync(recording, "latin1"), /^save "settings/m);
    await player.reload();
    // A recording holds the saves that its game has read.
    assert.match(fs.readFileSync(await player.download(), "latin1"), /^save "settings.*effects\\": \d/m);
  });
}

test("the arcade starts a game at a click, and starts again after Quit", async (context) => {
  const player = await Player.open(await newProfile(context), await pack("arcade"));
  assert.equal(await player.page.title(), "Coinop");
  await player.page.mouse.click(200, 130);
  await player.until(({ scene }) => scene === "title");
  assert.equal(await player.page.title(), "Submarine");
  await player.press("Escape", "Escape", "Escape", "Escape");
  assert.match(await player.message(), /Thanks for playing/);
  await player.click("Play again");
  await player.loaded();
  assert.equal((await player.state()).scene, "arcade");
});
