#include "invaders/view.hpp"

#include <coinop/easing.hpp>

#include <algorithm>
#include <string>

#include "invaders/overlay.hpp"

namespace invaders {
namespace {

using coinop::Canvas;

constexpr int explosion_frames = 60;
constexpr int cooling_frames = 60;  // which only the tutorial's wreck lasts long enough for

// The middle of that frame, clear of any rounding at its ends.
double seconds_at(int frames) { return (frames + 0.5) / coinop::updates_per_second; }

void through_film(const Canvas& canvas, const coinop::Image& image, Vec2 position) {
  canvas.sprite(image, position, {.tint = film_at(position.y + image.size().y / 2)});
}

// Its rows slide together from either side.
void draw_forming(const Canvas& canvas, const coinop::Image& image, Vec2 position, int frames_left) {
  const float apart = coinop::ease::quad_in(static_cast<float>(frames_left) / Gunner::forming_frames);
  if (apart >= 1) return;
  for (int row = 0; row < Gunner::size.height; ++row) {
    const auto y = static_cast<float>(row);
    const Vec2 offset{apart * (row % 2 == 0 ? 12 + y : -12 - y), y};
    canvas.sprite(image.part({0, y, image.size().x, 1}), position + offset, {.tint = film::green.faded(1 - apart)});
  }
}

}  // namespace

View::View(coinop::Assets& assets, const Field& field)
    : creatures_(assets.image("creatures.png", square_pixels).cells(Invader::size)),
      bombs_(assets.image("bombs.png", square_pixels).cells(Bomb::size)),
      gunner_(assets.image("gunner.png", square_pixels).cells(Gunner::size)),
      saucer_(assets.image("saucer.png", square_pixels).cells(Saucer::size)),
      splat_{.frames = assets.image("splat.png", square_pixels).cells(Invader::size), .repeat = coinop::Repeat::once},
      wreck_{.frames = {gunner_.at(2), gunner_.at(3)}, .rate = 12},
      shot_burst_(assets.image("shot_burst.png", square_pixels)),
      bomb_burst_(assets.image("bomb_burst.png", square_pixels)),
      font_(assets.font("pixel.ttf")) {
  const coinop::Bitmap shield = assets.bitmap("shield.png");
  for (const auto& [corner, pixels] : field.defences().pieces()) {
    const coinop::Bitmap whole =
        corner.y == Defences::shield_top ? shield : coinop::Bitmap(pixels.size(), coinop::Color::hex(0xCDCDCD));
    walls_.push_back({whole, pixels, coinop::Image(pixels.cut_out(whole), square_pixels)});
  }
}

void View::update(const Field& field) {
  for (std::size_t i = 0; i < walls_.size(); ++i) {
    const coinop::PixelMask& pixels = field.defences().pieces()[i].pixels;
    Wall& wall = walls_[i];
    if (wall.shown == pixels) continue;
    wall.shown = pixels;
    wall.image.replace(pixels.cut_out(wall.whole));
  }
}

void View::draw(const Canvas& canvas, const Field& field) const {
  for (std::size_t i = 0; i < walls_.size(); ++i)
    through_film(canvas, walls_[i].image, field.defences().pieces()[i].corner);
  for (const Invader& invader : field.rack().invaders()) {
    if (invader.alive && invader.arrived) through_film(canvas, creatures_.at(invader.picture()), invader.position);
  }
  for (const std::optional<Bomb>& bomb : field.bombs().slots()) {
    if (!bomb) continue;
    if (bomb->falling()) {
      canvas.sprite(bombs_.at(bomb->picture()), bomb->position,
                    {.tint = lerp(film_at(bomb->position.y), coinop::colors::white, 0.5F)});
    } else {
      through_film(canvas, bomb_burst_, bomb->burst_corner());
    }
  }
  if (const std::optional<Saucer>& saucer = field.saucer()) draw_saucer(canvas, *saucer);
  draw_gunner(canvas, field);
  draw_shot(canvas, field);
  draw_reserves(canvas, field);
}

void View::draw_rival(const Canvas& canvas, const Field& rival) const {
  const coinop::Color ghostly = film::blue.faded(0.6F);
  const Gunner& gunner = rival.gunner();
  const Vec2 place = gunner.box().corner();
  if (gunner.ready()) {
    canvas.sprite(gunner_[0], canvas.between(place - Vec2{gunner.moved(), 0}, place), {.tint = ghostly});
  } else if (gunner.state() == Gunner::State::wrecked) {
    canvas.sprite(wreck_.at(seconds_at(gunner.frames())), place, {.tint = ghostly});
  }
  if (const std::optional<Shot>& shot = rival.shot()) canvas.rect(shot->box(), {.fill = ghostly});
}

void View::draw_gunner(const Canvas& canvas, const Field& field) const {
  const Gunner& gunner = field.gunner();
  const Vec2 place = gunner.box().corner();
  const int frames = gunner.frames();
  switch (gunner.state()) {
    case Gunner::State::arriving:
    case Gunner::State::returning: draw_forming(canvas, gunner_[0], place, gunner.frames_to_wait()); break;
    case Gunner::State::ready: {
      const std::optional<Shot>& shot = field.shot();
      const bool recoiling = shot && shot->position.y > Shot::start - 5 * Shot::speed;
      through_film(canvas, gunner_[recoiling ? 1 : 0], canvas.between(place - Vec2{gunner.moved(), 0}, place));
      break;
    }
    case Gunner::State::wrecked: {
      const float cooled = static_cast<float>(frames - explosion_frames) / cooling_frames;
      canvas.sprite(wreck_.at(seconds_at(std::min(frames, explosion_frames - 1))), place,
                    {.tint = film::red.faded(std::min(1.0F, 1 - cooled))});
      if (field.lives() > 0 && field.rules().respawns_in_place)
        draw_forming(canvas, gunner_[0], place, gunner.frames_to_wait());
      break;
    }
    case Gunner::State::gone: break;
  }
}

void View::draw_shot(const Canvas& canvas, const Field& field) const {
  if (const std::optional<Shot>& shot = field.shot()) {
    const Vec2 place = canvas.between(shot->position + Vec2{0, Shot::speed}, shot->position);
    // The phosphor fades behind it.
    for (const float length : {8.0F, 13.0F, 20.0F}) {
      canvas.rect({place.x, place.y, 1, std::min(length, Gunner::top - place.y)},
                  {.fill = film_at(place.y).faded(0.25F)});
    }
    canvas.rect(Rect::at(place, Shot::size), {.fill = coinop::colors::white});
  }
  if (const std::optional<Blast>& blast = field.blast())
    through_film(canvas, blast->killed ? splat_.at(seconds_at(blast->age)) : shot_burst_, blast->position);
}

void View::draw_saucer(const Canvas& canvas, const Saucer& saucer) const {
  if (saucer.flying()) {
    through_film(canvas, saucer_.at(static_cast<std::size_t>(saucer.position.x / 4) % 3), saucer.position);
  } else if (saucer.steps_since_hit < Saucer::burst_steps) {
    through_film(canvas, saucer_.back(), saucer.position);
  } else {
    canvas.text(std::to_string(saucer.points), saucer.box().center(),
                {.font = font_, .size = 10, .color = film::red, .origin = coinop::Align::center});
  }
}

void View::draw_reserves(const Canvas& canvas, const Field& field) const {
  const bool one_is_out = field.gunner().state() != Gunner::State::wrecked;
  for (int spare = 0; spare < field.lives() - (one_is_out ? 1 : 0); ++spare)
    through_film(canvas, gunner_[0], {18 + 18 * static_cast<float>(spare), Defences::ground_top + 5});
}

}  // namespace invaders
