#include "love/audio/recording_device.hpp"

#include "audio/mixer.hpp"

namespace coinop::love {
namespace {

struct RecordingDevices : Module {
  explicit RecordingDevices(Game& game) {
    if (!game.setup.audio.mixer()->lock()->has_speaker()) return;
    for (const std::string& name : Microphone::names()) devices.push_back(std::make_shared<RecordingDevice>(name));
  }

  std::vector<std::shared_ptr<RecordingDevice>> devices;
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

const Type RecordingDevice::kind{"RecordingDevice", &Object::kind, recording_methods};

std::vector<std::shared_ptr<RecordingDevice>> RecordingDevice::all(Game& game) {
  return game.module<RecordingDevices>().devices;
}

bool RecordingDevice::start(int frames, const PcmFormat& format) {
  const std::scoped_lock lock(mutex_);
  microphone_.reset();
  microphone_ = Microphone::open(name, frames, format);
  if (microphone_) format_ = format;
  return is_recording();
}

std::shared_ptr<SoundData> RecordingDevice::take() {
  const std::scoped_lock lock(mutex_);
  const int frames = frames_ready();
  if (frames == 0) return nullptr;
  auto data = std::make_shared<SoundData>(format_, frames);
  microphone_->take(data->bytes().data(), frames);
  return data;
}

std::shared_ptr<SoundData> RecordingDevice::stop() {
  const std::scoped_lock lock(mutex_);
  std::shared_ptr<SoundData> data = take();
  microphone_.reset();
  return data;
}

bool RecordingDevice::is_recording() const {
  const std::scoped_lock lock(mutex_);
  return microphone_ != nullptr;
}

int RecordingDevice::frames_ready() const {
  const std::scoped_lock lock(mutex_);
  return microphone_ ? microphone_->frames_ready() : 0;
}

PcmFormat RecordingDevice::format() const {
  const std::scoped_lock lock(mutex_);
  return format_;
}

}  // namespace coinop::love
