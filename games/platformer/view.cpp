#include "platformer/view.hpp"

#include <coinop/text.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "platformer/thing_painter.hpp"

namespace platformer {
namespace {

constexpr float look_ahead = 90;
constexpr float camera_lag = 0.16F;

std::vector<coinop::Image> backdrop_of(coinop::Assets& assets, const Level& level) {
  if (!level.world && level.map.background().a > 0) return {};
  constexpr std::array files{"meadow.png", "cave.png", "snow.png", "sky.png"};
  return assets.image(files.at(static_cast<std::size_t>(level.world.value_or(World::meadow)))).cells({400, 300});
}

}  // namespace

View::View(coinop::Assets& assets, const Art& art, const Stage& stage)
    : art_(&art),
      stage_(&stage),
      backdrop_(backdrop_of(assets, stage.level())),
      camera_(screen_size.vec(), {.bounds = stage.level().area, .dead_zone = {40, 100}, .lag = camera_lag}),
      animator_(art.stand) {
  cut();
}

void View::cut() {
  lead_ = look_ahead;
  figure_ = figure_of(*stage_);
  feet_before_ = figure_.feet;
  camera_.jump_to(stage_->hero().feet() + Vec2{lead_, -tile});
}

void View::update(const coinop::Tick& tick) {
  stretch_ *= 0.85F;
  for (const Happening& happening : stage_->happenings()) {
    switch (happening.what) {
      case Happening::What::jumped:
      case Happening::What::fluttered:
      case Happening::What::sprang: stretch_ = 0.25F; break;
      case Happening::What::landed: stretch_ = -0.25F; break;
      case Happening::What::smashed:
      case Happening::What::defeated: camera_.shake(0.3F); break;
      case Happening::What::thudded: camera_.shake(happening.kind == Kind::iron ? 0.45F : 0.15F); break;
      case Happening::What::slammed:
      case Happening::What::struck:
      case Happening::What::died: camera_.shake(0.7F); break;
      default: break;
    }
  }
  aim_camera();
  camera_.update(tick);
  feet_before_ = std::exchange(figure_, figure_of(*stage_)).feet;
  animator_.play(art_->fox_in(figure_.pose));
  animator_.update(dt * (1 + stage_->hero().surge() / top_surge));

  const Vec2 middle = stage_->hero().body().box.center();
  const auto hides = [middle](const Rect& wall) { return wall.contains(middle); };
  unveiled_ = coinop::approach(unveiled_, std::ranges::any_of(stage_->level().secrets, hides) ? 1 : 0, 5 * dt);
  const Owl* owl = stage_->owl();
  gloom_ = coinop::approach(gloom_, owl != nullptr && owl->is_awake() && owl->act() != Owl::Act::beaten ? 1 : 0, dt);
}

void View::aim_camera() {
  const Hero& hero = stage_->hero();
  const Owl* owl = stage_->owl();
  if (owl != nullptr && owl->is_awake()) {
    // Pulling the target past the middle takes up the slack of the camera's dead zone.
    const Vec2 middle = owl->arena().center() + Vec2{0, tile};
    return camera_.follow(middle + (middle - camera_.center()) * 2);
  }
  float reach = look_ahead * (stage_->level().has_quick_rules ? 1.4F : 1) + hero.surge() / 2;
  if (stage_->things().count<Avalanche>() > 0) reach = tile;  // so that what is behind shows too
  lead_ = coinop::approach(lead_, hero.facing() * reach, 2 * std::abs(hero.held().walk));
  // In a fall that is faster than the end of a jump it looks down, to show the landing.
  const Movement& movement = stage_->level().movement();
  const float end_of_a_jump = movement.jump_speed * std::sqrt(movement.falling_weight / movement.rising_weight);
  const float plunge = std::max(hero.fall_speed() - end_of_a_jump, 0.0F);
  const float below = plunge * camera_lag + std::min(plunge / 3, 170.0F);
  if (stage_->state() == Stage::State::playing) camera_.follow(hero.feet() + Vec2{lead_, below - tile});
}

void View::draw(const coinop::Canvas& canvas) const {
  draw_backdrop(canvas.tinted(lerp(coinop::colors::white, coinop::Color::hex(0x6458B4), gloom_)));
  const coinop::Canvas world = camera_.apply(canvas);
  draw_map(world, false);
  const ThingPainter painter{world, *art_, stage_->time()};
  stage_->things().each([&painter]<class T>(const auto& /*ref*/, const T& thing) {
    if constexpr (!std::is_same_v<T, Avalanche>) painter.draw(thing);
  });
  if (const Owl* owl = stage_->owl()) painter.draw(*owl);
  draw_hero(world);
  draw_secrets(world);
  draw_map(world, true);
  for (const auto [ref, avalanche] : stage_->things().all<Avalanche>()) painter.draw(avalanche);

  // Around a map that is smaller than the screen, or is being shaken.
  const Rect& area = stage_->level().area;
  const Rect seen = world.visible();
  for (const Rect& margin : {Rect{seen.x, seen.y, area.x - seen.x, seen.height},
                             Rect{area.right(), seen.y, seen.right() - area.right(), seen.height},
                             Rect{seen.x, area.bottom(), seen.width, seen.bottom() - area.bottom()}}) {
    if (!margin.empty()) world.rect(margin, {.fill = ink});
  }
}

void View::draw_backdrop(const coinop::Canvas& canvas) const {
  if (backdrop_.empty()) return canvas.fill(stage_->level().map.background());
  canvas.sprite(backdrop_[0], {}, {.scale = art_scale});
  const Rect seen = camera_.apply(canvas).visible();
  const float climbed = std::max(0.0F, stage_->level().area.bottom() - seen.bottom());
  const auto height = static_cast<float>(screen_size.height);
  float depth = 0.1F;
  for (const coinop::Image& layer : std::span(backdrop_).subspan(1)) {
    Vec2 corner{-seen.x * depth, climbed * depth / 2};
    if (stage_->level().world == World::cave) {
      // Each layer's floor is the roof of the one below.
      corner.y = coinop::wrap(corner.y, 0, height);
      coinop::draw_strip(canvas.at(corner - Vec2{0, height}).snapped(), layer, {}, art_scale.x);
    }
    coinop::draw_strip(canvas.at(corner).snapped(), layer, {}, art_scale.x);
    depth *= 2;
  }
  draw_motes(canvas.at(seen.corner() * -0.7F));
}

// Seeds on the wind, fireflies, snow or sparks: a pattern one screen large that repeats.
void View::draw_motes(const coinop::Canvas& canvas) const {
  constexpr std::array colors{cream, coinop::Color::hex(0x8FF7D0), frost, coinop::Color::hex(0xFFC9D6)};
  const coinop::Color color = colors.at(static_cast<std::size_t>(stage_->level().world.value_or(World::meadow)));
  const auto time = static_cast<float>(stage_->time());
  coinop::Random random(1);
  const bool snows = stage_->level().world == World::snow;
  for (int mote = 0; mote < (snows ? 70 : 24); ++mote) {
    const Vec2 home = random.point_in(canvas.screen());
    const float pace = random.real(0.5F, 1.5F);
    const float sway = coinop::sine(time * pace + home.x);
    const Vec2 place =
        wrap(home + Vec2{-14 * pace * time, 14 * sway + (snows ? 50 * pace * time : 0)}, canvas.visible());
    canvas.rect(Rect::at(place, pace > 1.2F ? Vec2{4, 4} : Vec2{2, 2}), {.fill = color.faded(0.5F + 0.35F * sway)});
  }
}

void View::draw_map(const coinop::Canvas& world, bool foreground) const {
  const Level& level = stage_->level();
  std::size_t index = 0;
  for (const coinop::MapLayer& layer : level.map.layers()) {
    const bool is_secret = std::ranges::count(level.secret_layers, index++) > 0;
    if (layer.visible && !is_secret && (coinop::lowercase(layer.name) == "foreground") == foreground)
      level.map.draw(world.scaled(level.scale), layer, stage_->time());
  }
}

// A gem twinkles through the wall that hides it, for those who look.
void View::draw_secrets(const coinop::Canvas& world) const {
  const Level& level = stage_->level();
  for (const std::size_t index : level.secret_layers)
    level.map.draw(world.scaled(level.scale).faded(1 - 0.85F * unveiled_), level.map.layers()[index], stage_->time());
  const float shine = coinop::sine(static_cast<float>(stage_->time() * 4));
  for (const auto [ref, fixture] : stage_->things().all<Fixture>()) {
    if (fixture.thing->kind == Kind::gem && shine > 0)
      ThingPainter{world, *art_, stage_->time()}.twinkle(fixture.reach.center() + Vec2{8, -8}, 9 * shine, cream);
  }
}

void View::draw_ghost(const coinop::Canvas& canvas, const Ghost& ghost, coinop::Color tint) const {
  const double time = stage_->time() - (1 - canvas.progress()) * dt;
  const Figure figure = ghost.at(time);
  const coinop::Canvas fox = camera_.apply(canvas).at(figure.feet).scaled(art_scale * Vec2{figure.facing, 1});
  const coinop::Image& image = art_->fox_in(figure.pose).at(std::max(time, 0.0));
  fox.tinted(tint.faded(0.4F)).sprite(image, {-16, -28});
  fox.blend(coinop::Blend::add).tinted(tint.faded(0.35F)).sprite(image, {-16, -28});
}

void View::draw_hero(const coinop::Canvas& world) const {
  const Hero& hero = stage_->hero();
  const bool playing = stage_->state() == Stage::State::playing;
  Vec2 feet = playing ? world.between(feet_before_, figure_.feet) : figure_.feet;
  float angle = 0;
  if (stage_->state() == Stage::State::lost) {
    const float age = std::max(0.0F, stage_->state_age() - 0.25F);
    feet.y += (900 * age - 520) * age;
    angle = -6 * age * hero.facing();
  }
  const coinop::Canvas fox = world.at(feet)
                                 .scaled(art_scale * Vec2{hero.facing() * (1 - stretch_), 1 + stretch_})
                                 .at({0, -12})
                                 .rotated(angle)
                                 .faded(playing && stage_->is_shielded() ? 0.6F : 1);
  // Afterimages show a dash, and a fainter one the speed that it leaves.
  const int echoes = hero.is_dashing() ? 3 : static_cast<int>(hero.surge() > dash_surge / 2);
  for (int echo = playing ? echoes : 0; echo > 0; --echo) {
    const auto back = static_cast<float>(echo);
    fox.faded(0.45F - 0.11F * back).sprite(animator_.image(), {-16 - 9 * back, -16});
  }
  fox.sprite(animator_.image(), {-16, -16});
  if (hero.strength() == gloved_strength)
    fox.sprite(art_->gloves, {animator_.playing(art_->push) ? 7.0F : 4.0F, 6},
               {.origin = coinop::Align::center, .angle = coinop::pi / 2, .scale = {0.5F, 0.5F}});
}

}  // namespace platformer
