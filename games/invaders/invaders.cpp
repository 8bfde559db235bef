#include "invaders/invaders.hpp"

#include <coinop/arguments.hpp>
#include <coinop/cabinet.hpp>

#include <string>
#include <vector>

#include "invaders/bezel.hpp"
#include "invaders/effects.hpp"
#include "invaders/overlay.hpp"
#include "invaders/scoreboard.hpp"
#include "invaders/sounds.hpp"
#include "invaders/tactics.hpp"
#include "invaders/tube.hpp"
#include "invaders/turns.hpp"
#include "invaders/view.hpp"

namespace invaders {
namespace {

using coinop::Key;
using coinop::Pad;

Turns first_turn(coinop::Setup& setup, const std::string& mode) {
  Start start{.rules = mode == "tutorial" ? tutorial_rules : machine_rules};
  if (setup.daily) start.variation = setup.random.bits();
  return {Field(Masks(setup.assets), start), mode == "two_players" ? 2U : 1U};
}

// The picture dims between turns, and goes dark at the end so that nothing lies under the cabinet's words.
float brightness_for(const Turns& turns) {
  if (turns.is_over() || turns.phase() == Turns::Phase::parting) return 0;
  return turns.phase() == Turns::Phase::prompt ? 0.45F : 1;
}

class Round {
 public:
  Round(coinop::Setup& setup, const coinop::Settings& settings)
      : turns_(first_turn(setup, settings.choice("mode"))),
        view_(setup.assets, turns_.field()),
        tube_(setup),
        bezel_(setup.assets),
        effects_(setup.assets),
        sounds_(setup.assets) {
    coinop::refuse_arguments(setup.args);
  }

  void update(coinop::Tick& tick) {
    const coinop::Input& input = tick.input;
    turns_.update({.direction = static_cast<int>(input.down("right")) - static_cast<int>(input.down("left")),
                   .fire = input.pressed("fire")});
    view_.update(field());
    tube_.dim_towards(brightness_for(turns_));
    effects_.update(tick, field());
    sounds_.update(tick.audio, field());
  }

  void draw(coinop::Canvas& canvas) const {
    bezel_.draw_backdrop(canvas);
    tube_.shine(glass(canvas), [this](const coinop::Canvas& picture) {
      view_.draw(picture, field());
      effects_.draw(picture);
    });
    bezel_.draw(canvas, field());
  }

  void draw_rival(coinop::Canvas& canvas, const Round& rival) const {
    view_.draw_rival(glass(canvas).scaled(Tube::zoom), rival.field());
  }

  void draw_hud(coinop::Canvas& canvas, const coinop::Hud& hud) const {
    Bezel::draw_lamps(canvas, field());
    draw_scoreboard(canvas, turns_, hud);
  }

  void report(coinop::Data& values) const {
    values.set("player", static_cast<int>(turns_.player()) + 1);
    values.set("lives", field().lives());
    values.set("wave", field().wave());
    values.set("invaders", field().rack().alive());
    values.set("gunner_x", field().gunner().box().center().x);
  }

  void autoplay(coinop::Bot& bot) const {
    const Controls controls = tactics(field(), bot);
    if (controls.direction != 0) bot.hold(controls.direction < 0 ? "left" : "right");
    if (controls.fire) bot.tap("fire");
  }

  std::int64_t score() const { return turns_.top_score(); }
  std::vector<std::int64_t> player_scores() const {
    std::vector<std::int64_t> scores;
    for (const Field& own : turns_.fields()) scores.push_back(own.score());
    return scores;
  }
  bool is_over() const { return turns_.is_over(); }

 private:
  const Field& field() const { return turns_.field(); }
  coinop::Canvas glass(const coinop::Canvas& canvas) const {
    return effects_.shake().apply(canvas.clipped(Bezel::window).at(Bezel::window.corner()));
  }

  Turns turns_;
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
          .accept = assets.sound("accept.sfx"),
          .back = assets.sound("march.sfx"),
          .logo = Bezel::logo(assets),
          .boxed_title_menu = true};
}

}  // namespace

coinop::Program program() {
  const auto mode =
      coinop::Setting::mode({"one_player", "two_players", "tutorial"}, "one_player")
          .described({"Fifty-five of them. One shot at a time.", "Take turns. Each of you has a sky to clear.",
                      "The tutorial's gunner: it starts in the middle."});
  return coinop::cabinet<Round>({.title = "Invaders",
                                 .size = Bezel::size,
                                 .actions = {{"left", {Key::left, Key::a, Pad::stick_left, Pad::left}},
                                             {"right", {Key::right, Key::d, Pad::stick_right, Pad::right}},
                                             {"fire", {Key::space, Key::x, Pad::a, Pad::right_trigger}}},
                                 .assets = "assets/invaders",
                                 .flashes = true},
                                {.theme = load_theme, .settings = {mode}, .runs = coinop::Runs::with_daily()});
}

}  // namespace invaders
