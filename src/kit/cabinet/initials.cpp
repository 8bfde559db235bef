#include <algorithm>
#include <array>

#include "coinop/text.hpp"
#include "kit/cabinet/screens.hpp"

namespace coinop {
namespace {

constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-";
constexpr int last_index = HighScores::name_length - 1;

}  // namespace

Initials::Initials(std::string_view name) : name_(uppercase(name)) {
  std::erase_if(name_, [](char character) { return alphabet.find(character) == std::string_view::npos; });
  name_.resize(HighScores::name_length, '-');
}

bool Initials::update(Tick& tick, const Theme& theme) {
  const MenuInput menu_input(tick.input);
  const auto before = std::pair(name_, cursor_);
  for (const char character : uppercase(tick.input.plain_text())) {
    if (alphabet.find(character) == std::string_view::npos) continue;
    name_[cursor_] = character;
    cursor_ = std::min(cursor_ + 1, last_index);
  }
  name_[cursor_] = alphabet[(alphabet.find(name_[cursor_]) + alphabet.size() - menu_input.down) % alphabet.size()];

  // The pad's A and B move the cursor, as on an arcade machine. Space does nothing, because it may be the fire button.
  const bool forward = tick.input.pressed(Pad::a) && cursor_ < last_index;
  const bool backward = tick.input.repeated(Key::backspace) || tick.input.pressed(Pad::b);
  cursor_ = std::clamp(cursor_ + menu_input.across + (forward ? 1 : 0) - (backward ? 1 : 0), 0, last_index);
  const bool finished = (menu_input.accept && !forward && !tick.input.pressed(Key::space)) ||
                        (menu_input.back && !backward) || tick.input.pressed(Mouse::left);
  if (finished || before != std::pair(name_, cursor_)) tick.audio.play(finished ? theme.accept : theme.move);
  return !finished;
}

void Initials::draw(const Canvas& page, const Theme& theme, Vec2 center) const {
  for (int index = 0; index <= last_index; ++index) {
    const Canvas cell = page.at(center + Vec2{static_cast<float>(index - 1) * 66, 0});
    const bool active = index == cursor_;
    cell.rect(Rect::around({}, {54, 64}), {.fill = theme.accent.faded(active ? 0.16F : 0),
                                           .stroke = active ? theme.accent : theme.dim.faded(0.5F),
                                           .width = 1.5F,
                                           .corner = 6});
    cell.text(std::string_view(name_).substr(index, 1), {}, theme.style(40, theme.text));
    if (!active) continue;
    constexpr std::array<Vec2, 3> arrow{{{-7, 41}, {0, 48}, {7, 41}}};
    for (const float side : {-1.0F, 1.0F}) cell.scaled({1, side}).polyline(arrow, {theme.accent, 2});
  }
}

}  // namespace coinop
