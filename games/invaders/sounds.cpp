#include "invaders/sounds.hpp"

#include <array>

namespace invaders {
namespace {

// D, C, B flat and A.
constexpr std::array<float, Field::notes> march_pitches{1, 0.8909F, 0.7937F, 0.7492F};

float pan_at(Vec2 place) { return coinop::pan_at(place.x, field_size.width); }

}  // namespace

Sounds::Sounds(coinop::Assets& assets)
    : march_(assets.sound("march.sfx")),
      shot_(assets.sound("shot.sfx")),
      crumble_(assets.sound("crumble.sfx")),
      kill_(assets.sound("kill.sfx")),
      siren_(assets.sound("siren.sfx")),
      saucer_hit_(assets.sound("saucer_hit.sfx")),
      wreck_(assets.sound("wreck.sfx")),
      life_(assets.sound("life.sfx")) {}

void Sounds::update(coinop::Audio& audio, const Field& field) {
  for (const Happening& happening : field.happenings()) play(audio, happening, field.note());

  const std::optional<Saucer>& saucer = field.saucer();
  if (!saucer || !saucer->flying()) return audio.stop(siren_voice_);
  if (!audio.playing(siren_voice_)) siren_voice_ = audio.play(siren_, {.loop = true});
  audio.adjust(siren_voice_, {.pan = pan_at(saucer->box().center())});
}

void Sounds::play(coinop::Audio& audio, const Happening& happening, int note) const {
  const float pan = pan_at(happening.place);
  switch (happening.kind) {
    case Happening::Kind::note: audio.play(march_, {.pitch = march_pitches.at(note), .bus = coinop::Bus::music}); break;
    case Happening::Kind::shot: audio.play(shot_, {.pan = pan}); break;
    case Happening::Kind::shot_burst: audio.play(crumble_, {.volume = 0.4F, .pitch = 1.6F, .pan = pan}); break;
    case Happening::Kind::bomb_burst: audio.play(crumble_, {.volume = 0.5F, .pitch = 0.6F, .pan = pan}); break;
    case Happening::Kind::shield_hit: audio.play(crumble_, {.pan = pan}); break;
    case Happening::Kind::invader_killed:
      // The higher it was, the higher it squeals.
      audio.play(kill_, {.pitch = 1.5F - happening.place.y / field_size.height, .pan = pan});
      break;
    case Happening::Kind::saucer_hit: audio.play(saucer_hit_, {.pan = pan}); break;
    case Happening::Kind::gunner_lost: audio.play(wreck_, {.pan = pan}); break;
    case Happening::Kind::gunner_arrived:
    case Happening::Kind::wave_cleared: break;
    case Happening::Kind::life_won: audio.play(life_); break;
  }
}

}  // namespace invaders
