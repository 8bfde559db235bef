// The reverb. A few taps on a delay line give the early reflections. The late reverberation comes from a feedback delay
// network: eight delay lines whose outputs are mixed by a matrix that preserves energy, and fed back. Each line loses
// as much as the decay time demands for its length, so all die away together. All-pass filters in front of the network
// smear each echo, so that the tail is dense from its start.
//
//     input -> tone -> delay line -> early taps ----------------------------> output
//                                \-> late tone -> all-passes -> network ---/
//
// "density" sets the volume of the room, and so every length, and "diffusion" sets how much the all-passes smear.
#include "audio/effects/reverb.hpp"

#include "audio/dsp/biquad.hpp"
#include "audio/dsp/delay_line.hpp"
#include "audio/dsp/placement.hpp"

namespace coinop::dsp {
namespace {

// What is left of a sound after some seconds.
float left_after(float seconds, float decay_time) { return std::pow(0.001F, seconds / decay_time); }

// A room's scale and decay, and the conversion of its times to frames.
struct Room {
  std::size_t frames(float full_size_seconds) const { return frames_in(full_size_seconds * size, rate); }
  float high_frequency() const { return high_reference / static_cast<float>(rate); }

  int rate;
  float size;  // from 0.1 to 1
  Decay decay;
};

// All-pass filters in series, which spread a click over time and leave its spectrum as it is.
class Diffuser {
 public:
  Diffuser(std::array<float, 4> seconds, int rate) : seconds_(seconds) {
    for (std::size_t stage = 0; stage < lines_.size(); ++stage) lines_[stage] = DelayLine(seconds[stage], rate);
  }

  void set(const Room& room, float diffusion) {
    for (std::size_t stage = 0; stage < taps_.size(); ++stage) taps_[stage].set(room.frames(seconds_[stage]));
    feedback_.set(0.65F * diffusion);
  }

  float process(float sample) {
    const float feedback = feedback_.next();
    for (std::size_t stage = 0; stage < lines_.size(); ++stage) {
      const float delayed = taps_[stage].read(lines_[stage]);
      const float fed = sample + feedback * delayed;
      lines_[stage].write(fed);
      sample = delayed - feedback * fed;
    }
    return sample;
  }

 private:
  std::array<float, 4> seconds_;
  std::array<DelayLine, 4> lines_;
  std::array<Tap, 4> taps_;
  Ramp feedback_;
};

class DelayNetwork {
 public:
  using Lines = std::array<float, 8>;

  explicit DelayNetwork(int rate) {
    for (std::size_t line = 0; line < seconds.size(); ++line) lines_[line] = DelayLine(seconds[line], rate);
  }

  // The gain by which the network's input must be scaled, for each line to put out as much energy as was put in.
  static float normal_gain(float size, float decay_time) {
    float kept = 0;
    for (const float length : seconds) kept += left_after(2 * length * size, decay_time) / seconds.size();
    return std::sqrt(1 - kept);
  }

  void set(const Room& room) {
    for (std::size_t line = 0; line < seconds.size(); ++line) {
      const float low = left_after(seconds[line] * room.size, room.decay.low);
      const float high = left_after(seconds[line] * room.size, room.decay.high);
      taps_[line].set(room.frames(seconds[line]));
      // This includes the scale of the matrix.
      gains_[line].set(low / std::sqrt(8.0F));
      damping_[line].set(Response::high_shelf(room.high_frequency(), high / low));
    }
  }

  // Feeds one input to the even lines and one to the odd lines, and returns what enters each line.
  Lines process(std::array<float, 2> inputs) {
    Lines mixed;
    for (std::size_t line = 0; line < mixed.size(); ++line)
      mixed[line] = gains_[line].next() * damping_[line].process(taps_[line].read(lines_[line]));
    // Three rounds of sums and differences multiply by a Hadamard matrix.
    for (int round = 0; round < 3; ++round) {
      const auto [a, b, c, d, e, f, g, h] = mixed;
      mixed = {a + b, c + d, e + f, g + h, a - b, c - d, e - f, g - h};
    }
    for (std::size_t line = 0; line < mixed.size(); ++line) {
      mixed[line] += signs[line] * inputs[line % 2];
      lines_[line].write(mixed[line]);
    }
    return mixed;
  }

  void flush() {
    for (Biquad& filter : damping_) filter.flush();
  }

 private:
  // No two lengths are in a simple ratio, which would make their echoes coincide and ring.
  static constexpr Lines seconds{0.0457F, 0.0337F, 0.0233F, 0.0611F, 0.0709F, 0.0281F, 0.0391F, 0.0533F};
  // These match no row of the matrix, which would gather the whole input into one line.
  static constexpr Lines signs{1, 1, 1, -1, 1, 1, -1, 1};

  std::array<DelayLine, 8> lines_;
  std::array<Tap, 8> taps_;
  std::array<Ramp, 8> gains_;
  std::array<Biquad, 8> damping_;
};

// The early reflections on one side.
class Reflections {
 public:
  using Times = std::array<float, 7>;

