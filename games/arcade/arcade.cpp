#include "arcade/arcade.hpp"

#include <coinop/arguments.hpp>
#include <coinop/error.hpp>
#include <coinop/high_scores.hpp>
#include <coinop/runs.hpp>
#include <coinop/settings.hpp>

#include <algorithm>
#include <utility>

#include "arcade/carousel.hpp"

namespace arcade {
namespace {

using coinop::Color;

enum Row : std::uint8_t { play_row, settings_row, quit_row };

class Arcade {
 public:
  Arcade(coinop::Setup& setup, const std::vector<coinop::Program>& games)
      : setup_(setup),
        games_(games),
        theme_{.font = setup.assets.font("plain.ttf"),
               .heading_font = setup.assets.font("marquee.ttf"),
               .dim = Color::hex(0xB7A6DC),
               .accent = Color::hex(0xFF5CC8),
               .panel = Color::hex(0x0C061E)},
        backdrop_(setup.assets.shader("horizon.glsl")),
        settings_(setup),
        carousel_(games) {
    coinop::refuse_arguments(setup.args);
    setup.audio.play(setup.assets.music("lobby.ogg"));
    for (const coinop::Program& game : games) game_saves_.push_back(setup.saves.within(game.config().name));
    read_scores();
    write_hint();
  }

  void update(coinop::Tick& tick) {
    if (std::exchange(launched_, false)) read_scores();
    settings_.update();
    carousel_.update(tick.host);
    frame_ = tick.frame;
    write_hint();
    if (open_dropped_run(tick)) return;
    if (!settings_screen_) return choose(tick);
    const coinop::Settings::Values before = settings_.values();
    if (!settings_screen_->update(tick)) settings_screen_.reset();
    if (settings_.values() == before) return;
    for (coinop::Saves& saves : game_saves_) settings_.share_with(saves);
  }

  void draw(coinop::Canvas& canvas) const {
    // The floor's lines repeat every two seconds.
    const auto phase = static_cast<float>(frame_ % 120);
    const coinop::Transform to_screen = coinop::page_transform(setup_.screen);
    canvas
        .shaded(backdrop_, {{"travel", canvas.between(phase - 1, phase) / 120},
                            {"span", setup_.screen.size() / to_screen.x_axis.x}})
        .fill(coinop::colors::white);
    const coinop::Canvas page = canvas.transformed(to_screen);
    if (settings_screen_) return settings_screen_->draw(page);
    theme_.heading(page, "COINOP", 60, 64);
    theme_.box(page, menu_.area().grown(6));
    menu_.draw(page);
    carousel_.draw(page, theme_);
    theme_.notices(page, notices_);
    theme_.hint(page, hint_);
  }

  void report(coinop::Data& values) const {
    values.set("scene", settings_screen_ ? "settings" : "arcade");
    values.set("score", 0);
    values.set("best_score", 0);
    values.set("game", chosen().config().name);
  }

  void autoplay(coinop::Bot& bot) const {
    if (frame_ % coinop::updates_per_second == coinop::updates_per_second - 1) bot.tap(coinop::Key::enter);
  }

 private:
  const coinop::Program& chosen() const { return games_.at(carousel_.chosen()); }

  // Launches the game whose run was dropped on the window. The game gets the same drop, and opens the run.
  bool open_dropped_run(coinop::Tick& tick) {
    const auto drop = std::ranges::find(tick.events, coinop::Event::Kind::drop, &coinop::Event::kind);
    if (drop == tick.events.end()) return false;
    try {
      const std::string name = coinop::SavedRun::open(tick, drop->detail).summary().game;
      for (const coinop::Program& game : games_) {
        if (game.config().name == name) tick.host.launch = game;
      }
      launched_ = tick.host.launch.has_value();
      notices_ = {"That run is of a game that is not here."};
    } catch (const coinop::InputError&) {
      notices_ = {"That file is not a saved run, or is damaged."};
    }
    if (launched_) notices_.clear();
    return true;
  }

  void choose(coinop::Tick& tick) {
    const coinop::Menu::Choice choice = menu_.update_outermost(tick);
    if (tick.input.pressed(coinop::Mouse::left)) {
      if (const auto steps = carousel_.steps_to(coinop::page_transform(tick.screen).inverse() * tick.input.mouse()))
        return *steps == 0 ? launch(tick) : turn(*steps);
    }
    if (choice.accepted(play_row)) {
      launch(tick);
    } else if (choice.accepted(settings_row)) {
      settings_screen_.emplace(theme_, settings_, tick.input);
    } else if (choice.accepted(quit_row)) {
      tick.host.quit = true;
    } else if (choice.change != 0) {
      turn(choice.change);
    }
  }

  void launch(coinop::Tick& tick) {
    tick.host.launch = chosen();
    launched_ = true;
  }

  void turn(int step) {
    if (!carousel_.turn(step)) return;
    setup_.audio.play(theme_.move);
    menu_.select(play_row);
    label_play_row();
  }

  void read_scores() {
    best_scores_.clear();
    notices_ = setup_.saves.notices();
    for (std::size_t game = 0; game < games_.size(); ++game) {
      coinop::Saves& saves = game_saves_[game];
      best_scores_.push_back(coinop::HighScores(saves, carousel_.score_table(game)).best());
      for (const std::string& notice : saves.notices()) notices_.push_back(games_[game].config().title + ": " + notice);
    }
    label_play_row();
  }

  void write_hint() {
    hint_ = games_.size() > 1 ? "Left, right: game      " : "";
    hint_.append(coinop::prompt(setup_.input, coinop::Key::enter, coinop::Pad::a)).append(": choose");
  }

  void label_play_row() {
    const std::int64_t best = best_scores_.at(carousel_.chosen());
    menu_.rows[play_row] = {"Play " + chosen().config().title, best > 0 ? "Best " + coinop::score_text(best) : ""};
  }

  coinop::Setup& setup_;
  std::vector<coinop::Program> games_;
  coinop::Theme theme_;
  coinop::Shader backdrop_;
  coinop::Settings settings_;
  Carousel carousel_;
  coinop::Menu menu_{theme_, {136, 452, 368, 34}, {{"Play"}, {"Settings"}, {"Quit"}}};
  std::optional<coinop::SettingsScreen> settings_screen_;
  std::vector<coinop::Saves> game_saves_;
  std::vector<std::int64_t> best_scores_;
  std::vector<std::string> notices_;
  std::string hint_;
  std::int64_t frame_ = 0;
  bool launched_ = false;
};

}  // namespace

coinop::Program program(const std::vector<coinop::Program>& games) {
  // Each game's saves lie in a folder within the arcade's: the same one that it uses when run alone.
  coinop::Config config{.title = "Coinop",
                        .name = "arcade",
                        .fit = coinop::ScreenFit::expand,
                        .assets = "assets/arcade",
                        .save_folder = "coinop"};
  for (const coinop::Program& game : games) {
    // The window opens at this size or a multiple, and so shows each game at its own size or more.
    const coinop::Size size = game.config().size;
    config.size = {std::max(config.size.width, size.width), std::max(config.size.height, size.height)};
    config.flashes = config.flashes || game.config().flashes;
    config.distortion = config.distortion || game.config().distortion;
  }
  return coinop::Program::of<Arcade>(std::move(config), games);
}

}  // namespace arcade
