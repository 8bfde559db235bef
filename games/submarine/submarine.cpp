#include "submarine/submarine.hpp"

#include <coinop/arguments.hpp>
#include <coinop/cabinet.hpp>

#include <variant>

#include "submarine/effects.hpp"
#include "submarine/ending.hpp"
#include "submarine/hud.hpp"
#include "submarine/pilot.hpp"
#include "submarine/scenery.hpp"
#include "submarine/sounds.hpp"
#include "submarine/view.hpp"
#include "submarine/waves.hpp"

namespace submarine {
namespace {

using coinop::Key;
using coinop::Pad;

// What fills the sea.
using Director = std::variant<Waves, Campaign>;

class Round {
 public:
  Round(coinop::Setup& setup, const coinop::Settings& settings)
      : is_classic_(settings.choice("mode") == "classic"),
        first_wave_(coinop::Arguments(setup.args, {"--wave"}).integer("--wave", 1, 99).value_or(1)),
        art_(setup.assets),
        sea_(setup.random.bits(), is_classic_ ? classic_rules : campaign_rules),
        director_(is_classic_ ? Director(Waves(first_wave_)) : Campaign(sea_, setup.random.bits(), first_wave_)),
        scenery_(setup.assets, art_, progress().place),
        effects_(art_),
        sounds_(setup.assets) {
    setup.audio.stop_all();  // the title's music gives way to the round's own
  }

  void update(coinop::Tick& tick) {
    const coinop::Input& input = tick.input;
    const float dt = effects_.dt();
    const Controls controls{{input.axis("left", "right"), input.axis("up", "down")}, input.down("fire")};
    sea_.update(is_ending() ? Controls{} : controls, dt);
    std::visit([&](auto& director) { director.update(sea_, dt); }, director_);
    scenery_.shake(effects_.update(tick, sea_));
    scenery_.update(tick, dt, progress().place);
    sounds_.update(tick.audio, sea_, tune());
  }

  void draw(coinop::Canvas& canvas) const {
    is_ending() ? draw_ending(canvas, art_, campaign()->stage_age()) : draw_sea(canvas);
    if (campaign() != nullptr && campaign()->darkness() > 0)
      canvas.fill(coinop::Color::hex(0x040818).faded(campaign()->darkness()));
  }

  void draw_rival(coinop::Canvas& canvas, const Round& rival) const {
    if (const Sub* sub = rival.sea_.sub(); sub != nullptr && !is_ending() && !rival.is_ending())
      draw_ghost(scenery_.stage(canvas), art_, *sub);
  }

  void draw_hud(coinop::Canvas& canvas, const coinop::Hud& hud) const {
    draw_instruments(canvas, hud, art_, sea_, progress(), campaign());
  }

  void report(coinop::Data& values) const {
    values.set("lives", sea_.lives());
    values.set("wave", progress().wave);
    if (!is_classic_) values.set("weapon", sea_.weapon());
    values.set("creatures", sea_.things().count<Creature>());
    values.set("torpedoes", sea_.things().count<Torpedo>());
    if (const Boss* boss = sea_.boss()) values.set("boss_health", boss->health());
    if (const Sub* sub = sea_.sub())
      values.set("sub", coinop::Data::table({{"x", sub->body.position.x}, {"y", sub->body.position.y}}));
  }

  void autoplay(coinop::Bot& bot) const {
    const Controls controls = pilot(sea_, bot);
    if (controls.move.x != 0) bot.hold(controls.move.x < 0 ? "left" : "right");
    if (controls.move.y != 0) bot.hold(controls.move.y < 0 ? "up" : "down");
    if (controls.fire) bot.hold("fire");
  }

  std::int64_t score() const { return sea_.score(); }
  bool is_over() const { return sea_.is_over() || has_won(); }
  bool has_won() const { return campaign() != nullptr && campaign()->is_won(); }
  bool is_practice() const { return first_wave_ > 1; }

 private:
  const Campaign* campaign() const { return std::get_if<Campaign>(&director_); }
  bool is_ending() const { return campaign() != nullptr && campaign()->stage() == Campaign::Stage::ending; }
  Progress progress() const {
    return std::visit([](const auto& director) { return director.progress(); }, director_);
  }

  Tune tune() const {
    if (is_ending()) return Tune::harbour;
    if (progress().is_boss()) return Tune::boss;
    return static_cast<Tune>(progress().dive() % campaign_dives);
  }

  void draw_sea(const coinop::Canvas& canvas) const {
    scenery_.draw_behind(canvas, [this](const coinop::Canvas& adding) {
      draw_lamps(adding, art_, sea_);
      effects_.draw_lamps(adding);
    });
    scenery_.draw_in_front(canvas);
    const coinop::Canvas stage = scenery_.stage(canvas);
    effects_.draw_wakes(stage);
    draw_things(stage, art_, sea_, 1 - scenery_.waters().sun);
    effects_.draw_blasts(stage);
    draw_orbs(stage, art_, sea_);
    effects_.flash().draw(canvas);
  }

  bool is_classic_;
  int first_wave_;
  Art art_;
  Sea sea_;
  Director director_;
  Scenery scenery_;
  Effects effects_;
  Sounds sounds_;
};

coinop::Theme load_theme(coinop::Assets& assets) {
  return {.font = assets.font("sonar.ttf"),
          .text = coinop::Color::hex(0xF4FFFF),
          .dim = coinop::Color::hex(0xA4D4E4),
          .accent = coinop::Color::hex(0xFFD23C),
          .warning = coinop::Color::hex(0xFF8C70),
          .panel = coinop::Color::hex(0x06204A),
          .move = assets.sound("bubble.sfx"),
          .accept = assets.sound("pearl.sfx"),
          .back = assets.sound("thud.sfx"),
          .music = assets.music("coral.ogg"),
          .boxed_title_menu = true,
          .status_height = 32};
}

}  // namespace

coinop::Program program() {
  // The classic mode is first, because the first mode keeps the high scores from before there were modes.
  const coinop::Setting mode =
      coinop::Setting::mode({"classic", "campaign"}, "campaign")
          .described({"Endless waves, by the tutorial's rules.", "Something down there has left a light on."});
  return coinop::cabinet<Round>({.title = "Submarine",
                                 .size = screen_size,
                                 .actions = {{"up", {Key::up, Key::w, Pad::stick_up, Pad::up}},
                                             {"down", {Key::down, Key::s, Pad::stick_down, Pad::down}},
                                             {"left", {Key::left, Key::a, Pad::stick_left, Pad::left}},
                                             {"right", {Key::right, Key::d, Pad::stick_right, Pad::right}},
                                             {"fire", {Key::space, Key::x, Pad::a, Pad::right_trigger}}},
                                 .assets = "assets/submarine",
                                 .flashes = true},
                                {.theme = load_theme, .settings = {mode}, .runs = coinop::Runs::with_daily()});
}

}  // namespace submarine
