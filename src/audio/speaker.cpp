// Everything that belongs to one OpenAL context is held in a Device, so a lost device is handled by destroying that
// object and building another. The mixers keep the state from which the voices and effects are recreated.
#include "audio/speaker.hpp"

#include <AL/alc.h>
#include <AL/alext.h>
#include <AL/efx.h>

#include <map>

#include "audio/al_voices.hpp"
#include "audio/library_logging.hpp"
#include "audio/mixer.hpp"
#include "coinop/audio.hpp"
#include "core/log.hpp"
#include "core/unique_c_ptr.hpp"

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

  bool is_connected() const {
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(device.get(), ALC_CONNECTED, 1, &connected);
    return connected == ALC_TRUE;
  }

  UniqueCPtr<ALCdevice, alcCloseDevice> device;
  UniqueCPtr<ALCcontext, close> context;
  // A cache of the clips that have been uploaded. The keys are weak, so that the cache keeps no clip alive.
  std::map<std::weak_ptr<Clip>, std::shared_ptr<AlBuffer>, std::owner_less<>> buffers;
  EffectSlots effects;
  std::vector<std::shared_ptr<DeviceVoice>> draining;  // the voices passed to play_to_end()
};

std::unique_ptr<Speaker::Device> Speaker::open_default_device() {
  // HRTF is turned off, because with headphones it would filter every sound to position it in 3D.
  constexpr std::array<ALCint, 5> attributes{ALC_HRTF_SOFT, ALC_FALSE, ALC_MAX_AUXILIARY_SENDS, SourceParams::max_sends,
                                             0};
  silence_library_logging();
  auto device = std::make_unique<Device>(alcOpenDevice(nullptr), attributes.data());
  return device->context ? std::move(device) : nullptr;
}

std::unique_ptr<Speaker> Speaker::open() {
  auto device = open_default_device();
  if (!device) warn("there is no sound device, so the game is silent until one appears");
  return std::unique_ptr<Speaker>(new Speaker(std::move(device)));
}

std::unique_ptr<Speaker> Speaker::loopback() {
  constexpr std::array<ALCint, 9> attributes{ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT,         ALC_FORMAT_TYPE_SOFT,
                                             ALC_FLOAT_SOFT,           ALC_FREQUENCY,           loopback_rate,
                                             ALC_MAX_AUXILIARY_SENDS,  SourceParams::max_sends, 0};
  silence_library_logging();
  auto device = std::make_unique<Device>(alcLoopbackOpenDeviceSOFT(nullptr), attributes.data());
  if (!device->context) throw Error("cannot start OpenAL's loopback device");
  return std::unique_ptr<Speaker>(new Speaker(std::move(device)));
}

Speaker::Speaker(std::unique_ptr<Device> device) : device_(std::move(device)), is_lost_(device_ == nullptr) {}

Speaker::~Speaker() = default;

void Speaker::attach(std::weak_ptr<Mixer> mixer) {
  const std::scoped_lock lock(reconnect_mutex_);
  std::erase_if(mixers_, [](const auto& other) { return other.expired(); });
  mixers_.push_back(std::move(mixer));
}

// OpenAL Soft 1.19 cannot move a context to another device, so everything on the old one is made again on the new.
void Speaker::reconnect_if_lost() {
  const std::unique_lock lock(reconnect_mutex_, std::try_to_lock);
  if (!lock || (!is_lost_ && device_->is_connected())) return;
  if (!is_lost_.exchange(true)) {
    // The voices must be destroyed before the context that they belong to.
    reconnect_mixers();
    device_.reset();
  }
  const auto now = std::chrono::steady_clock::now();
  if (now < next_try_) return;
  next_try_ = now + std::chrono::seconds(1);
  device_ = open_default_device();
  if (!device_) return;
  if (is_suspended_) alcDevicePauseSOFT(device_->device.get());
  is_lost_ = false;
  reconnect_mixers();
}

void Speaker::reconnect_mixers() {
  for (const auto& attached : mixers_) {
    if (const auto mixer = attached.lock()) mixer->lock()->reconnect();
  }
}

std::shared_ptr<DeviceVoice> Speaker::open_voice(const std::shared_ptr<Clip>& clip, std::int64_t first_frame,
                                                 bool is_panned) {
  if (is_suspended_ || is_lost_) return nullptr;
  std::erase_if(device_->draining, [](const auto& voice) { return voice->has_ended(); });
  const bool is_upmixed = is_panned && clip->channels == 1;
  if (!clip->encoded.empty()) return std::make_shared<StreamVoice>(device_->effects, clip, first_frame, is_upmixed);
  if (clip->samples.empty()) return std::make_shared<QueueVoice>(device_->effects, is_upmixed);
  std::erase_if(device_->buffers, [](const auto& entry) { return entry.first.expired(); });
  std::shared_ptr<AlBuffer>& buffer = device_->buffers[clip];
  if (!buffer || buffer->is_upmixed != is_upmixed)
    buffer = std::make_shared<AlBuffer>(*clip, clip->samples, is_upmixed);
  return std::allocate_shared<BufferVoice>(Recycled<BufferVoice>(), device_->effects, buffer, first_frame);
}

void Speaker::set_listener(const Listener& listener) const {
  if (is_lost_) return;
  // The table is in the order of DistanceModel.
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

void Speaker::set_effect(const std::string& name, const AudioEffect& effect) {
  if (is_lost_) return;
  std::shared_ptr<AlEffectSlot>& slot = device_->effects[name];
  if (!slot) slot = std::make_shared<AlEffectSlot>();
  slot->load(effect);
}

void Speaker::remove_effect(const std::string& name) {
  if (is_lost_) return;
  // A source that sends to the slot keeps it alive, so the slot is silenced as well as removed.
  if (const auto entry = device_->effects.extract(name)) entry.mapped()->silence();
}

void Speaker::play_to_end(std::shared_ptr<DeviceVoice> voice) {
  if (!is_suspended_ && device_->draining.size() < Audio::max_voices) device_->draining.push_back(std::move(voice));
}

void Speaker::set_suspended(bool suspended) {
  if (is_suspended_.exchange(suspended) == suspended) return;
  if (!is_lost_) (suspended ? alcDevicePauseSOFT : alcDeviceResumeSOFT)(device_->device.get());
  if (!suspended) ++resume_count_;
}

void Speaker::render(std::span<float> samples) {
  alcRenderSamplesSOFT(device_->device.get(), samples.data(), static_cast<ALCsizei>(samples.size() / 2));
}

}  // namespace coinop
