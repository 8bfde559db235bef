#include "coinop/audio.hpp"

#include "audio/mixer.hpp"
#include "audio/safe_clamp.hpp"
#include "audio/speaker.hpp"

namespace coinop {
namespace {

static_assert(Audio::max_voices <= Mixer::max_sources);

Playback clamped_playback(const Playback& playback, bool loops_by_default) {
  return {safe_clamp(playback.volume, 0, 1), safe_clamp(playback.pitch, 1.0F / 16, 16), safe_clamp(playback.pan, -1, 1),
          playback.loop.value_or(loops_by_default)};
}

}  // namespace

Audio::Audio(Speaker* speaker) : mixer_(std::make_shared<Mixer>(speaker)) {
  if (speaker != nullptr) speaker->attach(mixer_);
}

// NOLINTNEXTLINE(bugprone-exception-escape): only a playing source can throw, and closing stops them all first
Audio::~Audio() { mixer_->close(); }

Voice Audio::play(const Sound& sound, const Playback& playback) {
  return start(
      {std::allocate_shared<Source>(Recycled<Source>(), sound.clip_), clamped_playback(playback, false), Bus::effects});
}

Voice Audio::play(const Music& music, const Playback& playback) {
  return start(
      {std::allocate_shared<Source>(Recycled<Source>(), music.clip_), clamped_playback(playback, true), Bus::music});
}

Voice Audio::start(Playing voice) {
  if (voices_.size() == max_voices) make_room();
  sync(voice);
  mixer_->lock()->play(voice.source);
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
    now = clamped_playback({change.volume.value_or(now.volume), change.pitch.value_or(now.pitch),
                            change.pan.value_or(now.pan), change.loop},
                           now.loop == true);
    sync(*playing);
  }
}

void Audio::stop(Voice voice) {
  if (const Playing* playing = voices_.find(voice)) mixer_->lock()->stop(*playing->source);
  voices_.remove(voice);
}

void Audio::pause_all() {
  for (const auto [id, voice] : voices_) mixer_->lock()->pause(*voice.source);
}

void Audio::resume_all() {
  for (const auto [id, voice] : voices_) mixer_->lock()->play(voice.source);
}

void Audio::stop_all() {
  for (const auto [id, voice] : voices_) stop(id);
}

void Audio::set_volume(Bus bus, float volume) {
  volumes_.at(static_cast<std::size_t>(bus)) = safe_clamp(volume, 0, 1);
  for (const auto [id, voice] : voices_) sync(voice);
}

void Audio::sync(const Playing& voice) const {
  const Mixer::Lock mixer = mixer_->lock();
  voice.source->params = {.volume = voice.playback.volume * volume(voice.bus),
                          .pitch = voice.playback.pitch,
                          .loop = voice.playback.loop == true,
                          .pan = voice.playback.pan};
  mixer->refresh(*voice.source);
}

void Audio::advance(float seconds) {
  const Mixer::Lock mixer = mixer_->lock();
  mixer->advance(seconds);
  for (const auto [id, voice] : voices_) {
    if (voice.source->state() == Source::State::stopped) voices_.remove(id);
  }
}

}  // namespace coinop
