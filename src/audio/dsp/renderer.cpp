#include "audio/dsp/renderer.hpp"

#include "audio/effects/effect_unit.hpp"

namespace coinop::dsp {

struct Renderer::Track {
  Track(const Clip& clip, bool fades_in) : channels(clip.channels), rate(clip.rate), voice(channels, fades_in) {}

  const std::size_t channels;
  const int rate;

  // The mutex guards these.
  SourceParams params;
  VoiceMix::State state = VoiceMix::State::paused;
  VoiceMix mix;
  bool is_set = false;
  bool has_changed = false;
  bool is_in_use = false;  // whether it is in render()'s list

  // These belong to render().
  Voice voice;
  Track* next = nullptr;
};

// An effect, with the bus that feeds it.
struct Renderer::Slot {
  Slot(BusId id, const EffectSettings& settings, Format format)
      : settings(settings), unit(make_effect_unit(settings.type(), format)), input{id, Bus(format.speakers)} {}

  // The mutex guards these.
  EffectSettings settings;
  bool has_changed = true;
  bool is_removed = false;
  bool is_in_use = false;

  // These belong to render().
  std::unique_ptr<EffectUnit> unit;
  Destination input;
  std::array<Ramp, max_channels> volumes;
  Slot* next = nullptr;
};

namespace {

// A game that runs faster than the device leaves more and more tracks to finish, so their number is bounded.
constexpr std::ptrdiff_t max_finishing_tracks = 64;

}  // namespace

Renderer::Renderer(Format format)
    : scene_{format}, speakers_{speakers_bus, Bus(format.speakers)}, wet_(format.speakers), limiter_(format.rate) {
  tracks_.reserve(4 * max_finishing_tracks);
}

Renderer::~Renderer() = default;

Renderer::Track& Renderer::add_track(const Clip& clip, bool fades_in) {
  auto track = std::allocate_shared<Track>(Recycled<Track>(), clip, fades_in);
  const std::scoped_lock lock(mutex_);
  collect_garbage();
  return *tracks_.emplace_back(std::move(track));
}

ClipQueue& Renderer::clips_of(Track& track) { return track.voice.clips; }

void Renderer::set(Track& track, const SourceParams& params, bool is_paused, bool loops) {
  const std::scoped_lock lock(mutex_);
  track.params = params;
  track.state = is_paused ? VoiceMix::State::paused : VoiceMix::State::playing;
  track.mix.loops = loops;
  track.is_set = true;
  reroute(track);
}

void Renderer::release(Track& track, bool plays_to_end) {
  using enum VoiceMix::State;
  const std::scoped_lock lock(mutex_);
  const bool finishes = plays_to_end && track.state == playing && !is_suspended_ &&
                        std::ranges::count(tracks_, finishing, &Track::state) < max_finishing_tracks;
  track.state = track.mix.state = finishes ? finishing : stopped;
  track.has_changed = true;
  collect_garbage();
}

void Renderer::set_listener(const Listener& listener) {
  const std::scoped_lock lock(mutex_);
  scene_.listener = listener;
  reroute_all();
}

void Renderer::set_effect(const std::string& name, const AudioEffect& effect) {
  const EffectSettings settings(effect);
  const std::scoped_lock lock(mutex_);
  auto& named = scene_.effects.try_emplace(name, Scene::NamedEffect{no_bus, settings}).first->second;
  // An effect that keeps its type keeps its tail too.
  if (named.bus == no_bus || named.settings.type() != settings.type()) {
    retire_slot(named.bus);
    named.bus = ++last_bus_;
    slots_.push_back(std::make_unique<Slot>(named.bus, settings, scene_.format));
  }
  named.settings = settings;
  for (const auto& slot : slots_) {
    if (slot->input.id != named.bus) continue;
    slot->settings = settings;
    slot->has_changed = true;
  }
  reroute_all();
  collect_garbage();
}

void Renderer::remove_effect(const std::string& name) {
  const std::scoped_lock lock(mutex_);
  if (const auto entry = scene_.effects.extract(name)) retire_slot(entry.mapped().bus);
  reroute_all();
  collect_garbage();
}

void Renderer::set_suspended(bool is_suspended) {
  const std::scoped_lock lock(mutex_);
  is_suspended_ = is_suspended;
  for (const auto& track : tracks_) {
    if (track->state == VoiceMix::State::finishing) track->state = VoiceMix::State::stopped;
  }
  reroute_all();
}

void Renderer::reroute(Track& track) const {
  if (!track.is_set) return;
  route(track.params, track.channels, track.rate, scene_, track.mix);
  track.mix.state = is_suspended_ && track.state == VoiceMix::State::playing ? VoiceMix::State::paused : track.state;
  track.has_changed = true;
}

void Renderer::reroute_all() const {
  for (const auto& track : tracks_) reroute(*track);
}

void Renderer::retire_slot(BusId bus) const {
  for (const auto& slot : slots_) slot->is_removed |= slot->input.id == bus;
}

void Renderer::collect_garbage() {
  std::erase_if(tracks_,
                [](const auto& track) { return track->state == VoiceMix::State::stopped && !track->is_in_use; });
  std::erase_if(slots_, [](const auto& slot) { return slot->is_removed && !slot->is_in_use; });
}

void Renderer::take_changes() {
  const std::unique_lock lock(mutex_, std::try_to_lock);
  if (!lock) return;

  first_track_ = nullptr;
  for (const auto& track : tracks_) {
    if (!track->is_set) continue;
    if (track->voice.is_done()) {
      track->state = VoiceMix::State::stopped;
    } else if (std::exchange(track->has_changed, false)) {
      track->voice.set(track->mix);
    }
    track->is_in_use = !track->voice.is_done();
    if (track->is_in_use) track->next = std::exchange(first_track_, track.get());
  }

  first_slot_ = nullptr;
  speakers_.next = nullptr;
  for (const auto& slot : slots_) {
    if (std::exchange(slot->has_changed, false)) slot->unit->set(slot->settings);
    const float volume = slot->is_removed || is_suspended_ ? 0 : flushed(slot->settings["volume"]);
    for (Ramp& ramp : slot->volumes) ramp.set(volume);
    slot->is_in_use = !slot->is_removed || !slot->volumes[0].is_zero();
    if (!slot->is_in_use) continue;
    slot->next = std::exchange(first_slot_, slot.get());
    slot->input.next = std::exchange(speakers_.next, &slot->input);
  }
}

void Renderer::mix_block(std::size_t frames) {
  for (Destination* to = &speakers_; to != nullptr; to = to->next) to->bus.clear(frames);
  for (Track* track = first_track_; track != nullptr; track = track->next) track->voice.render(speakers_);
  for (Slot* slot = first_slot_; slot != nullptr; slot = slot->next) {
    wet_.clear(frames);
    slot->unit->process(slot->input.bus, wet_);
    for (std::size_t speaker = 0; speaker < wet_.speakers(); ++speaker)
      slot->volumes[speaker].mix(wet_[speaker], speakers_.bus[speaker]);
  }
}

void Renderer::render(std::span<float> samples) {
  const std::size_t speakers = wet_.speakers();
  while (samples.size() >= speakers) {
    const std::size_t frames = std::min(samples.size() / speakers, block_frames);
    take_changes();
    mix_block(frames);
    limiter_.process(speakers_.bus, samples);
    samples = samples.subspan(frames * speakers);
  }
}

}  // namespace coinop::dsp
