#include "starpath/stage/draft.hpp"

#include <coinop/text.hpp>

#include "starpath/palette.hpp"
#include "starpath/stage/field.hpp"

namespace starpath {

std::optional<Draft> Draft::deal(Field& field) {
  std::vector<const ShipClass*> deck;
  for (const ShipClass& each : field.rules.classes) {
    if (std::ranges::count(field.outcome.classes, &each) == 0) deck.push_back(&each);
  }
  if (deck.size() < cards) return std::nullopt;
  Draft draft;
  for (const ShipClass*& offer : draft.offers) {
    offer = field.script.pick(deck);
    std::erase(deck, offer);
  }
  return draft;
}

Controls Draft::controls_for(std::size_t card) { return {.turn = static_cast<float>(card) - 1, .boost = card == 1}; }

const ShipClass* Draft::update(const Controls& controls) {
  age += coinop::Tick::dt;
  std::size_t wanted = controls.boost ? 1 : cards;
  if (std::abs(controls.turn) > 0.5F) wanted = controls.turn < 0 ? 0 : 2;
  if (age < deaf_seconds) wanted = cards;
  hold = wanted == held && held != cards ? hold + coinop::Tick::dt : 0;
  held = wanted;
  return hold >= hold_seconds ? offers.at(held) : nullptr;
}

void Draft::draw(const Brush& brush) const {
  using coinop::Align;
  using coinop::Vec2;
  const auto write = [&brush](const coinop::Canvas& on, std::string_view text, Vec2 top, coinop::Color color,
                              float size = 10) {
    const coinop::TextStyle style{
        .font = brush.font, .size = size, .color = color, .origin = Align::top, .wrap = size > 10 ? 0.0F : 128};
    on.text(text, top, style);
    return std::round(measure(text, style).y);
  };
  const coinop::Canvas canvas = brush.canvas.faded(std::min(age * 4, 1.0F));
  canvas.rect(world, {.fill = palette::background.faded(0.72F)});
  write(canvas, "CHOOSE A CLASS", {240, 16}, palette::white, 20);
  for (std::size_t index = 0; index < cards; ++index) {
    const ShipClass& offer = *offers.at(index);
    const auto place = static_cast<float>(index);
    const float risen = coinop::ease::cubic_out(std::clamp(age * 2.5F - place * 0.25F, 0.0F, 1.0F));
    const float share = index == held ? hold / hold_seconds : 0;
    const coinop::Canvas card =
        canvas.at({90 + 150 * place, 50 + std::round(30 * (1 - risen)) - (index == held ? 4.0F : 0.0F)}).faded(risen);
    card.rect({-69, 0, 138, 194}, {.fill = lerp(palette::background, offer.color, 0.06F + 0.12F * share),
                                   .stroke = offer.color.faded(index == held ? 1 : 0.55F),
                                   .width = 0.75F});
    draw_rhombus(card.at({0, 34}), 27, {.fill = offer.color.faded(0.08F), .stroke = offer.color, .width = 0.75F});
    draw_rhombus(card.at({0, 34}).rotated(coinop::pi / 4 + age * 0.4F), 27,
                 {.stroke = offer.color.faded(0.3F), .width = 0.5F});
    offer.icon.draw(card, {0, 34}, 11, {offer.color, 1.4F});
    write(card, coinop::uppercase(offer.name), {0, 68}, offer.color);
    const float height = write(card, offer.gain, {0, 86}, palette::white);
    write(card, offer.price, {0, 91 + height}, palette::red);
    const coinop::Canvas foot = card.faded(age < deaf_seconds ? 0.3F : 1);
    foot.rect({-69, 174, 138, 20}, {.fill = offer.color.faded(0.14F)});
    foot.rect({-69, 174, 138 * share, 20}, {.fill = offer.color.faded(0.55F)});
    write(foot, std::array{"HOLD LEFT", "HOLD BOOST", "HOLD RIGHT"}.at(index), {7, 179}, palette::white);
    foot.at({-34, 184})
        .rotated((place - 2) * coinop::pi / 2)
        .polygon(std::array<Vec2, 3>{{{4, 0}, {-3, 4}, {-3, -4}}}, {.fill = palette::white});
  }
}

}  // namespace starpath
