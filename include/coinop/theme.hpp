// How a game's menus look and sound.
#pragma once

#include <optional>
#include <string_view>

#include "coinop/canvas.hpp"
#include "coinop/sound.hpp"

namespace coinop {

// Menus are laid out on a page of this size, which is fitted to the middle of any screen.
inline constexpr Vec2 page_size{640, 600};
Transform page_transform(const Rect& screen);

// With a rim of `edge.width`, twice that below, so that it reads on any background.
void draw_outlined(const Canvas& canvas, std::string_view text, Vec2 position, const TextStyle& style, const Pen& edge);

// Shown on the title screen in place of the game's name.
struct Logo {
  Image image;
  Vec2 center{page_size.x / 2, 102};  // on the page
};

struct Theme {
  Font font{};
  Font heading_font = font;
  Color text = Color::hex(0xE8F1FF);
  Color dim = Color::hex(0x8C9BBF);
  Color accent = Color::hex(0x4DE8FF);
  Color warning = Color::hex(0xFFC24D);
  Color panel = Color::hex(0x070A1A);
  Sound move = blip(520, 520);
  Sound accept = blip(620, 1240);
  Sound back = blip(440, 260);
  std::optional<Music> music{};
  std::optional<Logo> logo{};
  bool boxed_title_menu = false;  // with its tagline and hint, for a game that is busy behind them

  static Sound blip(float hertz, float end_hertz);

  TextStyle style(float size, Color color, Vec2 origin = Align::center) const {
    return {.font = font, .size = size, .color = color, .origin = origin, .spacing = size / 16};
  }
  // One line, made smaller if it would be wider than `width`.
  static void fitted(const Canvas& canvas, std::string_view line, Vec2 position, float width, TextStyle style);
  // Large and glowing, in the middle of the page.
  void heading(const Canvas& page, std::string_view line, float y, float size) const;
  void box(const Canvas& page, const Rect& area) const;
  // Small, at the foot of the page.
  void hint(const Canvas& page, std::string_view line) const;
  // What went wrong with saves, at the head of the page.
  void notices(const Canvas& page, std::span<const std::string> sentences) const;
};

}  // namespace coinop
