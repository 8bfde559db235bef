/// @file
/// What a game is, and how to run one. See docs/making-a-game.md.
#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "coinop/assets.hpp"
#include "coinop/audio.hpp"
#include "coinop/bot.hpp"
#include "coinop/canvas.hpp"
#include "coinop/input.hpp"
#include "coinop/random.hpp"
#include "coinop/saves.hpp"
#include "coinop/window.hpp"

namespace coinop {

/// How many times a game is updated in each second of game time, whatever the display's refresh rate.
inline constexpr int updates_per_second = 60;

/// The settings of a game that are fixed before it starts.
struct Config {
  /// The title of the window.
  std::string title = "Game";
  /// The game's name on the command line and in recordings. By default it is made from the title.
  std::string name{};
  /// The size of the game's screen, in the units that it draws in. The screen is scaled to fit the window.
  Size size{800, 600};
  /// What happens when the window has another shape. With ScreenFit::expand, `size` is the least that the game sees.
  ScreenFit fit = ScreenFit::letterbox;
  /// The colour that fills the screen before each `draw`.
  Color background = colors::black;
  /// Whether images are drawn without smoothing, and the screen is enlarged only by integer factors.
  bool pixel_art = false;
  /// The samples for each pixel of the window, which smooth the edges of meshes and sprites (MSAA). 4 is usual, and 0
  /// is off. A GPU that cannot take so many uses fewer.
  int msaa = 0;
  /// The first value of Host::vsync.
  bool vsync = true;
  /// The game's named actions, with their default buttons.
  std::vector<Action> actions{};
  /// The game's local players, if several people play it at once, each on a device of their own.
  PlayerOptions players{};
  /// The folder or zip that the game's assets are loaded from.
  std::string assets = "assets";
  /// The folder for saves, within the user's data folder. By default it is `coinop/NAME`.
  std::string save_folder{};
  /// Whether the game has flashing effects, so that its settings screen offers to turn them off.
  bool flashes = false;
  /// Whether the game distorts the screen, so that its settings screen offers to turn that off.
  bool distortion = false;
  /// Whether the game renders during its updates, as a LÖVE game does. It then has OpenGL even in a headless run.
  bool draws_as_it_updates = false;
  /// Whether the game manages its own window, as a LÖVE game does. It then sets the window up, receives every window
  /// event, and may refuse to close.
  bool owns_window = false;
  /// @private
  /// The folder or archive that a LÖVE game was loaded from. It is empty for a game that is compiled in.
  std::string source_path{};
  /// The game's own version, such as "1.2". A saved run states it, and names it if the run no longer plays as it did.
  std::string version{};
};

class Environment;
struct Harness;
struct Host;
struct RunSupport;

/// Everything that a game may use. The references stay valid for as long as the game exists.
struct Setup {
  const Config& config;                     ///< The game's own settings.
  const Rect& screen;                       ///< The whole screen, from (0, 0) to the current Config::size.
  const std::span<const std::string> args;  ///< What followed `--` on the command line.
  Assets& assets;                           ///< Loads and caches the game's files.
  Input& input;                             ///< The state of the keyboard, the mouse and the pads.
  Random& random;                           ///< The game's random numbers, which follow from the run's seed.
  Audio& audio;                             ///< Plays sounds and music.
  Saves& saves;                             ///< Loads and stores what the game keeps between runs.
  Host& host;                               ///< Takes requests such as quitting or going full screen.
  std::optional<int> daily{};  ///< In a daily round, its day, counted from 1 January 1970. See docs/runs.md.
};

/// What a game's `update` is given: the Setup, and the details of this update.
struct Tick : Setup {
  static constexpr float dt = 1.0F / updates_per_second;  ///< The length of every update, in seconds.
  std::int64_t frame = 0;                                 ///< How many updates came before this one.
  std::span<const Event> events{};                        ///< The events that `input` has just applied, in order.
};

/// A game's type together with its Config, from which any number of runs can be started.
///
/// A game is any type with `update(Tick&)` and `draw(Canvas&) const`. It may also have these functions:
/// - `void report(Data&) const` sets the values that `--state` prints and that replays check.
/// - `void autoplay(Bot&) const` plays the game, for `--autoplay`.
/// - `void finish(Setup&)` is called when the run ends, as when the window is closed, so that the game can save.
///
/// The game is constructed from a `Setup&`, an `Assets&` or nothing. A plain struct gets that as its first member.
class Program {
 public:
  /// @private
  /// A running game, with its type erased.
  class Instance {
   public:
    Instance() = default;
    virtual ~Instance() = default;
    Instance(const Instance&) = delete;
    Instance& operator=(const Instance&) = delete;

