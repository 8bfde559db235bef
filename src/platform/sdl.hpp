// Starts and stops a subsystem of SDL. SDL counts the users of each subsystem, so several objects may hold the same
// one.
#pragma once

#include <cstdint>

#include "os/non_copyable.hpp"

namespace coinop {

class SdlSubsystem : NonCopyable {
 public:
  // Throws an Error with SDL's message.
  explicit SdlSubsystem(std::uint32_t flag);
  ~SdlSubsystem();

 private:
  std::uint32_t flag_;
};

}  // namespace coinop
