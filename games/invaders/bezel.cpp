#include "invaders/bezel.hpp"

#include <array>
#include <cmath>
#include <string>
#include <utility>

#include "invaders/overlay.hpp"
#include "invaders/view.hpp"

namespace invaders {
namespace {

using coinop::Align;

// The places that the artwork leaves for these.
constexpr Vec2 eye{84, 173};
constexpr Vec2 card{650, 180};
constexpr Rect first_lamp{212, 578, 16, 8};
constexpr float lamp_pitch = 24;
constexpr int lamps = 16;

}  // namespace

Bezel::Bezel(coinop::Assets& assets)
    : backdrop_(assets.image("backdrop.png")),
      artwork_(assets.image("bezel.png")),
      iris_(assets.image("iris.png")),
      saucer_(assets.image("saucer.png", square_pixels).cells(Saucer::size).front()),
      creatures_(assets.image("creatures.png", square_pixels).cells(Invader::size)),
      font_(assets.font("pixel.ttf")) {}

coinop::Logo Bezel::logo(coinop::Assets& assets) {
  const coinop::Image image = assets.image("logo.png");
  return {image, {coinop::page_size.x / 2, image.size().y / 2}};
}

void Bezel::draw(const coinop::Canvas& canvas, const Field& field) const {
  canvas.sprite(artwork_, {});
  const float across = field.gunner().box().center().x / field_size.width;
  canvas.sprite(iris_, eye + Vec2{std::round(across * 14) * 2 - 6, 1}, {.origin = Align::center});
  draw_card(canvas.at(card));
}

void Bezel::draw_lamps(const coinop::Canvas& canvas, const Field& field) {
  constexpr std::array glass{film::violet, film::blue, film::yellow, film::green};
  for (int lamp = 0; lamp < lamps; ++lamp) {
    const int note = lamp % Field::notes;
    canvas.rect(first_lamp.moved({lamp_pitch * static_cast<float>(lamp), 0}),
                {.fill = glass.at(note).faded(note == field.note() ? 0.85F : 0.2F), .corner = 2});
  }
}

void Bezel::draw_card(const coinop::Canvas& canvas) const {
  const auto write = [&](const std::string& words, Vec2 place, coinop::Color color) {
    canvas.text(words, place, {.font = font_, .size = 20, .color = color, .origin = Align::center});
  };
  float y = 52;
  const auto row = [&](const coinop::Image& image, coinop::Color color, const std::string& points) {
    canvas.sprite(image, {40, y}, {.origin = Align::center, .scale = {2, 2}, .tint = color});
    write(points, {102, y + 2}, film::clear);
    y += 28;
  };
  write("BOUNTY", {70, 22}, film::orange);
  row(saucer_, film::red, "???");
  for (const auto& [species, color] : {std::pair(Species::watcher, film::violet), std::pair(Species::moth, film::blue),
                                       std::pair(Species::snapper, film::yellow)}) {
    row(creatures_.at(Invader{.species = species}.picture()), color, std::to_string(points_for(species)));
  }
  canvas.rect({12, 158, 114, 2}, {.fill = film::clear.faded(0.18F)});
  write("EXTRA GUN", {70, 176}, film::green);
  write("AT " + std::to_string(Field::bonus_life_score), {70, 196}, film::green);
}

}  // namespace invaders
