// Loads the game, and connects the page's parts to whichever run is going on.
import { byId, offerFile, onClick } from "./dom.js";
import { fetchProgram, fetchRecording, openRecording } from "./download.js";
import { exitMessage, lostContextMessage, refusedStorageMessage, replayFailureMessage } from "./endings.js";
import { connectPhoneKeyboard, offerPhoneKeyboard, routeKeys } from "./keyboard.js";
import { explain, isPlaying, removeNotice, setPhase, showMessage, showNotice } from "./messages.js";
import { layoutOf, layoutOfKeys } from "./pad_layout.js";
import { PlaybackBar } from "./playback.js";
import { followPads } from "./rumble.js";
import { Run } from "./run.js";
import { SaveStore } from "./save_store.js";
import { requireWebGl, setFullScreen, setUpScreen } from "./screen.js";
import { settings } from "./settings.js";
import { TouchPad } from "./touch_pad.js";

/** @type {Run | null} */
let current = null;
/** @type {Promise<import("./download.js").Program> | null} */
let download = null;
/** @type {Promise<void> | null} */
let savesOpening = null;
let hasTouch = matchMedia("(pointer: coarse)").matches;
let gameWantsText = false;
let gameNeedsPad = !settings.isLove;
/** @type {boolean | null} The player's own choice, if they have made one. */
let wantsPad = null;
let hasWarnedOfSaves = false;

const menu = /** @type {HTMLDialogElement} */ (byId("menu"));
const pad = new TouchPad((command) => current?.send(command));
const playbackBar = new PlaybackBar(() => current);
const saves = new SaveStore(settings.saveName, (error) => {
  console.warn(error);
  if (!hasWarnedOfSaves) showNotice("saves", refusedStorageMessage(error));
  hasWarnedOfSaves = true;
});

// A game that reads the touches themselves gets its controls only when the player asks for them.
function updateControls() {
  const isReplay = Boolean(current?.plan.replay);
  byId("playback").hidden = !isReplay;
  byId("leave-replay").textContent = current?.plan.replay?.isSavedRun ? "Race this run" : "Play the game";
  byId("recording").hidden = !current?.plan.records;
  pad.show(!isReplay && (wantsPad ?? (hasTouch && gameNeedsPad)));
  offerPhoneKeyboard(!isReplay && hasTouch && gameWantsText);
}

/** @param {Run} run */
async function downloadRun(run) {
  const bytes = await run.checkedRecording();
  if (bytes) offerFile(`${settings.name}.rec`, bytes);
}

/** @param {Run} run */
function watchRun(run) {
  run.stop();
  const bytes = run.recording();
  if (bytes) play({ replay: { name: settings.name, bytes } });
}

/**
 * @param {Run} run
 * @param {number} status
 */
function showExit(run, status) {
  menu.close();
  /** @type {Record<string, () => unknown>} */
  const choices = run.plan.replay
    ? { "Play the game": () => leaveReplay() }
    : { "Play again": () => play({ records: run.plan.records }) };
  if (run.plan.replay && status === 0) choices["Watch again"] = () => play(run.plan);
  if (!run.plan.replay && run.recording()) {
    choices["Watch this run"] = () => watchRun(run);
    choices["Download this run"] = () => downloadRun(run);
  }
  const log = run.crashLog();
  if (log && status !== 0) choices["Download the log"] = () => offerFile("coinop-crash.log", log);
  showMessage({ ...exitMessage(run, status), choices });
}

/** @param {import("./run.js").RunPlan} plan */
function newRun(plan) {
  let hadFailed = false;
  /** @type {Run} */
  const run = new Run(plan, {
    onStart: () => setPhase("playing"),
    onExit: (status) => showExit(run, status),
    onContextLost() {
      run.stop();
      menu.close();
      showMessage({ ...lostContextMessage, choices: { "Start again": () => location.reload() } });
    },
    onActions: (actions) => pad.setLayout(settings.isLove && actions.length === 0 ? layoutOfKeys() : layoutOf(actions)),
    onWantsText(isWanted) {
      gameWantsText = isWanted;
      updateControls();
    },
    onNeedsPad(isNeeded) {
      gameNeedsPad = isNeeded;
      updateControls();
    },
    // A recorded player's settings are not the viewer's.
    onFullScreen: (isWanted) => plan.replay || setFullScreen(isWanted),
    onPlayback(playback) {
      playbackBar.update(playback);
      if (playback.hasFailed === hadFailed) return;
      hadFailed = playback.hasFailed;
      if (!hadFailed) return removeNotice("replay");
      const choices = playback.hasDiverged
        ? { "Watch it anyway": () => play({ ...plan, isUnchecked: true }) }
        : undefined;
      showNotice("replay", { ...replayFailureMessage(run, playback), choices });
    },
    onPickRun: pickSavedRun,
    isHeld: () => menu.open,
  });
  return run;
}

