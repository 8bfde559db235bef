// Pictures: in memory, and ready to draw. Neither needs a display.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "coinop/color.hpp"
#include "coinop/math.hpp"

namespace coinop {

struct Texture;

// Pixels that a program can read and change, row by row from the top.
class Bitmap {
 public:
  static constexpr int max_side = 8192;

  explicit Bitmap(Size size, Color fill = colors::transparent);
  // PNG, JPEG or BMP. `file` is the name that messages use.
  static Bitmap decode(std::string_view bytes, std::string_view file);
  std::string png() const;

  Size size() const { return size_; }
  // These throw outside the bitmap.
  Color& at(int x, int y) { return pixels_[index(x, y)]; }
  Color at(int x, int y) const { return pixels_[index(x, y)]; }
  Color* begin() { return pixels_.data(); }
  Color* end() { return begin() + pixels_.size(); }
  const Color* begin() const { return pixels_.data(); }
  const Color* end() const { return begin() + pixels_.size(); }

  friend bool operator==(const Bitmap&, const Bitmap&) = default;

 private:
  std::size_t index(int x, int y) const;

  Size size_;
  std::vector<Color> pixels_;
};

struct Sampling {
  bool smooth = true;   // false keeps pixels square
  bool repeat = false;  // a part that reaches past the edge tiles the image
};

// A picture, or a part of one. Copies and parts share their pixels.
class Image {
 public:
  explicit Image(Bitmap bitmap, Sampling sampling = {});

  Vec2 size() const { return area_.size(); }
  // `area` counts from this image's own corner.
  Image part(const Rect& area) const { return {texture_, area.moved(area_.corner())}; }
  // Cut into equal cells, row by row: the frames of a sprite sheet.
  std::vector<Image> cells(Size cell) const;
  // New pixels, of the same size, for the whole picture and all that share it.
  void replace(Bitmap bitmap);

 private:
  friend class Target;
  friend struct Internals;
  Image(std::shared_ptr<Texture> texture, const Rect& area) : texture_(std::move(texture)), area_(area) {}

  std::shared_ptr<Texture> texture_;
  Rect area_;
};

}  // namespace coinop
