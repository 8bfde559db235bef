// Audio capture. A Microphone records into a buffer from the moment it is opened. While that is full, new sound is
// lost.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "audio/pcm.hpp"

namespace coinop {

class Microphone {
 public:
  // Lists the capture devices, with the default first.
  static std::vector<std::string> names();
  // Returns null if the device cannot be opened. Its buffer holds `frames` frames of mono or stereo samples.
  static std::unique_ptr<Microphone> open(const std::string& name, int frames, const PcmFormat& format);
  ~Microphone();

  int frames_ready() const;
  // Moves frames out of the buffer. `frames` must not exceed frames_ready().
  void take(void* samples, int frames) const;

 private:
  struct Device;
  explicit Microphone(std::unique_ptr<Device> device);

  std::unique_ptr<Device> device_;
};

}  // namespace coinop
