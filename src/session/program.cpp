#include <fmt/format.h>

#include "coinop/game.hpp"
#include "coinop/text.hpp"
#include "core/hash.hpp"

namespace coinop {
namespace {

// Makes a name from a title: "Space Rocks 2!" becomes "space-rocks-2".
std::string name_from(std::string_view title) {
  std::string name;
  bool is_ascii = true;
  for (const char byte : lowercase(title)) {
    is_ascii = is_ascii && static_cast<unsigned char>(byte) < 128;
    if ((byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9')) {
      name += byte;
    } else if (!name.empty() && !name.ends_with('-')) {
      name += '-';
    }
  }
  if (name.ends_with('-')) name.pop_back();
  if (is_ascii && !name.empty()) return name;
  // Titles in other scripts must not all share one folder of saves.
  return fmt::format("{}-{:.8}", name.empty() ? "game" : name, hash_text(Hash().add(title).value()));
}

}  // namespace

Program::Program(Config config, bool has_bot, Starter start)
    : config_(std::move(config)), has_bot_(has_bot), start_(std::move(start)) {
  if (config_.name.empty()) config_.name = name_from(config_.title);
  if (config_.save_folder.empty()) config_.save_folder = "coinop/" + config_.name;
}

}  // namespace coinop
