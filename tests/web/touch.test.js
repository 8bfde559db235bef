// The on-screen controls, under real touches.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { layoutOf } from "../../packaging/web/pad_layout.js";
import { source } from "./support/browser.js";
import { steering } from "./support/games.js";
import { newProfile, phone, Player } from "./support/player.js";
import { desktopState, pack, packProbe } from "./support/site.js";

/** @param {Player} player */
async function handsOf(player) {
  const session = await player.page.context().newCDPSession(player.page);
  /** @type {Record<string, number[]>} */
  const directions = { left: [0, 0.5], right: [1, 0.5], up: [0.5, 0], down: [0.5, 1] };
  const pointOf = async (/** @type {string} */ name, /** @type {number} */ id) => {
    const [across, down] = directions[name] ?? [0.5, 0.5];
    const control = directions[name]
      ? player.page.locator("#stick")
      : player.page.locator("#pad button", { hasText: name });
    const box = await control.boundingBox();
    assert.ok(box, `${name} is not on the screen`);
    return { id, x: box.x + box.width * across, y: box.y + box.height * down };
  };
  /** Puts a finger on each of these buttons or directions of the stick. */
  const hold = async (/** @type {string[]} */ ...names) => {
    const touchPoints = await Promise.all(names.map(pointOf));
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  };
  const lift = () => session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  const tap = async (/** @type {string[]} */ ...names) => {
    for (const name of names) {
      await hold(name);
      await lift();
      await player.frames(3);
    }
  };
  return { hold, lift, tap };
}

test("each game of the arcade is chosen and steered by touch, with buttons named after its actions", async (context) => {
  const labels = {
    asteroids: "Fire Hyper jump Thrust",
    invaders: "Back Fire",
    submarine: "Back Fire",
    platformer: "Back Dash Jump Retry",
    starpath: "Boost Brake",
  };
  const player = await Player.open(await newProfile(context, phone), await pack("arcade"));
  const { hold, lift, tap } = await handsOf(player);
  for (const [game, expected] of Object.entries(labels)) {
    await player.until(
      (state) => state.game === game,
      () => tap("right"),
    );
    await tap("OK");
    const shown = (await player.page.locator("#face-buttons button").allInnerTexts()).map(
      (text) => text.split("\n")[0],
    );
    assert.equal(shown.sort().join(" "), expected);
    const position = steering[game];
    const start = position(
      await player.until(
        (state) => state.scene === "play" && position(state) !== undefined,
        () => tap("Start"),
      ),
    );
    await hold("right");
    await player.until((state) => position(state) > start + 0.2);
    await lift();
    await tap("Start");
    assert.equal((await player.state()).scene, "pause");
    if (game === "starpath") break;
    // The last rows lead to the title screen, and from there back to the arcade.
    const accept = expected.includes("Fire") ? "Fire" : "Jump";
    await tap("up", accept);
    await player.until(({ scene }) => scene === "title");
    await tap("up", accept);
  }
});

test("two thumbs play a round to its end and enter initials, and the desktop replays that", async (context) => {
  const player = await Player.open(await newProfile(context, phone), await pack("asteroids"));
  const { hold, lift, tap } = await handsOf(player);
  await tap("Start");
  await hold("right", "Fire");
  await player.until(({ bullets, ship, score }) => bullets > 0 && ship?.angle !== 0 && score > 0);
  await lift();
  await hold("Thrust");
  await player.until(
    ({ scene }) => scene === "game_over",
    () => player.frames(50, 100),
  );
  await lift();
  await player.frames(30, 100);

  // The stick changes the first letter, and the phone's keyboard types the others.
  await tap("up", "Fire");
  await player.game.getByRole("button", { name: "Keyboard" }).tap();
  await player.page.keyboard.insertText("zq");
  await player.frames(3);
  await tap("Start");
  const recording = await player.download();
  assert.match(fs.readFileSync(recording, "latin1"), /press pad1?:leftx\+/);
  assert.ok((await desktopState("asteroids", "--replay", recording)).best_score > 0);
  await player.reload();
  assert.match(fs.readFileSync(await player.download(), "latin1"), /^save "scores.*name\\": \\"[B-Z]ZQ/m);
});

test("a LÖVE game gets touches, and keys from controls that the player turns on", async (context) => {
  const player = await Player.open(await newProfile(context, phone), await packProbe());
  await player.page.touchscreen.tap(90, 320);
  await player.frames();
  await player.choose("On-screen controls");
  await (await handsOf(player)).tap("left", "Space");
  assert.deepEqual(player.printed.sort(), ["click 50 50", "key left", "key space", "touch 50 50"]);
});

test("a game with keys alone gets a control for each action", () => {
  const keys = { walk_left: "left", jump: "up", use_item: "e", map: "m", shout: "mouse2" };
  const layout = layoutOf(Object.entries(keys).map(([name, key]) => ({ name, buttons: [key] })));
  assert.deepEqual(layout.stick, { left: "left", right: "pad:leftx+", up: "up", down: "pad:lefty+" });
  assert.deepEqual(
    [...Object.values(layout.face), ...layout.small].map(({ label, button }) => `${label} ${button}`),
    ["OK pad:a", "Back pad:b", "Use item e", "Map m", "Start pad:start", "Shout mouse2"],
  );
});

test("a Lua game on the kit is played by touch, and its run replays on the desktop", async (context) => {
  const wick = path.join(source, "examples/lua/wick");
  const player = await Player.open(await newProfile(context, phone), await pack(wick, "--keep-recording"));
  const { hold, tap } = await handsOf(player);
  await player.until(
    ({ scene }) => scene === "play",
    () => tap("Start"),
  );
  await hold("up", "Throw");
  await player.until(({ score }) => score === 50);
  assert.equal((await desktopState(wick, "--replay", await player.download())).score, 50);
});
