#include "love/video/video_stream.hpp"

#include <algorithm>
#include <utility>

#include "core/log.hpp"
#include "love/filesystem/file.hpp"
#include "love/video/playback.hpp"

namespace coinop::love {
namespace {

// With no argument, the stream goes on by the clock from where it is.
void set_sync(Call& call, Game& game, VideoStream& self) {
  if (const auto* other = call.test<VideoStream>(2)) return self.set_playback(other->playback());
  if (call.test<AudioSource>(2) != nullptr)
    return self.set_playback(std::make_shared<SourcePlayback>(call.shared<AudioSource>(2)));
  if (call.has(2)) call.wrong_type(2, "Source or VideoStream or nil");
  const Playback::State state = self.playback()->poll(game);
  const auto clock = std::make_shared<ClockPlayback>();
  clock->seek(game, state.position);
  clock->set_playing(game, state.is_playing);
  self.set_playback(clock);
}

Functions video_stream_methods() {
  using Self = VideoStream;
  return {
      {"getFilename", [](const Self& self) { return self.name; }},
      {"play", [](Game& game, const Self& self) { self.playback()->set_playing(game, true); }},
      {"pause",
       [](Game& game, Self& self) {
         // The picture that stays is this one, even if the video has not been drawn lately.
         self.shown_frame(game);
         self.playback()->set_playing(game, false);
       }},
      {"seek", [](Game& game, const Self& self, double seconds) { self.playback()->seek(game, seconds); }},
      {"rewind", [](Game& game, const Self& self) { self.playback()->seek(game, 0); }},
      {"tell", [](Game& game, const Self& self) { return self.playback()->poll(game).position; }},
      {"isPlaying",
       [](Game& game, Self& self) {
         self.shown_frame(game);
         const Playback::State state = self.playback()->poll(game);
         return state.is_playing && self.file->frame_at(state.position) < self.file->frames();
       }},
      {"setSync", set_sync},
  };
}

const Type stream_kind{"Stream", &Object::kind, nullptr};

}  // namespace

const Type VideoStream::kind{"VideoStream", &stream_kind, video_stream_methods};

VideoStream::VideoStream(std::string name, std::shared_ptr<const TheoraFile> file)
    : name(std::move(name)), file(std::move(file)), playback_(std::make_shared<ClockPlayback>()) {}

std::int64_t VideoStream::shown_frame(Game& game) {
  const Playback::State state = playback()->poll(game);
  const std::scoped_lock lock(mutex_);
  if (state.is_playing) shown_frame_ = std::min(file->frame_at(state.position), file->frames() - 1);
  return shown_frame_;
}

std::shared_ptr<Playback> VideoStream::playback() const {
  const std::scoped_lock lock(mutex_);
  return playback_;
}

void VideoStream::set_playback(std::shared_ptr<Playback> playback) {
  const std::scoped_lock lock(mutex_);
  playback_ = std::move(playback);
}

std::shared_ptr<VideoStream> new_video_stream(Call& call) {
  // A File that is open is read from its start too.
  const std::string name(lua_isstring(call.state, 1) != 0 ? call.text(1) : call.object<File>(1).name);
  const std::shared_ptr<FileData> data = file_data(call.game, name);
  std::shared_ptr<const TheoraFile> file;
  try {
    file = std::make_shared<TheoraFile>(data->view());
  } catch (const InputError& error) {
    fail("Invalid video file, {}: {}", error.what(), name);
  }
  if (file->is_damaged()) warn(name + ": this video is damaged or cut short, so only a part of it plays");
  return std::make_shared<VideoStream>(name, std::move(file));
}

Library video_library() { return {"video", {{"newVideoStream", new_video_stream}}, {&VideoStream::kind}}; }

}  // namespace coinop::love
