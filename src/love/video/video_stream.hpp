// LÖVE's VideoStream: a Theora file and a position in it. The position comes from the game's clock or from a Source,
// and nothing here decodes, so a stream behaves alike whether or not its pictures are ever seen. graphics/video.cpp
// draws them.
#pragma once

#include <memory>
#include <mutex>
#include <string>

#include "love/core/common.hpp"
#include "video/theora_file.hpp"

namespace coinop::love {

class Playback;

class VideoStream final : public Object {
 public:
  static const Type kind;
  static constexpr std::int64_t no_frame = -1;

  VideoStream(std::string name, std::shared_ptr<const TheoraFile> file);

  const Type& type() const override { return kind; }
  std::size_t memory_held() override { return 1U << 20U; }

  // Returns the frame to show. As on LÖVE, there is none before the stream has played, and it changes only in play.
  std::int64_t shown_frame(Game& game);
  // Returns what gives the position, which several streams may share.
  std::shared_ptr<Playback> playback() const;
  void set_playback(std::shared_ptr<Playback> playback);

  const std::string name;
  const std::shared_ptr<const TheoraFile> file;

 private:
  mutable std::mutex mutex_;  // threads can share a stream
  std::shared_ptr<Playback> playback_;
  std::int64_t shown_frame_ = no_frame;
};

// Reads a file's name or a File, and opens it.
std::shared_ptr<VideoStream> new_video_stream(Call& call);

Library video_library();

}  // namespace coinop::love
