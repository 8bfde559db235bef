#include "starpath/rules/volley.hpp"

#include <string>

#include "starpath/rules/reading.hpp"

namespace starpath {
namespace {

using coinop::Data;

Form form_of(const Data& name, Side side) {
  constexpr std::array hostile{Form::bolt, Form::mine, Form::pool, Form::lance, Form::strike};
  if (side == Side::enemy) return hostile.at(name.choice({"bolt", "mine", "pool", "lance", "strike"}));
  constexpr std::array forms{Form::bolt, Form::mine, Form::beam, Form::blast, Form::zap};
  return forms.at(name.choice({"bolt", "mine", "beam", "blast", "zap"}));
}

std::shared_ptr<const Volley> volley_in(const Data& shot, std::string_view key, Side side) {
  const Data* volley = shot.find(key);
  return volley != nullptr ? std::make_shared<const Volley>(Volley::read(*volley, side)) : nullptr;
}

ShotKind read_shot(const Data& data, Side side) {
  ShotKind shot;
  if (const Data* form = data.find("form")) shot.form = form_of(*form, side);
  if (shot.form == Form::bolt || shot.form == Form::mine) {
    data.allow_only({"form", "speed", "radius", "damage", "life", "slows", "homing", "curve", "orbit", "zigzag",
                     "bounces", "rainbow", "trail", "on_hit", "on_wall", "homes_for", "solid"});
  } else if (shot.form == Form::pool) {
    data.allow_only({"form", "radius", "damage", "life"});
  } else if (shot.form == Form::lance || shot.form == Form::strike) {
    data.allow_only({"form", "radius", "damage", "life", "warning", "curve"});
    shot.warning = number_in(data, "warning", 1.2F, 0.5F, 10);
  } else {
    data.allow_only({"form", "radius", "damage"});
  }
  shot.speed = range_in(data, "speed", shot.form == Form::bolt ? shot.speed : coinop::Range{}, 0, 1000);
  shot.radius = range_in(data, "radius", {side == Side::enemy ? 3.5F : 2.5F}, 0.5F, 200);
  shot.damage = number_in(data, "damage", side == Side::enemy ? 10 : 100, 0, 100'000);
  shot.life = range_in(data, "life", {}, 0.05F, 60);
  shot.slows = flag_in(data, "slows");
  if (shot.slows && shot.life.low == 0) data["slows"].fail("needs a life to slow over");
  shot.homing = number_in(data, "homing", 0, 0, 1);
  shot.homes_for = number_in(data, "homes_for", 0, 0.05F, 60);
  shot.solid = flag_in(data, "solid");
  if (shot.solid && side == Side::player) data["solid"].fail("goes only with an enemy's shot");
  const coinop::Range curve = range_in(data, "curve", {}, 0, 3600);
  shot.curve = {curve.low * degree, curve.high * degree};
  shot.orbit = range_in(data, "orbit", {}, 8, 200);
  shot.zigzag = flag_in(data, "zigzag");
  shot.bounces = integer_in(data, "bounces", 0, 0, 100);
  shot.rainbow = flag_in(data, "rainbow");
  shot.trail = flag_in(data, "trail");
  shot.on_hit = volley_in(data, "on_hit", side);
  shot.on_wall = volley_in(data, "on_wall", side);
  return shot;
}

float most_shots(const Volley* volley) {
  if (volley == nullptr) return 0;
  const float each = 1 + std::max(most_shots(volley->shot.on_hit.get()), most_shots(volley->shot.on_wall.get()));
  return static_cast<float>(volley->angles.size()) * volley->count.high * static_cast<float>(volley->repeat) * each;
}

}  // namespace

Volley Volley::read(const Data& data, Side side) {
  data.allow_only({"angles", "ring", "from", "count", "scatter", "repeat", "gap", "sweep", "aim", "centered", "shot"});
  Volley volley;
  if (const Data* angles = data.find("angles")) {
    if (angles->items().empty()) angles->fail("needs at least one angle");
    volley.angles.clear();
    for (const Data& angle : angles->items()) volley.angles.push_back(angle.number(-360, 360) * degree);
  }
  if (const Data* ring = data.find("ring")) {
    const int copies = ring->integer(2, 100);
    const std::size_t given = volley.angles.size();
    for (std::size_t index = given; index < given * static_cast<std::size_t>(copies) && index <= max_shots; ++index)
      volley.angles.push_back(volley.angles[index - given] + coinop::tau / static_cast<float>(copies));
  }
  if (const Data* from = data.find("from"))
    volley.from = static_cast<Origin>(from->choice({"owner", "player", "anywhere"}));
  volley.count = range_in(data, "count", {1}, 1, 100);
  volley.scatter = number_in(data, "scatter", 0, 0, 180) * degree;
  volley.repeat = integer_in(data, "repeat", 1, 1, 100);
  volley.gap = number_in(data, "gap", 0.1F, 0.01F, 5);
  volley.sweep = number_in(data, "sweep", 0, -180, 180) * degree;
  if (const Data* aim = data.find("aim")) {
    volley.aim = side == Side::enemy ? static_cast<Aim>(aim->choice({"ahead", "player", "screen"}))
                                     : std::array{Aim::ahead, Aim::screen}.at(aim->choice({"ahead", "screen"}));
  }
  volley.centered = flag_in(data, "centered");
  const Data* shot = data.find("shot");
  volley.shot = read_shot(shot != nullptr ? *shot : Data::table(), side);
  if (volley.from != Origin::owner && volley.shot.warning == 0)
    data["from"].fail("goes only with a lance or a strike, which give warning");
  if (most_shots(&volley) > max_shots) data.fail("makes more than " + std::to_string(max_shots) + " shots");
  return volley;
}

}  // namespace starpath
