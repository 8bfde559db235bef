#include <algorithm>
#include <utility>

#include "kit/cabinet/screens.hpp"
#include "kit/text_buffer.hpp"

namespace coinop {
namespace {

// Input is ignored at first, so that a player who is still hammering the fire button does not dismiss the screen
// unseen.
constexpr int input_delay_updates = 30;

}  // namespace

GameOverScreen::GameOverScreen(CabinetState& state, RoundResult result)
    : state_(&state),
      result_(std::move(result)),
      placings_(enter_scores(state.scores, result_)),
      menu_(state.theme, {}, {}) {
  std::vector<MenuRow> rows;
  const auto add = [&](Navigation destination, const char* label) {
    destinations_.push_back(destination);
    rows.push_back({label});
  };
  add(Navigation::new_round, "Yes");
  add(Navigation::scores, "High scores");
  if (result_.has_run) {
    add(Navigation::watch, "Watch this run");
    add(Navigation::race, "Race this run");
    add(Navigation::save_run, "Save as a file");
  }
  add(Navigation::title, "Title screen");
  add(Navigation::quit, "Quit");
  menu_ = Menu(state.theme, result_.has_run ? Rect{190, 318, 260, 32} : Rect{190, 340, 260, 40}, std::move(rows));
  ask_next_initials();
}

void GameOverScreen::ask_next_initials() {
  initials_.reset();
  if (named_ < placings_.size()) initials_.emplace(state_->scores.entries()[placings_[named_].place].name);
}

Navigation GameOverScreen::update(Tick& tick) {
  if (++age_ < input_delay_updates) {
    tick.input.end_repeats();
    return Navigation::stay;
  }
  if (initials_) {
    if (initials_->update(tick, state_->theme)) return Navigation::stay;
    state_->scores.rename(placings_[named_++].place, initials_->name());
    ask_next_initials();
    return Navigation::stay;
  }
  const Menu::Choice choice = menu_.update(tick);
  if (choice.back) return Navigation::title;
  if (!choice.accepted(menu_.selected())) return Navigation::stay;
  state_->chosen = placings_.empty() ? HighScores::Entry() : state_->scores.entries()[placings_.front().place];
  return destinations_.at(choice.row);
}

void GameOverScreen::draw_scores(const Canvas& page) const {
  const Theme& theme = state_->theme;
  const std::vector<std::int64_t>& scores = result_.scores;
  if (scores.size() == 1)
    return Theme::fitted(page, state_->score_text(scores[0]), {page_size.x / 2, 194}, 500, theme.style(46, theme.text));
  const auto count = static_cast<float>(scores.size());
  const float width = std::min(240.0F, (page_size.x - 40) / count);
  for (std::size_t player = 0; player < scores.size(); ++player) {
    const float x = page_size.x / 2 + width * (static_cast<float>(player) - (count - 1) / 2);
    const Color color = scores[player] == std::ranges::max(scores) ? theme.text : theme.dim;
    Theme::fitted(page, filled_text(theme.translations("Player {number}"), {{"number", player + 1}}), {x, 166},
                  width - 12, theme.style(16, theme.accent));
    Theme::fitted(page, state_->score_text(scores[player]), {x, 200}, width - 12, theme.style(38, color));
  }
}

void GameOverScreen::draw_verdict(const Canvas& page) const {
  const Theme& theme = state_->theme;
  const Translations& tr = theme.translations;
  const bool was_race = !result_.race_heading.empty();
  const bool is_placed = !placings_.empty();
  const std::size_t place = is_placed ? placings_[initials_ ? named_ : 0].place : 0;
  const char* best = state_->daily ? "Best today {score}" : "Best {score}";
  const char* record = state_->daily ? "The best of the day!" : "A new record!";
  const char* unplaced = result_.practice ? "Practice: the score is not kept" : best;
  const char* placed = place == 0 ? record : "Number {place} in the table";
  const TextBuffer verdict = filled_text(tr(is_placed ? placed : unplaced),
                                         {{"score", state_->score_text(state_->scores.best())}, {"place", place + 1}});
  Theme::fitted(page, was_race ? result_.race_verdict : std::string_view(verdict), {page_size.x / 2, 240},
                page_size.x - 40, theme.style(18, is_placed || was_race ? theme.warning : theme.dim));
}

void GameOverScreen::draw(const Canvas& page) const {
  const Theme& theme = state_->theme;
  const Canvas canvas = page.faded(std::min(1.0F, static_cast<float>(age_) / input_delay_updates));
  const float middle = page_size.x / 2;
  const Translations& tr = theme.translations;
  const bool was_race = !result_.race_heading.empty();
  theme.heading(canvas, was_race ? result_.race_heading : tr(result_.won ? "YOU WIN" : "GAME OVER"), 104, 64);
  draw_scores(canvas);
  draw_verdict(canvas);

  const float top = result_.has_run && !initials_ ? 266 : 280;
  theme.box(canvas, {170, top, 300, initials_ ? 190 : menu_.area().bottom() + (result_.has_run ? 10.0F : 16.0F) - top});
  const TextStyle asking = theme.style(22, theme.accent);
  if (!initials_) {
    const char* question = result_.won ? "Play again?" : "Retry?";
    Theme::fitted(canvas, tr(was_race ? "Race again?" : question), {middle, top + 32}, 284, asking);
    menu_.draw(canvas);
    if (!state_->message.empty())
      Theme::fitted(canvas, state_->message, {middle, 576}, page_size.x - 40,
                    style_for_path(theme, state_->message, 15, theme.warning));
    return;
  }
  const char* whose = result_.scores.size() > 1 ? "Player {number}'s initials" : "Your initials";
  Theme::fitted(canvas, filled_text(tr(whose), {{"number", placings_[named_].player + 1}}), {middle, 312}, 284, asking);
  initials_->draw(canvas, theme, {middle, 396});
  const bool on_pad = state_->input.last_device() == Device::pad;
  theme.hint(canvas,
             hints_text(tr(on_pad ? "Up, down: letter" : "Type, or use the arrows"),
                        key_hint(on_pad ? "{key}: next" : "{key}: done", state_->input, Key::enter, Pad::a, tr)));
}

}  // namespace coinop
