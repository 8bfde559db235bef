#include "devtools/overlay/style.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "coinop/game.hpp"
#include "core/strings.hpp"

namespace coinop::style {

float scale_for(Size window) {
  if (window.width < 440 || window.height < 300) return 0.82F;
  return std::max(1.0F, std::floor(4 * std::min(window.vec().x / 800, window.vec().y / 640)) / 4);
}

void panel(const Canvas& canvas, const Rect& area) {
  canvas.rect(area, {.fill = background, .stroke = border, .corner = 6});
}

void label(const Canvas& canvas, std::string_view text, Vec2 position, Color color, Vec2 origin) {
  const TextStyle font{.size = text_size, .color = color};
  canvas.at(position - measure(text, font) * origin).snapped().text(text, {}, font);
}

void hints(const Canvas& canvas, std::span<const Hint> all, Vec2 left, float right) {
  const auto width = [](std::string_view text) { return measure(text, {.size = text_size}).x; };
  for (const Hint& hint : all) {
    const Rect cap{left.x, left.y - 8, width(hint.key) + 8, 16};
    left.x = cap.right() + 4 + width(hint.action) + 10;
    if (left.x - 10 > right) return;
    canvas.rect(cap, {.fill = border, .corner = 3});
    label(canvas, hint.key, cap.center(), foreground, Align::center);
    label(canvas, hint.action, {cap.right() + 4, left.y}, grey);
  }
}

std::string printable(std::string_view bytes, std::size_t most) {
  std::string text;
  while (!bytes.empty() && text.size() < most) {
    std::size_t size = 1;
    while (size <= 4 && !is_utf8(bytes.substr(0, size))) ++size;
    const auto first = static_cast<unsigned char>(bytes.front());
    if (first == '\t') {
      text += "    ";
    } else {
      text += size > 4 || (first < ' ' && first != '\n') ? "?" : bytes.substr(0, size);
    }
    bytes.remove_prefix(size > 4 ? 1 : size);
  }
  return bytes.empty() ? text : text + "…";
}

std::string clock_time(std::int64_t frame) {
  const std::int64_t tenths = frame * 10 / updates_per_second;
  return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

}  // namespace coinop::style
