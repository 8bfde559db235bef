// The tables of high scores. Left and Right turn from one to the next. In a game with runs, the entries are the rows of
// the menu, which gives them a highlight and the mouse, and Back stands below the last of them.
#include <algorithm>
#include <array>

#include "kit/cabinet/screens.hpp"
#include "kit/text_buffer.hpp"

namespace coinop {
namespace {

constexpr Rect table_name_row{130, 104, 380, 32};
constexpr float score_row_height = 33;

}  // namespace

ScoresScreen::ScoresScreen(CabinetState& state) : state_(&state), menu_(state.theme, {230, 516, 180, 40}, {{"Back"}}) {
  show_table(state.mode() * tables_per_mode() + (state.daily ? 1 : 0));
}

void ScoresScreen::show_table(std::size_t index) {
  table_ = index;
  const bool is_daily = index % tables_per_mode() == 1;
  const std::optional<int> day = state_->daily ? state_->daily : state_->today;
  const HighScores table = state_->table(index / tables_per_mode(), is_daily ? day : std::nullopt);
  entries_.assign(table.entries().begin(), table.entries().end());
  if (!state_->has_runs) return;
  std::vector<MenuRow> rows(entries_.size());
  rows.push_back({"Back"});
  const float top = 170 + score_row_height * (entries_.empty() ? 0.5F : -0.5F);
  menu_ = Menu(state_->theme, {140, top, 360, score_row_height}, std::move(rows));
}

Navigation ScoresScreen::update(Tick& tick) {
  const Menu::Choice choice = menu_.update(tick);
  const std::size_t tables = table_count();
  if (const int step = choice.change + clicked_arrow(tick, table_name_row); step != 0 && tables > 1) {
    show_table((table_ + (step < 0 ? tables - 1 : 1)) % tables);
    tick.audio.play(state_->theme.move);
    return Navigation::stay;
  }
  if (choice.back || choice.accepted(static_cast<int>(menu_.rows.size()) - 1)) return Navigation::back;
  if (!choice.accepted(menu_.selected()) || entries_.at(choice.row).run.empty()) return Navigation::stay;
  state_->chosen = entries_[choice.row];
  return Navigation::stored_run;
}

void ScoresScreen::draw_table_name(const Canvas& page) const {
  const Theme& theme = state_->theme;
  const Translations& tr = theme.translations;
  const Setting* mode = state_->settings.mode();
  TextBuffer name;
  if (state_->mode_count() > 1) name = action_text(mode->choices.at(table_ / tables_per_mode()), tr);
  if (state_->today)
    name.add("{}{}", state_->mode_count() > 1 ? "  -  " : "", tr(table_ % 2 == 1 ? "Today" : "All time"));
  Theme::fitted(page, name, table_name_row.center(), table_name_row.width - 70, theme.style(20, theme.accent));
  draw_arrows(page, table_name_row, theme.accent);
}

void ScoresScreen::draw(const Canvas& page) const {
  const Theme& theme = state_->theme;
  const Translations& tr = theme.translations;
  theme.heading(page, tr("HIGH SCORES"), table_count() > 1 ? 64 : 84, 48);
  if (table_count() > 1) draw_table_name(page);
  theme.box(page, {130, 140, 380, state_->has_runs ? menu_.area().bottom() - 126 : 356});
  const float right = state_->has_runs ? 458 : 480;
  for (std::size_t rank = 0; rank < (state_->has_runs ? entries_.size() : HighScores::capacity); ++rank) {
    const float y = 170 + score_row_height * static_cast<float>(rank);
    const bool taken = rank < entries_.size();
    const Color filled = rank == 0 ? theme.warning : theme.text;
    const Color color = taken ? filled : theme.dim.faded(0.5F);
    page.text(std::to_string(rank + 1), {186, y}, theme.style(20, theme.dim, Align::right));
    Theme::fitted(page, taken ? entries_[rank].name : "---", {220, y}, 90, theme.style(20, color, Align::left));
    Theme::fitted(page, taken ? state_->score_text(entries_[rank].score) : "-", {right, y}, right - 320,
                  theme.style(20, color, Align::right));
    if (!state_->has_runs || entries_[rank].run.empty()) continue;
    constexpr std::array<Vec2, 3> play_mark{{{-4, -6}, {6, 0}, {-4, 6}}};
    page.at({480, y}).polygon(play_mark, {.fill = theme.accent});
  }
  menu_.draw(page);
  if (!state_->has_runs) return;
  if (entries_.empty())
    Theme::fitted(page, tr("No scores yet"), {page_size.x / 2, 166}, 340, theme.style(18, theme.dim));
  const auto selected = static_cast<std::size_t>(menu_.selected());
  if (selected < entries_.size() && !entries_[selected].run.empty())
    theme.hint(page, key_hint("{key}: watch or race", state_->input, Key::enter, Pad::a, tr));
}

}  // namespace coinop
