#pragma once

#include <algorithm>
#include <memory>
#include <string>

#include "draw/draw_list.hpp"

namespace coinop {

struct DeviceInfo {
  // Every card can take four, and few take fewer.
  int samples_for(int wanted) const { return std::min(std::max(wanted, 4), samples); }
  // A software renderer is slow to begin an instance, so quads are instanced only on real cards.
  bool is_software() const { return name.starts_with("llvmpipe") || name.starts_with("softpipe"); }

  std::string version;
  std::string vendor;
  std::string name;
  int texture_side = 0;
  int cube_side = 0;
  int volume_side = 0;
  int layers = 0;
  int samples = 0;
  float anisotropy = 1;
  float point_size = 1;
};

// Turns draw lists into pixels. It needs a current GL context for its whole life.
class Renderer {
 public:
  Renderer();
  ~Renderer();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;

  // The one whose GL context is current on this thread; null in a run that makes no picture.
  static Renderer* current();
  // From now on, current() calls this on finding none, to let it make one. It may be null.
  static void start_on_demand(void (*start)());

  // To the window, which is black outside the game's viewport.
  void render(const DrawList& list, Size window);
  // The same, on top of what the window holds.
  void render_over(const DrawList& list, Size window);
  // For a list that draws only into targets.
  void render_targets(const DrawList& list);
  // What a window of this size would show.
  Bitmap capture(const DrawList& list, Size size);

  // These are for textures with a layout. Texels are in its format, row by row.
  void clear(const std::shared_ptr<Texture>& texture);
  void write(const std::shared_ptr<Texture>& texture, const TexturePart& part, const void* texels);
  void read(const std::shared_ptr<Texture>& texture, const TexturePart& part, void* texels);
  void make_mipmaps(const std::shared_ptr<Texture>& texture);
  // Fills in the interface of a whole program, or throws the driver's log.
  void compile(const std::shared_ptr<ShaderSource>& source);

  const DeviceInfo& info() const;
  // Of the last frame.
  int draw_calls() const;

 private:
  class Device;
  std::unique_ptr<Device> device_;
};

}  // namespace coinop