  explicit Reflections(const Times& seconds) : seconds_(seconds) {}

  void set(const Room& room, std::size_t delay, float gain) {
    for (std::size_t index = 0; index < taps_.size(); ++index) {
      taps_[index].set(delay + room.frames(seconds_[index]));
      gains_[index].set(gain * strengths[index] * left_after(seconds_[index] * room.size, room.decay.low));
    }
  }

  float read(const DelayLine& line) {
    float sum = 0;
    for (std::size_t index = 0; index < taps_.size(); ++index) sum += gains_[index].next() * taps_[index].read(line);
    return sum;
  }

 private:
  static constexpr Times strengths{0.46F, -0.29F, 0.29F, -0.28F, -0.27F, 0.27F, -0.28F};

  Times seconds_;
  std::array<Tap, 7> taps_;
  std::array<Ramp, 7> gains_;
};

// The level of the late reverberation. A large room that dies away quickly has lost most of its sound before the late
// part begins. The curve is fitted to measurements of OpenAL Soft.
float late_level(float size, float decay_time) {
  const float decibels = -1.4F - 10.9F * std::pow(size / decay_time, 0.86F);
  return std::pow(10.0F, decibels / 20) * DelayNetwork::normal_gain(size, decay_time);
}

class Reverb final : public EffectUnit {
 public:
  explicit Reverb(Format format)
      : rate_(format.rate),
        line_(max_delay, rate_),
        diffusers_{Diffuser({0.0011F, 0.0029F, 0.0047F, 0.0079F}, rate_),
                   Diffuser({0.0014F, 0.0023F, 0.0056F, 0.0071F}, rate_)},
        network_(rate_) {}

  void set(const EffectSettings& settings) override {
    const Room room{rate_, std::max(std::cbrt(settings["density"]), 0.1F), Decay(settings)};
    tone_.set(Response::high_shelf(room.high_frequency(), settings["highgain"]));
    for (Reflections& side : early_)
      side.set(room, frames_in(settings["earlydelay"], rate_), settings["gain"] * settings["earlygain"]);

    const float level = late_level(room.size, room.decay.low);
    late_tap_.set(frames_in(settings["earlydelay"] + settings["latedelay"], rate_));
    late_tone_.set(Response::high_shelf(room.high_frequency(), late_level(room.size, room.decay.high) / level));
    late_gain_.set(settings["gain"] * settings["lategain"] * level);
    for (Diffuser& diffuser : diffusers_) diffuser.set(room, settings["diffusion"]);
    network_.set(room);
  }

  void process(const Bus& input, Bus& output) override {
    // With surround sound, the last two speakers are at the sides or behind, and they share the late reverberation.
    const std::size_t rear = output.speakers() - 2;
    const float share = rear == 0 ? 1 : std::sqrt(0.5F);
    for (std::size_t frame = 0; frame < input.frames(); ++frame) {
      line_.write(tone_.process(input[Bus::unpanned][frame]));
      const float delayed = late_tone_.process(late_tap_.read(line_));
      const auto late = network_.process({diffusers_[0].process(delayed), diffusers_[1].process(delayed)});
      const float gain = share * late_gain_.next();
      // Each side gets a little of the other, since two wholly unrelated sides sound hollow.
      const auto write_pair = [&](std::size_t first, float left, float right) {
        output[first][frame] = 0.963F * left + 0.27F * right;
        output[first + 1][frame] = 0.963F * right + 0.27F * left;
      };
      write_pair(0, early_[0].read(line_) + gain * late[0], early_[1].read(line_) + gain * late[1]);
      if (rear > 0) write_pair(rear, gain * late[3], gain * late[2]);
    }
    tone_.flush();
    late_tone_.flush();
    network_.flush();
  }

 private:
  static constexpr float max_delay = 0.3F + 0.11F;

  int rate_;
  Biquad tone_;
  DelayLine line_;
  std::array<Reflections, 2> early_{Reflections({0, 0.0071F, 0.0163F, 0.0331F, 0.0547F, 0.0793F, 0.1013F}),
                                    Reflections({0.0027F, 0.0113F, 0.0139F, 0.0283F, 0.0619F, 0.0727F, 0.0947F})};
  Tap late_tap_;
  Biquad late_tone_;
  std::array<Diffuser, 2> diffusers_;
  DelayNetwork network_;
  Ramp late_gain_;
};

}  // namespace

Decay::Decay(const EffectSettings& reverb) : low(reverb["decaytime"]) {
  // The shelf that damps the network has twice the effect far above 5 kHz. At a ratio of 2, the top would never decay.
  high = low * std::min(reverb["decayhighratio"], 1.5F);
  // With the limit on, high frequencies last no longer than the air lets them.
  if (const float per_metre = reverb["airabsorption"]; reverb["highlimit"] != 0 && per_metre < 1)
    high = std::min(high, std::log(0.001F) / std::log(per_metre) / speed_of_sound);
}

std::unique_ptr<EffectUnit> make_reverb(Format format) { return std::make_unique<Reverb>(format); }

}  // namespace coinop::dsp
