/// @file
/// Runs: rounds that record themselves, and that can be kept, watched, raced and passed on as files. The cabinet is
/// built on these parts, and a game with its own screens uses them directly. See docs/runs.md.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "coinop/round.hpp"

namespace coinop {

struct RunData;

/// What a run says about itself.
struct RunSummary {
  std::string game{};          ///< The game's Config::name.
  std::string version{};       ///< The Config::version that recorded it or, if that was empty, Coinop's.
  std::string player{};        ///< The player's initials, or empty.
  std::string mode{};          ///< The value of the game's Setting::mode, or empty.
  int day = 0;                 ///< The day on which it was played, as today() counts.
  std::optional<int> daily{};  ///< For a daily round, the day whose round it is.
  std::int64_t frames = 0;     ///< How many updates it has.
  std::int64_t score = 0;      ///< The score at its end.
  bool has_won = false;        ///< Whether it ended in a win.
};

/// The recording of one round. It never changes, and copies are cheap.
class SavedRun {
 public:
  /// The size of the largest file that is read: 16 MiB.
  static constexpr std::size_t max_bytes = 16U << 20U;
  /// The most updates that a run has: six hours of play.
  static constexpr std::int64_t max_frames = std::int64_t{6} * 60 * 60 * updates_per_second;

  /// Reads a run of any game from a file's content. Throws an InputError that names `file` and the fault.
  static SavedRun parse(std::string_view bytes, const std::string& file);
  /// Reads the file at a path that the player has given, as by an Event::Kind::drop. A recording of the whole session
  /// holds its content, and so replays anywhere. Throws an InputError.
  static SavedRun open(const Setup& setup, const std::string& path);
  /// Returns the run that is stored under a name, or nothing if there is none. Throws an InputError if it is damaged.
  static std::optional<SavedRun> load(Saves& saves, std::string_view name);
  /// Deletes the run that is stored under a name, if there is one.
  static void remove(Saves& saves, std::string_view name);

  /// Stores the run among the saves, in place of any other of that name. Names follow the rules of Saves.
  void store(Saves& saves, std::string_view name) const;
  /// Stores the run under a name that is made from its content, and returns that name, as HighScores::add takes it.
  [[nodiscard]] std::string store(Saves& saves) const;
  /// Gives the run to the player as a new file in their downloads, and returns its path for showing to them. A headless
  /// run writes it among its saves instead, and a replay writes nothing. Throws an InputError if the disk refuses.
  std::string export_file(const Setup& setup) const;
  /// Returns the content of the run's file.
  std::string bytes() const;

  /// Returns what the run says about itself.
  const RunSummary& summary() const { return summary_; }
  /// Returns the same run with the player's initials, of which it keeps up to 12 ASCII characters.
  [[nodiscard]] SavedRun named(std::string_view player) const;

  /// @private
  SavedRun(RunSummary summary, std::shared_ptr<const RunData> data);
  /// @private
  const RunData& data() const { return *data_; }

 private:
  RunSummary summary_;
  std::shared_ptr<const RunData> data_;
};

/// How a RunPlayer plays.
struct RunPlayerOptions {
  /// The viewer's settings, for a round that takes them. It sees them with the run's values for the game's own.
  const Settings* settings = nullptr;
  /// Whether the run is being watched. It is then heard at the viewer's volumes, and has no more shake, flashes or
  /// distortion than they allow. Otherwise it is silent, as a rival or a ghost is.
  bool is_watched = false;
};

/// Plays a saved run again. The round has input, saves, sound and settings of its own, so it changes nothing outside.
///
/// A run may come from anyone, so nothing that its round throws gets out: the run stops, and failure() says why.
class RunPlayer {
 public:
  /// Starts the round. `setup` must outlive the player.
  RunPlayer(const Setup& setup, const CabinetRound& rules, SavedRun run, const RunPlayerOptions& options = {});
  /// Takes over another player's round, which stays at the same address.
  RunPlayer(RunPlayer&&) noexcept;
  /// Destroys this player's round, and takes over another's.
  RunPlayer& operator=(RunPlayer&&) noexcept;
  /// Destroys the round, without calling its `finish`.
  ~RunPlayer();

  /// Plays one update. Past the run's end, a round that is over goes on with no input, and any other stands still.
  void step();
  /// Draws the round on the whole screen, with its background and, given a theme, its `draw_hud`.
  void draw(const Canvas& canvas, const Theme* theme = nullptr) const;
  /// Sets the values that the round's `report` sets.
  void report(Data& values) const;

