#include "kit/cabinet/screens.hpp"

namespace coinop {

ScoresScreen::ScoresScreen(const CabinetState& state)
    : state_(&state), menu_(state.theme, {230, 516, 180, 40}, {{"Back"}}) {}

Navigation ScoresScreen::update(Tick& tick) {
  const Menu::Choice choice = menu_.update(tick);
  return choice.back || choice.accepted(0) ? Navigation::back : Navigation::stay;
}

void ScoresScreen::draw(const Canvas& page) const {
  const Theme& theme = state_->theme;
  const auto entries = state_->scores.entries();
  theme.heading(page, "HIGH SCORES", 84, 48);
  theme.box(page, {130, 140, 380, 356});
  for (std::size_t place = 0; place < HighScores::capacity; ++place) {
    const float y = 170 + 33 * static_cast<float>(place);
    const bool taken = place < entries.size();
    const Color filled = place == 0 ? theme.warning : theme.text;
    const Color color = taken ? filled : theme.dim.faded(0.5F);
    page.text(std::to_string(place + 1), {186, y}, theme.style(20, theme.dim, Align::right));
    Theme::fitted(page, taken ? entries[place].name : "---", {220, y}, 90, theme.style(20, color, Align::left));
    Theme::fitted(page, taken ? score_text(entries[place].score) : "-", {480, y}, 160,
                  theme.style(20, color, Align::right));
  }
  menu_.draw(page);
}

}  // namespace coinop
