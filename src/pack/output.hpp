// Where a packed game goes: all of it at once, or none.
#pragma once

#include <csignal>
#include <filesystem>
#include <string>

#include "files/temporary_folder.hpp"

namespace coinop::pack {

// Throws an InputError if its ending promises a format that cannot be made.
void require_known_format(const std::string& goal);
// Throws an InputError if something is at `goal` that an earlier pack did not make, or that is or holds `game`.
void require_replaceable(const std::string& goal, const std::string& game);

// A hidden place near the goal, in which to make it. While this lives, Ctrl+C waits for it to clear up.
class Output {
 public:
  explicit Output(const std::string& goal);

  // The file or folder to make.
  std::filesystem::path draft() const { return workshop_.path("new"); }
  // For a folder that is only a step on the way to the draft.
  std::filesystem::path scratch() const { return workshop_.path("scratch"); }
  void commit();

 private:
  class HeldSignals {
   public:
    HeldSignals();
    ~HeldSignals();
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;

   private:
    sigset_t before_{};
  };

  std::filesystem::path goal_;
  HeldSignals held_;  // must outlive the workshop
  TemporaryFolder workshop_;
};

}  // namespace coinop::pack
