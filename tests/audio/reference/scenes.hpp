// The scenes in which the mixer is compared with OpenAL Soft, and how each is measured. A scene plays one sound through
// a loopback speaker and boils the output down to a few figures. openal.txt holds the figures of OpenAL Soft.
#pragma once

#include <cmath>
#include <functional>
#include <numbers>
#include <string>
#include <vector>

#include "audio/mixer.hpp"
#include "audio/speaker.hpp"

namespace coinop::reference {

using Samples = std::vector<float>;
using Figures = std::vector<double>;
using Stereo = std::array<Samples, 2>;

constexpr int rate = Speaker::loopback_rate;
constexpr double turn = 2 * std::numbers::pi;

inline std::size_t frame_at(double seconds) { return static_cast<std::size_t>(std::lround(seconds * rate)); }

inline Samples sine(double hertz, double seconds, double amplitude = 0.25) {
  Samples samples(frame_at(seconds));
  for (std::size_t i = 0; i < samples.size(); ++i)
    samples[i] = static_cast<float>(amplitude * std::sin(turn * hertz * static_cast<double>(i) / rate));
  return samples;
}

// White noise that is the same everywhere.
inline Samples noise(double seconds) {
  Samples samples(frame_at(seconds));
  std::uint32_t state = 1;
  for (float& sample : samples) {
    state = state * 1664525 + 1013904223;
    sample = static_cast<float>(state >> 8U) * 0x1p-26F - 0.125F;
  }
  return samples;
}

inline Samples click() {
  Samples samples(64);
  samples[0] = 0.5F;
  return samples;
}

struct Take {
  Samples sound = sine(400, 0.2);
  double seconds = 0.1;  // how much is recorded
  int channels = 1;
  int channel = 0;  // the one that holds the sound
  int sound_rate = rate;
  SourceParams params{};
  Listener listener{};
  std::optional<AudioEffect> effect{};  // if there is one, only it is heard
  std::optional<AudioEffect> send_filter{};
};

inline Stereo record(Take take) {
  const auto speaker = Speaker::loopback();
  const auto mixer = std::make_shared<Mixer>(speaker.get());
  mixer->set_listener(take.listener);
  if (take.effect) {
    mixer->set_effect("effect", *take.effect);
    take.params.sends = {{"effect", take.send_filter}};
    take.params.filter = {AudioEffect::Type::low_pass, {{"volume", 0}}};
  }
  // OpenAL fades an effect in.
  Samples output(std::size_t{2} * 2048);
  speaker->render(output);

  Clip clip{.channels = take.channels, .rate = take.sound_rate, .frames = std::ssize(take.sound)};
  clip.samples.resize(take.sound.size() * take.channels);
  for (std::size_t i = 0; i < take.sound.size(); ++i) clip.samples[i * take.channels + take.channel] = take.sound[i];
  mixer->play(std::make_shared<Source>(std::make_shared<Clip>(clip), take.params));
  output.resize(2 * frame_at(take.seconds));
  speaker->render(output);
  mixer->close();

  Stereo sides;
  for (std::size_t i = 0; i < output.size(); ++i) sides[i % 2].push_back(output[i]);
  return sides;
}

// The RMS level between two times, in decibels below full scale.
inline double level(const Samples& samples, double from, double to, double floor = -70) {
  double energy = 0;
  for (std::size_t i = frame_at(from); i < frame_at(to); ++i) energy += double{samples.at(i)} * samples[i];
  return std::max(10 * std::log10(energy / static_cast<double>(frame_at(to) - frame_at(from)) + 1e-30), floor);
}

// The amplitude of one frequency, in decibels, under a Hann window over all of the samples.
inline double tone_level(std::span<const float> samples, double hertz, double floor = -70) {
  const auto size = static_cast<double>(samples.size());
  double real = 0;
  double imaginary = 0;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const auto at = static_cast<double>(i);
    const double windowed = samples[i] * (1 - std::cos(turn * at / size));
    real += windowed * std::cos(turn * hertz * at / rate);
    imaginary += windowed * std::sin(turn * hertz * at / rate);
  }
  return std::max(20 * std::log10(2 * std::hypot(real, imaginary) / size + 1e-15), floor);
}

