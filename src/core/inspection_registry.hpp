// The list of Inspected objects that belong to one session, which the overlay walks. A game never registers an object
// by hand: the session opens a Scope while it runs the game's code, and Inspected's constructor joins the registry of
// that Scope. The list is intrusive and circular, so an object can leave it without knowing which registry it is in.
#pragma once

#include "coinop/callback.hpp"
#include "coinop/inspection.hpp"
#include "core/scoped_value.hpp"

namespace coinop {

class InspectionRegistry {
 public:
  // While a Scope lives, the objects that this thread creates join `registry`. If that is null, they join none.
  struct Scope : ScopedValue<InspectionRegistry*> {
    explicit Scope(InspectionRegistry* registry);
  };

  InspectionRegistry();

  // Visits the objects in order of creation.
  void each(Callback<void(const Inspected&)> visit) const;

 private:
  friend class Inspected;
  Inspected sentinel_;
};

// Inspected::outline is in the vtable of every collision world, so a direct call from it to draw_debug_shape would make
// all of them depend on the graphics code. It calls through this pointer instead, which draw/inspection.hpp sets.
inline constinit decltype(&draw_debug_shape) debug_shape_painter = nullptr;

}  // namespace coinop