    virtual void update(Tick& tick) = 0;
    virtual void draw(Canvas& canvas) const = 0;
    virtual void report(Data& values) const = 0;
    virtual void autoplay(Bot& bot) const = 0;
    virtual void finish(Setup& setup) = 0;
  };

  /// Makes a program of the type `Game`. Copies of `extra` are passed to its constructor, after the `Setup&`.
  template <class Game, class... Extra>
  static Program of(Config config, const Extra&... extra) {
    Model<Game>::template check<Extra...>();
    return Program(std::move(config), Model<Game>::has_bot,
                   [extra...](Setup& setup) { return std::make_unique<Model<Game>>(setup, extra...); });
  }

  /// Returns the Config, with its default name and save folder filled in.
  const Config& config() const { return config_; }
  /// Returns whether the game has an `autoplay` function.
  bool has_bot() const { return has_bot_; }
  /// @private
  /// Constructs the game. A Session calls this.
  std::unique_ptr<Instance> start(Setup& setup) const { return start_(setup); }
  /// Returns the game inside what Session::instance returns. Throws std::bad_cast unless its type is `Game`.
  template <class Game>
  static const Game& game_of(const Instance& instance) {
    return dynamic_cast<const Model<Game>&>(instance).game();
  }

  /// @private
  /// Plays the game's saved runs from the command line. It is null for a game that has none.
  std::shared_ptr<const RunSupport> runs;

 private:
  using Starter = std::function<std::unique_ptr<Instance>(Setup&)>;
  Program(Config config, bool has_bot, Starter start);

  template <class Game>
  static constexpr bool updates = requires(Game& game, Tick& tick) { game.update(tick); };
  template <class Game>
  static constexpr bool draws = requires(Game& game, Canvas& canvas) { game.draw(canvas); };
  template <class Game>
  static constexpr bool reports = requires(Game& game, Data& values) { game.report(values); };
  template <class Game>
  static constexpr bool plays = requires(Game& game, Bot& bot) { game.autoplay(bot); };

  template <class Game>
  class Model final : public Instance {
   public:
    static constexpr bool has_bot = plays<Game>;

    // Reports the first thing that is wrong with the game. The other members compile whatever is wrong, so that this
    // message is the only one.
    template <class... Extra>
    static void check() {
      constexpr bool is_constructible = std::is_constructible_v<Game, Setup&, const Extra&...> ||
                                        std::is_constructible_v<Game, Assets&, const Extra&...> ||
                                        std::is_constructible_v<Game, const Extra&...>;
      if constexpr (!updates<Game>) {
        static_assert(updates<Game>, "a game needs a public member `void update(coinop::Tick& tick)`");
      } else if constexpr (!draws<Game>) {
        static_assert(draws<Game>, "a game needs a public member `void draw(coinop::Canvas& canvas) const`");
      } else if constexpr (!draws<const Game>) {
        static_assert(draws<const Game>, "`draw` must be const: write `void draw(coinop::Canvas& canvas) const`");
      } else if constexpr (reports<Game> && !reports<const Game>) {
        static_assert(reports<const Game>, "`report` must be const: write `void report(coinop::Data& values) const`");
      } else if constexpr (has_bot && !plays<const Game>) {
        static_assert(plays<const Game>, "`autoplay` must be const: write `void autoplay(coinop::Bot& bot) const`");
      } else {
        static_assert(is_constructible,
                      "a game needs a public constructor that takes `coinop::Setup&`, "
                      "`coinop::Assets&` or nothing, before any extra arguments of Program::of");
      }
    }