// Keeps about half an octave around a frequency.
inline Samples band(Samples samples, double hertz) {
  const double angle = turn * hertz / rate;
  const double alpha = std::sin(angle) / 4;
  const double feedback = 2 * std::cos(angle);
  for (int pass = 0; pass < 3; ++pass) {
    double first = 0;
    double second = 0;
    for (float& sample : samples) {
      const double now = (sample + feedback * first - (1 - alpha) * second) / (1 + alpha);
      sample = static_cast<float>(alpha * (now - second));
      second = first;
      first = std::abs(now) < 1e-20 ? 0 : now;
    }
  }
  return samples;
}

// From the rising zero crossings.
inline double frequency(const Samples& samples) {
  std::vector<double> crossings;
  for (std::size_t i = 200; i < samples.size(); ++i) {
    if (samples[i - 1] < 0 && samples[i] >= 0)
      crossings.push_back(static_cast<double>(i) - samples[i] / (samples[i] - samples[i - 1]));
  }
  return rate * static_cast<double>(crossings.size() - 1) / (crossings.back() - crossings.at(0));
}

using Measure = std::function<Figures(const Stereo&)>;

// The level on the left and on the right, in each window between these times.
inline Measure windows(const std::vector<double>& times, double floor = -70) {
  return [=](const Stereo& sides) {
    Figures figures;
    for (std::size_t i = 1; i < times.size(); ++i) {
      for (const Samples& side : sides) figures.push_back(level(side, times[i - 1], times[i], floor));
    }
    return figures;
  };
}

// The same, in `count` windows of equal length.
inline Measure every(double seconds, int count) {
  std::vector<double> times;
  for (int i = 0; i <= count; ++i) times.push_back(seconds * i);
  return windows(times);
}

// The mean level of the two sides in each band, in each window between these times.
inline Measure bands(const std::vector<double>& centres, const std::vector<double>& times) {
  return [=](const Stereo& sides) {
    Figures figures;
    for (const double hertz : centres) {
      const Figures both = windows(times, -140)({band(sides[0], hertz), band(sides[1], hertz)});
      for (std::size_t i = 0; i < both.size(); i += 2) figures.push_back((both[i] + both[i + 1]) / 2);
    }
    return figures;
  };
}

// The level of each of these frequencies on the left, once the first quarter of the recording has passed.
inline Measure tones(const std::vector<double>& frequencies) {
  return [=](const Stereo& sides) {
    Figures figures;
    for (const double hertz : frequencies)
      figures.push_back(tone_level(std::span(sides[0]).subspan(sides[0].size() / 4), hertz));
    return figures;
  };
}

// In cents above 400 Hz.
inline Figures pitch(const Stereo& sides) { return {1200 * std::log2(frequency(sides[1]) / 400)}; }

struct Scene {
  std::string name;  // the first word is its group
  Take take;
  Measure measure = windows({0.05, 0.1});
};

// In degrees clockwise from straight ahead, and above the horizon.
inline Float3 towards(double azimuth, double elevation = 0) {
  const double across = turn * azimuth / 360;
  const double up = turn * elevation / 360;
  return {static_cast<float>(std::sin(across) * std::cos(up)), static_cast<float>(std::sin(up)),
          static_cast<float>(-std::cos(across) * std::cos(up))};
}

inline std::string named(const std::string& start, std::initializer_list<int> numbers) {
  std::string name = start;
  for (const int number : numbers) name += "_" + std::to_string(number);
  return name;
}

inline const Measure spectrum = bands({100, 250, 1000, 2500, 5000, 12000}, {0, 0.25});

inline Take noise_take(Take take) {
  take.sound = noise(0.25);
  take.seconds = 0.25;
  return take;
}

inline void add_levels_and_pans(std::vector<Scene>& all) {
  all.push_back({"level plain", {}});
  all.push_back({"level quiet", {.params = {.volume = 0.3F}}});
  all.push_back({"level above_the_limit", {.params = {.volume = 3, .max_volume = 0.7F}}});
  all.push_back({"level below_the_limit", {.params = {.volume = 0.1F, .min_volume = 0.4F}}});
  all.push_back({"level crossed_limits", {.params = {.min_volume = 0.8F, .max_volume = 0.3F}}});
  all.push_back({"level loud_and_far", {.params = {.volume = 3, .spatial = {.position = {0, 0, -6}}}}});
  all.push_back({"level loud_listener", {.listener = {.volume = 3}}});
  all.push_back({"level loudest_listener", {.sound = sine(400, 0.2, 0.01), .listener = {.volume = 100}}});
  for (const int percent : {-100, -50, -20, 0, 10, 33, 60}) {
    const SourceParams params{.pan = static_cast<float>(percent) / 100};
    all.push_back({named("pan mono", {percent}), {.params = params}});
    for (const int channel : {0, 1})
      all.push_back({named("pan stereo", {percent, channel}), {.channels = 2, .channel = channel, .params = params}});
  }
  for (const int channels : {2, 4, 6, 7, 8}) {
    for (int channel = 0; channel < channels; ++channel)
      all.push_back({named("channels of", {channels, channel}), {.channels = channels, .channel = channel}});
  }
}

