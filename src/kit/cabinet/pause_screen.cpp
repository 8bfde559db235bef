#include <array>

#include "kit/cabinet/screens.hpp"
#include "kit/line.hpp"

namespace coinop {

PauseScreen::PauseScreen(const CabinetParts& parts)
    : parts_(&parts),
      menu_(parts.theme, {190, 250, 260, 44}, {{"Resume"}, {"Restart"}, {"Settings"}, {"Title screen"}}) {}

Go PauseScreen::update(Tick& tick) {
  constexpr std::array leads_to{Go::back, Go::new_round, Go::settings, Go::title};
  const Menu::Choice choice = menu_.update(tick);
  if (choice.back || pressed_pause(tick.input)) return Go::back;
  return choice.accepted(menu_.selected()) ? leads_to.at(choice.row) : Go::nowhere;
}

void PauseScreen::draw(const Canvas& page) const {
  const Theme& theme = parts_->theme;
  theme.heading(page, "PAUSED", 170, 56);
  theme.box(page, menu_.area().grown(16));
  menu_.draw(page);
  theme.hint(page, Line("{}: resume", prompt(parts_->input, Key::escape, Pad::start)));
}

}  // namespace coinop
