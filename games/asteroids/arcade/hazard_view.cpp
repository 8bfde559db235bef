// How each breed of hazard looks. Each has a shape of its own as well as a colour, so that none is told by colour
// alone.
#include <algorithm>

#include "asteroids/arcade/arena_view.hpp"

namespace asteroids {
namespace {

using coinop::Canvas;
using coinop::Color;
using coinop::heading;
using coinop::tau;
using coinop::colors::white;

constexpr Color hull_shade = Color::hex(0x0A0818);

// Every other corner lies at `inner`, which makes a star of it.
template <std::size_t Corners>
std::array<Vec2, Corners> round_shape(float radius, float inner) {
  std::array<Vec2, Corners> points;
  for (std::size_t i = 0; i < Corners; ++i)
    points.at(i) = heading(tau * static_cast<float>(i) / Corners) * (i % 2 == 0 ? radius : inner);
  return points;
}

// Draws one hazard, which faces along x.
class Portrait {
 public:
  Portrait(const Canvas& canvas, const Neon& neon, const Hazard& hazard)
      : canvas_(canvas),
        light_(light_of(canvas)),
        neon_(neon),
        hazard_(hazard),
        radius_(hazard.body.radius),
        time_((static_cast<float>(hazard.age) + canvas.progress()) * Arena::dt),
        flash_(hit_flash(hazard.since_hit)),
        color_(lerp(hazard.color, white, flash_ * 0.7F)) {
    if (is_warning(hazard)) charge_ = 1 - hazard.timer / traits_of(hazard.breed).attack.warning;
  }

  void draw() const {
    switch (hazard_.breed) {
      case Breed::rock: return rock(hazard_.outline, 0, 0);
      case Breed::crystal: return crystal();
      case Breed::magma: return magma();
      case Breed::ice: return ice();
      case Breed::phantom: return phantom();
      case Breed::iron: return iron();
      case Breed::comet: return comet();
      case Breed::saucer:
      case Breed::sniper: return saucer();
      case Breed::mine: return mine();
      case Breed::lancer: return lancer();
      case Breed::black_hole: return black_hole();
      case Breed::pulsar: return pulsar();
      case Breed::mothership: return mothership();
      case Breed::serpent: return serpent();
      case Breed::citadel: return citadel();
      case Breed::plate: return plate();
      case Breed::segment: return segment();
      case Breed::bolt: return bolt();
      case Breed::fuse: return fuse();
    }
  }

 private:
  float pulse(float hertz) const { return 0.5F + 0.5F * coinop::sine(time_ * hertz * tau); }

  void rock(std::span<const Vec2> outline, float shine, int cracks) const {
    draw_rock(canvas_, neon_, {outline, color_, hazard_.body.angle, shine + 0.4F * flash_, cracks});
  }

  void hull(std::span<const Vec2> points, float shine = 0.2F) const {
    canvas_.polygon(points, {.fill = lerp(hull_shade, color_, shine + 0.4F * flash_)});
    neon_.outline(light_, points, color_);
  }

  // It swells as an attack comes near.
  void eye(Vec2 place, float size) const {
    neon_.spot(light_, place, size * (3.5F + 5 * charge_), color_.faded(0.6F + 0.4F * charge_));
    light_.circle(place, size * (1 + 0.5F * charge_), {.fill = lerp(color_, white, 0.5F + 0.5F * charge_)});
  }

  void crystal() const {
    const auto outer = round_shape<6>(radius_ * 1.15F, radius_ * 1.02F);
    const auto table = round_shape<6>(radius_ * 0.52F, radius_ * 0.46F);
    rock(outer, 0.08F, 0);
    light_.polygon(table, {.fill = color_.faded(0.2F + 0.3F * pulse(0.8F)), .stroke = color_, .width = 1.2F});
    for (std::size_t i = 0; i < outer.size(); ++i) light_.line(outer.at(i), table.at(i), {color_.faded(0.6F), 1.2F});
  }

  void magma() const {
    rock(hazard_.outline, 0, 7);
    neon_.spot(light_, {}, radius_ * (1 + 0.3F * pulse(1.4F)), flame_color.faded(0.5F + 0.4F * pulse(1.4F)));
    light_.circle({}, 3.5F, {.fill = bullet_color});
  }

  void ice() const {
    if (hazard_.size == 1) return rock(std::array<Vec2, 4>{{{17, 0}, {-2, 10}, {-15, 1}, {0, -11}}}, 0.15F, 0);
    rock(round_shape<12>(radius_ * 1.16F, radius_ * 0.84F), 0.1F, 0);
    // Its six arms point the ways that it will burst.
    for (const Vec2 arm : round_shape<6>(radius_, radius_)) {
      const Vec2 aside = perpendicular(arm) * 0.15F;
      light_.line({}, arm, {color_.faded(0.55F), 1.3F});
      light_.polyline(std::array{arm * 0.68F + aside, arm * 0.5F, arm * 0.68F - aside}, {color_.faded(0.55F), 1.3F});
    }
  }

