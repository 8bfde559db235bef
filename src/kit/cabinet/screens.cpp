// What several of the cabinet's screens need.
#include "kit/cabinet/screens.hpp"

#include <algorithm>
#include <array>

namespace coinop {
namespace {

constexpr float arrow_reach = 44;

}  // namespace

std::size_t CabinetState::mode() const {
  const Setting* modes = settings.mode();
  if (modes == nullptr) return 0;
  return std::ranges::find(modes->choices, settings.choice(modes->name)) - modes->choices.begin();
}

// The first mode has the table of a game without modes, so that a game can gain some and keep its scores.
std::string CabinetState::table_name(std::size_t of_mode, bool is_daily) const {
  const std::string name = is_daily ? "daily" : "scores";
  return of_mode == 0 ? name : name + "-" + settings.mode()->choices.at(of_mode);
}

HighScores CabinetState::table(std::size_t of_mode, std::optional<int> day) const {
  return HighScores(saves, table_name(of_mode, day.has_value()), day);
}

void draw_arrows(const Canvas& page, const Rect& row, Color color) {
  constexpr std::array<Vec2, 3> arrow{{{-3, -6}, {3, 0}, {-3, 6}}};
  for (const float side : {-1.0F, 1.0F})
    page.at(row.center() + Vec2{side * (row.width / 2 - 18), 0}).scaled({side, 1}).polyline(arrow, {color, 2});
}

int clicked_arrow(const Tick& tick, const Rect& row) {
  const Vec2 pointer = page_transform(tick.screen).inverse() * tick.input.mouse();
  if (!tick.input.pressed(Mouse::left) || !row.contains(pointer)) return 0;
  if (pointer.x < row.x + arrow_reach) return -1;
  return pointer.x > row.right() - arrow_reach ? 1 : 0;
}

TextStyle style_for_path(const Theme& theme, std::string_view line, float size, Color color) {
  TextStyle style = theme.style(size, color);
  if (std::ranges::any_of(line, [](char byte) { return static_cast<unsigned char>(byte) > '~'; })) style.font = {};
  return style;
}

// The best score goes in first, so that no later one moves it.
std::vector<Placing> enter_scores(HighScores& table, const RoundResult& result) {
  std::vector<Placing> placings;
  if (result.practice || !result.race_heading.empty()) return placings;
  for (std::vector<std::int64_t> left = result.scores; !left.empty();) {
    const auto best = std::ranges::max_element(left);
    const std::optional<std::size_t> place = table.add(*best, result.stored_run);
    if (!place) break;
    placings.push_back({static_cast<std::size_t>(best - left.begin()), *place});
    *best = 0;
  }
  return placings;
}

}  // namespace coinop
