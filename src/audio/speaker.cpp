// A new device may have another sample rate and other speakers, so it gets a new renderer. The mixers keep the state
// from which the voices and effects are recreated.
#include "audio/speaker.hpp"

#include "audio/device/output_device.hpp"
#include "audio/device_voice.hpp"
#include "audio/mixer.hpp"
#include "core/log.hpp"

namespace coinop {

Speaker::Speaker() = default;

Speaker::~Speaker() = default;

std::unique_ptr<Speaker> Speaker::open() {
  std::unique_ptr<Speaker> speaker(new Speaker);
  speaker->connect();
  return speaker;
}

std::unique_ptr<Speaker> Speaker::loopback(std::size_t channels, int rate) {
  std::unique_ptr<Speaker> speaker(new Speaker);
  speaker->renderer_ = std::make_shared<dsp::Renderer>(dsp::Format{rate, channels});
  speaker->is_lost_ = false;
  return speaker;
}

void Speaker::attach(std::weak_ptr<Mixer> mixer) {
  const std::scoped_lock lock(reconnect_mutex_);
  std::erase_if(mixers_, [](const auto& other) { return other.expired(); });
  mixers_.push_back(std::move(mixer));
}

void Speaker::connect() {
  device_ = OutputDevice::open();
  if (!device_) {
    if (!std::exchange(has_warned_, true)) warn("there is no sound device, so the game is silent until one appears");
    return;
  }
  renderer_ = device_->renderer();
  renderer_->set_suspended(is_suspended_);
  is_lost_ = false;
  reconnect_mixers();
}

void Speaker::reconnect_if_lost() {
  const std::unique_lock lock(reconnect_mutex_, std::try_to_lock);
  if (!lock || (!is_lost_ && (!device_ || device_->is_connected()))) return;
  if (!is_lost_.exchange(true)) {
    // This takes each mixer's lock, so afterwards no thread is still using the renderer.
    reconnect_mixers();
    device_.reset();
    renderer_.reset();
  }
  const auto now = std::chrono::steady_clock::now();
  if (now < next_try_) return;
  next_try_ = now + std::chrono::seconds(1);
  connect();
}

void Speaker::reconnect_mixers() {
  for (const auto& attached : mixers_) {
    if (const auto mixer = attached.lock()) mixer->lock()->reconnect();
  }
}

std::shared_ptr<DeviceVoice> Speaker::open_voice(const std::shared_ptr<Clip>& clip, std::int64_t first_frame) {
  if (is_suspended_ || is_lost_) return nullptr;
  return std::allocate_shared<DeviceVoice>(Recycled<DeviceVoice>(), renderer_, clip, first_frame);
}

void Speaker::set_listener(const Listener& listener) const {
  if (!is_lost_) renderer_->set_listener(listener);
}

void Speaker::set_effect(const std::string& name, const AudioEffect& effect) const {
  if (!is_lost_) renderer_->set_effect(name, effect);
}

void Speaker::remove_effect(const std::string& name) const {
  if (!is_lost_) renderer_->remove_effect(name);
}

void Speaker::set_suspended(bool suspended) {
  if (is_suspended_ == suspended) return;
  const std::scoped_lock lock(reconnect_mutex_);
  is_suspended_ = suspended;
  if (!is_lost_) renderer_->set_suspended(suspended);
  if (!suspended) ++resume_count_;
}

void Speaker::render(std::span<float> samples) const { renderer_->render(samples); }

}  // namespace coinop
