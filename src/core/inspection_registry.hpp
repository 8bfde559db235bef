#pragma once

#include "coinop/callback.hpp"
#include "coinop/inspection.hpp"

namespace coinop {

// All that one session has made to be inspected.
class InspectionRegistry {
 public:
  // While it lives, what this thread makes joins that roster, or none.
  class Scope {
   public:
    explicit Scope(InspectionRegistry* registry);
    ~Scope();
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;

   private:
    InspectionRegistry* outer_;
  };

  InspectionRegistry();

  // In order of creation.
  void each(Callback<void(const Inspected&)> visit) const;

 private:
  friend class Inspected;
  Inspected ends_;  // of a ring
};

}  // namespace coinop
