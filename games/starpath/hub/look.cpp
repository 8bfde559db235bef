#include "starpath/hub/look.hpp"

#include <coinop/glow.hpp>

#include <algorithm>
#include <array>
#include <string>

namespace starpath {
namespace {

using coinop::Align;
using coinop::Canvas;
using coinop::Color;
using coinop::Data;
using coinop::Rect;
using coinop::Vec2;

std::vector<Strokes> logo_letters() {
  const Data s = Data::list({"70 20 12 24 64 76 68 18"});
  const Data t = Data::list({"10 40 70", "40 48"});
  const Data a = Data::list({"18 40 78", "36 56"});
  const Data r = Data::list({"18 10 60 72 64 34 78"});
  const Data p = Data::list({"18 10 60 72 64 34"});
  const Data h = Data::list({"10 14 18", "14 74", "70 74 78"});
  std::vector<Strokes> letters;
  for (const Data& letter : {s, t, a, r, p, a, t, h}) letters.push_back(Strokes::read(letter));
  return letters;
}

// Draws the first `share` of a line through `points`, with a star at each that it has come to.
void trace(const Canvas& canvas, std::span<const Vec2> points, float share, const coinop::Pen& pen, float star) {
  const float reached = share * static_cast<float>(points.size() - 1);
  for (std::size_t index = 1; index < points.size(); ++index) {
    const float part = std::min(reached - static_cast<float>(index - 1), 1.0F);
    if (part > 0) canvas.line(points[index - 1], lerp(points[index - 1], points[index], part), pen);
  }
  for (std::size_t index = 0; index < points.size() && static_cast<float>(index) <= reached; ++index)
    canvas.circle(points[index], star, {.fill = palette::white});
}

}  // namespace

coinop::Theme Look::load_theme(coinop::Assets& assets) {
  return {.font = assets.font("pixel.ttf"),
          .text = palette::white,
          .dim = palette::dim,
          .accent = palette::blue,
          .warning = palette::yellow,
          .panel = palette::background,
          .move = assets.sound("hub/move.sfx"),
          .accept = assets.sound("hub/accept.sfx"),
          .back = assets.sound("hub/back.sfx"),
          .status_height = 69};
}

Look::Look(coinop::Assets& assets, const coinop::Input& input)
    : input_(&input),
      mono_(assets.font("console.ttf")),
      theme_(load_theme(assets)),
      glow_(assets.image("hub/glow.png", {.smooth = true})),
      key_(Strokes::read(Data::list({"40 62 44 22 40", "44 48 68", "46 66"}))),
      logo_(logo_letters()) {}

coinop::TextStyle Look::mono(Color color, Vec2 origin, float size) const {
  return {.font = mono_, .size = size, .color = color, .origin = origin};
}

coinop::TextStyle Look::type(Color color, Vec2 origin, float size) const {
  return {.font = theme_.font, .size = size, .color = color, .origin = origin};
}

void Look::panel(const Canvas& canvas, const Rect& area, Color color) {
  canvas.rect(area.grown(-0.5F), {.fill = palette::background, .stroke = palette::sunk(color, 0.3F)});
  for (const Vec2 align : {Align::top_left, Align::top_right, Align::bottom_left, Align::bottom_right}) {
    const Vec2 corner = area.point(align);
    const Vec2 inward = (Align::center - align) * 18;
    canvas.polyline(std::array{corner + Vec2{inward.x, 0}, corner, corner + Vec2{0, inward.y}}, {color, 2});
  }
}

void Look::header(const Canvas& canvas, std::string_view title, int skill_points) const {
  const float width = screen_size.vec().x;
  canvas.rect({0, 0, width, 46}, {.fill = palette::background});
  canvas.rect({margin, 46, width - 2 * margin, 1}, {.fill = palette::faint});
  logo(canvas, {margin + 72, 24}, 18);
  canvas.text(title, {margin + 164, 13}, type(palette::dim));
  canvas.text(std::to_string(skill_points) + " SP", {width - margin, 13}, type(palette::yellow, Align::top_right));
}

void Look::footer(const Canvas& canvas, std::initializer_list<Hint> all) const {
  const Vec2 size = screen_size.vec();
  canvas.rect({0, size.y - 30, size.x, 30}, {.fill = palette::background});
  hints(canvas, all);
}

void Look::hints(const Canvas& canvas, std::initializer_list<Hint> all) const {
  float x = margin;
  for (const Hint& each : all) x += hint(canvas, x, each);
}

void Look::back(const Canvas& canvas) const {
  if (back_button.contains(input_->mouse())) canvas.rect(back_button, {.fill = palette::sunk(palette::blue, 0.2F)});
  hint(canvas, back_button.x + 8, {"Escape", "B", "back"});
}

float Look::hint(const Canvas& canvas, float x, const Hint& hint) const {
  const std::string_view button = input_->last_device() == coinop::Device::pad ? hint.pad : hint.key;
  if (button.empty()) return 0;
  const float y = screen_size.vec().y - 21;
  const coinop::TextStyle style = type(palette::white, {}, small);
  const float width = std::round(measure(button, style).x) + 9;
  canvas.rect({x, y - 2, width, 15}, {.fill = palette::faint});
  canvas.text(button, {x + 5, y}, style);
  canvas.text(hint.meaning, {x + width + 6, y}, style);
  return width + std::round(measure(hint.meaning, style).x) + 24;
}

void Look::entry(const Canvas& canvas, const Rect& row, std::string_view label, std::string_view value,
                 Color color) const {
  canvas.text(label, row.corner(), type(palette::dim));
  canvas.text(value, row.point(Align::top_right), type(color, Align::top_right));
}

void Look::logo(const Canvas& canvas, Vec2 center, float height, float drawn) const {
  constexpr std::array colors{palette::red, palette::yellow, palette::green, palette::blue};
  const auto count = static_cast<float>(logo_.size());
  const float pen = 1.4F + height / 40;
  for (std::size_t index = 0; index < logo_.size(); ++index) {
    const auto place = static_cast<float>(index);
    const float share = std::min(drawn * (count + 2) - place, 3.0F) / 3;
    if (share <= 0) break;
    const Canvas letter = canvas.at(center + Vec2{(place - (count - 1) / 2) * height, 0}).scaled(height / 2);
    const Color color = index < colors.size() ? palette::white : colors.at(index - colors.size());
    for (const std::vector<Vec2>& line : logo_[index].lines)
      trace(letter, line, share, {color, 2 * pen / height}, height > 40 ? 2.6F * pen / height : 0);
  }
}

void Look::key(const Canvas& canvas, Vec2 center, float radius, Color color) const {
  key_.draw(canvas, center, radius, {color, 2});
}

void Look::glow(const Canvas& canvas, Vec2 center, float radius, Color color) const {
  draw_glow(canvas, glow_, center, radius, color);
}

void Look::ship(const Canvas& canvas, const Ship& ship, float radius, Color color, float time) {
  constexpr int puffs = 9;
  for (const Vec2 engine : ship.engines) {
    for (int puff = puffs - 1; puff >= 0; --puff) {
      const float age = coinop::wrap(static_cast<float>(puff) / puffs + time * 2, 0, 1);
      const float size = (0.15F + 0.03F * coinop::sine(static_cast<float>(puff) * 2.4F)) * (1 - age);
      canvas.circle((engine - Vec2{age * 0.9F, 0}) * radius, size * radius,
                    {.fill = lerp(palette::yellow, palette::red, age)});
    }
  }
  ship.figure.draw(canvas, radius, color, 2);
}

}  // namespace starpath
