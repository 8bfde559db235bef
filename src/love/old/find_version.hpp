// Decides from a game's code which version of LÖVE it was written for. docs/love.md states the rules.
#pragma once

#include <optional>
#include <string>

namespace coinop::love::old {

struct FoundVersion {
  int minor = 0;  // from 6 for 0.6 to 10 for 0.10, or 12 for LÖVE 12
  std::string reason{};
};

// `game` is a folder or a zip. Returns nothing for LÖVE 11, which is also the answer whenever there is doubt.
std::optional<FoundVersion> find_version(const std::string& game);

}  // namespace coinop::love::old