inline void add_places(std::vector<Scene>& all) {
  for (const int azimuth : {-135, -40, 0, 10, 25, 60, 90, 120, 180}) {
    for (const int elevation : {0, 45}) {
      all.push_back({named("position at", {azimuth, elevation}),
                     {.params = {.spatial = {.position = towards(azimuth, elevation)}}}});
    }
  }
  const Listener turned{.position = {5, 1, 2}, .orientation = {3, 0, 1, 0, 2, 0}};
  all.push_back({"position turned", {.params = {.spatial = {.position = {7, 1, 1}}}, .listener = turned}});
  all.push_back({"position relative",
                 {.params = {.spatial = {.position = {1, 0, -3}, .is_relative = true}}, .listener = turned}});
  all.push_back({"position overhead", {.params = {.spatial = {.position = {0, 2, 0}}}}});

  // Each is a distance, a reference distance, a maximum distance and a rolloff in tenths.
  constexpr auto cases = std::to_array<std::array<int, 4>>(
      {{1, 2, 10, 10}, {5, 2, 10, 10}, {14, 2, 10, 5}, {7, 1, 100, 25}, {5, 0, 10, 10}, {5, 3, 3, 10}, {5, 4, 2, 10}});
  for (int model = 0; model < 7; ++model) {
    for (const auto [distance, reference, max, rolloff] : cases) {
      const SpatialParams spatial{.position = {0, 0, static_cast<float>(-distance)},
                                  .reference_distance = static_cast<float>(reference),
                                  .max_distance = static_cast<float>(max),
                                  .rolloff = static_cast<float>(rolloff) / 10};
      all.push_back({named("distance model", {model, distance, reference, max, rolloff}),
                     {.params = {.volume = 0.4F, .spatial = spatial},
                      .listener = {.distance_model = static_cast<DistanceModel>(model)}}});
    }
  }
  for (const int facing : {0, 20, 40, 65, 85, 180}) {
    const SpatialParams spatial{.position = {0, 0, 1},
                                .direction = towards(facing),
                                .inner_degrees = 60,
                                .outer_degrees = 180,
                                .outer_volume = 0.2F,
                                .outer_high_gain = 0.5F};
    all.push_back({named("cone facing", {facing}), noise_take({.params = {.spatial = spatial}}), spectrum});
  }
  for (const auto [factor, rolloff] : {std::array{1, 10}, {5, 10}, {10, 3}}) {
    const SpatialParams spatial{.position = {0, 0, -30},
                                .reference_distance = 5,
                                .rolloff = static_cast<float>(rolloff) / 10,
                                .air_absorption = static_cast<float>(factor)};
    all.push_back({named("air factor", {factor, rolloff}), noise_take({.params = {.spatial = spatial}}), spectrum});
  }
}

inline void add_pitches(std::vector<Scene>& all) {
  const Samples tone = sine(400, 2);
  for (const int percent : {25, 77, 100, 150, 800}) {
    all.push_back({named("pitch percent", {percent}),
                   {.sound = tone, .params = {.pitch = static_cast<float>(percent) / 100}},
                   pitch});
  }
  for (const int hertz : {8000, 22050, 48000})
    all.push_back({named("pitch rate", {hertz}), {.sound = tone, .sound_rate = hertz}, pitch});
  // Each is the source's speed, the listener's, the Doppler scale in tenths, and whether the source is relative.
  for (const auto [source, listener, scale, relative] : {std::array{-100, 0, 10, 0},
                                                         {100, 0, 10, 0},
                                                         {0, 100, 10, 0},
                                                         {-30, -50, 25, 0},
                                                         {-100, 0, 0, 0},
                                                         {20, 90, 10, 1}}) {
    const SpatialParams spatial{
        .position = {8, 0, -6}, .velocity = {static_cast<float>(source), 7, 0}, .is_relative = relative == 1};
    all.push_back({named("doppler speeds", {source, listener, scale, relative}),
                   {.sound = tone,
                    .params = {.spatial = spatial},
                    .listener = {.velocity = {static_cast<float>(listener), 0, 0},
                                 .doppler_scale = static_cast<float>(scale) / 10}},
                   pitch});
  }
}

