#include "asteroids/sounds.hpp"

#include <algorithm>

namespace asteroids {
namespace {

struct Cue {
  Happening::Kind kind;
  const char* file;
  float volume = 1;
  float pitch = 1;
  float pitch_per_size = 0;
  float wobble = 0;  // of the pitch, so that no two sound quite alike
};

// Smaller rocks ring higher.
constexpr auto cues = std::to_array<Cue>({
    {Happening::Kind::shot, "shot.sfx", 0.8F, 1, 0, 0.06F},
    {Happening::Kind::rock_hit, "hit.sfx", 1, 1.65F, -0.3F, 0.06F},
    {Happening::Kind::rock_broke, "rock.sfx", 0.8F, 1.65F, -0.3F, 0.06F},
    {Happening::Kind::ship_lost, "wreck.sfx", 0.9F},
    {Happening::Kind::ship_arrived, "arrive.sfx"},
    {Happening::Kind::wave_began, "wave.sfx"},
    {Happening::Kind::life_won, "life.sfx"},
    {Happening::Kind::ship_jumped, "jump.sfx"},
    {Happening::Kind::shield_broke, "clang.sfx", 1, 0.5F},
    {Happening::Kind::deflected, "clang.sfx", 0.5F, 1, 0, 0.1F},
    {Happening::Kind::foe_warned, "warn.sfx"},
    {Happening::Kind::foe_fired, "bolt.sfx", 1, 1, 0, 0.04F},
    {Happening::Kind::foe_charged, "charge.sfx"},
    {Happening::Kind::foe_broke, "wreck.sfx", 0.6F, 1.9F, 0, 0.06F},
    {Happening::Kind::boss_came, "alarm.sfx"},
    {Happening::Kind::boss_broke, "wreck.sfx", 0.9F, 0.6F},
    {Happening::Kind::blast, "rock.sfx", 0.9F, 0.55F},
    {Happening::Kind::gem_taken, "gem.sfx"},
    {Happening::Kind::multiplier_rose, "chain.sfx", 1, 0.75F, 0.125F},
    {Happening::Kind::heartbeat, "heart.sfx", 1, 1, -0.11F},
    {Happening::Kind::wave_cleared, "clear.sfx"},
    {Happening::Kind::card_chosen, "chain.sfx", 0.7F, 0.5F},
    {Happening::Kind::card_taken, "arrive.sfx", 1, 1.5F},
});

float pan_of(const Body& body) { return coinop::pan_at(body.position.x, world.width); }

}  // namespace

Sounds::Sounds(coinop::Assets& assets) : engine_{assets.sound("engine.sfx")}, siren_{assets.sound("siren.sfx")} {
  sounds_.reserve(cues.size());
  for (const Cue& cue : cues) sounds_.push_back(assets.sound(cue.file));
}

void Sounds::update(coinop::Audio& audio, const Mode& mode) {
  // A cue plays once however many things call for it together, as after a blast, or their sum would clip.
  const std::span<const Happening> happenings = mode.happenings();
  for (std::size_t index = 0; index < cues.size(); ++index) {
    const Cue& cue = cues.at(index);
    const auto cause = std::ranges::find(happenings, cue.kind, &Happening::kind);
    if (cause == happenings.end()) continue;
    const float pitch = cue.pitch + cue.pitch_per_size * static_cast<float>(std::min(cause->size, 10));
    audio.play(sounds_[index], {.volume = cue.volume * mode.volume(),
                                .pitch = pitch * random_.real(1 - cue.wobble, 1 + cue.wobble),
                                .pan = pan_of(cause->body)});
  }

  bool is_thrusting = false;
  mode.each_flyer([&](const Flyer& ship) {
    if (ship.thrusting) engine_.pan = pan_of(ship.body);
    is_thrusting = is_thrusting || ship.thrusting;
  });
  engine_.update(audio, is_thrusting ? mode.volume() : 0, 1);

  const Body* saucer = mode.is_over() ? nullptr : mode.saucer();
  if (saucer != nullptr) {
    siren_.pan = pan_of(*saucer);
    siren_pitch_ = 20 / saucer->radius;
  }
  siren_.update(audio, saucer != nullptr ? mode.volume() : 0, siren_pitch_);
}

void Sounds::Hum::update(coinop::Audio& audio, float wanted_volume, float pitch) {
  volume = coinop::approach(volume, wanted_volume, 0.15F);
  if (volume == 0) {
    audio.stop(voice);
  } else if (audio.playing(voice)) {
    audio.adjust(voice, {.volume = volume, .pitch = pitch, .pan = pan});
  } else {
    voice = audio.play(sound, {.volume = volume, .pitch = pitch, .pan = pan, .loop = true});
  }
}

}  // namespace asteroids
