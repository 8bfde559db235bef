// Counts calls of operator new, and works out from each one's stack whose code made it.
#pragma once

#include <coinop/callback.hpp>

#include <string>

namespace coinop {

struct Tally {
  int framework = 0;
  int game = 0;
  std::string culprits;  // the framework's functions, with how often each allocated
};

// Only this thread counts. What another library allocates for itself, such as the GL driver, does not.
Tally tally_allocations(Callback<void()> work);

}  // namespace coinop
