#include <array>

#include "kit/cabinet/screens.hpp"
#include "kit/line.hpp"

namespace coinop {
namespace {

// A player who is still hammering fire must not dismiss the screen unseen.
constexpr int deaf_updates = 30;

}  // namespace

GameOverScreen::GameOverScreen(CabinetParts& parts, std::int64_t score, bool won, bool practice)
    : parts_(&parts),
      score_(score),
      won_(won),
      practice_(practice),
      place_(practice ? std::nullopt : parts.scores.add(score)),
      menu_(parts.theme, {190, 340, 260, 40}, {{"Yes"}, {"High scores"}, {"Title screen"}, {"Quit"}}) {
  if (place_) initials_.emplace(parts.scores.entries()[*place_].name);
}

Go GameOverScreen::update(Tick& tick) {
  if (++age_ < deaf_updates) {
    tick.input.end_repeats();
    return Go::nowhere;
  }
  if (initials_ && place_) {
    if (initials_->update(tick, parts_->theme)) return Go::nowhere;
    parts_->scores.rename(*place_, initials_->name());
    initials_.reset();
    return Go::nowhere;
  }
  constexpr std::array leads_to{Go::new_round, Go::scores, Go::title, Go::quit};
  const Menu::Choice choice = menu_.update(tick);
  if (choice.back) return Go::title;
  return choice.accepted(menu_.selected()) ? leads_to.at(choice.row) : Go::nowhere;
}

void GameOverScreen::draw(const Canvas& page) const {
  const Theme& theme = parts_->theme;
  const Canvas canvas = page.faded(std::min(1.0F, static_cast<float>(age_) / deaf_updates));
  const float middle = page_size.x / 2;
  theme.heading(canvas, won_ ? "YOU WIN" : "GAME OVER", 104, 64);
  Theme::fitted(canvas, score_text(score_), {middle, 194}, 500, theme.style(46, theme.text));
  const Line best =
      practice_ ? Line("Practice: the score is not kept") : Line("Best {}", score_text(parts_->scores.best()));
  const Line placed =
      place_.value_or(0) == 0 ? Line("A new record!") : Line("Number {} in the table", place_.value_or(0) + 1);
  canvas.text(place_ ? placed : best, {middle, 240}, theme.style(18, place_ ? theme.warning : theme.dim));

  theme.box(canvas, {170, 280, 300, initials_ ? 190.0F : 236.0F});
  const char* question = won_ ? "Play again?" : "Retry?";
  canvas.text(initials_ ? "Your initials" : question, {middle, 312}, theme.style(22, theme.accent));
  if (!initials_) return menu_.draw(canvas);
  initials_->draw(canvas, theme, {middle, 396});
  const bool on_pad = parts_->input.last_device() == Device::pad;
  theme.hint(canvas, on_pad ? "Up, down: letter      A: next" : "Type, or use the arrows      Return: done");
}

}  // namespace coinop
