#include "starpath/stage/soundtrack.hpp"

#include "starpath/stage/field.hpp"

namespace starpath {

Soundtrack::Soundtrack(coinop::Assets& assets)
    : pieces_{assets.music("music/shoal.ogg"), assets.music("music/deep.ogg"), assets.music("music/guardian.ogg")} {}

void Soundtrack::update(coinop::Audio& audio, const Field& field) {
  if (!field.player) return;
  std::size_t wanted = sector_of(field.outcome.round) < key_count / 2 ? 0 : 1;
  if (field.guardian && !field.guardian->is_beaten()) wanted = 2;
  if (volume_ == 0) {
    audio.stop(voice_);
    playing_ = wanted;
    voice_ = audio.play(pieces_.at(wanted));
    volume_ = 1;
  } else if (wanted != playing_ || volume_ < 1) {
    volume_ = coinop::approach(volume_, 0, coinop::Tick::dt / 1.5F);
    audio.adjust(voice_, {.volume = volume_});
  }
}

}  // namespace starpath
