#include "pack/libraries.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "coinop/error.hpp"
#include "files/disk.hpp"
#include "pack/tool.hpp"

namespace coinop::pack {
namespace {

// These must match the player's kernel, graphics driver, display server or sound server, or are loaded by those, which
// may need a newer one than ours. libXss and libdecor are not among them, as many desktops lack those.
constexpr std::array<std::string_view, 31> desktop_libraries{"libc",
                                                             "libm",
                                                             "libdl",
                                                             "libpthread",
                                                             "librt",
                                                             "libstdc++",
                                                             "libgcc_s",
                                                             "libz",
                                                             "libzstd",
                                                             "libexpat",
                                                             "libGL",
                                                             "libEGL",
                                                             "libGLX",
                                                             "libOpenGL",
                                                             "libdrm",
                                                             "libgbm",
                                                             "libX11",
                                                             "libxcb",
                                                             "libXext",
                                                             "libXcursor",
                                                             "libXi",
                                                             "libXfixes",
                                                             "libXrandr",
                                                             "libxkbcommon",
                                                             "libpulse",
                                                             "libasound",
                                                             "libjack",
                                                             "libwayland-client",
                                                             "libwayland-cursor",
                                                             "libwayland-egl",
                                                             "libpipewire-0.3"};

bool is_on_every_desktop(std::string_view name) {
  return name.starts_with("ld-linux") ||
         std::ranges::find(desktop_libraries, name.substr(0, name.find(".so"))) != desktop_libraries.end();
}

// Parses lines of ldd such as "\tlibzip.so.4 => /lib/libzip.so.4 (0x7f3a)".
Libraries resolved_libraries(const std::string& program) {
  constexpr std::string_view arrow = " => ";
  Libraries resolved;
  for (const std::string& line : run_tool({"ldd", program}, 1)) {
    const std::size_t name_end = line.find(arrow);
    const std::size_t path_end = line.rfind(" (0x");
    if (name_end == std::string::npos || path_end == std::string::npos) continue;
    const std::size_t path = name_end + arrow.size();
    resolved[line.substr(1, name_end - 1)] = std::filesystem::canonical(line.substr(path, path_end - path));
  }
  return resolved;
}

// ldd alone would not do: it also lists what only the desktop's libraries need.
void add_dependencies(const std::string& file, const Libraries& resolved, Libraries& dependencies) {
  for (const std::string& name : run_tool({"patchelf", "--print-needed", file})) {
    if (is_on_every_desktop(name) || dependencies.contains(name)) continue;
    const auto found = resolved.find(name);
    if (found == resolved.end()) throw InputError(fmt::format("{}: it needs {}, which cannot be found", file, name));
    dependencies.insert(*found);
    add_dependencies(found->second, resolved, dependencies);
  }
}

}  // namespace

bool is_program(const std::string& path) {
  constexpr std::string_view elf_magic = "\177ELF";
  std::error_code missing;
  return std::filesystem::is_regular_file(path, missing) && start_of_file(path, elf_magic.size()) == elf_magic;
}

Libraries libraries_of(const std::string& program) {
  const Libraries resolved = resolved_libraries(program);
  if (std::ranges::none_of(resolved, [](const auto& library) { return library.first.starts_with("libSDL2-"); }))
    throw InputError(program + ": this program is not a game built on Coinop");
  Libraries dependencies;
  add_dependencies(program, resolved, dependencies);
  return dependencies;
}

// This sets DT_RPATH, because the newer DT_RUNPATH does not apply to the libraries' own dependencies.
void set_rpath_to_lib(const std::string& program) {
  remove_rpath(program);
  run_tool({"patchelf", "--force-rpath", "--set-rpath", "$ORIGIN/lib", program});
}

void remove_rpath(const std::string& library) { run_tool({"patchelf", "--remove-rpath", library}); }

}  // namespace coinop::pack
