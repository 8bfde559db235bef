// LÖVE's ParticleSystem. The Emitter holds everything that the game sets, and is all that a clone copies. Particles
// move on the CPU, and are drawn as ordinary sprites. particle_system_methods.cpp has the Lua methods.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "coinop/random.hpp"
#include "love/graphics/quad.hpp"
#include "love/graphics/style.hpp"
#include "love/graphics/texture.hpp"

namespace coinop::love {

enum class Distribution : std::uint8_t { none, uniform, normal, ellipse, ellipse_border, rectangle_border };
constexpr EnumNames names_of(Distribution /*value*/) {
  return {"particle distribution", "none uniform normal ellipse borderellipse borderrectangle"};
}
enum class InsertMode : std::uint8_t { top, bottom, random };
constexpr EnumNames names_of(InsertMode /*value*/) { return {"insert mode", "top bottom random"}; }

struct EmissionArea {
  Distribution distribution = Distribution::none;
  Vec2 extent{};
  float angle = 0;
  bool has_relative_direction = false;
};

// Apart from positions and accelerations, a Vec2 here is a range: each particle gets a random value between x and y.
struct Emitter {
  std::shared_ptr<TextureObject> texture{};
  int capacity = 1000;
  InsertMode insert_mode = InsertMode::top;
  float rate = 0;
  float lifetime = -1;  // -1 emits for ever
  Vec2 position{};
  EmissionArea area{};
  float direction = 0;
  float spread = 0;
  Vec2 particle_lifetime{};
  Vec2 speed{};
  Vec2 min_acceleration{};
  Vec2 max_acceleration{};
  Vec2 radial_acceleration{};
  Vec2 tangential_acceleration{};
  Vec2 damping{};
  Vec2 rotation{};
  Vec2 spin{};  // at birth and at death
  float spin_variation = 0;
  bool has_relative_rotation = false;
  // These three are keyframes, spaced evenly over a particle's life.
  std::vector<float> sizes{1};
  std::vector<FloatColor> colors{{1, 1, 1, 1}};
  std::vector<std::shared_ptr<Quad>> quads{};
  float size_variation = 0;
  std::optional<Vec2> pivot{};  // by default, the centre of the texture or of the first quad
};

class ParticleSystem final : public Drawable {
 public:
  static const Type kind;
  static constexpr int max_particles = 1 << 20;

  ParticleSystem(Emitter emitter, Random random);
  const Type& type() const override { return kind; }
  void draw(Graphics& graphics, const Transform& local) override;

  void update(float dt);
  void emit(std::size_t count);
  std::size_t count() const { return particles_.size(); }
  Vec2 pivot() const;

  // Moves the emitter at once. After a plain change of `emitter.position`, the next update emits along the path.
  void jump_to(Vec2 position) { emitter.position = last_position_ = position; }
  void set_rate(float rate);
  void set_lifetime(float lifetime) { emitter.lifetime = emitter_time_left_ = lifetime; }
  void stop();
  void reset();
  bool is_paused() const { return !is_active && emitter_time_left_ < emitter.lifetime; }

  Emitter emitter;
  bool is_active = true;

 private:
  struct Particle {
    Vec2 position;
    Vec2 origin;
    Vec2 velocity;
    Vec2 acceleration;
    float radial_acceleration = 0;
    float tangential_acceleration = 0;
    float damping = 0;
    float lifetime = 0;
    float life = 0;  // seconds left
    float rotation = 0;
    Vec2 spin;        // radians a second, at birth (x) and at death (y)
    Vec2 size_range;  // where among the sizes it starts (x) and ends (y), from 0 to 1
    // The rest are what is drawn, and `advance` derives them from the fields above.
    float drawn_angle = 0;  // `rotation`, plus the direction of travel if the rotation is relative
    float size = 1;
    Color color;
    std::uint32_t quad = 0;
  };

  const SubTexture& sub_texture(const Particle& particle) const;
  void draw_as_mesh(Graphics& graphics, const Transform& local) const;
  std::size_t room() const { return emitter.capacity - particles_.size(); }
  float pick(Vec2 range) { return random_.real(range.x, range.y); }
  Vec2 random_offset();
  void add(Vec2 origin);
  void reorder_from(std::size_t first_new);
  void advance(Particle& particle, float dt) const;
  void emit_for(float dt);

  Random random_;
  std::vector<Particle> particles_;  // in drawing order
  Vec2 last_position_;
  float emitter_time_left_;     // seconds; ignored if the emitter's lifetime is -1
  float accumulated_time_ = 0;  // seconds since the last particle fell due
};

}  // namespace coinop::love