  /// Returns the run.
  const SavedRun& run() const;
  /// Returns how many of the run's updates have been played.
  std::int64_t frame() const;
  /// Returns whether the run has ended or failed.
  bool is_done() const;
  /// Returns the round's score as of frame().
  std::int64_t score() const;
  /// Returns the first frame after which the round's score or random numbers were not as recorded, as happens when the
  /// game's rules have changed.
  std::optional<std::int64_t> differs_at() const;
  /// Returns why the run could not go on, or an empty string.
  const std::string& failure() const;
  /// Returns the round's own sound, for pausing it or turning it down.
  Audio& audio();
  /// Returns the round, or null once it has failed. Throws std::bad_cast unless its type is `Round`.
  template <class Round>
  const Round* round() const {
    return instance() == nullptr ? nullptr : &Program::game_of<Round>(*instance());
  }
  /// @private
  const Program::Instance* instance() const;

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

/// How a RecordedRound starts.
struct RoundOptions {
  /// The player's settings, for a round that takes them. They must outlive it.
  const Settings* settings = nullptr;
  /// The round's generator. By default it is seeded from the game's.
  std::optional<Random> random{};
  /// Makes it the daily round of this day, whose generator follows from daily_seed().
  std::optional<int> daily{};
  /// The round's Setup::args, by default the game's. Pass here whatever the player has chosen for it, such as a level.
  std::optional<std::vector<std::string>> args{};
  /// Makes it a race against this run. It then starts as the run did, whatever the three options above say, with the
  /// run's saves and its values for the game's own settings. What it stores is thrown away.
  std::optional<SavedRun> rival{};
};

/// Who has won a race.
enum class RaceResult : std::uint8_t {
  won,   ///< The racer has the higher score or, if both won the round with the same, took less time.
  lost,  ///< The rival has.
  tied   ///< Neither has.
};

/// A round that the player plays, and that records itself. Its owner may skip updates, as for a pause, and may change
/// the bindings and the settings in between.
class RecordedRound {
 public:
  /// Starts the round. `setup` must outlive it. Whatever the round's constructor throws passes through. A rival
  /// that cannot start throws an InputError; one that RunScreens returns always can.
  RecordedRound(Setup& setup, const CabinetRound& rules, const RoundOptions& options = {});
  /// Takes over another's round, which stays at the same address.
  RecordedRound(RecordedRound&&) noexcept;
  /// Destroys this round, and takes over another's.
  RecordedRound& operator=(RecordedRound&&) noexcept;
  /// Destroys the round without calling finish().
  ~RecordedRound();

  /// Updates the round, and any rival. The recording ends with the update in which the round is over.
  void update(const Tick& tick);
  /// Draws the round, and then calls its `draw_rival` while a rival is playing.
  void draw(const Canvas& canvas) const;
  /// Calls the round's `draw_hud`.
  void draw_hud(const Canvas& canvas, const Hud& hud) const;
  /// Calls the round's `report`, and in a race adds `lead`.
  void report(Data& values) const;
  /// Calls the round's `autoplay`.
  void autoplay(Bot& bot) const;
  /// Calls the round's `finish`.
  void finish();

  /// Returns the round's score.
  std::int64_t score() const;
  /// Returns whether the round has ended. A race also ends if the round throws, since a stranger chose its start.
  bool is_over() const;
  /// Returns the run so far, or nothing if the round has had no update or has outgrown the limits of a run.
  std::optional<SavedRun> run() const;
  /// Returns the round's generator as it is now.
  const Random& random() const;

  /// Returns the run that is being raced, or null.
  const RunPlayer* rival() const;
  /// Returns the racer's score less the rival's at the same moment, or less the rival's last once either has ended.
  std::int64_t lead() const;
  /// Returns who would win the race if it ended now.
  RaceResult race_result() const;
  /// Returns what the round of a race has thrown, or an empty string.
  const std::string& failure() const;

  /// Returns the round. Throws std::bad_cast unless its type is `Round`.
  template <class Round>
  const Round& round() const {
    return Program::game_of<Round>(instance());
  }
  /// @private
  const Program::Instance& instance() const;

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

/// Ready-made screens for runs: a run's card, which offers to watch, race or save it; the watching itself; and the list
/// of the player's files. Keep one for as long as the game runs. While it is open, it takes the updates and is drawn.
class RunScreens {
 public:
  /// Opens no screen yet. `setup`, `theme` and `settings` must outlive the screens.
  RunScreens(Setup& setup, const Theme& theme, CabinetRound rules, const Settings* settings = nullptr);
  /// Ends any watching.
  ~RunScreens();
  RunScreens(const RunScreens&) = delete;
  RunScreens& operator=(const RunScreens&) = delete;

  /// Opens a run's card.
  void show(SavedRun run);
  /// Opens the card of a stored run, such as a high score's, or says why it cannot.
  void show_stored(std::string_view name, std::string_view player = {});
  /// Starts watching a run at once.
  void watch(SavedRun run);
  /// Lists the game's runs among the player's downloads. In a browser it opens the file picker instead.
  void browse();
  /// Opens the card of a file that was dropped, picked or given to `--open` in this update, or says why it cannot, and
  /// returns whether there was one. Call it in every update, open or not.
  bool take_dropped(const Tick& tick);

  /// Returns whether a screen is open.
  bool is_open() const;
  /// Returns whether a run is being watched, which hides all else.
  bool is_watching() const { return watched() != nullptr; }
  /// Returns the run that is being watched, or null.
  const RunPlayer* watched() const;
  /// Handles the player's input for one update. If they choose to race, the screens close, and this returns the rival.
  /// The game's own sound is paused while a run is watched, and all of it is resumed afterwards.
  [[nodiscard]] std::optional<SavedRun> update(Tick& tick);
  /// Draws the open screen, if there is one, over the whole of the game's screen.
  void draw(const Canvas& canvas) const;
  /// Sets `scene` to `run`, `runs`, `watch` or `run_error`, and the other values of that screen.
  void report(Data& values) const;

  /// Exports a run, and returns a translated line that tells the player where it is, or why it is not.
  std::string save_as_file(const SavedRun& run) const;
  /// Draws how far ahead or behind the racer is, at the foot of the screen. It draws nothing unless `round` is a race.
  void draw_race(const Canvas& canvas, const RecordedRound& round) const;
  /// Returns a translated heading for the end of a race, such as "YOU WIN".
  std::string race_heading(const RecordedRound& race) const;
  /// Returns a translated line for the end of a race, with the rival's score and time.
  std::string race_verdict(const RecordedRound& race) const;

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

struct CabinetOptions;

/// Returns `game` with what `--replay`, `--video` and `--open` need in order to take its saved runs. A game in the
/// cabinet has that already. The options give the round its theme, its settings and its translations.
Program with_runs(Program game, const CabinetRound& rules, const CabinetOptions& options);

}  // namespace coinop