  void phantom() const {
    neon_.outline(light_, hazard_.outline, color_, 1.6F);
    for (const float share : {0.0F, 0.33F, 0.66F}) {
      const float depth = coinop::wrap(share + time_ * 0.4F, 0, 1);
      light_.scaled(1 - 0.9F * depth)
          .polygon(hazard_.outline, {.stroke = color_.faded(0.7F * coinop::sine(depth * coinop::pi)), .width = 1.5F});
    }
  }

  void iron() const {
    const auto plating = round_shape<8>(radius_ * 1.08F, radius_ * 1.08F);
    rock(plating, 0.2F, 0);
    for (const Vec2 corner : plating) light_.circle(corner * 0.72F, 1.5F, {.fill = color_});
    light_.rect(coinop::Rect::around({}, {15, 15}), {.stroke = color_.faded(0.7F), .width = 1.5F});
    if (length(hazard_.body.velocity) > crushing_speed) neon_.spot(light_, {}, radius_ * 2.2F, flame_color.faded(0.5F));
  }

  void comet() const {
    for (float back = 0; back < 190; back += 10)
      neon_.spot(light_, {-back, 0}, 34 - back / 8, color_.faded(0.42F - back / 480));
    light_.polygon(std::array<Vec2, 3>{{{0, -9}, {0, 9}, {-canvas_.random().real(80, 110), 0}}},
                   {.fill = color_.faded(0.5F)});
    light_.circle({}, radius_ - 3, {.fill = white, .stroke = color_, .width = 4});
  }

  void saucer() const {
    const float r = radius_;
    hull(std::array<Vec2, 6>{{{-0.55F * r, -0.3F * r},
                              {-0.4F * r, -0.72F * r},
                              {-0.15F * r, -0.88F * r},
                              {0.15F * r, -0.88F * r},
                              {0.4F * r, -0.72F * r},
                              {0.55F * r, -0.3F * r}}},
         0.35F);
    hull(std::array<Vec2, 6>{{{-1.35F * r, 0.15F * r},
                              {-0.6F * r, -0.3F * r},
                              {0.6F * r, -0.3F * r},
                              {1.35F * r, 0.15F * r},
                              {0.6F * r, 0.62F * r},
                              {-0.6F * r, 0.62F * r}}});
    for (const float lamp : {0.0F, 1.0F, 2.0F, 3.0F}) {
      const float turn = coinop::wrap(time_ * 2 + lamp * coinop::pi / 4, 0, coinop::pi);
      light_.circle({coinop::cosine(turn) * r, 0.15F * r}, r / 10 * coinop::sine(turn), {.fill = bullet_color});
    }
    if (hazard_.breed == Breed::sniper) light_.line({0, -0.88F * r}, {0, -1.5F * r}, {color_, 1.5F});
    if (charge_ > 0) eye({0, 0.15F * r}, r / 7);
  }

  void mine() const {
    hull(round_shape<12>(radius_ * 1.4F, radius_ * 0.7F));
    eye({}, 2 + 1.5F * pulse(2));
  }

  void lancer() const {
    if (hazard_.rush > 0)
      light_.polygon(std::array<Vec2, 3>{{{-8, -9}, {-8, 9}, {-90, 0}}}, {.fill = color_.faded(0.45F)});
    hull(std::array<Vec2, 8>{{{27, 0}, {4, 6}, {-3, 17}, {-16, 14}, {-8, 0}, {-16, -14}, {-3, -17}, {4, -6}}});
    light_.line({-8, 0}, {27, 0}, {color_.faded(0.6F), 1.2F});
    eye({1, 0}, 2.5F);
  }

  void black_hole() const {
    // Rings fall inwards from the edge of its pull.
    for (const float share : {0.0F, 0.25F, 0.5F, 0.75F}) {
      const float fallen = coinop::wrap(share + time_ * 0.16F, 0, 1);
      light_.circle({}, coinop::lerp(pull_range, radius_, fallen * fallen), {.stroke = color_.faded(0.2F * fallen)});
    }
    neon_.spot(light_, {}, radius_ * 4.6F, Color::hex(0xFF6B3D).faded(0.6F));
    for (float wisp = 0; wisp < 12; ++wisp) {
      draw_arc(light_, radius_ + 3 + wisp * 2.6F, wisp * 2.4F + time_ * (5 - wisp * 0.33F), 2 - wisp * 0.07F,
               {lerp(bullet_color, Color::hex(0xFF4D6B), wisp / 12).faded(0.85F - wisp * 0.06F), 1.8F});
    }
    canvas_.layer(light_layer + 1)
        .circle({}, radius_, {.fill = coinop::colors::black, .stroke = bullet_color, .width = 1.5F});
  }