using enum AudioEffect::Type;
using Parameters = decltype(AudioEffect::parameters);

inline void add_filters(std::vector<Scene>& all) {
  const auto add = [&](const std::string& name, const AudioEffect& filter) {
    all.push_back({"filter " + name, noise_take({.params = {.filter = filter}}), spectrum});
  };
  add("lowpass_default", {low_pass});
  add("lowpass", {low_pass, {{"volume", 0.8F}, {"highgain", 0.25F}}});
  add("lowpass_closed", {low_pass, {{"highgain", 0}}});
  add("highpass", {high_pass, {{"volume", 0.5F}, {"lowgain", 0.25F}}});
  add("highpass_closed", {high_pass, {{"lowgain", 0}}});
  add("bandpass", {band_pass, {{"lowgain", 0.1F}, {"highgain", 0.4F}}});
  all.push_back(
      {"filter on_a_send",
       noise_take({.effect = AudioEffect{equaliser},
                   .send_filter = AudioEffect{band_pass, {{"volume", 0.5F}, {"lowgain", 0.3F}, {"highgain", 0.1F}}}}),
       spectrum});
}

inline void add_modulators(std::vector<Scene>& all) {
  // A steady tone beats against its delayed copies, so its level traces the swing of the delay.
  const auto swing = [&](const std::string& name, const AudioEffect& effect) {
    all.push_back({name + "_over_time", {.sound = sine(330, 1), .seconds = 1, .effect = effect}, every(0.1, 10)});
    all.push_back({name + "_spectrum", noise_take({.effect = effect}), spectrum});
  };
  swing("chorus default", {chorus});
  swing("chorus sine", {chorus, {{"waveform", 0}, {"rate", 3}, {"depth", 0.4F}, {"feedback", 0.7F}, {"phase", -45}}});
  swing("chorus still", {chorus, {{"rate", 0}, {"delay", 0.005F}, {"feedback", -0.6F}, {"volume", 0.5F}}});
  swing("flanger default", {flanger});
  swing("flanger fast",
        {flanger, {{"waveform", 0}, {"rate", 2}, {"feedback", 0.8F}, {"delay", 0.004F}, {"phase", 180}}});
  // The swing also bends the pitch, by an amount that depends on its depth and rate.
  all.push_back({"chorus sidebands",
                 {.sound = sine(2000, 1),
                  .seconds = 1,
                  .effect = AudioEffect{chorus, {{"waveform", 0}, {"rate", 10}, {"depth", 0.01F}, {"feedback", 0}}}},
                 tones({1970, 1980, 1990, 2000, 2010, 2020, 2030})});

  const auto ring = [&](const std::string& name, const Parameters& parameters, double carrier) {
    const AudioEffect effect{ring_modulator, parameters};
    all.push_back({"ringmodulator " + name,
                   {.sound = sine(3000, 0.4), .seconds = 0.4, .effect = effect},
                   tones({3000 - 2 * carrier, 3000 - carrier, 3000 + carrier, 3000 + 3 * carrier})});
    all.push_back({"ringmodulator " + name + "_spectrum", noise_take({.effect = effect}), spectrum});
  };
  ring("default", {}, 440);
  ring("sawtooth", {{"waveform", 2}, {"frequency", 100}, {"highcut", 0}}, 100);
  ring("square", {{"waveform", 3}, {"frequency", 700}, {"highcut", 4000}}, 700);
}

