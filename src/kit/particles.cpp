#include "coinop/particles.hpp"

#include <algorithm>

#include "coinop/error.hpp"

namespace coinop {

void Particles::emit(const Burst& burst) {
  if (burst.look == Look::sprite && !burst.image) throw Error("a burst of sprites needs an image");
  const auto within = [this](Range range) { return lerp(range.low, range.high, random_.real()); };
  for (int i = 0; i < burst.count && particles_.size() < max_count; ++i) {
    // The random numbers are drawn inside braces, which every compiler evaluates in order. Function arguments have no
    // such guarantee.
    const Vec2 outward = heading(burst.angle + burst.spread * random_.real(-0.5F, 0.5F));
    particles_.push_back({.position = burst.position + outward * within({0, burst.scatter}),
                          .velocity = burst.velocity + outward * within(burst.speed),
                          .drag = burst.drag,
                          .age = 0,
                          .life = std::max(within(burst.life), 1e-3F),
                          .size = within(burst.size),
                          .angle = random_.angle(),
                          .spin = burst.look == Look::sprite ? within(burst.spin) : random_.real(-6, 6),
                          .color = burst.color,
                          .end_color = burst.end_color,
                          .middle_color = burst.middle_color.value_or(burst.color),
                          .has_middle = burst.middle_color.has_value(),
                          .look = burst.look,
                          .acceleration = burst.acceleration,
                          .wander = burst.wander,
                          .growth = burst.growth,
                          .image = burst.image});
  }
}

void Particles::update(float dt) {
  for (Particle& particle : particles_) {
    particle.velocity += particle.acceleration * dt;
    if (particle.wander > 0) particle.velocity += random_.point_in({-1, -1, 2, 2}) * (particle.wander * dt);
    particle.velocity *= std::max(0.0F, 1 - particle.drag * dt);
    particle.position += particle.velocity * dt;
    particle.age += dt;
  }
  std::erase_if(particles_, [](const Particle& particle) { return !(particle.age < particle.life); });
  last_dt_ = dt;
}

Color Particles::Particle::color_at(float left) const {
  if (!has_middle) return lerp(end_color, color, left);
  return left > 0.5F ? lerp(middle_color, color, 2 * left - 1) : lerp(end_color, middle_color, 2 * left);
}

void Particles::draw(const Canvas& canvas) const {
  const float lag = canvas.between(last_dt_, 0.0F);
  for (const Particle& particle : particles_) {
    const float age = std::max(0.0F, particle.age - lag);
    const float left = 1 - age / particle.life;
    const Vec2 point = particle.position - particle.velocity * (particle.age - age);
    const Color color = particle.color_at(left);
    const float size = particle.size * lerp(particle.growth, 1, left);
    switch (particle.look) {
      case Look::dot: canvas.circle(point, size * left, {.fill = color}); break;
      case Look::spark: canvas.line(point - particle.velocity * 0.05F, point, {color, size}); break;
      case Look::shard: {
        const Vec2 half = heading(particle.angle + particle.spin * age) * (size / 2);
        canvas.line(point - half, point + half, {color, 2});
        break;
      }
      case Look::ring:
        canvas.circle(point, size * (1 - left * left * left), {.stroke = color, .width = 0.5F + 4 * left});
        break;
      case Look::disc: canvas.circle(point, size, {.fill = color}); break;
      case Look::square: canvas.rect(Rect::around(point, {size, size}), {.fill = color}); break;
      case Look::sprite:
        if (particle.image)
          canvas.sprite(*particle.image, point, {Align::center, particle.spin * age, {size, size}, color});
        break;
    }
  }
}

void Emitter::update(Particles& particles, float dt) {
  if (!(rate * dt > 0)) return;
  // The margin keeps rounding from holding a burst over to the next update.
  for (owed = std::min(owed + rate * dt, static_cast<float>(Particles::max_count)); owed > 0.9999F; owed -= 1)
    particles.emit(burst);
}

}  // namespace coinop
