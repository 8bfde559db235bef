#include <algorithm>
#include <utility>

#include "coinop/daily.hpp"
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

// The labels that follow the mode and the date are left empty here, and drawn by draw_changing_rows().
TitleScreen::TitleScreen(CabinetState& state) : state_(&state), menu_(state.theme, {}, {}) {
  std::vector<MenuRow> rows;
  const auto add = [&](Navigation destination, const char* label) {
    destinations_.push_back(destination);
    rows.push_back({label});
  };
  add(Navigation::new_round, state.mode_count() > 1 ? "" : "Play");
  if (state.today) add(Navigation::daily, "");
  add(Navigation::scores, "High scores");
  if (state.has_runs) add(Navigation::open_run, "Open a run");
  add(Navigation::settings, "Settings");
  add(Navigation::quit, "Quit");
  const float width = state.mode_count() > 1 || state.today ? 320 : 240;
  const float height = std::min(38.0F, 180 / static_cast<float>(rows.size()));
  const float top = state.has_runs ? 196 : 206;
  menu_ = Menu(state.theme, {(page_size.x - width) / 2, top, width, height}, std::move(rows));
}

Rect TitleScreen::row_area(int row) const {
  const Rect area = menu_.area();
  const float height = area.height / static_cast<float>(menu_.rows.size());
  return {area.x, area.y + height * static_cast<float>(row), area.width, height};
}

Navigation TitleScreen::update(Tick& tick) {
  ++age_;
  const Menu::Choice choice = menu_.update_outermost(tick);
  const std::size_t modes = state_->mode_count();
  if (const int step = choice.change + clicked_arrow(tick, row_area(0)); step != 0 && modes > 1) {
    const Setting& mode = *state_->settings.mode();
    state_->settings.set(mode.name, mode.choices[(state_->mode() + (step < 0 ? modes - 1 : 1)) % modes]);
    tick.audio.play(state_->theme.move);
    return Navigation::new_mode;
  }
  const Navigation chosen = choice.accepted(menu_.selected()) ? destinations_.at(choice.row) : Navigation::stay;
  return tick.input.pressed(Pad::start) && chosen != Navigation::daily ? Navigation::new_round : chosen;
}

void TitleScreen::draw(const Canvas& page) const {
  const Theme& theme = state_->theme;
  const Translations& tr = theme.translations;
  if (theme.logo) {
    page.sprite(theme.logo->image, theme.logo->center, {.origin = Align::center});
  } else {
    theme.heading(page, state_->heading, 102, 88);
  }
  const Setting* mode = state_->settings.mode();
  const bool is_described = mode != nullptr && !mode->descriptions.empty();
  const std::string& tagline = is_described ? mode->descriptions.at(state_->mode()) : state_->tagline;
  draw_caption(page, theme, tr(tagline), 168, theme.style(17, theme.accent));
  if (theme.boxed_title_menu) theme.box(page, menu_.area().grown(state_->has_runs ? 6 : 10));
  menu_.draw(page);
  draw_changing_rows(page);
  draw_controls(page, *state_, state_->has_runs ? 390 : 380, age_);
  TextBuffer hint =
      filled_text(tr("{key} or {button} begins"), {{"key", tr.label(Key::enter)}, {"button", tr.label(Pad::start)}});
  for (const auto& [english, best] :
       {std::pair("Best {score}", state_->scores.best()), std::pair("Best today {score}", state_->best_today)}) {
    if (best > 0) hint = hints_text(hint, filled_text(tr(english), {{"score", state_->score_text(best)}}));
  }
  draw_caption(page, theme, hint, page_size.y - 20, theme.style(14, theme.dim));
}

void TitleScreen::draw_changing_rows(const Canvas& page) const {
  const Theme& theme = state_->theme;
  const Translations& tr = theme.translations;
  const auto draw_label = [&](int row, std::string_view label) {
    const Rect area = row_area(row);
    Theme::fitted(page, label, area.center(), area.width - 64,
                  theme.style(std::min(20.0F, area.height * 0.56F), menu_.selected() == row ? theme.text : theme.dim));
  };
  if (state_->mode_count() > 1) {
    const TextBuffer mode = action_text(state_->settings.mode()->choices.at(state_->mode()), tr);
    draw_label(0, filled_text(tr("Play: {mode}"), {{"mode", std::string_view(mode)}}));
    draw_arrows(page, row_area(0), theme.accent);
  }
  if (state_->today) draw_label(1, filled_text(tr("Daily run: {date}"), {{"date", date_text(*state_->today)}}));
}

}  // namespace coinop
