// One sound as the audio thread plays it. Its samples are resampled once, and then take one route to the speakers and
// one to each effect that it sends to. A route has its own gain and filters:
//
//     clips -> resampler -> low-pass -> high-pass -> gain and pan -> the speakers' bus
//                       \-> low-pass -> high-pass -> gain and pan -> an effect's bus
#pragma once

#include "audio/dsp/biquad.hpp"
#include "audio/dsp/resampler.hpp"
#include "audio/source_params.hpp"

namespace coinop::dsp {

// Names a bus. An id is never reused, so a route to an effect that has gone simply leads nowhere.
using BusId = std::uint64_t;
constexpr BusId no_bus = 0;
constexpr BusId speakers_bus = 1;

// A list of the buses that voices can reach.
struct Destination {
  BusId id;
  Bus bus;
  Destination* next = nullptr;
};

// All that the audio thread knows of a voice's settings. It is plain data, so copying it allocates nothing.
struct VoiceMix {
  enum class State : std::uint8_t {
    playing,
    paused,
    finishing,  // it plays what it has, and then stops
    stopped,
  };

  struct Route {
    BusId bus = no_bus;
    float gain = 0;
    Response low_pass{};
    Response high_pass{};
  };
  static constexpr std::size_t max_routes = 1 + SourceParams::max_sends;

  State state = State::playing;
  bool loops = false;
  Speed speed{};
  std::array<Gains, max_channels> pans{};  // for each of the sound's channels
  std::array<Route, max_routes> routes{};
};

class Voice {
 public:
  // A voice that starts in the middle of a sound must fade in, or it would click.
  Voice(std::size_t channels, bool fades_in);

  void set(const VoiceMix& mix);
  // Adds the next block to the buses.
  void render(Destination& destinations);
  // Whether it has stopped and faded out.
  bool is_done() const { return mix_.state == VoiceMix::State::stopped && frames_to_fade_ == 0; }

  ClipQueue clips;

 private:
  // The state of one channel on one route.
  struct Strip {
    Biquad low_pass;
    Biquad high_pass;
    std::array<Ramp, max_channels + 1> gains;
  };

  bool is_running() const { return mix_.state == VoiceMix::State::playing || mix_.state == VoiceMix::State::finishing; }
  std::span<Strip> strips_of(std::size_t route) { return std::span(strips_).subspan(route * channels_, channels_); }
  void aim_strips();
  void play(Destination& destinations, std::size_t first, std::size_t frames);
  bool is_heard(std::size_t route);

  std::size_t channels_;
  bool fades_in_;
  VoiceMix mix_;
  Resampler resampler_;
  std::vector<Strip, Recycled<Strip>> strips_;
  std::size_t frames_to_fade_ = 0;  // how long it must still be played if it is paused or stopped
  std::size_t frames_ahead_ = 0;    // how far fading out has taken it past the place where it was paused
};

}  // namespace coinop::dsp
