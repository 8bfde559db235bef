// A folder that runs on a machine without Coinop.
#pragma once

#include <filesystem>
#include <string>

#include "pack/contents.hpp"
#include "pack/manifest.hpp"

namespace coinop::pack {

struct Runnable {
  std::string name;  // of its program
  std::string program;
  Manifest manifest{};
  Contents data{};  // what goes beside the program
};

// `folder` must not exist yet. Gives the name of the program in it.
std::string write_runnable(const std::filesystem::path& folder, const Runnable& game);

}  // namespace coinop::pack
