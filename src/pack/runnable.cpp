#include "pack/runnable.hpp"

#include <fmt/format.h>

#include "core/log.hpp"
#include "files/disk.hpp"
#include "pack/archive.hpp"
#include "pack/libraries.hpp"
#include "pack/licences.hpp"
#include "pack/tool.hpp"

namespace coinop::pack {
namespace {

namespace fs = std::filesystem;

// An installed file may be read-only, or readable by its owner alone.
void copy_for_players(const fs::path& from, const fs::path& to) {
  fs::create_directories(to.parent_path());
  fs::copy_file(from, to);
  fs::permissions(to, fs::perms::owner_write | fs::perms::group_read | fs::perms::others_read, fs::perm_options::add);
}

void copy_libraries(const fs::path& folder, const Libraries& libraries, Packages& packages) {
  const auto owners = owners_of(libraries);
  for (const auto& [name, file] : libraries) {
    copy_for_players(file, folder / "lib" / name);
    if (const auto owner = owners.find(name); owner != owners.end()) {
      packages[owner->second].push_back("lib/" + name);
    } else {
      remove_rpath(folder / "lib" / name);
      warn(fmt::format("{} is from no Debian package, so add its licence yourself", file));
    }
  }
}

// LuaSocket is always packed, because any LÖVE game may require it by a name that the game builds as it runs.
void copy_lua_socket(const fs::path& folder, Packages& packages) {
  constexpr std::string_view modules = "/lua/5.1/";
  for (const std::string& file : run_tool({"dpkg-query", "--listfiles", "lua-socket"})) {
    const std::size_t start = file.find(modules);
    if (start != std::string::npos && (file.ends_with(".lua") || file.ends_with("/core.so")))
      copy_for_players(file, folder / "lib/lua" / file.substr(start + modules.size()));
  }
  packages["lua-socket"] = {"lib/lua"};
}

}  // namespace

std::string write_runnable(const fs::path& folder, const Runnable& game) {
  const Libraries libraries = libraries_of(game.program);
  fs::create_directory(folder);
  for (const Contents::File& file : game.data.files) {
    fs::create_directories((folder / file.name).parent_path());
    write_file(folder / file.name, file.bytes);
  }
  Packages packages;
  copy_libraries(folder, libraries, packages);
  if (is_love_name(game.manifest.game)) copy_lua_socket(folder, packages);
  write_licences(folder / "licences", packages);

  // A game may be called "lib".
  const bool is_taken = fs::exists(folder / game.name) || game.name == manifest_name;
  std::string name = is_taken ? game.name + "-game" : game.name;
  copy_for_players(game.program, folder / name);
  fs::permissions(folder / name, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                  fs::perm_options::add);
  set_rpath_to_lib(folder / name);
  write_manifest(folder, game.manifest);
  return name;
}

}  // namespace coinop::pack
