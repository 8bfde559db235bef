#include "coinop/menu.hpp"

#include <algorithm>
#include <utility>

namespace coinop {
namespace {

constexpr float row_padding = 18;
constexpr int bar_steps = 10;

Rect bar_of(const Rect& row) { return {row.right() - row_padding - 180, row.center().y - 7, 180, 14}; }

}  // namespace

MenuInput::MenuInput(const Input& input) {
  const auto push = [&input](Key key, Pad cross, Pad stick) {
    return input.repeated(key) || input.repeated(cross) || input.repeated(stick) ? 1 : 0;
  };
  const auto any = [&input](std::initializer_list<Button> buttons) {
    return std::ranges::any_of(buttons, [&input](Button button) { return input.pressed(button); });
  };
  across = push(Key::right, Pad::right, Pad::stick_right) - push(Key::left, Pad::left, Pad::stick_left);
  down = push(Key::down, Pad::down, Pad::stick_down) - push(Key::up, Pad::up, Pad::stick_up);
  accept = any({Key::enter, Key::keypad_enter, Key::space, Pad::a, Pad::start});
  back = any({Key::escape, Pad::b, Pad::back});
}

const std::string& prompt(const Input& input, Key key, Pad pad) {
  return (input.last_device() == Device::pad ? Button(pad) : Button(key)).label();
}

Menu::Choice Menu::update(Tick& tick) {
  const MenuInput menu_input(tick.input);
  if (rows.empty()) return {.back = menu_input.back};
  const int before = selected_;
  const int count = static_cast<int>(rows.size());
  selected_ = (selected_ + menu_input.down + count) % count;
  Choice choice = point(tick);
  if (menu_input.back) {
    choice = {.back = true};
  } else if (menu_input.accept || menu_input.across != 0) {
    choice = {.row = selected_, .change = menu_input.accept ? 0 : menu_input.across};
  }

  if (choice.back) tick.audio.play(theme_->back);
  if (choice.accepted(selected_)) tick.audio.play(theme_->accept);
  if (selected_ != before) tick.audio.play(theme_->move);
  // The highlight is a fractional row number that eases towards the selection. draw() interpolates between these two.
  highlight_before_ = highlight_;
  highlight_ = lerp(highlight_, static_cast<float>(selected_), 0.4F);
  return choice;
}

Menu::Choice Menu::update_outermost(Tick& tick) {
  const Choice choice = update(tick);
  if (!choice.back || rows.empty()) return choice;
  const int last = static_cast<int>(rows.size()) - 1;
  return std::exchange(selected_, last) == last ? Choice{.row = last} : Choice{};
}

Menu::Choice Menu::point(Tick& tick) {
  const bool clicked = tick.input.pressed(Mouse::left);
  if (!clicked && !tick.input.mouse_moved()) return {};
  // A window that opens under a resting pointer reports a move, which must not steal the selection.
  if (!clicked && ++mouse_moves_ < 3) return {};
  const Vec2 pointer = page_transform(tick.screen).inverse() * tick.input.mouse();
  for (int index = 0; index < std::ssize(rows); ++index) {
    const Rect area = area_of(static_cast<float>(index));
    if (!area.contains(pointer)) continue;
    selected_ = index;
    if (!clicked) break;
    const std::optional<float>& level = rows[index].level;
    if (!level) return {.row = index};
    const Rect bar = bar_of(area);
    // A click on a row with a bar moves its level one step towards the pointer.
    return {.row = index, .change = pointer.x < bar.x + bar.width * *level ? -1 : 1};
  }
  return {};
}

Rect Menu::area() const {
  return Rect::at(first_row_.corner(), {first_row_.width, first_row_.height * static_cast<float>(rows.size())});
}

void Menu::draw(const Canvas& page) const {
  const Color accent = theme_->accent;
  page.rect(area_of(page.between(highlight_before_, highlight_)).grown(-2),
            {.fill = accent.faded(0.16F), .stroke = accent.faded(0.9F), .width = 1.5F, .corner = 6});
  for (int index = 0; index < std::ssize(rows); ++index) draw_row(page, index);
}

void Menu::draw_row(const Canvas& page, int index) const {
  const MenuRow& row = rows[index];
  const Rect area = area_of(static_cast<float>(index));
  const Rect inner = area.grown(-row_padding);
  const float size = std::min(20.0F, area.height * 0.56F);
  const Color color = index == selected_ ? theme_->text : theme_->dim;
  if (row.value.empty() && !row.level)
    return Theme::fitted(page, row.label, area.center(), inner.width, theme_->style(size, color));

  const Color value_color = index == selected_ ? theme_->accent : lerp(theme_->dim, theme_->accent, 0.4F);
  Theme::fitted(page, row.label, inner.point(Align::left), inner.width * 0.45F,
                theme_->style(size, color, Align::left));
  Theme::fitted(page, row.value, inner.point(Align::right), inner.width * 0.55F,
                theme_->style(size, value_color, Align::right));
  if (!row.level) return;
  const Rect bar = bar_of(area);
  for (int step = 0; step < bar_steps; ++step) {
    const float start = static_cast<float>(step) / bar_steps;
    // A segment is lit once the level has passed its middle.
    const bool lit = start + 0.5F / bar_steps < *row.level;
    page.rect({bar.x + bar.width * start + 4, bar.y, bar.width / bar_steps - 4, bar.height},
              {.fill = lit ? value_color : theme_->dim.faded(0.2F), .corner = 2});
  }
}

bool pressed_pause(const Input& input) {
  const auto uses_p = [](const Action& action) { return std::ranges::count(action.buttons, Button(Key::p)) > 0; };
  return input.pressed(Pad::start) || (input.pressed(Key::p) && std::ranges::none_of(input.actions(), uses_p));
}

bool should_pause(const Input& input) {
  return input.pressed(Key::escape) || pressed_pause(input) || input.interrupted();
}

}  // namespace coinop
