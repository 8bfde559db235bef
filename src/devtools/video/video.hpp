// Writes a run as a GIF or an MP4, depending on the file's extension. It runs ffmpeg twice. The first pass encodes the
// frames as they come. The second adds what depends on the whole run: a GIF's palette, or an MP4's sound. The file is
// not touched until `finish` has the complete video.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "app/tools.hpp"
#include "audio/speaker.hpp"
#include "devtools/video/ffmpeg.hpp"
#include "devtools/video/progress_bar.hpp"
#include "draw/renderer.hpp"
#include "files/disk.hpp"
#include "replay/runner.hpp"

namespace coinop {

class Video final : public VideoWriter {
 public:
  static bool has_sound(const std::string& path);

  // `updates` is the run's length, if that is known. `loopback` is the speaker that the game plays into, or null.
  Video(std::string path, std::optional<std::int64_t> updates, Speaker* loopback);

  void add_frame(Runner& runner, Renderer& renderer) override;
  bool has_frames() const override { return encoder_.has_value(); }
  void finish() override;

 private:
  void start(Size size);
  void add_sound();

  std::string path_;
  bool is_gif_;
  std::optional<double> length_;  // in seconds
  Speaker* loopback_;
  Size size_;  // the first frame's; a frame of another size is letterboxed
  std::int64_t updates_ = 0;
  os::ScratchFile frames_;
  os::ScratchFile palette_;
  os::ScratchFile sound_;
  os::OutputFile sound_writer_{sound_.path()};
  std::optional<Ffmpeg> encoder_;
  ProgressBar progress_;
};

}  // namespace coinop
