#pragma once

#include <cstdint>

namespace coinop {

// Keeps one of SDL's subsystems running. SDL counts the users of each.
class SdlSubsystem {
 public:
  // Throws with SDL's reason.
  explicit SdlSubsystem(std::uint32_t flag);
  ~SdlSubsystem();
  SdlSubsystem(const SdlSubsystem&) = delete;
  SdlSubsystem& operator=(const SdlSubsystem&) = delete;

 private:
  std::uint32_t flag_;
};

}  // namespace coinop
