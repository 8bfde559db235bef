#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "audio/speaker.hpp"
#include "devtools/video/ffmpeg.hpp"
#include "devtools/video/progress_bar.hpp"
#include "draw/renderer.hpp"
#include "files/disk.hpp"
#include "replay/runner.hpp"

namespace coinop {

// A run as a GIF or an MP4, by the name's ending. The file is not touched until `finish` has all of it.
class Video {
 public:
  static bool has_sound(const std::string& path);

  // `updates` is the run's length, if that is known. `loopback` is the speaker that the game plays into, or null.
  Video(std::string path, std::optional<std::int64_t> updates, Speaker* loopback);

  // Call it after each update. One that it has seen before, as after a seek, is left out.
  void add_frame(Runner& runner, Renderer& renderer);
  bool has_frames() const { return encoder_.has_value(); }
  void finish();

 private:
  void start(Size size);
  void take_sound();

  std::string path_;
  bool is_gif_;
  std::optional<double> length_;  // in seconds
  Speaker* loopback_;
  Size size_;  // of the first frame; one of another size is fitted into it
  std::int64_t updates_ = 0;
  ScratchFile pictures_;
  ScratchFile palette_;
  ScratchFile sound_;
  os::OutputFile sound_writer_{sound_.path()};
  std::optional<Ffmpeg> encoder_;
  ProgressBar progress_;
};

}  // namespace coinop
