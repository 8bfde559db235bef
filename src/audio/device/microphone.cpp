#include "audio/device/microphone.hpp"

#include <algorithm>
#include <bit>
#include <mutex>

#include "audio/device/sdl_audio.hpp"

namespace coinop {

struct Microphone::Device {
  // This runs on SDL's thread. It allocates nothing, because the buffer has been reserved.
  static void record(void* self, Uint8* bytes, int size) {
    Device& device = *static_cast<Device*>(self);
    const std::scoped_lock lock(device.mutex);
    const std::size_t count = std::min<std::size_t>(size, device.capacity - device.recorded.size());
    device.recorded.insert(device.recorded.end(), bytes, bytes + count);
  }

  std::size_t frame_bytes = 0;
  std::size_t capacity = 0;
  std::mutex mutex;
  std::vector<Uint8> recorded;
  SdlAudio sdl;  // declared last, so that recording stops before the buffer goes
};

std::vector<std::string> Microphone::names() {
  const SdlAudio sdl;
  std::vector<std::string> names = sdl.capture_names();
  const auto standard = std::ranges::find(names, sdl.default_device(true).name);
  if (standard != names.end()) std::rotate(names.begin(), standard, standard + 1);
  return names;
}

std::unique_ptr<Microphone> Microphone::open(const std::string& name, int frames, const PcmFormat& format) {
  // No device records outside these rates, and SDL would need huge buffers to convert to them.
  if (format.rate < 1000 || format.rate > 384000) return nullptr;
  auto device = std::make_unique<Device>();
  device->frame_bytes = format.frame_bytes();
  device->capacity = frames * format.frame_bytes();
  device->recorded.reserve(device->capacity);
  SDL_AudioSpec spec{};
  spec.freq = format.rate;
  spec.format = format.bits == 8 ? AUDIO_U8 : AUDIO_S16SYS;
  spec.channels = static_cast<Uint8>(format.channels);
  // Sound arrives about every 10 ms, and in pieces of which at least two fit the buffer.
  spec.samples = std::bit_floor(static_cast<Uint16>(std::clamp(frames / 2, 8, format.rate / 60)));
  spec.userdata = device.get();
  spec.callback = Device::record;
  if (!device->sdl.open(name.c_str(), true, spec, 0)) return nullptr;
  device->sdl.start();
  return std::unique_ptr<Microphone>(new Microphone(std::move(device)));
}

Microphone::Microphone(std::unique_ptr<Device> device) : device_(std::move(device)) {}

Microphone::~Microphone() = default;

int Microphone::frames_ready() const {
  const std::scoped_lock lock(device_->mutex);
  return static_cast<int>(device_->recorded.size() / device_->frame_bytes);
}

void Microphone::take(void* samples, int frames) const {
  const std::scoped_lock lock(device_->mutex);
  std::vector<Uint8>& recorded = device_->recorded;
  const auto end = recorded.begin() + frames * static_cast<std::ptrdiff_t>(device_->frame_bytes);
  std::copy(recorded.begin(), end, static_cast<Uint8*>(samples));
  recorded.erase(recorded.begin(), end);
}

}  // namespace coinop
