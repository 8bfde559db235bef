#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "coinop/random.hpp"
#include "love/graphics/quad.hpp"
#include "love/graphics/style.hpp"
#include "love/graphics/texture.hpp"

namespace coinop::love {

enum class Scatter : std::uint8_t { none, uniform, normal, ellipse, ellipse_border, rectangle_border };
enum class Insertion : std::uint8_t { top, bottom, random };

struct EmissionArea {
  Scatter scatter = Scatter::none;
  Vec2 reach{};
  float angle = 0;
  bool aims_outwards = false;
};

// A Vec2 that is not a place is a range: each particle takes a value from x to y.
struct Emitter {
  std::shared_ptr<TextureObject> texture{};
  int capacity = 1000;
  Insertion insertion = Insertion::top;
  float rate = 0;
  float lifetime = -1;  // for ever
  Vec2 position{};
  EmissionArea area{};
  float direction = 0;
  float spread = 0;
  Vec2 particle_lifetime{};
  Vec2 speed{};
  Vec2 least_acceleration{};
  Vec2 most_acceleration{};
  Vec2 radial_acceleration{};
  Vec2 tangential_acceleration{};
  Vec2 damping{};
  Vec2 rotation{};
  Vec2 spin{};  // at birth and at death
  float spin_variation = 0;
  bool faces_forward = false;
  // These three are passed through in the course of a life.
  std::vector<float> sizes{1};
  std::vector<Shade> shades{{1, 1, 1, 1}};
  std::vector<std::shared_ptr<Quad>> quads{};
  float size_variation = 0;
  std::optional<Vec2> pivot{};  // none: the middle
};

class ParticleSystem final : public Drawable {
 public:
  static const Type kind;
  static constexpr int max_particles = 1 << 20;

  ParticleSystem(Emitter emitter, Random random);
  const Type& type() const override { return kind; }
  void draw(Graphics& graphics, const Transform& place) override;

  void update(float dt);
  void emit(std::size_t count);
  std::size_t count() const { return particles_.size(); }
  Vec2 pivot() const;

  // Unlike a change of `emitter.position`, this leaves no trail.
  void jump_to(Vec2 position) { emitter.position = last_position_ = position; }
  void set_rate(float rate);
  void set_lifetime(float lifetime) { emitter.lifetime = life_ = lifetime; }
  void stop();
  void reset();
  bool is_paused() const { return !is_active && life_ < emitter.lifetime; }

  Emitter emitter;
  bool is_active = true;

 private:
  void draw_as_mesh(Graphics& graphics, const Transform& place) const;
  struct Particle {
    Vec2 position;
    Vec2 origin;
    Vec2 velocity;
    Vec2 acceleration;
    float radial_acceleration = 0;
    float tangential_acceleration = 0;
    float damping = 0;
    float lifetime = 0;
    float life = 0;
    float rotation = 0;
    Vec2 spin;
    Vec2 size_course;  // where among the sizes it starts and ends, from 0 to 1
    // How it looks.
    float angle = 0;
    float size = 1;
    Color color;
    std::uint32_t quad = 0;
  };

  std::size_t room() const;
  float pick(Vec2 range) { return random_.real(range.x, range.y); }
  Vec2 scattered();
  void add(Vec2 origin);
  void arrange_from(std::size_t first_new);
  void advance(Particle& particle, float dt) const;
  void emit_for(float dt);

  Random random_;
  std::vector<Particle> particles_;  // in drawing order
  Vec2 last_position_;
  float life_;
  float owed_time_ = 0;
};

}  // namespace coinop::love
