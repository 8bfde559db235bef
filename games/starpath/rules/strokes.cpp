#include "starpath/rules/strokes.hpp"

#include <string>

namespace starpath {

Strokes Strokes::read(const coinop::Data& data) {
  if (data.items().empty() || data.items().size() > 32) data.fail("needs 1 to 32 lines");
  Strokes strokes;
  for (const coinop::Data& line : data.items()) {
    std::string digits = line.text();
    std::erase(digits, ' ');
    if (digits.empty() || digits.size() > 128 || digits.size() % 2 != 0 ||
        digits.find_first_not_of("012345678") != std::string::npos) {
      line.fail(R"(needs 1 to 64 points, each two digits from 0 to 8, as in "00 48 80")");
    }
    const auto place = [](char digit) { return static_cast<float>(digit - '4') / 4; };
    std::vector<coinop::Vec2>& points = strokes.lines.emplace_back();
    for (std::size_t at = 0; at < digits.size(); at += 2) points.push_back({place(digits[at]), place(digits[at + 1])});
  }
  return strokes;
}

void Strokes::draw(const coinop::Canvas& canvas, coinop::Vec2 center, float radius, const coinop::Pen& pen) const {
  const coinop::Canvas scaled = canvas.at(center).scaled(radius);
  const float width = pen.width / radius;
  for (const std::vector<coinop::Vec2>& line : lines) {
    if (line.size() == 1) {
      scaled.circle(line.front(), width, {.fill = pen.color});
    } else if (line.size() > 3 && line.front() == line.back()) {
      scaled.polygon(std::span(line).subspan(1), {.stroke = pen.color, .width = width});
    } else {
      scaled.polyline(line, {pen.color, width});
    }
  }
}

}  // namespace starpath
