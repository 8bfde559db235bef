#include "starpath/hub/goals_screen.hpp"

#include <utility>

namespace starpath {
namespace {

constexpr int badge_columns = 9;
constexpr std::size_t badges_in_view = 36;

// Its rim lights up as far as the player has come.
void draw_rim(const coinop::Canvas& canvas, float share, coinop::Color color) {
  constexpr int marks = 36;
  for (int mark = 0; mark < marks; ++mark) {
    const float along = (static_cast<float>(mark) + 0.5F) / marks;
    const coinop::Vec2 out = coinop::heading(along * coinop::tau - coinop::pi / 2);
    canvas.line(out * 25, out * 29, {along < share ? color : palette::faint, 2});
  }
}

}  // namespace

void GoalsScreen::update(coinop::Tick& tick) {
  const coinop::Input& input = tick.input;
  const coinop::MenuInput wish(input);
  const bool clicked = input.pressed(coinop::Mouse::left);
  if (wish.back || (clicked && Look::back_button.contains(input.mouse()))) return hub_.close();
  const auto count = static_cast<int>(hub_.achievements.size());
  const int step =
      wish.across + badge_columns * (wish.down - (input.wheel().y > 0 ? 1 : 0) + (input.wheel().y < 0 ? 1 : 0));
  auto wanted = static_cast<std::size_t>(((static_cast<int>(shown_) + step) % count + count) % count);
  for (std::size_t index = 0; (clicked || input.mouse_moved()) && index < hub_.achievements.size(); ++index) {
    if (cell_of(index).contains(input.mouse())) wanted = index;
  }
  if (std::exchange(shown_, wanted) != wanted) hub_.play(hub_.look.theme().move);
}

coinop::Rect GoalsScreen::cell_of(std::size_t index) const {
  if (index / badges_in_view != shown_ / badges_in_view) return {};
  const std::size_t row = index % badges_in_view / badge_columns;
  return {Look::margin + 102 * static_cast<float>(index % badge_columns), 56 + 91 * static_cast<float>(row), 96, 87};
}

void GoalsScreen::report(coinop::Data& values) const {
  values.set("scene", "goals");
  values.set("shown", hub_.achievements[shown_].name);
}

void GoalsScreen::draw(const coinop::Canvas& canvas) const {
  const Look& look = hub_.look;
  hub_.monitor.show(canvas, [&](const coinop::Canvas& screen) {
    hub_.monitor.drifting_sky(screen.faded(0.5F));
    look.header(screen, "achievements", hub_.career.skill_points());
    int won = 0;
    for (std::size_t index = 0; index < hub_.achievements.size(); ++index) {
      won += hub_.career.progress(hub_.achievements[index]) == hub_.achievements[index].goal ? 1 : 0;
      draw_badge(screen, index);
    }
    screen.text(std::to_string(won) + " / " + std::to_string(hub_.achievements.size()) + " won", {812, 13},
                look.type(palette::green, coinop::Align::top_right));
    draw_terms(screen);
    look.footer(screen, {{"Arrows", "D-pad", "look"}});
    look.back(screen);
  });
}

void GoalsScreen::draw_badge(const coinop::Canvas& canvas, std::size_t index) const {
  const coinop::Rect cell = cell_of(index);
  if (cell.empty()) return;
  const Achievement& goal = hub_.achievements[index];
  const int progress = hub_.career.progress(goal);
  const bool is_won = progress == goal.goal;
  const coinop::Color color = is_won ? palette::yellow : palette::dim;
  if (index == shown_) Look::panel(canvas, cell, palette::white);
  const coinop::Canvas badge = canvas.at(cell.point(coinop::Align::top) + coinop::Vec2{0, 36});
  if (is_won) hub_.look.glow(badge, {}, 50, color.faded(0.22F));
  draw_rim(badge, static_cast<float>(progress) / static_cast<float>(goal.goal), is_won ? color : palette::blue);
  if (goal.ship != nullptr) {
    goal.ship->figure.draw(badge.rotated(-coinop::pi / 2), 14, color, 1.5F);
  } else {
    goal.icon.draw(badge, {}, 12, {color, 2});
  }
  badge.text(goal.name, {0, 35},
             hub_.look.type(is_won ? palette::white : palette::dim, coinop::Align::top, Look::small));
}

void GoalsScreen::draw_terms(const coinop::Canvas& canvas) const {
  using coinop::Align;
  const Look& look = hub_.look;
  const Achievement& goal = hub_.achievements[shown_];
  const int progress = hub_.career.progress(goal);
  const bool is_won = progress == goal.goal;
  Look::panel(canvas, {Look::margin, 428, 912, 74}, is_won ? palette::yellow : palette::blue);
  canvas.text(goal.ship != nullptr ? goal.name + ", with the " + goal.ship->name : goal.name, {40, 438},
              look.type(is_won ? palette::yellow : palette::blue));
  canvas.text(goal.text, {40, 468}, look.type(palette::white));
  canvas.text((is_won ? "Paid " : "Pays ") + std::to_string(goal.reward) + " SP", {920, 438},
              look.type(palette::yellow, Align::top_right));
  canvas.text(is_won ? "Won" : coinop::score_text(progress) + " / " + coinop::score_text(goal.goal), {920, 468},
              look.type(is_won ? palette::green : palette::dim, Align::top_right));
}

}  // namespace starpath