    explicit Model(Setup& setup, const auto&... extra) : game_(build(setup, extra...)) {}

    const Game& game() const { return game_; }
    void update(Tick& tick) override {
      if constexpr (updates<Game>) game_.update(tick);
    }
    void draw(Canvas& canvas) const override {
      if constexpr (draws<const Game>) game_.draw(canvas);
    }
    void report(Data& values) const override {
      if constexpr (reports<const Game>) game_.report(values);
    }
    void autoplay(Bot& bot) const override {
      if constexpr (plays<const Game>) game_.autoplay(bot);
    }
    void finish(Setup& setup) override {
      if constexpr (requires { game_.finish(setup); }) game_.finish(setup);
    }

   private:
    // With braces, a plain struct could not have a member whose default constructor is explicit, such as Particles.
    static Game build(Setup& setup, const auto&... extra) {
      if constexpr (std::is_constructible_v<Game, Setup&, decltype(extra)...>) {
        return Game(setup, extra...);
      } else if constexpr (std::is_constructible_v<Game, Assets&, decltype(extra)...>) {
        return Game(setup.assets, extra...);
      } else if constexpr (std::is_constructible_v<Game, decltype(extra)...>) {
        return Game(extra...);
      } else {
        std::terminate();  // check() has refused the game
      }
    }

    Game game_;
  };

  Config config_;
  bool has_bot_;
  Starter start_;
};

/// The mouse's cursor over the window.
struct MouseCursor {
  CursorMode mode = CursorMode::visible;     ///< Whether it is seen, and where it may go.
  SystemCursor shape = SystemCursor::arrow;  ///< What it looks like, unless it has an image.
  std::optional<Bitmap> image{};             ///< Its own image, which is enlarged with the game's screen.
  Vec2 hot_spot{};                           ///< The pixel of the image that points, from the top left.

  /// Compares every field.
  friend bool operator==(const MouseCursor&, const MouseCursor&) = default;
};

/// A game's requests to the program that runs it. The game sets the fields, and they take effect after the update.
struct Host {
  bool fullscreen = false;  ///< Whether the window fills the display. F11 toggles this too.
  bool quit = false;        ///< Set this to end the run.
  float shake = 1;          ///< How much screen shake the player wants, from 0 to 1.
  /// Set this to run another game in this one's place. This game resumes when the other quits.
  std::optional<Program> launch{};
  bool flashes = true;     ///< Whether the player allows flashing effects.
  bool distortion = true;  ///< Whether the player allows effects that distort the screen.
  int exit_status = 0;     ///< The exit status of the process when the run ends.
  /// Replaces Config::size, and with it Setup::screen.
  std::optional<Size> size{};
  /// Replaces Config::title as the title of the window.
  std::optional<std::string> title{};
  /// The mouse's cursor. Like the next two, it cannot change how a run plays.
  MouseCursor cursor{};
  /// Whether each frame waits for the display. Without it, frames are drawn as fast as they can be, and may tear. The
  /// rate of updates is the same. A browser always waits.
  bool vsync = true;
  float rumble = 1;  ///< How much rumble the player wants, from 0 to 1.
  /// @private
  /// The run's clock and machine. A Session always sets it.
  Environment* environment = nullptr;
  /// @private
  /// What is attached to the run to test, watch or replay it. A Session always sets it.
  Harness* harness = nullptr;
};

/// Does all that `main` needs to do: it parses the command line, plays the game, and returns the exit status. See
/// docs/command-line.md for the options.
int run(int argc, char** argv, const Program& program);

/// Runs a game of the type `Game`. This is short for `run(argc, argv, Program::of<Game>(config))`.
template <class Game>
int run(int argc, char** argv, Config config) {
  return run(argc, argv, Program::of<Game>(std::move(config)));
}

}  // namespace coinop
