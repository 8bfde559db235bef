#include "asteroids/asteroids.hpp"

#include <coinop/arguments.hpp>
#include <coinop/cabinet.hpp>

#include "asteroids/controls.hpp"
#include "asteroids/effects.hpp"
#include "asteroids/shapes.hpp"
#include "asteroids/sky.hpp"
#include "asteroids/sounds.hpp"

namespace asteroids {
namespace {

std::unique_ptr<Mode> start_mode(coinop::Setup& setup, std::string_view name, int first_wave) {
  if (name == "tutorial") return tutorial_mode(setup, first_wave);
  return arcade_mode(setup, first_wave, name == "two_players" ? 2 : 1);
}

class Round {
 public:
  Round(coinop::Setup& setup, const coinop::Settings& settings)
      : first_wave_(coinop::Arguments(setup.args, {"--wave"}).integer("--wave", 1, 99).value_or(1)),
        mode_(start_mode(setup, settings.choice("mode"), first_wave_)),
        neon_(setup.assets),
        sky_(setup.assets, mode_->sector()),
        effects_(setup.assets),
        sounds_(setup.assets) {}

  void update(coinop::Tick& tick) {
    mode_->update(tick);
    sky_.update(mode_->sector());
    effects_.update(tick, *mode_);
    sounds_.update(tick.audio, *mode_);
  }

  void draw(coinop::Canvas& canvas) const {
    sky_.draw(canvas);
    mode_->draw(effects_.shake().apply(canvas), neon_);
    effects_.draw(canvas.layer(3), neon_);
  }

  void draw_rival(coinop::Canvas& canvas, const Round& rival) const {
    const coinop::Canvas shaken = effects_.shake().apply(canvas);
    rival.mode_->each_flyer([&](const Flyer& ship) { draw_rival_ship(shaken, ship.body, ship.scale); });
  }

  void draw_hud(coinop::Canvas& canvas, const coinop::Hud& hud) const { mode_->draw_hud(canvas, hud); }
  void report(coinop::Data& values) const { mode_->report(values); }
  void autoplay(coinop::Bot& bot) const { mode_->autoplay(bot); }
  std::int64_t score() const { return mode_->score(); }
  bool is_over() const { return mode_->is_over(); }
  bool is_practice() const { return first_wave_ > 1; }

 private:
  int first_wave_;
  std::unique_ptr<Mode> mode_;
  Neon neon_;
  Sky sky_;
  Effects effects_;
  Sounds sounds_;
};

coinop::Theme load_theme(coinop::Assets& assets) {
  return {.font = assets.font("vector.ttf"), .accent = ship_color, .music = assets.music("drift.ogg")};
}

}  // namespace

coinop::Program program() {
  const coinop::Setting mode =
      coinop::Setting::mode({"tutorial", "arcade", "two_players"}, "arcade")
          .described({"Break every rock. Mind the pieces.", "Quick rocks, saucers and bosses. Make every shot count.",
                      "The arcade game, side by side, for one score."});
  return coinop::cabinet<Round>(
      with_controls({.title = "Asteroids", .size = screen_size, .assets = "assets/asteroids"}),
      {.theme = load_theme, .settings = {mode}, .runs = coinop::Runs::with_daily()});
}

}  // namespace asteroids
