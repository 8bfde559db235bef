#pragma once

#include "coinop/callback.hpp"
#include "coinop/inspection.hpp"

namespace coinop {

// All that one session has made to be inspected.
class Roster {
 public:
  // While it lives, what this thread makes joins that roster, or none.
  class Opening {
   public:
    explicit Opening(Roster* roster);
    ~Opening();
    Opening(const Opening&) = delete;
    Opening& operator=(const Opening&) = delete;

   private:
    Roster* outer_;
  };

  Roster();

  // In order of creation.
  void each(Callback<void(const Inspected&)> visit) const;

 private:
  friend class Inspected;
  Inspected ends_;  // of a ring
};

}  // namespace coinop
