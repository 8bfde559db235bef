// The colours and small widgets that the overlay, the timeline and the notices share.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "coinop/canvas.hpp"

namespace coinop::style {

inline constexpr Color background{14, 16, 24, 232};
inline constexpr Color border{255, 255, 255, 40};
inline constexpr Color foreground = Color::hex(0xF2F0EA), grey = Color::hex(0xA3ABBD);
inline constexpr Color blue = Color::hex(0x58A6FF), green = Color::hex(0x56D68A), amber = Color::hex(0xFFC145);
inline constexpr Color red = Color::hex(0xF2545B);
inline constexpr float text_size = 11;

struct Hint {
  std::string_view key;
  std::string_view action;
};

// Returns how many of a window's pixels make one unit of the tools that are drawn over it.
float scale_for(Size window);

void panel(const Canvas& canvas, const Rect& area);
void label(const Canvas& canvas, std::string_view text, Vec2 position, Color color = foreground,
           Vec2 origin = Align::left);
// Draws key caps with their actions, starting at `left`, for as many as fit before `right`.
void hints(const Canvas& canvas, std::span<const Hint> all, Vec2 left, float right);

// Converts any bytes to text that can be drawn, and cuts it off after about `most` bytes.
std::string printable(std::string_view bytes, std::size_t most);
// Formats a frame number as a time, such as "1:05.2".
std::string clock_time(std::int64_t frame);

}  // namespace coinop::style
