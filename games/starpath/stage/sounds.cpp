#include "starpath/stage/sounds.hpp"

#include <string>

#include "starpath/palette.hpp"
#include "starpath/stage/field.hpp"

namespace starpath {

Sounds::Sounds(coinop::Assets& assets) {
  // In the order of Cue. The tunes keep their pitch.
  for (const char* name : {"shot", "enemy_shot", "charge", "beam", "blast", "zap", "hit", "deflect", "kill", "big_kill",
                           "hurt", "wreck", "ammo"}) {
    effects_.push_back({assets.sound("sounds/" + std::string(name) + ".sfx"), true});
  }
  for (const char* name : {"pickup", "skill", "attack", "key", "empty", "cycle", "round", "alarm", "promotion"}) {
    effects_.push_back({assets.sound("sounds/" + std::string(name) + ".sfx"), false});
  }
}

void Sounds::update(coinop::Audio& audio, const Field& field, float time_rate) {
  for (Effect& effect : effects_) effect.rest = std::max(effect.rest - 1, 0);
  for (const Noise& noise : field.noises) {
    Effect& effect = effects_.at(static_cast<std::size_t>(noise.cue));
    // Many of one sound at once would only be loud.
    if (effect.rest > 0) continue;
    effect.rest = 4;
    const float pitch = effect.varies ? random_.real(0.93F, 1.07F) * (0.6F + 0.4F * time_rate) : 1;
    audio.play(effect.sound, {.pitch = pitch, .pan = coinop::pan_at(noise.position.x, world.width)});
  }
}

}  // namespace starpath
