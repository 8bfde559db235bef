#include "audio/microphone.hpp"

#include <AL/al.h>
#include <AL/alc.h>

#include <algorithm>

#include "audio/library_logging.hpp"
#include "core/unique_c_ptr.hpp"

namespace coinop {

struct Microphone::Device {
  UniqueCPtr<ALCdevice, alcCaptureCloseDevice> capture;
};

std::vector<std::string> Microphone::names() {
  silence_library_logging();
  std::vector<std::string> names;
  const char* name = alcGetString(nullptr, ALC_CAPTURE_DEVICE_SPECIFIER);
  for (; name != nullptr && *name != '\0'; name += names.back().size() + 1) names.emplace_back(name);
  if (const char* standard = alcGetString(nullptr, ALC_CAPTURE_DEFAULT_DEVICE_SPECIFIER)) {
    const auto found = std::ranges::find(names, standard);
    if (found != names.end()) std::rotate(names.begin(), found, found + 1);
  }
  return names;
}

std::unique_ptr<Microphone> Microphone::open(const std::string& name, int frames, const PcmFormat& format) {
  const ALenum mono = format.bits == 8 ? AL_FORMAT_MONO8 : AL_FORMAT_MONO16;
  const ALenum stereo = format.bits == 8 ? AL_FORMAT_STEREO8 : AL_FORMAT_STEREO16;
  silence_library_logging();
  auto device = std::make_unique<Device>();
  device->capture.reset(alcCaptureOpenDevice(name.c_str(), format.rate, format.channels == 1 ? mono : stereo, frames));
  if (!device->capture) return nullptr;
  alcCaptureStart(device->capture.get());
  return std::unique_ptr<Microphone>(new Microphone(std::move(device)));
}

Microphone::Microphone(std::unique_ptr<Device> device) : device_(std::move(device)) {}

Microphone::~Microphone() { alcCaptureStop(device_->capture.get()); }

int Microphone::frames_ready() const {
  ALCint frames = 0;
  alcGetIntegerv(device_->capture.get(), ALC_CAPTURE_SAMPLES, 1, &frames);
  return frames;
}

void Microphone::take(void* samples, int frames) const { alcCaptureSamples(device_->capture.get(), samples, frames); }

}  // namespace coinop
