#include "invaders/invaders.hpp"

#include <coinop/arguments.hpp>
#include <coinop/cabinet.hpp>

#include "invaders/bezel.hpp"
#include "invaders/effects.hpp"
#include "invaders/overlay.hpp"
#include "invaders/sounds.hpp"
#include "invaders/tactics.hpp"
#include "invaders/tube.hpp"
#include "invaders/view.hpp"

namespace invaders {
namespace {

using coinop::Key;
using coinop::Pad;

class Round {
 public:
  explicit Round(coinop::Setup& setup)
      : field_(Masks(setup.assets)),
        view_(setup.assets, field_),
        tube_(setup),
        bezel_(setup.assets),
        effects_(setup.assets),
        sounds_(setup.assets) {
    coinop::refuse_arguments(setup.args);
  }

  void update(coinop::Tick& tick) {
    const coinop::Input& input = tick.input;
    field_.update({.direction = static_cast<int>(input.down("right")) - static_cast<int>(input.down("left")),
                   .fire = input.pressed("fire")});
    view_.update(field_);
    effects_.update(tick, field_);
    sounds_.update(tick.audio, field_);
  }

  void draw(coinop::Canvas& canvas) const {
    bezel_.draw_backdrop(canvas);
    const coinop::Canvas glass = canvas.clipped(Bezel::window).at(Bezel::window.corner());
    tube_.shine(effects_.shake().apply(glass), [this](const coinop::Canvas& picture) {
      view_.draw(picture, field_);
      effects_.draw(picture);
    });
    bezel_.draw(canvas, field_);
  }

  void draw_hud(coinop::Canvas& canvas, const coinop::Hud& hud) const { bezel_.draw_hud(canvas, field_, hud); }

  void report(coinop::Data& values) const {
    values.set("lives", field_.lives());
    values.set("wave", field_.wave());
    values.set("invaders", field_.rack().alive());
    values.set("gunner_x", field_.gunner().box().center().x);
  }

  void autoplay(coinop::Bot& bot) const {
    const Controls controls = tactics(field_);
    if (controls.direction != 0) bot.hold(controls.direction < 0 ? "left" : "right");
    // The rules have no chance in them, so only an uneven finger makes one game differ from the next.
    if (controls.fire && bot.random().chance(0.8F)) bot.tap("fire");
  }

  std::int64_t score() const { return field_.score(); }
  bool is_over() const { return field_.is_over(); }

 private:
  Field field_;
  View view_;
  Tube tube_;
  Bezel bezel_;
  Effects effects_;
  Sounds sounds_;
};

coinop::Theme load_theme(coinop::Assets& assets) {
  return {.font = assets.font("pixel.ttf"),
          .heading_font = assets.font("raster.ttf"),
          .text = film::clear,
          .dim = coinop::Color::hex(0xA79FD6),
          .accent = film::green,
          .warning = film::yellow,
          .panel = coinop::Color::hex(0x070416),
          .move = assets.sound("move.sfx"),
          .accept = assets.sound("arrive.sfx"),
          .back = assets.sound("march.sfx"),
          .music = assets.music("vigil.ogg"),
          .logo = Bezel::logo(assets),
          .boxed_title_menu = true};
}

}  // namespace

coinop::Program program() {
  return coinop::cabinet<Round>({.title = "Invaders",
                                 .size = Bezel::size,
                                 .actions = {{"left", {Key::left, Key::a, Pad::stick_left, Pad::left}},
                                             {"right", {Key::right, Key::d, Pad::stick_right, Pad::right}},
                                             {"fire", {Key::space, Key::x, Pad::a, Pad::right_trigger}}},
                                 .assets = "assets/invaders",
                                 .flashes = true},
                                {.tagline = "Fifty-five of them. One shot at a time.", .theme = load_theme});
}

}  // namespace invaders
