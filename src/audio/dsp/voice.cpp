#include "audio/dsp/voice.hpp"

namespace coinop::dsp {

Voice::Voice(std::size_t channels, bool fades_in)
    : channels_(channels), fades_in_(fades_in), resampler_(channels), strips_(channels * VoiceMix::max_routes) {}

void Voice::set(const VoiceMix& mix) {
  for (std::size_t route = 0; route < VoiceMix::max_routes; ++route) {
    if (mix.routes[route].bus == mix_.routes[route].bus) continue;
    for (Strip& strip : strips_of(route)) {
      strip = {};
      if (!fades_in_) continue;
      for (Ramp& gain : strip.gains) gain.set(0);
    }
  }
  // Any later route joins a sound that is under way.
  fades_in_ = true;
  mix_ = mix;
  aim_strips();
}

void Voice::aim_strips() {
  for (std::size_t index = 0; index < VoiceMix::max_routes; ++index) {
    const VoiceMix::Route& route = mix_.routes[index];
    if (route.bus == no_bus) continue;
    for (std::size_t channel = 0; channel < channels_; ++channel) {
      Strip& strip = strips_of(index)[channel];
      strip.low_pass.set(route.low_pass);
      strip.high_pass.set(route.high_pass);
      Gains pan = mix_.pans[channel];
      if (route.bus == speakers_bus) pan[Bus::unpanned] = 0;
      for (std::size_t to = 0; to < pan.size(); ++to) strip.gains[to].set(is_running() ? route.gain * pan[to] : 0);
    }
  }
}

bool Voice::is_heard(std::size_t route) {
  const auto is_open = [](const Strip& strip) { return !std::ranges::all_of(strip.gains, &Ramp::is_zero); };
  return mix_.routes[route].bus != no_bus && std::ranges::any_of(strips_of(route), is_open);
}

void Voice::render(Destination& destinations) {
  const std::size_t frames = destinations.bus.frames();
  if (!is_running()) {
    if (frames_to_fade_ == 0) return;
    const std::size_t fading = std::min(frames, frames_to_fade_);
    play(destinations, 0, fading);
    frames_to_fade_ -= fading;
    if (frames_to_fade_ == 0) frames_ahead_ += ramp_frames;
    return;
  }
  // After a pause it waits for the game's clock to catch up. Otherwise music would gain on the clock at every pause.
  const std::size_t wait = std::min(frames, frames_ahead_);
  frames_ahead_ -= wait;
  frames_to_fade_ = ramp_frames;
  play(destinations, wait, frames - wait);
  if (mix_.state != VoiceMix::State::finishing || !resampler_.is_dry()) return;
  mix_.state = VoiceMix::State::stopped;
  aim_strips();
}

void Voice::play(Destination& destinations, std::size_t first, std::size_t frames) {
  std::array<Bus*, VoiceMix::max_routes> buses{};
  for (std::size_t route = 0; route < buses.size(); ++route) {
    if (!is_heard(route)) continue;
    for (Destination* to = &destinations; to != nullptr; to = to->next) {
      if (to->id == mix_.routes[route].bus) buses[route] = &to->bus;
    }
  }
  // A voice that cannot be heard only keeps its place.
  const bool is_silent = std::ranges::count(buses, nullptr) == std::ssize(buses);
  std::array<Block, max_channels> resampled;
  resampler_.read(clips, mix_.loops, mix_.speed, frames, std::span(resampled).first(is_silent ? 0 : channels_));

  Block scratch;
  for (std::size_t route = 0; route < buses.size(); ++route) {
    for (std::size_t channel = 0; buses[route] != nullptr && channel < channels_; ++channel) {
      Strip& strip = strips_of(route)[channel];
      const std::span<const float> filtered =
          strip.high_pass.process(strip.low_pass.process({resampled[channel].data(), frames}, scratch), scratch);
      for (std::size_t to = 0; to < strip.gains.size(); ++to)
        strip.gains[to].mix(filtered, (*buses[route])[to].subspan(first));
    }
  }
}

}  // namespace coinop::dsp
