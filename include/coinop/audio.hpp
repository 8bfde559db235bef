/// @file
/// Plays sound effects and music. See docs/audio.md.
#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>

#include "coinop/pool.hpp"
#include "coinop/sound.hpp"

namespace coinop {

class Mixer;
class Source;
class Speaker;

/// The options of Audio::play. A value outside its range is clamped.
struct Playback {
  float volume = 1;            ///< From 0 to 1, multiplied by the volume of the bus.
  float pitch = 1;             ///< From 1/16 to 16, where 2 is an octave up and twice as fast.
  float pan = 0;               ///< From -1 (left) to 1 (right).
  std::optional<bool> loop{};  ///< Whether to repeat until stopped. By default music loops, and a sound does not.
};

/// Returns the pan for a sound at `x` on a screen `width` wide. It stays within ±0.5, so both ears hear the sound.
constexpr float pan_at(float x, float width) { return std::clamp(x / width - 0.5F, -0.5F, 0.5F); }

/// A change to a playing voice, for Audio::adjust. A field that is left out keeps its current value.
struct Adjustment {
  std::optional<float> volume{};  ///< The new Playback::volume.
  std::optional<float> pitch{};   ///< The new Playback::pitch.
  std::optional<float> pan{};     ///< The new Playback::pan.
  std::optional<bool> loop{};     ///< The new Playback::loop.
};

/// A group of voices that share a master volume.
enum class Bus : std::uint8_t {
  effects,  ///< The voices that play a Sound.
  music     ///< The voices that play Music.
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

  /// Makes a player, which is silent without a speaker. Only the framework can supply a speaker.
  explicit Audio(Speaker* speaker = nullptr);
  /// Stops every voice.
  ~Audio();
  Audio(const Audio&) = delete;
  Audio& operator=(const Audio&) = delete;

  /// Starts a sound on Bus::effects. One sound can play in several voices at once.
  Voice play(const Sound& sound, const Playback& playback = {});
  /// Starts music on Bus::music. It loops unless `playback` says otherwise.
  Voice play(const Music& music, const Playback& playback = {});
  /// Returns true until the voice ends, is stopped or is replaced. A paused voice counts as playing.
  bool playing(Voice voice) const { return voices_.contains(voice); }
  /// Changes a voice's volume, pitch, pan or looping while it plays.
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
  };

  Voice start(Playing voice);
  void make_room();
  void sync(const Playing& voice) const;

  std::shared_ptr<Mixer> mixer_;
  Pool<Playing, Sound> voices_;
  std::array<float, 2> volumes_{1, 1};
};

}  // namespace coinop
