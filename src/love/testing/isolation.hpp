#pragma once

#include <string>

#include "coinop/callback.hpp"

namespace coinop::love {

struct Aftermath {
  std::string output;  // standard output and error together, without the middle of a very long one
  std::string ending;  // "exit status 3", or the name of a signal
  double seconds = 0;
};

// Runs `work` in a copy of this process, which must have one thread. Whatever happens there stays there.
Aftermath run_apart(Callback<void()> work);

}  // namespace coinop::love
