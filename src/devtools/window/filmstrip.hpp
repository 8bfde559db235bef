// Keeps the pictures of a replay's last ten seconds, so that stepping back needs no rerun.
//
// Ten seconds of a window are gigabytes of pixels, so each picture is compressed, on another thread while the game
// plays on. A picture that is mostly the same as an earlier one, its key, is stored as the difference. That keeps
// nearly every game far below the limit on memory. A picture that would still exceed its share is halved in size until
// it fits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <future>
#include <memory>
#include <optional>
#include <string>

#include "coinop/game.hpp"

namespace coinop {

class Filmstrip {
 public:
  // The current frame, and ten seconds before it.
  static constexpr std::int64_t length = std::int64_t{10} * updates_per_second + 1;

  // The stored pictures take at most about `max_bytes`.
  explicit Filmstrip(std::size_t max_bytes = std::size_t{512} << 20U) : share_(max_bytes / (length + saved_shares)) {}

  // A frame that does not follow the last one starts a new strip.
  void add(std::int64_t frame, Bitmap picture);
  void clear();
  bool contains(std::int64_t frame) const { return frame < end_ && frame >= end_ - std::ssize(pictures_); }
  // The strip must contain the frame. The result may be smaller than the picture that was added.
  Bitmap at(std::int64_t frame) const;
  std::size_t bytes() const;

 private:
  // A picture may use the shares that up to this many before it have left.
  static constexpr std::size_t saved_shares = 60;

  struct Packed {
    Size size;
    std::string bytes;
    std::shared_ptr<const Packed> key{};  // if there is one, the pixels are XORed with its own
  };
  using Picture = std::shared_future<std::shared_ptr<const Packed>>;

  static Bitmap unpack(const Packed& packed);
  std::shared_ptr<const Packed> pack(Bitmap picture);

  std::size_t share_;
  std::int64_t end_ = 0;
  // Only the thread that is packing uses these four, and one picture is packed at a time.
  std::size_t credit_ = share_ * saved_shares;
  bool was_reduced_ = false;
  std::shared_ptr<const Packed> key_;
  std::optional<Bitmap> key_pixels_;
  // This comes last, because destroying it waits for that thread.
  std::deque<Picture> pictures_;
};

}  // namespace coinop
