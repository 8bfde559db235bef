#include "coinop/inspection.hpp"

#include "draw/inspection.hpp"
#include "draw/internals.hpp"

namespace coinop {

void mark_world(const Canvas& world) {
  if (Inspection::current == nullptr) return;
  Inspection::Scene scene{Internals::transform(world)};
  if (const std::uint16_t target = Internals::state(world).first_target(); target != no_resource)
    scene.target = Internals::list(world).textures[target]->size;
  Inspection::current->scene = scene;
}

}  // namespace coinop
