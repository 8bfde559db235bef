// One run of the game: an instance of the program, with a canvas and a file system of its own. The engine's end of it
// is src/app/web/page_tools.hpp, which lists the commands.
import { byId, offerFile } from "./dom.js";
import { askInBox } from "./message_box.js";
import { listPads, rumblePad } from "./rumble.js";
import { listTree, SaveFolder, saveRoot } from "./save_folder.js";

/**
 * @typedef {object} RunListener
 * @property {() => void} onStart The first frame has been drawn.
 * @property {(status: number) => void} onExit It is not called for a run that the page has stopped.
 * @property {() => void} onContextLost
 * @property {(actions: import("./pad_layout.js").Action[]) => void} onActions
 * @property {(isWanted: boolean) => void} onWantsText
 * @property {(isNeeded: boolean) => void} onNeedsPad Whether the game needs the on-screen controls.
 * @property {(isWanted: boolean) => void} onFullScreen
 * @property {(playback: import("./playback.js").Playback) => void} onPlayback
 * @property {() => void} onPickRun The player has asked the game to open a saved run.
 * @property {() => boolean} isHeld Whether the game is to stand still.
 */

/**
 * @typedef {object} RunPlan
 * @property {boolean} [records] Whether to record a game that does not record itself.
 * @property {import("./download.js").Recording} [replay]
 * @property {boolean} [isUnchecked] Whether the replay plays on where it differs.
 * @property {import("./download.js").Recording} [open] A saved run for the game to open in its menus as it starts.
 */

const askedRecordingPath = "/run/run.rec";
const mostKeptLogLines = 200;

/**
 * Puts a saved run where the game can read it, and returns its path. The game shows the name if the file is damaged.
 * @param {any} fs
 * @param {import("./download.js").Recording} savedRun
 */
function placeSavedRun(fs, { name, bytes }) {
  const path = savedRunPath(name);
  fs.mkdirTree("/opened");
  fs.writeFile(path, bytes);
  return path;
}

/** @param {string} name */
function savedRunPath(name) {
  return `/opened/${name.slice(-80).replace(/[^\w.() -]|^\./g, "_")}`;
}

export class Run {
  /** @type {any} The options of Emscripten's module, which then become that module. */
  #module = {};
  /** @type {SaveFolder | null} */
  #saves = null;
  /** @type {string[]} */
  #commands = [];
  /** @type {string[]} */
  #log = [];
  /** @type {((state: object | null) => void)[]} */
  #waitingForState = [];
  #listener;
  #isOver = false;
  #isStopping = false;
  #wasHidden = false;
  #takesSavedRuns = false;

  /**
   * @param {RunPlan} plan
   * @param {RunListener} listener
   */
  constructor(plan, listener) {
    this.plan = plan;
    this.#listener = listener;
  }

