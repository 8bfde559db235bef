#pragma once

#include <memory>
#include <string>
#include <vector>

#include "audio/pcm.hpp"

namespace coinop {

// A recording device, which records from when it is opened.
class Microphone {
 public:
  // The default one comes first.
  static std::vector<std::string> names();
  // Null if it will not open. It keeps `frames` frames of unsigned 8-bit or signed 16-bit samples.
  static std::unique_ptr<Microphone> open(const std::string& name, int frames, const PcmFormat& format);
  ~Microphone();
  Microphone(const Microphone&) = delete;
  Microphone& operator=(const Microphone&) = delete;

  int frames_ready() const;
  // No more than are ready.
  void take(void* samples, int frames) const;

 private:
  struct Device;
  explicit Microphone(std::unique_ptr<Device> device);

  std::unique_ptr<Device> device_;
};

}  // namespace coinop
