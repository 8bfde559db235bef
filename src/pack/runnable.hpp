// Writes a folder that runs on a machine without Coinop: one program, the game's files, the licences and the manifest.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "app/manifest.hpp"
#include "coinop/image.hpp"
#include "pack/contents.hpp"
#include "pack/target.hpp"

namespace coinop::pack {

inline constexpr std::string_view licences_name = "licences.txt";

struct Runnable {
  // The name of the program in the folder.
  std::string program_name() const;
  const std::string& shown_title() const { return title.empty() ? name : title; }
  // Returns Coinop's own if the game has none.
  Bitmap shown_icon() const;

  Target target;
  std::string name;
  std::string title{};
  std::optional<Bitmap> icon{};
  std::string save_name{};  // under which a browser keeps its saves, if that is not `name`
  bool has_tracker_module = false;
  bool has_opus = false;
  bool needs_shaping = false;
  Manifest manifest{};
  Contents data{};        // what goes beside the program
  std::string program{};  // these two are the files to copy
  std::string licences{};
};

// `folder` must not exist yet.
void write_runnable(const std::filesystem::path& folder, const Runnable& game);

}  // namespace coinop::pack
