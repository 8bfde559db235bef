#include "starpath/stage/run.hpp"

#include <coinop/error.hpp>
#include <coinop/impact.hpp>
#include <coinop/post.hpp>
#include <coinop/shake.hpp>

#include "starpath/palette.hpp"
#include "starpath/stage/backdrop.hpp"
#include "starpath/stage/field.hpp"
#include "starpath/stage/hud.hpp"
#include "starpath/stage/pilot.hpp"
#include "starpath/stage/sounds.hpp"
#include "starpath/stage/soundtrack.hpp"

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

coinop::CabinetRound flight_rules(const coinop::Config& config) { return coinop::CabinetRound::of<Run>(config); }

struct Run::Parts {
  explicit Parts(coinop::Setup& setup)
      : rules(Rulebook::load(setup.assets)),
        field(rules, Loadout::read(Data::parse(setup.args.front(), "the loadout"), rules), setup.random.bits()),
        backdrop(setup.assets),
        sounds(setup.assets),
        soundtrack(setup.assets),
        font(setup.assets.font("console.ttf")),
        post(setup) {}

  void feel(const Jolt& jolt) {
    shake.add(jolt.shake, jolt.shake_seconds);
    if (jolt.flash_frames > 0)
      flash.fire(palette::background, static_cast<float>(jolt.flash_frames) * coinop::Tick::dt);
    if (jolt.slow_seconds == 0) return;
    slow_motion.slow(jolt.slow, jolt.slow_seconds);
    if (jolt.flash_frames > 0) damage_felt = std::max(damage_felt, 1 - jolt.slow);
  }

  Rulebook rules;
  Field field;
  Pilot pilot;  // no part of the run, which sees only the buttons that it presses
  Backdrop backdrop;
  Sounds sounds;
  Soundtrack soundtrack;
  coinop::Font font;
  coinop::PostChain post;
  coinop::Shake shake{6};
  coinop::SlowMotion slow_motion;
  coinop::Flash flash;
  float damage_felt = 0;  // from 0 to 1; it tears the picture
  float seconds = 0;
  std::uint32_t updates = 0;
};

Run::Run(coinop::Setup& setup) {
  if (setup.args.size() != 1) throw coinop::InputError("a flight takes one argument, which is its loadout");
  parts_ = std::make_unique<Parts>(setup);
}

Run::~Run() = default;

void Run::update(coinop::Tick& tick) {
  Parts& parts = *parts_;
  const coinop::Input& input = tick.input;
  parts.field.update({input.axis("turn_left", "turn_right"), input.down("boost"), input.down("brake")},
                     parts.slow_motion.dt());
  if (!parts.field.draft) parts.seconds += parts.field.dt;
  ++parts.updates;
  parts.damage_felt = coinop::approach(parts.damage_felt, 0, 1.4F * coinop::Tick::dt);
  parts.slow_motion.update(tick);
  for (const Jolt& jolt : parts.field.jolts) parts.feel(jolt);
  parts.shake.update(tick);
  parts.flash.update(tick);
  parts.sounds.update(tick.audio, parts.field, parts.slow_motion.rate());
  parts.soundtrack.update(tick.audio, parts.field);
}

void Run::draw(const Canvas& canvas) const {
  namespace post = coinop::post;
  const Parts& parts = *parts_;
  const float felt = parts.damage_felt;
  parts.post.draw(
      canvas,
      {post::Glow{.strength = 0.7F, .radius = 14}, post::Glitch{.amount = felt * felt, .seed = parts.updates / 3},
       post::ColorSplit{{0.5F + 6 * felt, 2 * felt}}, post::Scanlines{.strength = 0.14F, .vignette = 0.3F}},
      [&](Canvas& scene) {
        if (parts.flash.strength() > 0) return;
        const Canvas steady = (parts.field.draft ? scene.frozen() : scene).scaled(world_zoom);
        const Canvas shaken = parts.shake.apply(steady);
        parts.backdrop.draw(shaken, parts.field, steady.between(parts.seconds - parts.field.dt, parts.seconds));
        coinop::mark_world(shaken);
        parts.field.draw({shaken, parts.font});
        if (parts.field.draft) return parts.field.draft->draw({steady, parts.font});
        if (!is_over()) draw_hud({steady, parts.font}, parts.field);
      });
}

void Run::draw_rival(const Canvas& canvas, const Run& rival) const {
  const Field& theirs = rival.parts_->field;
  if (!theirs.player || parts_->field.draft) return;
  const Canvas ghost = (theirs.draft ? canvas.frozen() : canvas).scaled(world_zoom).faded(0.5F);
  theirs.loadout.ship->figure.draw(theirs.player->frame(ghost), theirs.player->radius, palette::blue);
}

void Run::report(Data& values) const {
  const Field& field = parts_->field;
  values.set("round", field.outcome.round);
  values.set("kills", field.outcome.kills);
  values.set("enemies", field.things.count<Enemy>());
  values.set("shots", field.things.count<Shot>());
  values.set("guardians", field.outcome.guardians);
  values.set("classes", field.outcome.classes.size());
  if (field.draft) {
    Data offers = Data::list();
    for (const ShipClass* offer : field.draft->offers) offers.add(offer->name);
    values.set("offers", offers);
  }
  if (const Enemy* body = field.guardian ? field.guardian->body() : nullptr)
    values.set("guardian", Data::table({{"name", body->kind().name}, {"hp", body->hp()}}));
  if (!field.player) values.set("cause", field.outcome.cause);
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
  const Controls controls =
      parts_->pilot.fly(parts_->field, {static_cast<float>(bot.skill().reaction) * coinop::Tick::dt, bot.aim_error()});
  if (controls.turn != 0) bot.hold(controls.turn < 0 ? "turn_left" : "turn_right");
  if (controls.boost) bot.hold("boost");
  if (controls.brake) bot.hold("brake");
}

bool Run::is_over() const { return parts_->field.is_over(); }
const Outcome& Run::outcome() const { return parts_->field.outcome; }

}  // namespace starpath
