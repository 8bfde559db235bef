#include "coinop/particles.hpp"

#include <algorithm>

namespace coinop {

void Particles::emit(const Burst& burst) {
  const auto within = [this](Range range) { return lerp(range.low, range.high, random_.real()); };
  for (int i = 0; i < burst.count && particles_.size() < max_count; ++i) {
    // Braces evaluate in order on every compiler, as a function's arguments do not.
    const Vec2 outward = heading(burst.angle + burst.spread * random_.real(-0.5F, 0.5F));
    particles_.push_back({.position = burst.position + outward * within({0, burst.scatter}),
                          .velocity = burst.velocity + outward * within(burst.speed),
                          .drag = burst.drag,
                          .age = 0,
                          .life = std::max(within(burst.life), 1e-3F),
                          .size = within(burst.size),
                          .angle = random_.angle(),
                          .spin = random_.real(-6, 6),
                          .color = burst.color,
                          .end_color = burst.end_color,
                          .look = burst.look});
  }
}

void Particles::update(float dt) {
  for (Particle& particle : particles_) {
    particle.velocity *= std::max(0.0F, 1 - particle.drag * dt);
    particle.position += particle.velocity * dt;
    particle.age += dt;
  }
  std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.life; });
  last_dt_ = dt;
}

void Particles::draw(const Canvas& canvas) const {
  const float lag = canvas.between(last_dt_, 0.0F);
  for (const Particle& particle : particles_) {
    const float age = std::max(0.0F, particle.age - lag);
    const float left = 1 - age / particle.life;
    const Vec2 place = particle.position - particle.velocity * (particle.age - age);
    const Color color = lerp(particle.end_color, particle.color, left);
    switch (particle.look) {
      case Look::dot: canvas.circle(place, particle.size * left, {.fill = color}); break;
      case Look::spark: canvas.line(place - particle.velocity * 0.05F, place, {color, particle.size}); break;
      case Look::shard: {
        const Vec2 half = heading(particle.angle + particle.spin * age) * (particle.size / 2);
        canvas.line(place - half, place + half, {color, 2});
        break;
      }
      case Look::ring:
        canvas.circle(place, particle.size * (1 - left * left * left), {.stroke = color, .width = 0.5F + 4 * left});
        break;
    }
  }
}

}  // namespace coinop
