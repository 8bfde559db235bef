#include "audio/device_voice.hpp"

namespace coinop {
namespace {

std::unique_ptr<Decoder> decoder_at(const Clip& clip, std::int64_t frame) {
  if (clip.encoded.empty()) return nullptr;
  auto decoder = std::make_unique<Decoder>(clip.encoded, "music");
  if (frame > 0) decoder->seek(frame);
  return decoder;
}

}  // namespace

DeviceVoice::DeviceVoice(std::shared_ptr<dsp::Renderer> renderer, std::shared_ptr<Clip> clip, std::int64_t first_frame)
    : renderer_(std::move(renderer)),
      clip_(std::move(clip)),
      decoder_(decoder_at(*clip_, first_frame)),
      track_(renderer_->add_track(*clip_, first_frame > 0)) {
  if (!clip_->samples.empty()) append(clip_, first_frame);
}

void DeviceVoice::set(const SourceParams& params, bool is_paused) {
  loops_ = params.loop;
  if (!is_paused) feed();
  // A stream loops in its decoder, and a queue cannot loop.
  renderer_->set(track_, params, is_paused, loops_ && !clip_->samples.empty());
}

void DeviceVoice::append(std::shared_ptr<const Clip> chunk, std::int64_t first_frame) {
  dsp::Renderer::clips_of(track_).push(std::move(chunk), first_frame);
}

void DeviceVoice::feed() {
  if (!decoder_) return;
  for (std::size_t queued = dsp::Renderer::clips_of(track_).drop_played(); queued < chunks_ahead; ++queued) {
    std::shared_ptr<Clip>& chunk = chunks_.at(chunks_decoded_ % chunks_ahead);
    if (!chunk) chunk = std::make_shared<Clip>(Clip{.channels = clip_->channels, .rate = clip_->rate});
    decode_into(*chunk);
    if (chunk->samples.empty()) return;
    append(chunk, 0);
    ++chunks_decoded_;
  }
}

void DeviceVoice::decode_into(Clip& chunk) {
  // A chunk is an eighth of a second. The rate is capped so that a file's header cannot ask for a huge buffer.
  chunk.samples.resize(static_cast<std::size_t>(std::min(chunk.rate, 192000) / 8 + 1) * chunk.channels);
  std::size_t count = decoder_->read(chunk.samples);
  while (loops_ && count < chunk.samples.size()) {
    decoder_->seek(0);
    has_wrapped_ = true;
    const std::size_t more = decoder_->read(std::span(chunk.samples).subspan(count));
    if (more == 0) break;
    count += more;
  }
  chunk.samples.resize(count);
}

}  // namespace coinop
