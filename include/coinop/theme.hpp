/// @file
/// How a game's menus look and sound, and the fixed-size page on which they are laid out. See docs/cabinet.md.
#pragma once

#include <optional>
#include <string_view>

#include "coinop/canvas.hpp"
#include "coinop/sound.hpp"
#include "coinop/translations.hpp"

namespace coinop {

/// The size of the page. Menus use its coordinates, so that one layout suits every screen.
inline constexpr Vec2 page_size{640, 600};
/// Returns the transform from page coordinates to `screen`, which makes the page as large as fits, and centres it.
Transform page_transform(const Rect& screen);

/// Draws text with an outline, so that it reads on any background. The outline is `edge.width` thick, and twice that
/// below the text.
void draw_outlined(const Canvas& canvas, std::string_view text, Vec2 position, const TextStyle& style, const Pen& edge);

/// An image that the title screen shows in place of the game's name.
struct Logo {
  Image image;                        ///< The logo, drawn at one pixel to each unit of the page.
  Vec2 center{page_size.x / 2, 102};  ///< Where its centre goes, in page coordinates.
};

/// The fonts, colours and sounds of menus. A parameter called `page` is a canvas in page coordinates.
struct Theme {
  Font font{};                           ///< The font of everything but headings.
  Font heading_font = font;              ///< The font of headings; by default the same as `font`.
  Color text = Color::hex(0xE8F1FF);     ///< The colour of headings and of the selected row.
  Color dim = Color::hex(0x8C9BBF);      ///< The colour of hints and of the other rows.
  Color accent = Color::hex(0x4DE8FF);   ///< The colour of highlights, borders and the glow of headings.
  Color warning = Color::hex(0xFFC24D);  ///< The colour of notices about saves.
  Color panel = Color::hex(0x070A1A);    ///< The colour of boxes, and of the shade over the game behind a menu.
  Sound move = blip(520, 520);           ///< The sound of moving the selection.
  Sound accept = blip(620, 1240);        ///< The sound of accepting a row.
  Sound back = blip(440, 260);           ///< The sound of going back, or of pausing.
  std::optional<Music> music{};          ///< Music that the cabinet loops, in menus and during play.
  std::optional<Logo> logo{};            ///< An image to replace the game's name on the title screen.
  bool boxed_title_menu = false;         ///< Puts panels behind the title's menu, tagline and hint, for a busy game.
  Translations translations{};           ///< What menus translate their text with. The cabinet sets it.
  /// The height of the game's own status at the foot of the screen, in page units. A run's banner is drawn above it.
  float status_height = 0;

  /// Synthesises a short beep that slides from `hertz` to `end_hertz`.
  static Sound blip(float hertz, float end_hertz);

  /// Returns a text style in the theme's font, with the slightly wide spacing of its menus.
  TextStyle style(float size, Color color, Vec2 origin = Align::center) const {
    return {.font = font, .size = size, .color = color, .origin = origin, .spacing = size / 16};
  }
  /// Draws one line of text, made smaller if it would be wider than `width`. `style.size` must be above 0 for that.
  static void fitted(const Canvas& canvas, std::string_view line, Vec2 position, float width, TextStyle style);
  /// Draws a glowing heading, centred across the page at height `y`, and made smaller if it would not fit.
  void heading(const Canvas& page, std::string_view line, float y, float size) const;
  /// Draws a translucent panel with a border and rounded corners.
  void box(const Canvas& page, const Rect& area) const;
  /// Draws a small line of text at the foot of the page.
  void hint(const Canvas& page, std::string_view line) const;
  /// Draws warnings, such as those of Saves::notices, translated, one to a line at the top of the page.
  void notices(const Canvas& page, std::span<const std::string> sentences) const;
};

}  // namespace coinop
