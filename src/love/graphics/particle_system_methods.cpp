// love.graphics.newParticleSystem and the methods of ParticleSystem.
#include <algorithm>

#include "love/graphics/bindings.hpp"
#include "love/graphics/particle_system.hpp"

namespace coinop::love {

namespace {

constexpr int max_keyframes = 8;

// Each system has its own random stream, so it never disturbs the game's random numbers or another system's.
class ParticleSeeds final : public Module {
 public:
  explicit ParticleSeeds(Game& game) : seed_(Random(game.setup.random).bits()) {}

  Random next() { return Random(seed_, ++streams_); }

 private:
  std::uint64_t seed_;
  std::uint64_t streams_ = 0;
};

template <auto Setting>
auto get_setting(const ParticleSystem& system) {
  return system.emitter.*Setting;
}

template <auto Setting>
void set_setting(ParticleSystem& system, std::remove_cvref_t<decltype(system.emitter.*Setting)> value) {
  system.emitter.*Setting = value;
}

template <Vec2 Emitter::* Setting>
void set_range(ParticleSystem& system, float minimum, std::optional<float> maximum) {
  system.emitter.*Setting = {minimum, maximum.value_or(minimum)};
}

std::shared_ptr<TextureObject> checked_2d_texture(std::shared_ptr<TextureObject> texture) {
  if (texture->layout.type != TextureType::two_d) throw Error("Only 2D textures can be used with ParticleSystems.");
  return texture;
}

int within_particle_limit(int capacity) {
  if (capacity <= ParticleSystem::max_particles) return capacity;
  fail("A ParticleSystem holds at most {} particles.", ParticleSystem::max_particles);
}

void set_particle_capacity(ParticleSystem& system, int capacity) {
  if (capacity < 1) throw Error("Invalid buffer size");
  system.emitter.capacity = within_particle_limit(capacity);
  system.reset();
}

void set_particle_lifetime(ParticleSystem& system, float minimum, std::optional<float> given) {
  const float maximum = given.value_or(0);
  if (minimum < 0 || maximum < 0) throw Error("Invalid particle lifetime (must be >= 0)");
  system.emitter.particle_lifetime = {minimum, maximum == 0 ? minimum : maximum};
}

EmissionArea read_emission_area(const Call& call) {
  const Distribution distribution = call.choice(2, Distribution::none);
  if (distribution == Distribution::none) return {};
  const Vec2 extent = call.point(3);
  if (extent.x < 0 || extent.y < 0) throw Error("Invalid area spread parameters (must be >= 0)");
  return {distribution, extent, call.float32(5, 0), call.boolean(6, false)};
}

void set_particle_sizes(Call& call, ParticleSystem& system, float first) {
  if (call.count() - 1 > max_keyframes) throw Error("At most eight (8) sizes may be used.");
  std::vector<float> sizes{first};
  for (int index = 3; index <= call.count(); ++index) sizes.push_back(call.float32(index));
  system.emitter.sizes = std::move(sizes);
}

void set_particle_colors(Call& call, ParticleSystem& system) {
  const int given = call.count() - 1;
  const int stride = call.is_table(2) ? 1 : 4;
  if (given == 0 || (given != 3 && given % stride != 0))
    fail("Expected red, green, blue, and alpha. Only got {} of 4 components.", given % 4);
  if (given > max_keyframes * stride) throw Error("At most eight (8) colors may be used.");
  std::vector<FloatColor> colors;
  for (int index = 2; index <= given + 1; index += stride) {
    if (stride == 1 && call.length(index) < 3) luaL_argerror(call.state, index, "expected 4 color components");
    for (float& channel : colors.emplace_back(read_color(call, index))) channel = std::clamp(channel, 0.0F, 1.0F);
  }
  system.emitter.colors = std::move(colors);
}

Results particle_colors(Call& call, const ParticleSystem& system) {
  const std::vector<FloatColor> colors = system.emitter.colors;
  for (const FloatColor& color : colors) call.push(std::vector(color.begin(), color.end()));
  return {static_cast<int>(colors.size())};
}

void set_particle_quads(Call& call, ParticleSystem& system) {
  std::vector<std::shared_ptr<Quad>> quads;
  call.for_each(2, [&](int index) { quads.push_back(call.shared<Quad>(index)); });
  system.emitter.quads = std::move(quads);
}

Functions particle_system_methods() {
  return {
      {"update", [](ParticleSystem& system, float dt) { system.update(dt); }},
      // As in LÖVE, a negative count fills the system.
      {"emit", [](ParticleSystem& system, int count) { system.emit(static_cast<std::size_t>(count)); }},
      {"start", [](ParticleSystem& system) { system.is_active = true; }},
      {"pause", [](ParticleSystem& system) { system.is_active = false; }},
      {"stop", [](ParticleSystem& system) { system.stop(); }},
      {"reset", [](ParticleSystem& system) { system.reset(); }},
      {"isActive", [](const ParticleSystem& system) { return system.is_active; }},
      {"isPaused", [](const ParticleSystem& system) { return system.is_paused(); }},
      {"isStopped", [](const ParticleSystem& system) { return !system.is_active && !system.is_paused(); }},
      {"getCount", [](const ParticleSystem& system) { return system.count(); }},
      {"clone",
       [](ParticleSeeds& seeds, const ParticleSystem& system) {
         auto copy = std::make_shared<ParticleSystem>(system.emitter, seeds.next());
         copy->is_active = system.is_active;
         return copy;
       }},

      // The emitter.
      {"setBufferSize", set_particle_capacity},
      {"getBufferSize", get_setting<&Emitter::capacity>},
      {"setInsertMode", set_setting<&Emitter::insert_mode>},
      {"getInsertMode", get_setting<&Emitter::insert_mode>},
      {"setEmissionRate",
       [](ParticleSystem& system, float rate) {
         if (rate < 0) throw Error("Invalid emission rate");
         system.set_rate(rate);
       }},
      {"getEmissionRate", get_setting<&Emitter::rate>},
      {"setEmitterLifetime", [](ParticleSystem& system, float lifetime) { system.set_lifetime(lifetime); }},
      {"getEmitterLifetime", get_setting<&Emitter::lifetime>},
      {"setPosition", [](ParticleSystem& system, Vec2 position) { system.jump_to(position); }},
      {"moveTo", set_setting<&Emitter::position>},
      {"getPosition", get_setting<&Emitter::position>},
      {"setEmissionArea", [](Call& call, ParticleSystem& system) { system.emitter.area = read_emission_area(call); }},
      {"getEmissionArea",
       [](Call& call, const ParticleSystem& system) {
         const EmissionArea area = system.emitter.area;
         return call.push(area.distribution, area.extent, area.angle, area.has_relative_direction);
       }},
      {"setAreaSpread",
       [](Call& call, ParticleSystem& system) {
         lua_settop(call.state, std::min(call.count(), 4));
         system.emitter.area = read_emission_area(call);
       }},
      {"getAreaSpread",
       [](const ParticleSystem& system) {
         return std::pair(system.emitter.area.distribution, system.emitter.area.extent);
       }},
      {"setDirection", set_setting<&Emitter::direction>},
      {"getDirection", get_setting<&Emitter::direction>},
      {"setSpread", set_setting<&Emitter::spread>},
      {"getSpread", get_setting<&Emitter::spread>},

      // The particles' motion.
      {"setParticleLifetime", set_particle_lifetime},
      {"getParticleLifetime", get_setting<&Emitter::particle_lifetime>},
      {"setSpeed", set_range<&Emitter::speed>},
      {"getSpeed", get_setting<&Emitter::speed>},
      {"setLinearAcceleration",
       [](Call& call, ParticleSystem& system, Vec2 minimum) {
         system.emitter.max_acceleration = {call.float32(4, minimum.x), call.float32(5, minimum.y)};
         system.emitter.min_acceleration = minimum;
       }},
      {"getLinearAcceleration",
       [](const ParticleSystem& system) {
         return std::pair(system.emitter.min_acceleration, system.emitter.max_acceleration);
       }},
      {"setRadialAcceleration", set_range<&Emitter::radial_acceleration>},
      {"getRadialAcceleration", get_setting<&Emitter::radial_acceleration>},
      {"setTangentialAcceleration", set_range<&Emitter::tangential_acceleration>},
      {"getTangentialAcceleration", get_setting<&Emitter::tangential_acceleration>},
      {"setLinearDamping", set_range<&Emitter::damping>},
      {"getLinearDamping", get_setting<&Emitter::damping>},
      {"setRotation", set_range<&Emitter::rotation>},
      {"getRotation", get_setting<&Emitter::rotation>},
      {"setSpin", set_range<&Emitter::spin>},
      {"getSpin", get_setting<&Emitter::spin>},
      {"setSpinVariation", set_setting<&Emitter::spin_variation>},
      {"getSpinVariation", get_setting<&Emitter::spin_variation>},
      {"setRelativeRotation", set_setting<&Emitter::has_relative_rotation>},
      {"hasRelativeRotation", get_setting<&Emitter::has_relative_rotation>},

      // The particles' appearance.
      {"setTexture",
       [](ParticleSystem& system, std::shared_ptr<TextureObject> texture) {
         system.emitter.texture = checked_2d_texture(std::move(texture));
       }},
      {"getTexture", get_setting<&Emitter::texture>},
      {"setSizes", set_particle_sizes},
      {"getSizes", [](Call& call, const ParticleSystem& system) { return call.push_each(system.emitter.sizes); }},
      {"setSizeVariation",
       [](ParticleSystem& system, float variation) {
         if (variation < 0 || variation > 1) throw Error("Size variation has to be between 0 and 1, inclusive.");
         system.emitter.size_variation = variation;
       }},
      {"getSizeVariation", get_setting<&Emitter::size_variation>},
      {"setColors", set_particle_colors},
      {"getColors", particle_colors},
      {"setQuads", set_particle_quads},
      {"getQuads", get_setting<&Emitter::quads>},
      {"setOffset", [](ParticleSystem& system, Vec2 pivot) { system.emitter.pivot = pivot; }},
      {"getOffset", [](const ParticleSystem& system) { return system.pivot(); }},
  };
}

std::shared_ptr<ParticleSystem> new_particle_system(Call& call, ParticleSeeds& seeds,
                                                    std::shared_ptr<TextureObject> texture) {
  const int capacity = within_particle_limit(call.integer(2, Emitter{}.capacity));
  if (capacity < 1) throw Error("Invalid ParticleSystem size");
  return std::make_shared<ParticleSystem>(Emitter{checked_2d_texture(std::move(texture)), capacity}, seeds.next());
}

}  // namespace

const Type ParticleSystem::kind{"ParticleSystem", &Drawable::kind, particle_system_methods};

Library particles_bindings() {
  return {"graphics", {{"newParticleSystem", new_particle_system}}, {&ParticleSystem::kind}};
}

}  // namespace coinop::love
