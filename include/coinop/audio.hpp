/// @file
/// Plays sound effects and music. See docs/audio.md.
#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>

#include "coinop/fx.hpp"
#include "coinop/pool.hpp"
#include "coinop/sound.hpp"

namespace coinop {

class Mixer;
class Source;
class Speaker;

/// A group of voices that share a master volume, a filter and effects.
enum class Bus : std::uint8_t {
  effects,  ///< Where a Sound plays by default.
  music     ///< Where Music plays by default.
};

/// The options of Audio::play. A value outside its range is clamped.
struct Playback {
  float volume = 1;            ///< From 0 to 1, multiplied by the volume of the bus.
  float pitch = 1;             ///< From 1/16 to 16, where 2 is an octave up and twice as fast.
  float pan = 0;               ///< From -1 (left) to 1 (right).
  std::optional<bool> loop{};  ///< Whether to repeat until stopped. By default music loops, and a sound does not.
  fx::Filter filter{};         ///< The voice's own filter, which applies with that of its bus.
  const fx::Effect* effect = nullptr;  ///< An effect to send the voice to from its first sample, as by Audio::send.
  std::optional<Bus> bus{};            ///< The bus to play on. Use Bus::music for short sounds that make a tune.
};

/// Returns the pan for a sound at `x` on a screen `width` wide. It stays within ±0.5, so both ears hear the sound.
constexpr float pan_at(float x, float width) { return std::clamp(x / width - 0.5F, -0.5F, 0.5F); }

/// A change to a playing voice, for Audio::adjust. A field that is left out keeps its current value.
struct Adjustment {
  std::optional<float> volume{};       ///< The new Playback::volume.
  std::optional<float> pitch{};        ///< The new Playback::pitch.
  std::optional<float> pan{};          ///< The new Playback::pan.
  std::optional<bool> loop{};          ///< The new Playback::loop.
  std::optional<fx::Filter> filter{};  ///< The new Playback::filter.
};

/// A handle to one playback of a sound or of music. Once the playback has ended, calls with the handle do nothing.
using Voice = Handle<Sound>;

/// Plays a game's sounds and music. A game reaches its own as `setup.audio` or `tick.audio`.
///
/// Voices run on the game's clock, so a voice ends in the same update with or without a sound device.
class Audio {
 public:
  /// The most voices that play at once. One more replaces the oldest effect that does not loop or, failing that, the
  /// oldest voice.
  static constexpr std::size_t max_voices = 64;
  /// The most effects that exist at once.
  static constexpr std::size_t max_effects = 16;

  /// Makes a player, which is silent without a speaker. Only the framework can supply a speaker.
  explicit Audio(Speaker* speaker = nullptr);
  /// Stops every voice.
  ~Audio();
  Audio(const Audio&) = delete;
  Audio& operator=(const Audio&) = delete;

  /// Starts a sound, by default on Bus::effects. One sound can play in several voices at once.
  Voice play(const Sound& sound, const Playback& playback = {});
  /// Starts music, by default on Bus::music. It loops unless `playback` says otherwise.
  Voice play(const Music& music, const Playback& playback = {});
  /// Returns true until the voice ends, is stopped or is replaced. A paused voice counts as playing.
  bool playing(Voice voice) const { return voices_.contains(voice); }
  /// Changes a voice's volume, pitch, pan, looping or filter while it plays.
  void adjust(Voice voice, const Adjustment& change);
  /// Ends a voice at once. It cannot be resumed.
  void stop(Voice voice);

  /// Pauses the voices that exist. Later voices play as usual, so a pause menu can make sounds of its own.
  void pause_all();
  /// Continues every paused voice from where it was.
  void resume_all();
  /// Ends every voice, on both buses.
  void stop_all();

  /// Returns a bus's master volume, which starts at 1.
  float volume(Bus bus) const { return volumes_.at(static_cast<std::size_t>(bus)); }
  /// Sets a bus's master volume, clamped to between 0 and 1. Voices that are already playing change too.
  void set_volume(Bus bus, float volume);

  /// Returns a bus's filter, which at first cuts nothing.
  fx::Filter filter(Bus bus) const { return filters_.at(static_cast<std::size_t>(bus)); }
  /// Filters every voice of a bus, now and later. Where a voice has its own cutoff, the one that cuts more applies.
  void set_filter(Bus bus, fx::Filter filter);

  /// Starts an effect, which is silent until something is sent to it. Throws if there are max_effects already.
  [[nodiscard]] fx::Effect add_effect(const fx::Settings& settings);
  /// Changes an effect while it plays. It keeps its tail unless it changes to another kind. This and the next two throw
  /// if the effect is another Audio's.
  void adjust(const fx::Effect& effect, const fx::Settings& settings);
  /// Sends every voice of a bus to an effect, now and later, at a level from 0 (not at all) to 1.
  void send(Bus bus, const fx::Effect& effect, float level = 1);
  /// Sends one voice to an effect, at a level that takes the place of its bus's.
  void send(Voice voice, const fx::Effect& effect, float level = 1);

  /// Moves the voices' clock on, and drops those that have ended. The game loop calls this after each update.
  void advance(float seconds);
  /// @private
  /// The mixer under this class, which love.audio also uses.
  const std::shared_ptr<Mixer>& mixer() const { return mixer_; }

 private:
  struct Playing {
    std::shared_ptr<Source> source;
    Playback playback;
    Bus bus = Bus::effects;
    std::array<std::optional<float>, max_effects> sends{};  // its own level for each of effects_
  };

  Voice start(Playing voice, const fx::Effect* effect);
  void make_room();
  void sync(const Playing& voice) const;
  void sync_all();
  std::size_t index_of(const fx::Effect& effect) const;
  void drop_unused_effects();

  std::shared_ptr<Mixer> mixer_;
  Pool<Playing, Sound> voices_;
  std::array<float, 2> volumes_{1, 1};
  std::array<fx::Filter, 2> filters_{};
  std::array<std::shared_ptr<fx::Effect::State>, max_effects> effects_;  // null where there is room
};

}  // namespace coinop
