#include <algorithm>
#include <array>

#include "coinop/text.hpp"
#include "kit/cabinet/screens.hpp"
#include "kit/text_buffer.hpp"

namespace coinop {
namespace {

void draw_caption(const Canvas& page, const Theme& theme, std::string_view line, float y, const TextStyle& style) {
  constexpr float widest = page_size.x - 40;
  const Vec2 middle{page_size.x / 2, y};
  if (theme.boxed_title_menu && !line.empty()) {
    const Vec2 size{std::min(measure(line, style).x, widest) + 24, style.size + 12};
    page.rect(Rect::around(middle, size), {.fill = theme.panel.faded(0.86F), .corner = 10});
  }
  Theme::fitted(page, line, middle, widest, style);
}

}  // namespace

TitleScreen::TitleScreen(const CabinetState& state)
    : state_(&state),
      heading_(uppercase(state.config.title)),
      menu_(state.theme, {200, 206, 240, 38}, {{"Play"}, {"High scores"}, {"Settings"}, {"Quit"}}) {}

Navigation TitleScreen::update(Tick& tick) {
  constexpr std::array destinations{Navigation::new_round, Navigation::scores, Navigation::settings, Navigation::quit};
  const Menu::Choice choice = menu_.update_outermost(tick);
  if (tick.input.pressed(Pad::start)) return Navigation::new_round;
  return choice.accepted(menu_.selected()) ? destinations.at(choice.row) : Navigation::stay;
}

void TitleScreen::draw(const Canvas& page) const {
  const Theme& theme = state_->theme;
  if (theme.logo) {
    page.sprite(theme.logo->image, theme.logo->center, {.origin = Align::center});
  } else {
    theme.heading(page, heading_, 102, 88);
  }
  draw_caption(page, theme, state_->tagline, 168, theme.style(17, theme.accent));
  if (theme.boxed_title_menu) theme.box(page, menu_.area().grown(10));
  menu_.draw(page);
  draw_controls(page);
  const std::int64_t best = state_->scores.best();
  TextBuffer hint("Return or Start begins");
  if (best > 0) hint.add("      Best {}", score_text(best));
  draw_caption(page, theme, hint, page_size.y - 20, theme.style(14, theme.dim));
}

void TitleScreen::draw_controls(const Canvas& page) const {
  const Theme& theme = state_->theme;
  const auto actions = state_->input.actions();
  const float rows = static_cast<float>(actions.size()) + 2;
  const float step = std::min(24.0F, 156 / rows);
  theme.box(page, {50, 380, 540, rows * step + 20});
  float y = 390 + step / 2;
  const auto row = [&](std::string_view name, std::string_view keys, std::string_view pad, Color color) {
    const float size = step * 0.64F;
    Theme::fitted(page, name, {74, y}, 130, theme.style(size, theme.dim, Align::left));
    Theme::fitted(page, keys, {216, y}, 130, theme.style(size, color, Align::left));
    Theme::fitted(page, pad, {356, y}, 214, theme.style(size, color, Align::left));
    y += step;
  };
  row("", "Keyboard", "Pad", theme.accent);
  for (const Action& action : actions) {
    row(action_text(action.name), buttons_text(action.buttons, false), buttons_text(action.buttons, true), theme.text);
  }
  row("Pause", Button(Key::escape).label(), Button(Pad::start).label(), theme.text);
}

}  // namespace coinop
