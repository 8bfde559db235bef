// Finds a target's players: the ready-made programs that become a packed LÖVE or built-in game. They are in a prefix
// that tools/build-target installs, together with the libraries and the toolchain file that a C++ game is built with.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "pack/target.hpp"

namespace coinop::pack {

class Players {
 public:
  // Takes them from the folder that COINOP_PLAYERS names, or builds them if this program is in a checkout's build
  // folder, or else takes those that were installed with it. A first build takes minutes.
  explicit Players(Target target);

  Target target() const { return target_; }

  // These return absolute paths, and throw if the file is missing.
  std::string program(std::string_view name) const;
  std::string licences() const;
  std::string toolchain() const;
  std::string cmake_package() const;

 private:
  std::filesystem::path file(const std::string& name) const;

  Target target_;
  std::filesystem::path prefix_;
};

}  // namespace coinop::pack
