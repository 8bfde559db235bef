#include "submarine/sounds.hpp"

#include <bitset>
#include <string>

namespace submarine {
namespace {

constexpr std::size_t kinds = static_cast<std::size_t>(Happening::Kind::boss_gone) + 1;
// This puts the game at -20 LUFS, as the others are.
constexpr float effects_gain = 0.75F;

std::string sound_name(Happening::Kind kind) {
  using enum Happening::Kind;
  switch (kind) {
    case shot: return "shot";
    case kill:
    case boss_burst: return "kill";
    case wound: return "wound";
    case squad_sunk: return "school";
    case charge: return "charge";
    case lurk: return "lurk";
    case creature_fired: return "spit";
    case lance_struck: return "gush";
    case upgraded:
    case bonus:
    case lamp_lit: return "upgrade";
    case mine_blown: return "blast";
    case pearl_taken: return "pearl";
    case gift_taken:
    case sub_arrived: return "gift";
    case shield_lost: return "pop";
    case sub_lost: return "wreck";
    case wave_began: return "ping";
    case boss_hit: return "thud";
    case weak_spot_hit: return "chime";
    case boss_unhurt: return "clink";
    case boss_warned: return "warn";
    case boss_spat: return "spit";
    case boss_beamed: return "beam";
    case boss_lunged:
    case boss_roared:
    case boss_beaten: return "roar";
    case boss_gone: break;
  }
  return "triumph";
}

}  // namespace

coinop::Playback playback_of(const Happening& happening, coinop::Random& random) {
  using enum Happening::Kind;
  const Happening::Kind kind = happening.kind;
  const bool varies =
      kind == shot || kind == kill || kind == sub_lost || kind == wound || kind == boss_hit || kind == boss_burst;
  return {.volume = effects_gain * (kind == shot ? 0.5F : 1),
          .pitch = varies ? random.real(0.8F, 1.2F) : 1,
          .pan = coinop::pan_at(happening.position.x, screen.width)};
}

Sounds::Sounds(coinop::Assets& assets) : alarm_(assets.sound("alarm.sfx")) {
  for (const char* name : {"coral.ogg", "ice.ogg", "vents.ogg", "midnight.ogg", "boss.ogg", "harbour.ogg"})
    tunes_.push_back(assets.music(name));
  for (std::size_t kind = 0; kind < kinds; ++kind)
    effects_.push_back(assets.sound(sound_name(static_cast<Happening::Kind>(kind)) + ".sfx"));
}

void Sounds::update(coinop::Audio& audio, const Sea& sea, Tune tune) {
  // Sounds that start together add up to a peak. So each kind plays once in an update, and softer in a crowd.
  crowd_ *= 0.92F;
  std::bitset<kinds> played;
  for (const Happening& happening : sea.happenings()) {
    const auto kind = static_cast<std::size_t>(happening.kind);
    if (played[kind]) continue;
    played[kind] = true;
    const bool alarms = tune == Tune::boss && happening.kind == Happening::Kind::wave_began;
    coinop::Playback playback = playback_of(happening, random_);
    playback.volume /= std::sqrt(1 + crowd_);
    crowd_ += 0.4F * playback.volume;
    audio.play(alarms ? alarm_ : effects_.at(kind), playback);
  }

  const bool boss_lives = sea.boss() != nullptr && sea.boss()->health() > 0;
  const Tune wanted = sea.sub() == nullptr || (tune == Tune::boss && !boss_lives) ? Tune::none : tune;
  if (wanted == tune_) return;
  tune_ = wanted;
  audio.stop(voice_);
  if (tune_ != Tune::none) voice_ = audio.play(tunes_.at(static_cast<std::size_t>(tune_)));
}

}  // namespace submarine