  /**
   * @param {import("./download.js").Program} program
   * @param {import("./save_store.js").SaveStore | null} store
   */
  async start(program, store) {
    // A canvas keeps its first WebGL context for ever.
    const canvas = document.createElement("canvas");
    canvas.id = "canvas";
    canvas.addEventListener("webglcontextlost", () => this.#isOver || this.#listener.onContextLost());
    byId("stage").replaceChildren(canvas);

    const { replay, isUnchecked, records, open } = this.plan;
    const replayName = "replay.rec";
    const prepare = (/** @type {any} */ { FS, ENV }) => {
      for (const [name, bytes] of program.files) {
        FS.mkdirTree(`/game/${name}`.replace(/[^/]*$/, ""));
        FS.writeFile(`/game/${name}`, bytes, { canOwn: true });
      }
      for (const folder of [saveRoot, "/run"]) FS.mkdirTree(folder);
      FS.chdir("/run");
      ENV.XDG_DATA_HOME = saveRoot;
      if (replay) FS.writeFile(replayName, replay.bytes);
      if (open) placeSavedRun(FS, open);
      if (store) this.#saves = new SaveFolder(FS, store);
      listPads();
    };
    await new Promise((resolve, reject) => {
      Object.assign(this.#module, {
        canvas,
        arguments: replay
          ? [isUnchecked ? "--input" : "--replay", replayName]
          : [
              ...(records ? ["--record", askedRecordingPath] : []),
              ...(open ? ["--open", savedRunPath(open.name)] : []),
            ],
        preRun: [prepare],
        // Emscripten would ask the player for each line.
        stdin: () => null,
        print: (/** @type {string} */ line) => console.log(line),
        printErr: (/** @type {string} */ line) => this.#addToLog(line),
        instantiateWasm: (/** @type {WebAssembly.Imports} */ imports, /** @type {Function} */ receive) => {
          WebAssembly.instantiate(program.wasm, imports)
            .then((instance) => this.#isStopping || receive(instance, program.wasm))
            .catch(reject);
          return {};
        },
        page: this.#pageForEngine(),
      });
      /** @type {any} */ (window).createCoinop(this.#module).then(resolve, reject);
    });
  }

  /** @param {string[]} commands */
  send(...commands) {
    if (!this.#isOver) this.#commands.push(...commands);
  }

  /** @param {string} button */
  tap(button) {
    this.send(`press ${button}`, `release ${button}`);
  }

  /**
   * Hands a saved run to the game's menus, as a drop on its window would. Returns false if the game cannot take one now.
   * @param {import("./download.js").Recording} savedRun
   */
  openInGame(savedRun) {
    if (!this.#takesSavedRuns || this.#isOver) return false;
    this.send(`drop ${JSON.stringify(placeSavedRun(this.#module.FS, savedRun))}`);
    return true;
  }

  /** Returns what --state prints, at the start of the next frame. */
  state() {
    return this.#withState((state) => state);
  }

  /** Returns the recording at the start of the next frame, when it ends with a hash and so can be checked to its end. */
  checkedRecording() {
    return this.#withState(() => this.recording());
  }

  /** Ends the run before it returns, as closing its window would, so that the game saves. */
  stop() {
    this.#isStopping = true;
    this.send("quit");
    if (!this.#isOver) this.#module.runFrame?.();
    this.#saves?.flush();
  }

  /** Call this when the tab is hidden or shown, and at each gesture, without which a browser plays no sound. */
  updateSound() {
    const context = /** @type {AudioContext | undefined} */ (this.#module.SDL2?.audioContext);
    this.#wasHidden ||= document.hidden;
    if (document.hidden || this.#isOver) context?.suspend();
    else if (context?.state !== "running") context?.resume();
  }

  /** Returns the recording of this run, if it has one. It is a complete file at every moment. */
  recording() {
    if (this.plan.replay) return this.plan.replay.bytes;
    if (this.plan.records) return this.#readFile("/run", "run.rec");
    return this.#readFile(saveRoot, "coinop-run.rec");
  }

  crashLog() {
    return this.#readFile(saveRoot, "coinop-crash.log");
  }

  /** Returns the engine's latest error, without the notes that speak of files and options. */
  lastError() {
    const start = this.#log.map((line) => line.startsWith("error: ")).lastIndexOf(true);
    const lines = this.#log.slice(Math.max(start, 0)).filter((line) => !line.startsWith("note: "));
    return lines.join("\n").replace(/^error: (replay\.rec: )?/, "");
  }

  /**
   * @param {string} folder
   * @param {string} name
   * @returns {Uint8Array<ArrayBuffer> | null}
   */
  #readFile(folder, name) {
    const fs = this.#module.FS;
    const file = listTree(fs, folder).find((each) => each.name === name);
    return file ? fs.readFile(file.path) : null;
  }

  /** @param {string} line */
  #addToLog(line) {
    console.warn(line);
    // An error's first line matters most, however long its traceback is.
    if (line.startsWith("error: ")) this.#log = [];
    if (this.#log.length < mostKeptLogLines) this.#log.push(line);
  }

  #takeCommands() {
    // The first frame after a hidden spell is held, so that the game's clock skips that time.
    const isHeld = this.#wasHidden || this.#listener.isHeld();
    this.#wasHidden = false;
    return [...this.#commands.splice(0), isHeld ? "hold" : ""].join("\n");
  }

  /**
   * `read` is called while the engine waits, before it runs another update.
   * @template Result
   * @param {(state: object | null) => Result} read
   * @returns {Promise<Result>}
   */
  #withState(read) {
    if (this.#isOver) return Promise.resolve(read(null));
    this.send("state");
    return new Promise((resolve) => this.#waitingForState.push((state) => resolve(read(state))));
  }

  /** @param {object | null} state */
  #answerState(state) {
    for (const resolve of this.#waitingForState.splice(0)) resolve(state);
  }

  /** @param {number} status */
  #end(status) {
    if (this.#isOver) return;
    this.#isOver = true;
    this.#answerState(null);
    this.updateSound();
    if (!this.#isStopping) this.#listener.onExit(status);
  }

  /** Returns the object whose methods src/os/web/page.cpp calls. */
  #pageForEngine() {
    const { onStart, onActions, onWantsText, onNeedsPad, onFullScreen, onPlayback, onPickRun } = this.#listener;
    return {
      onStart,
      onActions,
      onWantsText,
      onNeedsPad,
      onFullScreen,
      onPlayback,
      // src/kit/runs/run_files.cpp calls these three.
      onPickRun,
      onTakesRuns: (/** @type {boolean} */ takesRuns) => (this.#takesSavedRuns = takesRuns),
      onOfferRun: (/** @type {string} */ name) => offerFile(name, this.#module.FS.readFile("/run/offered.rec")),
      onRumble: rumblePad,
      ask: askInBox,
      takeCommands: () => this.#takeCommands(),
      onState: (/** @type {object | null} */ state) => this.#answerState(state),
      onExit: (/** @type {number} */ status) => this.#end(status),
      // The page words its own message at the exit that follows, from the error in the log.
      showError: () => {},
    };
  }
}
