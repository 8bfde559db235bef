// LÖVE's RecordingDevice, which wraps a Microphone while it records. Lua threads can share one, so it has a mutex.
#pragma once

#include <mutex>

#include "audio/microphone.hpp"
#include "love/sound/sound_data.hpp"

namespace coinop::love {

class RecordingDevice : public Object {
 public:
  static const Type kind;

  // Returns the same objects each time. There are none if there is no speaker, as in a headless run.
  static std::vector<std::shared_ptr<RecordingDevice>> all(Game& game);
  explicit RecordingDevice(std::string name) : name(std::move(name)) {}

  const Type& type() const override { return kind; }

  bool start(int frames, const PcmFormat& format);
  // These two return what has been recorded since the last call, or null if that is nothing.
  std::shared_ptr<SoundData> take();
  std::shared_ptr<SoundData> stop();
  bool is_recording() const;
  int frames_ready() const;
  PcmFormat format() const;

  const std::string name;

 private:
  mutable std::recursive_mutex mutex_;
  std::unique_ptr<Microphone> microphone_;
  PcmFormat format_{.rate = 8000, .bits = 16, .channels = 1};
};

}  // namespace coinop::love
