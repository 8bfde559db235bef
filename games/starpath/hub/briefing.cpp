#include "starpath/hub/briefing.hpp"

namespace starpath {

void Briefing::draw(const coinop::Canvas& canvas) const {
  using coinop::Align;
  if (!is_showing()) return;
  constexpr coinop::Rect card{130, 322, 700, 156};
  const Look& look = hub_.look;
  const coinop::Input& input = hub_.setup.input;
  Look::panel(canvas, card, palette::blue);
  if (!heading_.empty()) {
    Look::panel(canvas, {card.x, 150, card.width, 48}, palette::yellow);
    canvas.text(heading_, {card.center().x, 163}, look.type(palette::yellow, Align::top));
  }
  const float width = card.width / static_cast<float>(input.actions().size());
  coinop::Vec2 place{card.x + width / 2, card.y + 14};
  for (const coinop::Action& action : input.actions()) {
    const std::string buttons = coinop::button_labels(action.buttons, input.last_device() == coinop::Device::pad);
    const bool fits = measure(buttons, look.type(palette::white)).x < width - 12;
    canvas.text(coinop::action_label(action.name), place, look.type(palette::blue, Align::top));
    canvas.text(buttons, place + coinop::Vec2{0, fits ? 26.0F : 32.0F},
                look.type(palette::white, Align::top, fits ? Look::normal : Look::small));
    place.x += width;
  }
  canvas.text("The gun fires by itself. Keep off the edge of the screen.", {card.center().x, card.y + 82},
              look.type(palette::yellow, Align::top));
  canvas.text("Press any button to launch", {card.center().x, card.y + 118},
              look.mono(palette::white.faded(0.7F + 0.3F * coinop::sine(4 * hub_.monitor.time())), Align::top));
}

}  // namespace starpath
