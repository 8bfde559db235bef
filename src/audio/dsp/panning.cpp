// The speakers stand in pairs, mirrored left and right. One law shares a sound between left and right, and with
// surround sound it is also faded, at constant power, between the two pairs that are nearest to it.
#include "audio/dsp/panning.hpp"

#include "audio/safe_clamp.hpp"

namespace coinop::dsp {
namespace {

constexpr float right_angle = pi / 2;
constexpr float one_degree = pi / 180;

// The channels of 5.1, 6.1 and 7.1 that are in no pair. The last is only in 6.1.
constexpr std::size_t centre_channel = 2;
constexpr std::size_t bass_channel = 3;
constexpr std::size_t back_channel = 4;

struct SpeakerPair {
  std::size_t left;  // the channel, which the right speaker's follows
  float degrees;     // from straight ahead
};

// From front to back.
std::span<const SpeakerPair> pairs_of(std::size_t channels) {
  static constexpr auto stereo = std::to_array<SpeakerPair>({{0, 30}});
  static constexpr auto quad = std::to_array<SpeakerPair>({{0, 45}, {2, 135}});
  static constexpr auto five_one = std::to_array<SpeakerPair>({{0, 30}, {4, 110}});
  static constexpr auto six_one = std::to_array<SpeakerPair>({{0, 30}, {5, 90}});
  static constexpr auto seven_one = std::to_array<SpeakerPair>({{0, 30}, {6, 90}, {4, 150}});
  if (channels == 4) return quad;
  if (channels == 6) return five_one;
  if (channels == 7) return six_one;
  if (channels == 8) return seven_one;
  return stereo;
}

// A sound is 4.5 dB down in each speaker when it is straight ahead, and 7.9 dB down when it is behind.
Gains front_pair_gains(Bearing bearing) {
  const float middle = 0.5F + 0.0957F * bearing.ahead;
  Gains gains{std::clamp(middle - bearing.right / 2, 0.0F, 1.0F), std::clamp(middle + bearing.right / 2, 0.0F, 1.0F)};
  // Rounding must not leave a trace of the sound in the far speaker.
  for (float& gain : gains) gain = gain < 1e-6F ? 0 : gain;
  gains[Bus::unpanned] = 1;
  return gains;
}

Bearing bearing_at(float radians, float length = 1) { return {std::sin(radians) * length, std::cos(radians) * length}; }

Gains only_speaker(std::size_t speaker) {
  Gains gains{};
  gains.at(speaker) = gains[Bus::unpanned] = 1;
  return gains;
}

// Moves the gains of the front pair to the pairs on either side of `degrees`.
Gains spread_over_pairs(const Gains& front, float degrees, std::span<const SpeakerPair> pairs) {
  while (pairs.size() > 2 && degrees > pairs[1].degrees) pairs = pairs.subspan(1);
  const float back = std::clamp((degrees - pairs[0].degrees) / (pairs[1].degrees - pairs[0].degrees), 0.0F, 1.0F);
  Gains gains{};
  for (const std::size_t side : {0, 1}) {
    gains.at(pairs[0].left + side) = front[side] * std::sin((1 - back) * right_angle);
    gains.at(pairs[1].left + side) = front[side] * std::sin(back * right_angle);
  }
  gains[Bus::unpanned] = 1;
  return gains;
}

}  // namespace

Gains gains_towards(Bearing bearing, std::size_t speakers) {
  const float length = std::hypot(bearing.right, bearing.ahead);
  const float azimuth = std::atan2(bearing.right, bearing.ahead);
  // Angles in front are widened, so that a sound 60 degrees to one side is wholly on that side.
  const bool is_in_front = std::abs(azimuth) < right_angle;
  Bearing widened = is_in_front ? bearing_at(std::clamp(1.5F * azimuth, -right_angle, right_angle), length) : bearing;
  if (speakers == 2) return front_pair_gains(widened);
  // With speakers behind the listener, a sound there need not be quieter to seem so.
  widened.ahead = std::abs(widened.ahead);
  return spread_over_pairs(front_pair_gains(widened), std::abs(azimuth) / one_degree * length, pairs_of(speakers));
}

Gains gains_of_pan(float pan, std::size_t channel, std::size_t channels) {
  // A mono sound is at a speaker once the pan reaches 2/3. A stereo sound starts with a channel at each speaker, and
  // the far channel crosses over as the pan goes from 0 to 1.
  const float side = channels == 1 ? 1.5F * pan : 2 * pan + (channel == 0 ? -1.0F : 1.0F);
  return front_pair_gains(bearing_at(safe_clamp(side, -1, 1) * right_angle));
}

Gains gains_of_channel(std::size_t channel, std::size_t channels, std::size_t speakers) {
  const bool is_unpaired = channels >= 6 && (channel == centre_channel || channel == bass_channel);
  if (channel < 2 || channels == speakers || (is_unpaired && speakers >= 6)) return only_speaker(channel);
  if (is_unpaired) return channel == centre_channel ? gains_towards({}, speakers) : Gains{};
  if (channels == 7 && channel == back_channel) return gains_towards({.ahead = -1}, speakers);
  for (const auto [left, degrees] : pairs_of(channels)) {
    if (channel == left) return gains_towards(bearing_at(-degrees * one_degree), speakers);
    if (channel == left + 1) return gains_towards(bearing_at(degrees * one_degree), speakers);
  }
  return {};
}

}  // namespace coinop::dsp
