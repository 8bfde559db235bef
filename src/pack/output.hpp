// Where a packed game goes: all of it at once, or none.
#pragma once

#include <csignal>
#include <filesystem>
#include <string>

namespace coinop::pack {

// Throws an InputError if something is at `goal` that an earlier pack did not make.
void require_replaceable(const std::string& goal);

// A hidden place near the goal, in which to make it. While this lives, Ctrl+C waits for it to clear up.
class Output {
 public:
  explicit Output(const std::string& goal);
  ~Output();
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;

  // The file or folder to make.
  std::filesystem::path draft() const { return workshop_ / "new"; }
  void commit();

 private:
  std::filesystem::path goal_;
  std::filesystem::path workshop_;
  sigset_t signals_before_{};
};

}  // namespace coinop::pack