/**
 * Ends the current run, and starts another.
 * @param {import("./run.js").RunPlan} plan
 */
async function play(plan) {
  current?.stop();
  const run = (current = newRun(plan));
  gameWantsText = false;
  gameNeedsPad = !settings.isLove;
  removeNotice("replay");
  setPhase("loading");
  updateControls();
  try {
    if (!download) requireWebGl();
    download ??= fetchProgram((fraction) => byId("progress").setAttribute("value", String(fraction)));
    // A replay has its own saves, and never opens the player's.
    const [program] = await Promise.all([download, plan.replay ? null : (savesOpening ??= saves.open())]);
    if (run === current) await run.start(program, plan.replay ? null : saves);
    // The page may have been opened in a tab that is hidden.
    run.updateSound();
  } catch (error) {
    showMessage({ ...explain(error), choices: { "Try again": () => location.reload() } });
  }
}

/** @param {File | undefined} file */
async function playFile(file) {
  try {
    if (!file) return;
    const recording = await openRecording(file);
    removeNotice("replay");
    if (!recording.isSavedRun || !current?.openInGame(recording)) play({ replay: recording });
  } catch (error) {
    showNotice("replay", explain(error));
  }
}

// A browser opens its picker only just after a key or a tap. A pad's button is neither, and so has to be followed by one.
function pickSavedRun() {
  const pick = () => byId("file").click();
  if (navigator.userActivation?.isActive) return pick();
  showNotice("replay", { heading: "Open a run", text: "Or drop its file here.", choices: { "Choose a file": pick } });
}

function openMenu() {
  const isReplay = Boolean(current?.plan.replay);
  const hasRecording = isReplay || settings.recordsItself || Boolean(current?.plan.records);
  byId("watch-run").hidden = isReplay || !hasRecording;
  byId("download-run").hidden = !hasRecording;
  byId("record-run").hidden = hasRecording;
  byId("toggle-pad").hidden = isReplay;
  pad.releaseAll();
  // A C++ game then waits on its own pause screen, so the player is not thrown back into the action.
  if (!settings.isLove) current?.send("blur");
  document.exitPointerLock?.();
  menu.showModal();
}

function setUpMenu() {
  const file = /** @type {HTMLInputElement} */ (byId("file"));
  const actions = {
    "close-menu": () => {},
    "watch-run": () => current && watchRun(current),
    "download-run": () => current && downloadRun(current),
    "record-run": () => play({ records: true }),
    "open-run": () => file.click(),
    "toggle-pad": () => {
      wantsPad = !pad.isShown;
      updateControls();
    },
  };
  for (const [id, action] of Object.entries(actions)) {
    onClick(byId(id), () => {
      menu.close();
      action();
    });
  }
  onClick(byId("open-menu"), openMenu);
  menu.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const box = menu.getBoundingClientRect();
    if (target === menu && (x < box.left || x > box.right || y < box.top || y > box.bottom)) menu.close();
  });
  file.addEventListener("change", () => {
    playFile(file.files?.[0]);
    file.value = "";
  });
  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", (event) => {
    event.preventDefault();
    playFile(event.dataTransfer?.files[0]);
  });
}

function followPage() {
  const noticeTouch = (/** @type {PointerEvent} */ event) => {
    if (hasTouch || event.pointerType !== "touch") return;
    hasTouch = true;
    updateControls();
  };
  window.addEventListener("pointerup", noticeTouch, true);
  document.addEventListener("visibilitychange", () => current?.updateSound());
  // Many games save only as they quit.
  window.addEventListener("pagehide", () => {
    current?.stop();
    saves.keepLastWrites();
  });
  window.addEventListener("pageshow", (event) => event.persisted && location.reload());
}

/**
 * The recording leaves the address too, or a reload would go back to it.
 * @param {import("./download.js").Recording} [recording] If it is a saved run, the game opens it.
 */
function leaveReplay(recording) {
  const address = new URL(location.href);
  address.searchParams.delete("replay");
  if (address.href !== location.href) history.replaceState(null, "", address);
  play(recording?.isSavedRun ? { open: recording } : {});
}

async function playAddress() {
  const address = new URLSearchParams(location.search).get("replay");
  try {
    play(address === null ? {} : { replay: await fetchRecording(address) });
  } catch (error) {
    showMessage({ ...explain(error), choices: { "Play the game": () => leaveReplay() } });
  }
}

setUpScreen(() => current?.updateSound());
routeKeys(() => isPlaying() && !menu.open, openMenu);
connectPhoneKeyboard(() => current);
setUpMenu();
followPage();
followPads();
onClick(byId("leave-replay"), () => leaveReplay(current?.plan.replay));
// For the browser's console, and for scripts that drive the page.
Object.assign(window, { coinop: { state: () => current?.state() } });
playAddress();
