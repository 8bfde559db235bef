// LÖVE's RecordingDevice, which wraps a Microphone while it records. Lua threads can share one, so it has a mutex.
#include <mutex>

#include "audio/device/microphone.hpp"
#include "love/audio/audio_source.hpp"

namespace coinop::love {
namespace {

class RecordingDevice : public Object {
 public:
  static constexpr const Type& kind = recording_device_kind;

  explicit RecordingDevice(std::string name) : name(std::move(name)) {}
  const Type& type() const override { return kind; }

  bool start(int frames, const PcmFormat& format) {
    const std::scoped_lock lock(mutex_);
    microphone_.reset();
    microphone_ = Microphone::open(name, frames, format);
    if (microphone_) format_ = format;
    return is_recording();
  }

  // take() and stop() return what has been recorded since the last call, or null if that is nothing.
  std::shared_ptr<SoundData> take() {
    const std::scoped_lock lock(mutex_);
    const int frames = frames_ready();
    if (frames == 0) return nullptr;
    auto data = std::make_shared<SoundData>(format_, frames);
    microphone_->take(data->bytes().data(), frames);
    return data;
  }

  std::shared_ptr<SoundData> stop() {
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<SoundData> data = take();
    microphone_.reset();
    return data;
  }

  bool is_recording() const {
    const std::scoped_lock lock(mutex_);
    return microphone_ != nullptr;
  }

  int frames_ready() const {
    const std::scoped_lock lock(mutex_);
    return microphone_ ? microphone_->frames_ready() : 0;
  }

  PcmFormat format() const {
    const std::scoped_lock lock(mutex_);
    return format_;
  }

  const std::string name;

 private:
  mutable std::recursive_mutex mutex_;
  std::unique_ptr<Microphone> microphone_;
  PcmFormat format_{.rate = 8000, .bits = 16, .channels = 1};
};

struct RecordingDevices : Module {
  explicit RecordingDevices(Game& game) {
    if (!game.setup.audio.mixer()->lock()->has_speaker()) return;
    for (const std::string& name : Microphone::names()) devices.push_back(std::make_shared<RecordingDevice>(name));
  }

  std::vector<std::shared_ptr<Object>> devices;
};

bool start_recording(Call& call, RecordingDevice& device) {
  constexpr int max_frames = 1 << 24;
  const int frames = call.integer(2, 8192);
  const PcmFormat format =
      call.has(2) ? PcmFormat{call.integer(3, 8000), call.integer(4, 16), call.integer(5, 1)} : device.format();
  if ((format.bits != 8 && format.bits != 16) || (format.channels != 1 && format.channels != 2))
    fail("Recording {} channels with {} bits per sample is not supported.", format.channels, format.bits);
  if (frames <= 0 || frames > max_frames) throw Error("Invalid number of samples.");
  if (format.rate <= 0) throw Error("Invalid sample rate.");
  return device.start(frames, format);
}

Functions recording_methods() {
  return {
      {"start", start_recording},
      {"stop", [](RecordingDevice& device) { return device.stop(); }},
      {"getData", [](RecordingDevice& device) { return device.take(); }},
      {"isRecording", [](const RecordingDevice& device) { return device.is_recording(); }},
      {"getSampleCount", [](const RecordingDevice& device) { return device.frames_ready(); }},
      {"getName", [](const RecordingDevice& device) { return device.name; }},
      {"getSampleRate", [](const RecordingDevice& device) { return device.format().rate; }},
      {"getBitDepth", [](const RecordingDevice& device) { return device.format().bits; }},
      {"getChannelCount", [](const RecordingDevice& device) { return device.format().channels; }},
  };
}

}  // namespace

const Type recording_device_kind{"RecordingDevice", &Object::kind, recording_methods};

std::vector<std::shared_ptr<Object>> recording_devices(Game& game) { return game.module<RecordingDevices>().devices; }

}  // namespace coinop::love
