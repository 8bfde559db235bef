#include "platformer/picker.hpp"

#include "platformer/art.hpp"
#include "platformer/level.hpp"

namespace platformer {
namespace {

constexpr Rect first_level_row{20, 150, 600, 40};

}  // namespace

std::string level_code(int number) {
  return std::to_string((number + 2) / 3) + "-" + std::to_string((number + 2) % 3 + 1);
}

Picker::Picker(coinop::Assets& assets, const coinop::Theme& theme, const Progress& progress)
    : theme_(&theme), menu_(theme, first_level_row, {}) {
  const auto finished = progress.finished();
  for (int number = 1; number <= progress.reached(); ++number) {
    const Level level = built_in_level(assets, number);
    std::string best = "Continue";
    if (number <= std::ssize(finished)) {
      const Progress::Record& record = finished[number - 1];
      best = std::to_string(record.coins) + "/" + std::to_string(level.coins) + " coins   " +
             coinop::clock_text(record.seconds);
    }
    menu_.rows.push_back({level_code(number) + " " + level.title, best});
  }
  menu_.select(std::ssize(finished) < level_count ? progress.reached() - 1 : 0);
}

void Picker::draw(const coinop::Canvas& canvas, const coinop::Input& input) const {
  const coinop::Canvas page = canvas.transformed(coinop::page_transform(canvas.screen()));
  const auto style = [this](float size, coinop::Color color) {
    return coinop::TextStyle{.font = theme_->font, .size = size, .color = color, .origin = coinop::Align::center};
  };
  const float middle = coinop::page_size.x / 2;
  draw_label(page, "Choose a level", {middle, 86}, style(50, gold));
  Rect row = first_level_row;
  theme_->box(page, Rect{row.x, row.y, row.width, row.height * level_count}.grown(12));
  menu_.draw(page);
  for (int number = static_cast<int>(menu_.rows.size()) + 1; number <= level_count; ++number) {
    row.y = first_level_row.y + row.height * static_cast<float>(number - 1);
    page.text(level_code(number) + " . . .", {row.x + 18, row.center().y},
              theme_->style(20, theme_->dim.faded(0.3F), coinop::Align::left));
  }
  draw_label(page, prompt(input, coinop::Key::enter, coinop::Pad::a) + ": play", {middle, 560}, style(20, cream));
}

}  // namespace platformer