inline void add_shapers(std::vector<Scene>& all) {
  Samples steps;
  for (const double amplitude : {0.1, 1.4, 0.7, 0.1}) {
    const Samples part = sine(400, 0.2, amplitude);
    steps.insert(steps.end(), part.begin(), part.end());
  }
  for (const float enable : {1.0F, 0.0F}) {
    all.push_back(
        {named("compressor enable", {static_cast<int>(enable)}),
         {.sound = steps, .seconds = 0.8, .effect = AudioEffect{compressor, {{"enable", enable}, {"volume", 0.5F}}}},
         every(0.05, 16)});
  }

  const auto distort = [&](const std::string& name, const Parameters& parameters) {
    const AudioEffect effect{distortion, parameters};
    all.push_back({"distortion " + name,
                   {.sound = sine(500, 0.2, 0.5), .seconds = 0.2, .effect = effect},
                   tones({500, 1500, 2500, 3500, 5500})});
    all.push_back({"distortion " + name + "_spectrum", noise_take({.effect = effect}), spectrum});
  };
  distort("default", {});
  distort("hard", {{"edge", 0.8F}, {"gain", 0.5F}, {"lowcut", 2000}});
  distort("narrow", {{"edge", 0.4F}, {"gain", 1}, {"center", 1000}, {"bandwidth", 300}});

  const auto equalise = [&](const std::string& name, const Parameters& parameters) {
    all.push_back({"equalizer " + name, noise_take({.effect = AudioEffect{equaliser, parameters}}), spectrum});
  };
  equalise("default", {});
  equalise("shelves", {{"lowgain", 4}, {"lowcut", 300}, {"highgain", 0.2F}, {"highcut", 5000}});
  equalise("peaks", {{"lowmidgain", 0.126F},
                     {"lowmidfrequency", 900},
                     {"highmidgain", 5},
                     {"highmidfrequency", 5000},
                     {"highmidbandwidth", 0.3F}});
  all.push_back(
      {"equalizer far_source", {.params = {.spatial = {.position = {0, 0, 9}}}, .effect = AudioEffect{equaliser}}});
}

inline void add_echoes(std::vector<Scene>& all) {
  const auto add = [&](const std::string& name, const Parameters& parameters) {
    const Take take{.sound = noise(0.02), .seconds = 0.72, .effect = AudioEffect{echo, parameters}};
    all.push_back({"echo " + name, take, every(0.045, 16)});
    all.push_back({"echo " + name + "_spectrum", take, bands({250, 2500, 5000, 12000}, {0, 0.25, 0.72})});
  };
  add("default", {});
  add("bright", {{"delay", 0.05F}, {"tapdelay", 0.02F}, {"damping", 0}, {"feedback", 0.8F}, {"spread", 0.5F}});
  add("dull", {{"delay", 0.2F}, {"tapdelay", 0}, {"damping", 0.99F}, {"feedback", 1}, {"spread", 0}});
  add("narrow", {{"tapdelay", 0.3F}, {"spread", -0.25F}});
}

// Two reverbs never agree echo for echo, so these figures are averages over long windows and whole bands.
inline void add_reverbs(std::vector<Scene>& all) {
  const auto add = [&](const std::string& name, const Parameters& parameters, const std::vector<double>& times,
                       const SpatialParams& spatial = {}) {
    const Take take{.sound = click(),
                    .seconds = times.back(),
                    .params = {.spatial = spatial},
                    .effect = AudioEffect{reverb, parameters}};
    all.push_back({"reverb " + name, take, windows({0, times.back()}, -140)});
    // The smallest room has only a few resonances in the lowest band, so that one figure is largely chance.
    all.push_back(
        {(name == "tiny" ? "tiny_room_decay " : "reverb_decay ") + name, take, bands({400, 1500, 5000}, times)});
  };
  const std::vector<double> usual{0, 0.2, 0.5, 0.9};
  add("default", {}, usual);
  add("hall", {{"decaytime", 5}, {"gain", 0.6F}, {"latedelay", 0.08F}, {"decayhighratio", 0.6F}}, {0, 0.4, 1, 2});
  add("short", {{"decaytime", 0.4F}, {"gain", 1}}, {0, 0.15, 0.3});
  add("small", {{"density", 0.1F}, {"decaytime", 0.8F}, {"earlygain", 0.6F}}, {0, 0.15, 0.3, 0.5});
  add("tiny", {{"density", 0}}, usual);
  add("sparse", {{"diffusion", 0.3F}}, usual);
  add("muffled", {{"highgain", 0.25F}}, usual);
  add("damped", {{"decayhighratio", 0.5F}}, usual);
  add("bright", {{"decayhighratio", 1.3F}, {"highlimit", 0}}, usual);
  add("thick_air", {{"airabsorption", 0.98F}, {"decaytime", 3}}, usual);
  add("early", {{"lategain", 0}, {"earlygain", 2}, {"earlydelay", 0.1F}}, {0, 0.09, 0.13, 0.3});
  add("far", {}, usual, {.position = {0, 0, -50}});
  add("rolloff", {{"roomrolloff", 1}}, usual, {.position = {0, 0, -5}});
}

inline std::vector<Scene> scenes() {
  std::vector<Scene> all;
  for (const auto add : {add_levels_and_pans, add_places, add_pitches, add_filters, add_modulators, add_shapers,
                         add_echoes, add_reverbs})
    add(all);
  return all;
}

}  // namespace coinop::reference