  void pulsar() const {
    const Vec2 end{beam_length, 0};
    if (hazard_.rush > 0) {
      for (float out = -beam_length; out <= beam_length; out += 10)
        neon_.spot(light_, {out, 0}, 24, Color::hex(0x5C8CFF).faded(0.4F));
      light_.line(-end, end, {color_, 5 + 2 * pulse(7)});
      light_.line(-end, end, {white, 2});
    } else {
      light_.line(-end, end, {color_.faded(0.1F + 0.5F * charge_), 1 + charge_});
    }
    for (const float side : {-1.0F, 1.0F}) {
      for (const float loop : {15.0F, 24.0F}) light_.circle({0, side * loop}, loop, {.stroke = color_.faded(0.3F)});
    }
    hull(round_shape<8>(radius_ * 1.6F, radius_ * 0.65F), 0.5F);
    eye({}, 8);
  }

  void mothership() const {
    const auto rim = round_shape<12>(radius_ * 1.04F, radius_ * 1.04F);
    rock(rim, 0, 0);
    for (std::size_t i = 0; i < rim.size(); ++i) {
      const float lamp = coinop::wrap(static_cast<float>(i) / 4 - time_, 0, 1);
      light_.line(rim.at(i) * 0.52F, rim.at(i), {color_.faded(0.5F), 1.2F});
      light_.circle(rotated(rim.at(i), tau / 24) * 0.78F, 2.4F, {.fill = bullet_color.faded(0.2F + 0.8F * lamp)});
    }
    hull(round_shape<6>(radius_ * 0.55F, radius_ * 0.55F), 0.3F);
    eye({}, 8);
  }

  void serpent() const {
    const float gape = 3 + 9 * std::max(charge_, std::min(1.0F, hazard_.rush * 4)) + 2 * pulse(1);
    for (const float side : {-1.0F, 1.0F}) {
      hull(std::array<Vec2, 4>{{{6, 4 * side}, {34, gape * side}, {27, (gape + 7) * side}, {6, 18 * side}}}, 0.3F);
      hull(std::array<Vec2, 3>{{{-3, 19 * side}, {-32, 29 * side}, {-16, 11 * side}}}, 0.3F);
    }
    hull(std::array<Vec2, 6>{{{19, 0}, {7, 19}, {-13, 16}, {-21, 0}, {-13, -16}, {7, -19}}});
    for (const float side : {-1.0F, 1.0F}) {
      neon_.spot(light_, {4, 9 * side}, 13 + 16 * charge_, Color::hex(0xFF4D4D));
      light_.line({0, 11 * side}, {9, 6 * side}, {bullet_color, 3});
    }
    if (hazard_.is_armored) light_.circle({3, 0}, 38, {.stroke = white.faded(0.25F + 0.15F * pulse(1)), .width = 1.5F});
  }

  void segment() const {
    hull(std::array<Vec2, 8>{{{15, 0}, {6, 12}, {-15, 20}, {-8, 8}, {-13, 0}, {-8, -8}, {-15, -20}, {6, -12}}});
    // A light for each hit that it has left.
    for (int left = 0; left < hazard_.hit_points; ++left)
      light_.circle({8 - 5 * static_cast<float>(left), 0}, 1.7F, {.fill = bullet_color});
  }

  void citadel() const {
    const Canvas fixed = light_.rotated(time_ * 0.3F - hazard_.body.angle);
    neon_.outline(fixed, round_shape<16>(radius_ * 1.3F, radius_ * 0.98F), color_, 1.5F);
    rock(round_shape<8>(radius_ * 0.9F, radius_ * 0.9F), 0.05F, 0);
    hull(std::array<Vec2, 7>{{{38, -4}, {38, 4}, {10, 7}, {-6, 15}, {-17, 0}, {-6, -15}, {10, -7}}}, 0.4F);
    eye({-2, 0}, 6);
  }

  void plate() const {
    const bool is_whole = hazard_.hit_points == traits_of(Breed::plate).hit_points;
    const float thick = is_whole ? 6 : 2.5F;
    hull(
        std::array<Vec2, 6>{
            {{thick, -16}, {thick + 2.5F, 0}, {thick, 16}, {-thick, 13}, {2 - thick, 0}, {-thick, -13}}},
        is_whole ? 0.35F : 0.1F);
  }

  void bolt() const {
    neon_.spot(light_, {}, 22, color_);
    light_.polygon(std::array<Vec2, 4>{{{9, 0}, {0, 5}, {-16, 0}, {0, -5}}}, {.fill = color_});
    light_.circle({1, 0}, 2.5F, {.fill = white});
  }

  void fuse() const {
    light_.circle({}, blast_radius, {.fill = color_.faded(0.06F), .stroke = color_.faded(0.8F), .width = 1.5F});
    light_.circle({}, blast_radius * charge_, {.fill = color_.faded(0.2F)});
    eye({}, 5);
  }

  const Canvas& canvas_;
  Canvas light_;
  const Neon& neon_;
  const Hazard& hazard_;
  float radius_;
  float time_;
  float flash_;
  Color color_;
  float charge_ = 0;  // from 0 to 1 through the warning of an attack
};

}  // namespace

void draw_hazard(const Canvas& canvas, const Neon& neon, const Hazard& hazard) {
  Portrait(canvas, neon, hazard).draw();
}

}  // namespace asteroids
