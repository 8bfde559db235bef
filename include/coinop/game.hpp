// What a game is, and how to run one.
#pragma once

#include <cstdint>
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

namespace coinop {

inline constexpr int updates_per_second = 60;

struct Config {
  std::string title = "Game";
  std::string name{};  // on the command line and in recordings; by default made from the title
  Size size{800, 600};
  Color background = colors::black;
  bool pixel_art = false;  // images keep square pixels, and the screen grows by whole factors
  std::vector<Action> actions{};
  std::string assets = "assets";
  std::string save_folder{};  // under the user's data folder; by default coinop/NAME
  // Whether the game has these effects, so that its settings offer to turn them off.
  bool flashes = false;
  bool distortion = false;
  // As a LÖVE game does. It then has GL even in a headless run.
  bool draws_as_it_updates = false;
  // As a LÖVE game does: it sets the window up, hears all that happens to it, and may refuse to close.
  bool owns_window = false;
  std::string source_path{};
};

class Environment;
struct Harness;
struct Host;

// All that a game may use. It stays valid for the game's whole life.
struct Setup {
  const Config& config;
  const Rect screen;
  const std::span<const std::string> args;  // what followed "--" on the command line
  Assets& assets;
  Input& input;
  Random& random;
  Audio& audio;
  Saves& saves;
  Host& host;
};

struct Tick : Setup {
  static constexpr float dt = 1.0F / updates_per_second;
  std::int64_t frame = 0;           // how many updates came before this one
  std::span<const Event> events{};  // those that `input` has just taken, in order
};

// A game is any type with `update(Tick&)` and `draw(Canvas&) const`. It may also have
//   void report(Data&) const   to set values for --state and the hashes
//   void autoplay(Bot&) const  to play itself for --autoplay
//   void finish(Setup&)        to save when the run ends, as when the window is closed
// It is built from a Setup&, an Assets& or nothing: by its constructor or, for a plain struct, as its first member.
class Program {
 public:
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

  // `extra` follows the Setup& in the game's constructor.
  template <class Game, class... Extra>
  static Program of(Config config, const Extra&... extra) {
    return Program(std::move(config), Model<Game>::has_bot,
                   [extra...](Setup& setup) { return std::make_unique<Model<Game>>(setup, extra...); });
  }

  const Config& config() const { return config_; }
  bool has_bot() const { return has_bot_; }
  std::unique_ptr<Instance> start(Setup& setup) const { return start_(setup); }
  // Throws unless the instance is of this type.
  template <class Game>
  static const Game& game_of(const Instance& instance) {
    return dynamic_cast<const Model<Game>&>(instance).game();
  }

 private:
  using Starter = std::function<std::unique_ptr<Instance>(Setup&)>;
  Program(Config config, bool has_bot, Starter start);

  template <class Game>
  class Model final : public Instance {
   public:
    static constexpr bool has_bot = requires(Game& game, Bot& bot) { game.autoplay(bot); };

    explicit Model(Setup& setup, const auto&... extra) : game_(build(setup, extra...)) {}

    const Game& game() const { return game_; }
    void update(Tick& tick) override { game_.update(tick); }
    void draw(Canvas& canvas) const override { game_.draw(canvas); }
    // These look for the function on a changeable game, so that a forgotten `const` is an error, not a silence.
    void report(Data& values) const override {
      if constexpr (requires(Game& game) { game.report(values); }) game_.report(values);
    }
    void autoplay(Bot& bot) const override {
      if constexpr (has_bot) game_.autoplay(bot);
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
      } else {
        return Game(extra...);
      }
    }

    Game game_;
  };

  Config config_;
  bool has_bot_;
  Starter start_;
};

// A game's wishes, which the loop grants after the update.
struct Host {
  bool fullscreen = false;  // F11 flips it too
  bool quit = false;
  float shake = 1;                  // how much screen shake the player wants, from 0 to 1
  std::optional<Program> launch{};  // runs in this game's place until it quits
  bool flashes = true;              // whether the player allows them
  bool distortion = true;
  int exit_status = 0;
  std::optional<Size> size{};  // of the screen, in place of the Config's; only for a game that never reads `screen`
  std::optional<std::string> title{};  // of the window, in place of the Config's
  Environment* environment = nullptr;  // for the framework's own use
  Harness* harness = nullptr;
};

// The whole of `main`: reads the run options, plays, and returns the exit status.
int run(int argc, char** argv, const Program& program);

template <class Game>
int run(int argc, char** argv, Config config) {
  return run(argc, argv, Program::of<Game>(std::move(config)));
}

}  // namespace coinop
