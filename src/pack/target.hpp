// The systems for which a game can be packed.
#pragma once

#include <string_view>

namespace coinop::pack {

struct Target {
  // Throws an InputError for a name that is not a target's.
  static Target named(std::string_view name);
  // The system that this program runs on.
  static Target host();

  // As --target, tools/build-target and the folder of players spell it.
  std::string_view name() const { return is_windows ? "windows" : "linux"; }
  // As a sentence spells it.
  std::string_view title() const { return is_windows ? "Windows" : "Linux"; }
  std::string_view program_suffix() const { return is_windows ? ".exe" : ""; }

  bool is_windows = false;
};

}  // namespace coinop::pack
