// A particle picks its random values once, in add(), and advance() then moves it without any randomness. Emission
// times, motion and keyframes follow LÖVE's rules, and cases/particles.lua in the LÖVE suite checks them to the pixel.
// The random numbers come from Coinop's own generator, so whatever is random can resemble LÖVE only statistically.
#include "love/graphics/particle_system.hpp"

#include <algorithm>
#include <cmath>

#include "love/graphics/graphics.hpp"
#include "love/graphics/sprite_mesh.hpp"

namespace coinop::love {
namespace {

// Finds the two keyframes around a point in a particle's life, from 0 to 1, and interpolates between them.
struct KeyframeStep {
  KeyframeStep(float progress, std::size_t count) {
    const float position = progress > 0 ? std::min(progress, 1.0F) * static_cast<float>(count - 1) : 0;
    before = static_cast<std::size_t>(position);
    after = std::min(before + 1, count - 1);
    amount = position - static_cast<float>(before);
  }

  float mix(float from, float to) const { return from + (to - from) * amount; }

  std::size_t before;
  std::size_t after;
  float amount;
};

// A sum of twelve uniform numbers, less 6, is nearly normally distributed, with a standard deviation of 1. The exact
// methods need the C library's logarithm, whose result could differ between processors. Trigonometry has no such risk
// here, because heading(), rotated() and angle_of() use core/trigonometry.cpp instead of the C library.
float nearly_normal(Random& random) {
  float sum = -6;
  for (int term = 0; term < 12; ++term) sum += random.real();
  return sum;
}

// Returns a random point on the border of the rectangle from -extent to extent. A side is chosen in proportion to its
// length, so that the points are spread evenly.
Vec2 point_on_border(Random& random, Vec2 extent) {
  const float side = random.chance(0.5F) ? 1 : -1;
  const float along = random.real(-1, 1);
  return extent * (random.real(0, extent.x + extent.y) < extent.x ? Vec2{along, side} : Vec2{side, along});
}

}  // namespace

ParticleSystem::ParticleSystem(Emitter emitter, Random random)
    : emitter(std::move(emitter)),
      random_(random),
      last_position_(this->emitter.position),
      emitter_time_left_(this->emitter.lifetime) {}

Vec2 ParticleSystem::pivot() const {
  return emitter.pivot.value_or((emitter.quads.empty() ? emitter.texture->size : emitter.quads.front()->size) / 2);
}

inline const SubTexture& ParticleSystem::sub_texture(const Particle& particle) const {
  if (emitter.quads.empty()) return *emitter.texture;
  return *emitter.quads[std::min<std::size_t>(particle.quad, emitter.quads.size() - 1)];
}

void ParticleSystem::draw_as_mesh(Graphics& graphics, const Transform& local) const {
  if (particles_.empty()) return;
  const Transform to_corner{{1, 0}, {0, 1}, -pivot()};
  const auto mesh = mesh_of_sprites(graphics, particles_.size(), [&](std::size_t at) {
    const Particle& particle = particles_[at];
    const SubTexture& part = sub_texture(particle);
    const Vec2 axis = heading(particle.drawn_angle) * particle.size;
    return MeshSprite{Transform{axis, perpendicular(axis), particle.position} * to_corner, part.size, part.coordinates,
                      particle.color};
  });
  draw_sprites(graphics, *mesh, *emitter.texture, 0, static_cast<int>(particles_.size()), local);
}

void ParticleSystem::draw(Graphics& graphics, const Transform& local) {
  // Only in a mesh of their own are the vertices numbered from 0, as a shader that reads love_VertexID expects.
  if (graphics.uses_vertex_id()) return draw_as_mesh(graphics, local);
  const Transform to_pixels = graphics.transform() * local;
  const Vec2 corner = -pivot();
  for (const Particle& particle : particles_) {
    const SubTexture& part = sub_texture(particle);
    const Vec2 axis = (particle.drawn_angle == 0 ? Vec2{1, 0} : heading(particle.drawn_angle)) * particle.size;
    graphics.add_quad(*emitter.texture, to_pixels * Transform{axis, perpendicular(axis), particle.position},
                      Rect::at(corner, part.size), part.coordinates, particle.color * graphics.style.tint);
  }
}

void ParticleSystem::update(float dt) {
  if (dt == 0) return;
  for (Particle& particle : particles_) advance(particle, dt);
  // The negated test also removes a particle whose life is NaN.
  std::erase_if(particles_, [](const Particle& particle) { return !(particle.life > 0); });
  if (is_active) {
    emit_for(dt);
    emitter_time_left_ -= dt;
    // A lifetime of -1 means that the emitter never stops.
    if (emitter.lifetime != -1 && emitter_time_left_ < 0) stop();
  }
  last_position_ = emitter.position;
}

void ParticleSystem::emit(std::size_t count) {
  if (!is_active) return;
  const std::size_t first_new = particles_.size();
  for (count = std::min(count, room()); count > 0; --count) add(emitter.position);
  reorder_from(first_new);
}

void ParticleSystem::set_rate(float rate) {
  emitter.rate = rate;
  // Time saved up at a lower rate must not come out as a burst of particles.
  if (rate > 0) accumulated_time_ = std::min(accumulated_time_, 1 / rate);
}

void ParticleSystem::stop() {
  is_active = false;
  emitter_time_left_ = emitter.lifetime;
  accumulated_time_ = 0;
}

void ParticleSystem::reset() {
  particles_.clear();
  emitter_time_left_ = emitter.lifetime;
  accumulated_time_ = 0;
}

Vec2 ParticleSystem::random_offset() {
  const Vec2 extent = emitter.area.extent;
  switch (emitter.area.distribution) {
    case Distribution::none: return {};
    case Distribution::uniform: return extent * Vec2{random_.real(-1, 1), random_.real(-1, 1)};
    case Distribution::normal: return extent * Vec2{nearly_normal(random_), nearly_normal(random_)};
    case Distribution::ellipse: {
      const float radius = std::sqrt(random_.real());
      return extent * heading(random_.angle()) * radius;
    }
    case Distribution::ellipse_border: return extent * heading(random_.angle());
    case Distribution::rectangle_border: return point_on_border(random_, extent);
  }
  return {};
}

void ParticleSystem::add(Vec2 origin) {
  // The spin at each end of a particle's life varies by up to half of the spin at the other end, not of its own.
  const auto varied_spin = [this](float this_end, float other_end) {
    return this_end + other_end / 2 * emitter.spin_variation * random_.real(-1, 1);
  };
  Particle& particle = particles_.emplace_back();
  const Vec2 offset = rotated(random_offset(), emitter.area.angle);
  particle.origin = origin;
  particle.position = origin + offset;
  const float aim = emitter.direction + (emitter.area.has_relative_direction ? angle_of(offset) : 0);
  const Vec2 direction = heading(aim + emitter.spread * random_.real(-0.5F, 0.5F));
  particle.velocity = direction * pick(emitter.speed);
  particle.acceleration = {random_.real(emitter.min_acceleration.x, emitter.max_acceleration.x),
                           random_.real(emitter.min_acceleration.y, emitter.max_acceleration.y)};
  particle.radial_acceleration = pick(emitter.radial_acceleration);
  particle.tangential_acceleration = pick(emitter.tangential_acceleration);
  particle.damping = pick(emitter.damping);
  particle.life = particle.lifetime = pick(emitter.particle_lifetime);
  particle.rotation = pick(emitter.rotation);
  // In both spins and in `size_range`, x is the value at birth and y is the value at death.
  particle.spin = {varied_spin(emitter.spin.x, emitter.spin.y), varied_spin(emitter.spin.y, emitter.spin.x)};
  particle.size_range = {random_.real() * emitter.size_variation, 1 - random_.real() * emitter.size_variation};
  particle.drawn_angle = particle.rotation + (emitter.has_relative_rotation ? angle_of(particle.velocity) : 0);
  particle.size = emitter.sizes.front();
  particle.color = to_bytes(emitter.colors.front());
}

void ParticleSystem::reorder_from(std::size_t first_new) {
  if (emitter.insert_mode == InsertMode::top || first_new == particles_.size()) return;
  const auto middle = particles_.begin() + static_cast<std::ptrdiff_t>(first_new);
  if (emitter.insert_mode == InsertMode::bottom) {
    std::reverse(middle, particles_.end());
    std::rotate(particles_.begin(), middle, particles_.end());
    return;
  }
  // The new particles are merged in at random from the back, so that the old ones keep their order.
  Matches<Particle> fresh(middle, particles_.end());
  std::size_t old_count = first_new;
  for (std::size_t unfilled_count = particles_.size(); !fresh.empty(); --unfilled_count) {
    if (random_.bits() % unfilled_count < old_count) {
      particles_[unfilled_count - 1] = particles_[--old_count];
    } else {
      particles_[unfilled_count - 1] = fresh.back();
      fresh.pop_back();
    }
  }
}

void ParticleSystem::advance(Particle& particle, float dt) const {
  particle.life -= dt;
  const Vec2 outwards = normalized(particle.position - particle.origin);
  particle.velocity += (outwards * particle.radial_acceleration +
                        perpendicular(outwards) * particle.tangential_acceleration + particle.acceleration) *
                       dt;
  particle.velocity *= 1 / (1 + particle.damping * dt);
  particle.position += particle.velocity * dt;

  const float age = 1 - particle.life / particle.lifetime;
  particle.rotation += lerp(particle.spin.x, particle.spin.y, age) * dt;
  particle.drawn_angle = particle.rotation + (emitter.has_relative_rotation ? angle_of(particle.velocity) : 0);

  const KeyframeStep size(lerp(particle.size_range.x, particle.size_range.y, age), emitter.sizes.size());
  particle.size = size.mix(emitter.sizes[size.before], emitter.sizes[size.after]);
  const KeyframeStep step(age, emitter.colors.size());
  FloatColor color{};
  for (std::size_t channel = 0; channel < 4; ++channel)
    color[channel] = step.mix(emitter.colors[step.before][channel], emitter.colors[step.after][channel]);
  particle.color = to_bytes(color);
  // Each quad is shown for an equal part of the life, and N parts need N + 1 keyframes. The index reaches N only at
  // death, and sub_texture() clamps it.
  particle.quad = static_cast<std::uint32_t>(KeyframeStep(age, emitter.quads.size() + 1).before);
}

// Spreads the new particles along the path that the emitter has moved since the last update.
void ParticleSystem::emit_for(float dt) {
  accumulated_time_ += dt;
  if (emitter.rate == 0) return;
  const float interval = 1 / emitter.rate;
  // The first new particle fell due this many seconds ago, and starts at the old position. Each later one starts
  // further along the path, in proportion to how much later it fell due.
  const float first_overdue = accumulated_time_ - interval;
  const std::size_t first_new = particles_.size();
  while (accumulated_time_ > interval && room() > 0) {
    add(lerp(last_position_, emitter.position, 1 - (accumulated_time_ - interval) / first_overdue));
    accumulated_time_ -= interval;
  }
  // More than an interval is left only if the system is full. The particles that did not fit are skipped.
  if (accumulated_time_ > interval) accumulated_time_ = std::fmod(accumulated_time_, interval);
  // An infinite rate, or a dt that is not finite, leaves a NaN or an infinity that would spoil every later update.
  if (!std::isfinite(accumulated_time_)) accumulated_time_ = 0;
  reorder_from(first_new);
}

}  // namespace coinop::love
