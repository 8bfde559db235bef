#include "audio/speaker.hpp"

#include <AL/alc.h>
#include <AL/alext.h>
#include <AL/efx.h>

#include <map>

#include "audio/channels.hpp"
#include "coinop/audio.hpp"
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
  EffectSlots effects;
  std::vector<std::shared_ptr<Channel>> ringing;
};

std::unique_ptr<Speaker> Speaker::open() {
  // With headphones OpenAL would otherwise colour every sound to place it in 3D.
  constexpr std::array<ALCint, 5> attributes{ALC_HRTF_SOFT, ALC_FALSE, ALC_MAX_AUXILIARY_SENDS, Voicing::max_sends, 0};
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
  constexpr std::array<ALCint, 9> attributes{ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT,    ALC_FORMAT_TYPE_SOFT,
                                             ALC_FLOAT_SOFT,           ALC_FREQUENCY,      loopback_rate,
                                             ALC_MAX_AUXILIARY_SENDS,  Voicing::max_sends, 0};
  const QuietLibraries quiet;
  auto device = std::make_unique<Device>(alcLoopbackOpenDeviceSOFT(nullptr), attributes.data());
  if (!device->context) throw Error("cannot start OpenAL's loopback device");
  return std::unique_ptr<Speaker>(new Speaker(std::move(device)));
}

Speaker::Speaker(std::unique_ptr<Device> device) : device_(std::move(device)) {}

Speaker::~Speaker() = default;

std::shared_ptr<Channel> Speaker::open_channel(const std::shared_ptr<Clip>& clip, std::int64_t first_frame) {
  std::erase_if(device_->ringing, [](const auto& channel) { return channel->has_ended(); });
  if (!clip->encoded.empty()) return std::make_shared<StreamChannel>(device_->effects, clip, first_frame);
  if (clip->samples.empty()) return std::make_shared<QueueChannel>(device_->effects);
  std::erase_if(device_->buffers, [](const auto& entry) { return entry.first.expired(); });
  std::shared_ptr<AlBuffer>& buffer = device_->buffers[clip];
  if (!buffer) {
    buffer = std::make_shared<AlBuffer>();
    buffer->fill(*clip, clip->samples);
  }
  return std::allocate_shared<EffectChannel>(Recycled<EffectChannel>(), device_->effects, buffer, first_frame);
}

void Speaker::set_listener(const Listener& listener) {
  constexpr std::array models{AL_NONE,
                              AL_INVERSE_DISTANCE,
                              AL_INVERSE_DISTANCE_CLAMPED,
                              AL_LINEAR_DISTANCE,
                              AL_LINEAR_DISTANCE_CLAMPED,
                              AL_EXPONENT_DISTANCE,
                              AL_EXPONENT_DISTANCE_CLAMPED};
  alListenerf(AL_GAIN, listener.volume);
  alListenerfv(AL_POSITION, listener.position.data());
  alListenerfv(AL_VELOCITY, listener.velocity.data());
  alListenerfv(AL_ORIENTATION, listener.orientation.data());
  alDopplerFactor(listener.doppler_scale);
  alDistanceModel(models.at(static_cast<std::size_t>(listener.distance_model)));
}

void Speaker::set_effect(const std::string& name, const Treatment& effect) {
  std::shared_ptr<AlEffectSlot>& slot = device_->effects[name];
  if (!slot) slot = std::make_shared<AlEffectSlot>();
  slot->load(effect);
}

void Speaker::remove_effect(const std::string& name) {
  if (const auto entry = device_->effects.extract(name)) entry.mapped()->silence();
}

void Speaker::let_ring(std::shared_ptr<Channel> channel) {
  if (!is_hushed_ && device_->ringing.size() < Audio::max_voices) device_->ringing.push_back(std::move(channel));
}

void Speaker::hush(bool hushed) {
  if (is_hushed_.exchange(hushed) == hushed) return;
  (hushed ? alcDevicePauseSOFT : alcDeviceResumeSOFT)(device_->device.get());
  if (!hushed) ++hushes_ended_;
}

void Speaker::render(std::span<float> samples) {
  alcRenderSamplesSOFT(device_->device.get(), samples.data(), static_cast<ALCsizei>(samples.size() / 2));
}

}  // namespace coinop
