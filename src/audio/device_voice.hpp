// A source's voice on the speaker, as the Mixer holds it. It supplies the renderer with the source's samples: a decoded
// clip all at once, a game's queue chunk by chunk, and a stream by decoding about a second ahead. That decoding happens
// in these functions, and so never on the audio thread.
#pragma once

#include <memory>

#include "audio/decoder.hpp"
#include "audio/dsp/renderer.hpp"
#include "os/non_copyable.hpp"

namespace coinop {

// It starts at the first set(), and fades out when it is destroyed.
class DeviceVoice : NonCopyable {
 public:
  DeviceVoice(std::shared_ptr<dsp::Renderer> renderer, std::shared_ptr<Clip> clip, std::int64_t first_frame);
  ~DeviceVoice() { renderer_->release(track_, plays_to_end_); }

  void set(const SourceParams& params, bool is_paused);
  // Decodes ahead, if the clip is streamed.
  void feed();
  // Adds a chunk to a game's queue.
  void append(std::shared_ptr<const Clip> chunk, std::int64_t first_frame);
  // Lets the sound finish after this is destroyed. The device runs a little behind the mixer's clock, so the end of a
  // sound would otherwise be cut off.
  void play_to_end() { plays_to_end_ = true; }
  // Whether decoding ahead has already wrapped to the start, although looping has since been turned off.
  bool has_overrun() const { return has_wrapped_ && !loops_; }

 private:
  static constexpr std::size_t chunks_ahead = 8;

  void decode_into(Clip& chunk);

  std::shared_ptr<dsp::Renderer> renderer_;
  std::shared_ptr<Clip> clip_;
  std::unique_ptr<Decoder> decoder_;  // null unless the clip is streamed
  dsp::Renderer::Track& track_;
  std::array<std::shared_ptr<Clip>, chunks_ahead> chunks_;  // a stream reuses these in turn
  std::size_t chunks_decoded_ = 0;
  bool loops_ = false;
  bool has_wrapped_ = false;
  bool plays_to_end_ = false;
};

}  // namespace coinop
