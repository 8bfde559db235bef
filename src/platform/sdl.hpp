// Starts and stops a subsystem of SDL. SDL counts the users of each subsystem, so several objects may hold the same
// one.
#pragma once

#include <cstdint>

namespace coinop {

class SdlSubsystem {
 public:
  // Throws an Error with SDL's message.
  explicit SdlSubsystem(std::uint32_t flag);
  ~SdlSubsystem();
  SdlSubsystem(const SdlSubsystem&) = delete;
  SdlSubsystem& operator=(const SdlSubsystem&) = delete;

 private:
  std::uint32_t flag_;
};

}  // namespace coinop
