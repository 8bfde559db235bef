// The common part of codecs whose format is a row of blocks, each of which decodes to many frames at once.
#pragma once

#include <algorithm>
#include <vector>

#include "audio/codecs/codec.hpp"

namespace coinop {

// The constructor of a derived class must end with seek(0).
class BlockCodec : public Codec {
 public:
  std::size_t read(std::span<float> samples) final {
    while (left_ > 0 && used_ >= block_.size()) {
      used_ -= block_.size();
      block_.clear();
      if (!decode_block(block_)) left_ = 0;
    }
    if (left_ == 0) return 0;
    const std::size_t count = std::min({samples.size() / channels * channels, block_.size() - used_, left_});
    std::ranges::copy(std::span(block_).subspan(used_, count), samples.begin());
    used_ += count;
    left_ -= count;
    return count;
  }

  void seek(std::int64_t frame) final {
    block_.clear();
    used_ = rewind_for(frame) * channels;
    left_ = static_cast<std::size_t>(std::max<std::int64_t>(frames - frame, 0)) * channels;
  }

 private:
  // Decodes the next block into an empty vector. Returns false if there is none.
  virtual bool decode_block(std::vector<float>& block) = 0;
  // Moves to a block from which `frame` can be decoded, and returns how many frames come before that one.
  virtual std::int64_t rewind_for(std::int64_t frame) = 0;

  std::vector<float> block_;
  std::size_t used_ = 0;  // after a seek, this may reach through several blocks
  std::size_t left_ = 0;  // the samples from here to the end of the sound
};

}  // namespace coinop
