#include "coinop/audio.hpp"

#include <fmt/format.h>

#include <atomic>

#include "audio/fx.hpp"
#include "audio/mixer.hpp"
#include "audio/safe_clamp.hpp"
#include "audio/speaker.hpp"
#include "coinop/error.hpp"

namespace coinop {
namespace {

static_assert(Audio::max_voices <= Mixer::max_sources);
static_assert(Audio::max_effects <= SourceParams::max_sends);

fx::Filter clamped_filter(fx::Filter filter) {
  const auto cutoff = [](float hertz) { return hertz > 0 ? safe_clamp(hertz, 10, 100'000) : 0; };
  return {cutoff(filter.low_pass), cutoff(filter.high_pass)};
}

Playback clamped_playback(const Playback& playback, bool loops_by_default) {
  return {safe_clamp(playback.volume, 0, 1), safe_clamp(playback.pitch, 1.0F / 16, 16), safe_clamp(playback.pan, -1, 1),
          playback.loop.value_or(loops_by_default), clamped_filter(playback.filter)};
}

}  // namespace

Audio::Audio(Speaker* speaker) : mixer_(std::make_shared<Mixer>(speaker)) {
  if (speaker != nullptr) speaker->attach(mixer_);
}

// NOLINTNEXTLINE(bugprone-exception-escape): only a playing source can throw, and closing stops them all first
Audio::~Audio() { mixer_->close(); }

Voice Audio::play(const Sound& sound, const Playback& playback) {
  return start({std::allocate_shared<Source>(Recycled<Source>(), sound.clip_), clamped_playback(playback, false),
                playback.bus.value_or(Bus::effects)},
               playback.effect);
}

Voice Audio::play(const Music& music, const Playback& playback) {
  return start({std::allocate_shared<Source>(Recycled<Source>(), music.clip_), clamped_playback(playback, true),
                playback.bus.value_or(Bus::music)},
               playback.effect);
}

Voice Audio::start(Playing voice, const fx::Effect* effect) {
  if (effect != nullptr) voice.sends.at(index_of(*effect)) = 1;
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
                            change.pan.value_or(now.pan), change.loop, change.filter.value_or(now.filter)},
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
  sync_all();
}

void Audio::set_filter(Bus bus, fx::Filter filter) {
  filters_.at(static_cast<std::size_t>(bus)) = clamped_filter(filter);
  sync_all();
}

fx::Effect Audio::add_effect(const fx::Settings& settings) {
  drop_unused_effects();
  auto* const room = std::find(effects_.data(), effects_.data() + max_effects, nullptr);
  if (room == effects_.data() + max_effects)
    throw Error(fmt::format("at most {} audio effects can exist at once", max_effects));
  // Several games may share a speaker, which knows effects only by their names. No game ever sees these.
  static std::atomic<unsigned> count = 0;
  *room = std::make_shared<fx::Effect::State>(fx::Effect::State{.name = fmt::format("fx {}", ++count)});
  fx::Effect effect(*room);
  adjust(effect, settings);
  return effect;
}

void Audio::adjust(const fx::Effect& effect, const fx::Settings& settings) {
  fx::Effect::State& state = *effects_.at(index_of(effect));
  if (!mixer_->lock()->set_effect(state.name, fx::mixer_effect(settings)))
    throw Error(fmt::format("the mixer has {} effects already", Mixer::max_effects));
  state.dry = fx::dry_level(settings);
  sync_all();
}

void Audio::send(Bus bus, const fx::Effect& effect, float level) {
  effects_.at(index_of(effect))->bus_levels.at(static_cast<std::size_t>(bus)) = safe_clamp(level, 0, 1);
  sync_all();
}

void Audio::send(Voice voice, const fx::Effect& effect, float level) {
  const std::size_t index = index_of(effect);
  if (Playing* playing = voices_.find(voice)) {
    playing->sends.at(index) = safe_clamp(level, 0, 1);
    sync(*playing);
  }
}

std::size_t Audio::index_of(const fx::Effect& effect) const {
  const auto index = static_cast<std::size_t>(std::ranges::find(effects_, effect.state_) - effects_.begin());
  if (!effect.state_ || index == max_effects)
    throw Error("this effect belongs to another Audio, or has been moved from");
  return index;
}

void Audio::drop_unused_effects() {
  for (std::size_t index = 0; index < max_effects; ++index) {
    if (effects_[index].use_count() != 1) continue;
    mixer_->lock()->remove_effect(effects_[index]->name);
    effects_[index].reset();
    for (const auto [id, voice] : voices_) voice.sends.at(index).reset();
    sync_all();
  }
}

void Audio::sync_all() {
  for (const auto [id, voice] : voices_) sync(voice);
}

void Audio::sync(const Playing& voice) const {
  const Mixer::Lock mixer = mixer_->lock();
  const fx::Filter own = voice.playback.filter;
  const fx::Filter shared = filter(voice.bus);
  // A cutoff of 0 is none, so it must not count as the lower.
  const auto [lower, higher] = std::minmax(own.low_pass, shared.low_pass);
  SourceParams& params = voice.source->params;
  params = {.volume = voice.playback.volume * volume(voice.bus),
            .pitch = voice.playback.pitch,
            .loop = voice.playback.loop == true,
            .pan = voice.playback.pan,
            .low_pass_hertz = lower > 0 ? lower : higher,
            .high_pass_hertz = std::max(own.high_pass, shared.high_pass)};
  for (std::size_t index = 0; index < max_effects; ++index) {
    const fx::Effect::State* effect = effects_[index].get();
    if (effect == nullptr) continue;
    const float level = voice.sends[index].value_or(effect->bus_levels.at(static_cast<std::size_t>(voice.bus)));
    if (level > 0) params.sends.push_back({effect->name, std::nullopt, level});
    params.direct_volume *= 1 - level * (1 - effect->dry);
  }
  mixer->refresh(*voice.source);
}

void Audio::advance(float seconds) {
  const Mixer::Lock mixer = mixer_->lock();
  drop_unused_effects();
  mixer->advance(seconds);
  for (const auto [id, voice] : voices_) {
    if (voice.source->state() == Source::State::stopped) voices_.remove(id);
  }
}

}  // namespace coinop
