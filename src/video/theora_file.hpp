// An Ogg file of Theora video, split into its packets and numbered by frame. Opening one decodes no picture, but gives
// the exact length and the place of every key frame. So what a game sees of a video never depends on the decoder, and
// TheoraDecoder can go straight to the frames that are wanted.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "coinop/math.hpp"
#include "os/non_copyable.hpp"

namespace coinop {

// Planes are numbered in the order Y, Cb, Cr.
inline constexpr int video_planes = 3;

class TheoraFile : NonCopyable {
 public:
  static constexpr int max_side = 8192;
  static constexpr int max_pixels = 1 << 24;

  // Throws an InputError unless there is at least one picture. The message does not name the file.
  explicit TheoraFile(std::string_view bytes);
  ~TheoraFile();

  // The size of the visible picture in one plane.
  Size size(int plane = 0) const { return areas_.at(plane).size; }
  std::int64_t frames() const { return frames_; }
  // Returns the frame that shows at a time in seconds. That is 0 before the start, and `frames()` from the end on.
  std::int64_t frame_at(double seconds) const;
  // Returns a hash of all the pictures.
  std::uint64_t hash() const { return hash_; }
  // Whether pages are lost or broken. The last whole picture then stays until the next key frame.
  bool is_damaged() const { return is_damaged_; }
  // Returns an Ogg file of everything but the pictures.
  const std::string& sound() const { return sound_; }

 private:
  friend class TheoraDecoder;
  class Reader;
  struct Headers;

  // A frame with no packet repeats the one before it.
  struct Packet {
    std::int64_t frame = 0;
    std::size_t offset = 0;  // in `data_`
    std::size_t size = 0;
    std::size_t key = 0;  // the index of the key frame that it builds on, which may be its own
  };
  // The part of a coded plane that is shown.
  struct Area {
    int left = 0;
    int top = 0;
    Size size{};
  };

  std::unique_ptr<Headers> headers_;
  std::vector<Area> areas_;
  std::vector<Packet> packets_;
  std::string data_;
  std::string sound_;
  std::int64_t frames_ = 0;
  std::uint64_t hash_ = 0;
  bool is_damaged_ = false;
};

}  // namespace coinop
