// The system's default sound device. SDL's audio thread pulls samples from a renderer that is made to suit it.
#pragma once

#include "audio/device/sdl_audio.hpp"
#include "audio/dsp/renderer.hpp"

namespace coinop {

class OutputDevice {
 public:
  // Returns null if there is no device.
  static std::unique_ptr<OutputDevice> open();

  bool is_connected() const { return sdl_.is_connected(); }
  const std::shared_ptr<dsp::Renderer>& renderer() const { return renderer_; }

 private:
  std::shared_ptr<dsp::Renderer> renderer_;
  SdlAudio sdl_;  // declared last, so that the audio thread stops before the renderer goes
};

}  // namespace coinop
