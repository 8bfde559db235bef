#include "coinop/audio.hpp"

#include <algorithm>
#include <cmath>

#include "audio/clip.hpp"
#include "audio/speaker.hpp"

namespace coinop {
namespace {

// Also turns NaN, which std::clamp lets through, into `low`.
float limited(float value, float low, float high) { return value > low ? std::min(value, high) : low; }

Playback playable(const Playback& playback, bool loops_by_default) {
  return {limited(playback.volume, 0, 1), limited(playback.pitch, 1.0F / 16, 16), limited(playback.pan, -1, 1),
          playback.loop.value_or(loops_by_default)};
}

}  // namespace

Voice Audio::play(const Sound& sound, const Playback& playback) {
  return start({sound.clip_, playable(playback, false), Bus::effects});
}

Voice Audio::play(const Music& music, const Playback& playback) {
  return start({music.clip_, playable(playback, true), Bus::music});
}

Voice Audio::start(Playing voice) {
  if (voices_.size() == max_voices) make_room();
  if (speaker_ != nullptr) voice.channel = speaker_->open_channel(voice.clip);
  sync(voice);
  return voices_.add(std::move(voice));
}

void Audio::make_room() {
  for (const auto [id, voice] : voices_) {
    if (voice.bus == Bus::effects && voice.playback.loop == false) return stop(id);
  }
  stop((*voices_.begin()).first);
}

void Audio::adjust(Voice voice, const Adjustment& change) {
  if (Playing* playing = voices_.find(voice)) {
    Playback& now = playing->playback;
    now = playable({change.volume.value_or(now.volume), change.pitch.value_or(now.pitch), change.pan.value_or(now.pan),
                    change.loop},
                   now.loop == true);
    sync(*playing);
  }
}

void Audio::pause_all() { set_paused(true); }

void Audio::resume_all() { set_paused(false); }

void Audio::set_paused(bool paused) {
  for (const auto [id, voice] : voices_) {
    voice.paused = paused;
    sync(voice);
  }
}

void Audio::set_volume(Bus bus, float volume) {
  volumes_.at(static_cast<std::size_t>(bus)) = limited(volume, 0, 1);
  for (const auto [id, voice] : voices_) sync(voice);
}

void Audio::sync(const Playing& voice) const {
  if (!voice.channel) return;
  Playback heard = voice.playback;
  heard.volume *= volume(voice.bus);
  voice.channel->set(heard, voice.paused);
}

void Audio::advance(float seconds) {
  for (const auto [id, voice] : voices_) {
    if (voice.paused) continue;
    if (voice.channel) voice.channel->feed();
    voice.position += seconds * voice.playback.pitch;
    if (voice.position < voice.clip->seconds()) continue;
    if (voice.playback.loop == true) {
      voice.position = std::fmod(voice.position, voice.clip->seconds());
    } else {
      if (voice.channel) speaker_->let_ring(std::move(voice.channel));
      voices_.remove(id);
    }
  }
}

}  // namespace coinop
