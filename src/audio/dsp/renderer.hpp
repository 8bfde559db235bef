// Mixes voices and effects into samples. It knows of no device: whoever wants samples calls render(), be that a sound
// card's thread or a video that runs on the virtual clock.
//
// Every other function is for the game's threads, and only writes down what is wanted, under a mutex. Before each block
// render() tries that mutex and, if it is free, copies what has changed. If not, the changes wait for the next block.
// So the audio thread never waits, and the game never waits for a block to be mixed. Memory is allocated and freed only
// on the game's side, once render() has let go of it.
#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "audio/dsp/limiter.hpp"
#include "audio/dsp/routing.hpp"

namespace coinop::dsp {

class Renderer {
 public:
  // A voice, with what the game wants of it.
  struct Track;

  explicit Renderer(Format format);
  ~Renderer();

  // Adds a track for clips of the same format as `clip`. It is silent until the first set(), and lives until release().
  Track& add_track(const Clip& clip, bool fades_in);
  // Only one thread at a time may push to a track's queue.
  static ClipQueue& clips_of(Track& track);
  void set(Track& track, const SourceParams& params, bool is_paused, bool loops);
  // Gives a track up. It then fades out, after playing the rest of its clips if `plays_to_end` is set.
  void release(Track& track, bool plays_to_end);

  void set_listener(const Listener& listener);
  void set_effect(const std::string& name, const AudioEffect& effect);
  void remove_effect(const std::string& name);
  // While this is set, every track is paused and every effect is muted.
  void set_suspended(bool is_suspended);

  // Fills `samples` with the next frames, interleaved. Only one thread may call this.
  void render(std::span<float> samples);

 private:
  struct Slot;

  void reroute(Track& track) const;
  void reroute_all() const;
  void retire_slot(BusId bus) const;
  void collect_garbage();
  void take_changes();
  void mix_block(std::size_t frames);

  // The mutex guards these.
  std::mutex mutex_;
  Scene scene_;
  bool is_suspended_ = false;
  BusId last_bus_ = speakers_bus;
  std::vector<std::shared_ptr<Track>> tracks_;
  std::vector<std::unique_ptr<Slot>> slots_;

  // These belong to render(). Its lists are linked through their items, so that they need no memory of their own.
  Track* first_track_ = nullptr;
  Slot* first_slot_ = nullptr;
  Destination speakers_;
  Bus wet_;
  Limiter limiter_;
};

}  // namespace coinop::dsp
