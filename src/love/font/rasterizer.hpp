// LÖVE's Rasterizer, which wraps one of the rasterisers in src/text, and the functions that make one from a call's
// arguments. love.graphics.newFont accepts the same arguments, so it uses them too.
#pragma once

#include <memory>

#include "love/core/common.hpp"
#include "text/font_file.hpp"

namespace coinop::love {

class RasterizerObject final : public Object {
 public:
  static const Type kind;
  const Type& type() const override { return kind; }

  RasterizerObject(std::unique_ptr<Rasterizer> face, float dpi_scale, std::uint64_t content_hash = 0)
      : face(std::move(face)), dpi_scale(dpi_scale), content_hash(content_hash) {}

  const std::unique_ptr<Rasterizer> face;
  const float dpi_scale;
  const std::uint64_t content_hash;  // only for a TrueType font; it covers the file, the size and the hinting
};

// Returns the rasteriser of the font that a game has until it sets one.
std::shared_ptr<RasterizerObject> default_rasterizer();
// These implement love.font.newRasterizer and love.font.newImageRasterizer.
std::shared_ptr<RasterizerObject> new_rasterizer(Call& call);
std::shared_ptr<RasterizerObject> new_image_rasterizer(Call& call);

}  // namespace coinop::love
