// Writes a folder that runs on a machine without Coinop: one program, the game's files, the licences and the manifest.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/manifest.hpp"
#include "coinop/image.hpp"
#include "pack/contents.hpp"
#include "pack/target.hpp"

namespace coinop::pack {

struct Runnable {
  // The name of the program in the folder.
  std::string program_name() const;

  Target target;
  std::string name;
  std::string title{};
  std::optional<Bitmap> icon{};  // without one, a Windows program gets Coinop's
  Manifest manifest{};
  Contents data{};        // what goes beside the program
  std::string program{};  // these two are the files to copy
  std::string licences{};
};

// `folder` must not exist yet.
void write_runnable(const std::filesystem::path& folder, const Runnable& game);

}  // namespace coinop::pack
