#include "love/graphics/particle_system.hpp"

#include <algorithm>
#include <cmath>

#include "love/graphics/graphics.hpp"
#include "love/graphics/sprite_mesh.hpp"

namespace coinop::love {
namespace {

// Where a share of a life falls among evenly spaced values.
struct Between {
  Between(float share, std::size_t count) {
    const float place = share > 0 ? std::min(share, 1.0F) * static_cast<float>(count - 1) : 0;
    before = static_cast<std::size_t>(place);
    after = std::min(before + 1, count - 1);
    amount = place - static_cast<float>(before);
  }

  float mix(float from, float to) const { return from + (to - from) * amount; }

  std::size_t before;
  std::size_t after;
  float amount;
};

// A sum of twelve is close to normal, and needs no logarithm, which would differ between processors.
float nearly_normal(Random& random) {
  float sum = -6;
  for (int term = 0; term < 12; ++term) sum += random.real();
  return sum;
}

Vec2 on_rectangle(Random& random, Vec2 reach) {
  const float side = random.chance(0.5F) ? 1 : -1;
  const float along = random.real(-1, 1);
  return reach * (random.real(0, reach.x + reach.y) < reach.x ? Vec2{along, side} : Vec2{side, along});
}

}  // namespace

ParticleSystem::ParticleSystem(Emitter emitter, Random random)
    : emitter(std::move(emitter)),
      random_(random),
      last_position_(this->emitter.position),
      life_(this->emitter.lifetime) {}

Vec2 ParticleSystem::pivot() const {
  return emitter.pivot.value_or((emitter.quads.empty() ? emitter.texture->size : emitter.quads.front()->size) / 2);
}

void ParticleSystem::draw_as_mesh(Graphics& graphics, const Transform& place) const {
  if (particles_.empty()) return;
  const Transform to_corner{{1, 0}, {0, 1}, -pivot()};
  const std::size_t quads = emitter.quads.size();
  const auto mesh = mesh_of_sprites(graphics, particles_.size(), [&](std::size_t at) {
    const Particle& particle = particles_[at];
    const Cutout& part =
        quads > 0 ? static_cast<const Cutout&>(*emitter.quads[std::min<std::size_t>(particle.quad, quads - 1)])
                  : *emitter.texture;
    const Vec2 axis = heading(particle.angle) * particle.size;
    return MeshSprite{Transform{axis, perpendicular(axis), particle.position} * to_corner, part.size, part.coordinates,
                      particle.color};
  });
  draw_sprites(graphics, *mesh, *emitter.texture, 0, static_cast<int>(particles_.size()), place);
}

void ParticleSystem::draw(Graphics& graphics, const Transform& place) {
  if (graphics.numbers_vertices()) return draw_as_mesh(graphics, place);
  const Transform to_pixels = graphics.transform() * place;
  const Vec2 corner = -pivot();
  const std::size_t quads = emitter.quads.size();
  for (const Particle& particle : particles_) {
    const Quad* quad = quads > 0 ? emitter.quads[std::min<std::size_t>(particle.quad, quads - 1)].get() : nullptr;
    const Vec2 axis = (particle.angle == 0 ? Vec2{1, 0} : heading(particle.angle)) * particle.size;
    graphics.add_quad(*emitter.texture, to_pixels * Transform{axis, perpendicular(axis), particle.position},
                      Rect::at(corner, quad != nullptr ? quad->size : emitter.texture->size),
                      quad != nullptr ? quad->coordinates : whole_texture, particle.color * graphics.style.tint);
  }
}

void ParticleSystem::update(float dt) {
  if (dt == 0) return;
  for (Particle& particle : particles_) advance(particle, dt);
  std::erase_if(particles_, [](const Particle& particle) { return !(particle.life > 0); });
  if (is_active) {
    emit_for(dt);
    life_ -= dt;
    if (emitter.lifetime != -1 && life_ < 0) stop();
  }
  last_position_ = emitter.position;
}

void ParticleSystem::emit(std::size_t count) {
  if (!is_active) return;
  const std::size_t first_new = particles_.size();
  for (count = std::min(count, room()); count > 0; --count) add(emitter.position);
  arrange_from(first_new);
}

void ParticleSystem::set_rate(float rate) {
  emitter.rate = rate;
  if (rate > 0) owed_time_ = std::min(owed_time_, 1 / rate);
}

void ParticleSystem::stop() {
  is_active = false;
  life_ = emitter.lifetime;
  owed_time_ = 0;
}

void ParticleSystem::reset() {
  particles_.clear();
  life_ = emitter.lifetime;
  owed_time_ = 0;
}

std::size_t ParticleSystem::room() const { return emitter.capacity - particles_.size(); }

Vec2 ParticleSystem::scattered() {
  const Vec2 reach = emitter.area.reach;
  switch (emitter.area.scatter) {
    case Scatter::none: return {};
    case Scatter::uniform: return reach * Vec2{random_.real(-1, 1), random_.real(-1, 1)};
    case Scatter::normal: return reach * Vec2{nearly_normal(random_), nearly_normal(random_)};
    case Scatter::ellipse: {
      const float radius = std::sqrt(random_.real());
      return reach * heading(random_.angle()) * radius;
    }
    case Scatter::ellipse_border: return reach * heading(random_.angle());
    case Scatter::rectangle_border: return on_rectangle(random_, reach);
  }
  return {};
}

void ParticleSystem::add(Vec2 origin) {
  const auto varied = [this](float value, float other) {
    return value + other / 2 * emitter.spin_variation * random_.real(-1, 1);
  };
  Particle& particle = particles_.emplace_back();
  const Vec2 offset = rotated(scattered(), emitter.area.angle);
  particle.origin = origin;
  particle.position = origin + offset;
  const float aim = emitter.direction + (emitter.area.aims_outwards ? angle_of(offset) : 0);
  const Vec2 way = heading(aim + emitter.spread * random_.real(-0.5F, 0.5F));
  particle.velocity = way * pick(emitter.speed);
  particle.acceleration = {random_.real(emitter.least_acceleration.x, emitter.most_acceleration.x),
                           random_.real(emitter.least_acceleration.y, emitter.most_acceleration.y)};
  particle.radial_acceleration = pick(emitter.radial_acceleration);
  particle.tangential_acceleration = pick(emitter.tangential_acceleration);
  particle.damping = pick(emitter.damping);
  particle.life = particle.lifetime = pick(emitter.particle_lifetime);
  particle.rotation = pick(emitter.rotation);
  particle.spin = {varied(emitter.spin.x, emitter.spin.y), varied(emitter.spin.y, emitter.spin.x)};
  particle.size_course = {random_.real() * emitter.size_variation, 1 - random_.real() * emitter.size_variation};
  particle.angle = particle.rotation + (emitter.faces_forward ? angle_of(particle.velocity) : 0);
  particle.size = emitter.sizes.front();
  particle.color = to_bytes(emitter.shades.front());
}

void ParticleSystem::arrange_from(std::size_t first_new) {
  if (emitter.insertion == Insertion::top || first_new == particles_.size()) return;
  const auto middle = particles_.begin() + static_cast<std::ptrdiff_t>(first_new);
  if (emitter.insertion == Insertion::bottom) {
    std::reverse(middle, particles_.end());
    std::rotate(particles_.begin(), middle, particles_.end());
    return;
  }
  // Merged from the back, so that the old ones keep their order.
  Matches<Particle> fresh(middle, particles_.end());
  std::size_t old = first_new;
  for (std::size_t left = particles_.size(); !fresh.empty(); --left) {
    if (random_.bits() % left < old) {
      particles_[left - 1] = particles_[--old];
    } else {
      particles_[left - 1] = fresh.back();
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
  particle.angle = particle.rotation + (emitter.faces_forward ? angle_of(particle.velocity) : 0);

  const Between size(lerp(particle.size_course.x, particle.size_course.y, age), emitter.sizes.size());
  particle.size = size.mix(emitter.sizes[size.before], emitter.sizes[size.after]);
  const Between colour(age, emitter.shades.size());
  Shade shade{};
  for (std::size_t channel = 0; channel < 4; ++channel)
    shade[channel] = colour.mix(emitter.shades[colour.before][channel], emitter.shades[colour.after][channel]);
  particle.color = to_bytes(shade);
  particle.quad = static_cast<std::uint32_t>(Between(age, emitter.quads.size() + 1).before);
}

// The new particles are spread along the way that the emitter has come.
void ParticleSystem::emit_for(float dt) {
  owed_time_ += dt;
  if (emitter.rate == 0) return;
  const float interval = 1 / emitter.rate;
  const float whole = owed_time_ - interval;
  const std::size_t first_new = particles_.size();
  while (owed_time_ > interval && room() > 0) {
    add(lerp(last_position_, emitter.position, 1 - (owed_time_ - interval) / whole));
    owed_time_ -= interval;
  }
  if (owed_time_ > interval) owed_time_ = std::fmod(owed_time_, interval);
  if (!std::isfinite(owed_time_)) owed_time_ = 0;
  arrange_from(first_new);
}

}  // namespace coinop::love
