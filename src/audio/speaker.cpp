#include "audio/speaker.hpp"

#include <AL/alc.h>
#include <AL/alext.h>

#include <map>

#include "audio/channels.hpp"
#include "core/log.hpp"
#include "core/owned.hpp"

namespace coinop {

struct Speaker::Device {
  Device(ALCdevice* opened, const ALCint* attributes)
      : device(opened), context(opened == nullptr ? nullptr : alcCreateContext(opened, attributes)) {
    if (context) alcMakeContextCurrent(context.get());
  }

  static void close(ALCcontext* context) {
    alcMakeContextCurrent(nullptr);
    alcDestroyContext(context);
  }

  Owned<ALCdevice, alcCloseDevice> device;
  Owned<ALCcontext, close> context;
  std::map<std::weak_ptr<Clip>, std::shared_ptr<AlBuffer>, std::owner_less<>> buffers;
  std::vector<std::shared_ptr<Channel>> ringing;
};

std::unique_ptr<Speaker> Speaker::open() {
  // With headphones OpenAL would otherwise colour every sound to place it in 3D.
  constexpr std::array<ALCint, 3> attributes{ALC_HRTF_SOFT, ALC_FALSE, 0};
  std::unique_ptr<Device> device;
  {
    const QuietLibraries quiet;
    device = std::make_unique<Device>(alcOpenDevice(nullptr), attributes.data());
  }
  if (device->context) return std::unique_ptr<Speaker>(new Speaker(std::move(device)));
  warn("there is no sound device, so the game is silent");
  return nullptr;
}

std::unique_ptr<Speaker> Speaker::loopback() {
  constexpr std::array<ALCint, 7> attributes{
      ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT, ALC_FREQUENCY, loopback_rate, 0};
  const QuietLibraries quiet;
  auto device = std::make_unique<Device>(alcLoopbackOpenDeviceSOFT(nullptr), attributes.data());
  if (!device->context) throw Error("cannot start OpenAL's loopback device");
  return std::unique_ptr<Speaker>(new Speaker(std::move(device)));
}

Speaker::Speaker(std::unique_ptr<Device> device) : device_(std::move(device)) {}

Speaker::~Speaker() = default;

std::shared_ptr<Channel> Speaker::open_channel(const std::shared_ptr<Clip>& clip) {
  std::erase_if(device_->ringing, [](const auto& channel) { return channel->has_ended(); });
  if (clip->samples.empty()) return std::make_shared<StreamChannel>(clip);
  std::erase_if(device_->buffers, [](const auto& entry) { return entry.first.expired(); });
  std::shared_ptr<AlBuffer>& buffer = device_->buffers[clip];
  if (!buffer) {
    buffer = std::make_shared<AlBuffer>();
    buffer->fill(*clip, clip->samples);
  }
  return std::make_shared<EffectChannel>(buffer);
}

void Speaker::let_ring(std::shared_ptr<Channel> channel) {
  if (device_->ringing.size() < Audio::max_voices) device_->ringing.push_back(std::move(channel));
}

void Speaker::render(std::span<float> samples) {
  alcRenderSamplesSOFT(device_->device.get(), samples.data(), static_cast<ALCsizei>(samples.size() / 2));
}

}  // namespace coinop
