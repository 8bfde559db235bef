// The functions that lua/repeatable/start.lua needs from an API. They are LÖVE's because its Filesystem owns the files.
#include "core/strings.hpp"
#include "love/filesystem/filesystem.hpp"
#include "love/libraries.hpp"

namespace coinop::love {
namespace {

std::string io_path(Call& call, Filesystem& files, std::string_view name) {
  const auto access = static_cast<FileAccess>(call.choice(2, {"access", "probe load read append replace unlink"}));
  return files.io_path({std::string(name.substr(0, name.find('\0'))), access, call.boolean(3), call.boolean(4)});
}

void warn_of_command(Filesystem& files, std::string_view command) {
  files.warn_once("a replay or a monkey runs no command, as one could change your files: " + quote(command));
}

}  // namespace

Library repeatable_library() {
  return {"repeatable",
          {{"_io_path", io_path},
           {"_new_temporary_file", [](Filesystem& files) { return files.new_temporary_file(); }},
           {"_on_disk", [](Filesystem& files, std::string_view text) { return files.on_disk(text); }},
           {"_warn_of_command", warn_of_command}}};
}

}  // namespace coinop::love
