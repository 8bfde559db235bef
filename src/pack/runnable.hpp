// Writes a folder that runs on a machine without Coinop: the program, its data, its libraries and their licences.
#pragma once

#include <filesystem>
#include <string>

#include "app/manifest.hpp"
#include "pack/contents.hpp"

namespace coinop::pack {

struct Runnable {
  std::string name;  // the name of the executable in the folder
  std::string program;
  Manifest manifest{};
  Contents data{};  // what goes beside the program
};

// `folder` must not exist yet. Returns the name of the program in it.
std::string write_runnable(const std::filesystem::path& folder, const Runnable& game);

}  // namespace coinop::pack
