#include "starpath/stage/run.hpp"

#include <coinop/impact.hpp>
#include <coinop/post.hpp>
#include <coinop/shake.hpp>

#include "starpath/palette.hpp"
#include "starpath/stage/backdrop.hpp"
#include "starpath/stage/field.hpp"
#include "starpath/stage/hud.hpp"
#include "starpath/stage/pilot.hpp"
#include "starpath/stage/sounds.hpp"

namespace starpath {

using coinop::Canvas;
using coinop::Data;

std::vector<coinop::Action> flight_actions() {
  using coinop::Key;
  using coinop::Pad;
  return {{"turn_left", {Key::left, Key::a, Pad::stick_left, Pad::left}},
          {"turn_right", {Key::right, Key::d, Pad::stick_right, Pad::right}},
          {"boost", {Key::up, Key::w, Pad::a, Pad::right_trigger}},
          {"brake", {Key::down, Key::s, Pad::b, Pad::left_trigger}}};
}

struct Run::Parts {
  Parts(coinop::Setup& setup, const Rulebook& rules, const Loadout& loadout, std::uint64_t seed)
      : loadout(loadout),
        field(rules, loadout, seed),
        backdrop(setup.assets),
        sounds(setup.assets),
        font(setup.assets.font("console.ttf")),
        post(setup) {}

  void feel(const Jolt& jolt) {
    shake.add(jolt.shake, jolt.shake_seconds);
    if (jolt.flash_frames > 0)
      flash.fire(palette::background, static_cast<float>(jolt.flash_frames) * coinop::Tick::dt);
    if (jolt.slow_seconds == 0) return;
    slow_motion.slow(jolt.slow, jolt.slow_seconds);
    damage_felt = std::max(damage_felt, 1 - jolt.slow);
  }

  Loadout loadout;
  Field field;
  Backdrop backdrop;
  Sounds sounds;
  coinop::Font font;
  coinop::PostChain post;
  coinop::Shake shake{6};
  coinop::SlowMotion slow_motion;
  coinop::Flash flash;
  float damage_felt = 0;  // from 0 to 1; it tears the picture
  float seconds = 0;
  std::uint32_t updates = 0;
};

Run::Run(coinop::Setup& setup, const Rulebook& rules, const Loadout& loadout, std::uint64_t seed)
    : parts_(std::make_unique<Parts>(setup, rules, loadout, seed)) {}

Run::~Run() = default;

void Run::update(coinop::Tick& tick) {
  Parts& parts = *parts_;
  const coinop::Input& input = tick.input;
  parts.field.update({input.axis("turn_left", "turn_right"), input.down("boost"), input.down("brake")},
                     parts.slow_motion.dt());
  parts.seconds += parts.field.dt;
  ++parts.updates;
  parts.damage_felt = coinop::approach(parts.damage_felt, 0, 1.4F * coinop::Tick::dt);
  parts.slow_motion.update(tick);
  for (const Jolt& jolt : parts.field.jolts) parts.feel(jolt);
  parts.shake.update(tick);
  parts.flash.update(tick);
  parts.sounds.update(tick.audio, parts.field, parts.slow_motion.rate());
}

void Run::draw(const Canvas& canvas, bool with_hud) const {
  namespace post = coinop::post;
  const Parts& parts = *parts_;
  const float felt = parts.damage_felt;
  parts.post.draw(
      canvas,
      {post::Glow{.strength = 0.7F, .radius = 14}, post::Glitch{.amount = felt * felt, .seed = parts.updates / 3},
       post::ColorSplit{{0.5F + 6 * felt, 2 * felt}}, post::Scanlines{.strength = 0.14F, .vignette = 0.3F}},
      [&](Canvas& scene) {
        if (parts.flash.strength() > 0) return;
        const Canvas steady = scene.scaled(world_zoom);
        const Canvas shaken = parts.shake.apply(steady);
        parts.backdrop.draw(shaken, parts.field, scene.between(parts.seconds - parts.field.dt, parts.seconds));
        coinop::mark_world(shaken);
        parts.field.draw({shaken, parts.font});
        if (with_hud) draw_hud({steady, parts.font}, parts.field, parts.loadout);
      });
}

void Run::report(Data& values) const {
  const Field& field = parts_->field;
  values.set("round", field.outcome.round);
  values.set("kills", field.outcome.kills);
  values.set("enemies", field.things.count<Enemy>());
  values.set("shots", field.things.count<Shot>());
  if (const Player* ship = field.player.get()) {
    values.set("ship", Data::table({{"x", ship->position.x},
                                    {"y", ship->position.y},
                                    {"angle", ship->angle},
                                    {"hp", ship->hp()},
                                    {"ammo", ship->ammo()},
                                    {"boost", ship->boost()},
                                    {"attack", ship->attack().name}}));
  }
}

void Run::autoplay(coinop::Bot& bot) const {
  const Controls controls = pilot(parts_->field);
  if (controls.turn != 0) bot.hold(controls.turn < 0 ? "turn_left" : "turn_right");
  if (controls.boost) bot.hold("boost");
  if (controls.brake) bot.hold("brake");
}

bool Run::is_over() const { return parts_->field.is_over(); }
Outcome Run::outcome() const { return parts_->field.outcome; }

}  // namespace starpath
