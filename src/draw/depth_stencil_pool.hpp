// Depth-stencil buffers for passes that need one but have none of their own. Passes of one size share a buffer, so the
// caller must clear it before use. A buffer that goes unused for some frames is freed.
#pragma once

#include <memory>
#include <vector>

#include "gpu/gpu.hpp"

namespace coinop {

class DepthStencilPool {
 public:
  // The screen never shares its buffer, whose contents must last while other passes come and go.
  const std::shared_ptr<Texture>& get(Gpu& gpu, Size size, int samples, bool is_for_screen) {
    auto found = std::ranges::find_if(entries_, [&](const Entry& entry) {
      return entry.buffer->size == size && entry.buffer->layout.samples == samples &&
             entry.is_for_screen == is_for_screen;
    });
    if (found == entries_.end()) {
      const TextureLayout layout{.format = TexelFormat::depth24stencil8, .samples = samples, .is_readable = false};
      auto buffer = std::make_shared<Texture>(size, layout);
      gpu.clear_texture(*buffer);
      found = entries_.insert(found, {std::move(buffer), is_for_screen});
    }
    found->idle_frames = 0;
    return found->buffer;
  }

  void end_frame() {
    for (Entry& entry : entries_) ++entry.idle_frames;
    std::erase_if(entries_, [](const Entry& entry) { return entry.idle_frames > max_idle_frames; });
  }

 private:
  static constexpr int max_idle_frames = 16;

  struct Entry {
    std::shared_ptr<Texture> buffer;
    bool is_for_screen = false;
    int idle_frames = 0;
  };

  std::vector<Entry> entries_;
};

}  // namespace coinop
