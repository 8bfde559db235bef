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

// From lines such as "\tlibzip.so.4 => /lib/libzip.so.4 (0x7f3a)".
Libraries places_of_libraries(const std::string& program) {
  constexpr std::string_view arrow = " => ";
  Libraries places;
  for (const std::string& line : run_tool({"ldd", program}, 1)) {
    const std::size_t name_end = line.find(arrow);
    const std::size_t place_end = line.rfind(" (0x");
    if (name_end == std::string::npos || place_end == std::string::npos) continue;
    const std::size_t place = name_end + arrow.size();
    places[line.substr(1, name_end - 1)] = std::filesystem::canonical(line.substr(place, place_end - place));
  }
  return places;
}

// ldd alone would not do: it also lists what only the desktop's libraries need.
void add_needs(const std::string& file, const Libraries& places, Libraries& needs) {
  for (const std::string& name : run_tool({"patchelf", "--print-needed", file})) {
    if (is_on_every_desktop(name) || needs.contains(name)) continue;
    const auto place = places.find(name);
    if (place == places.end()) throw InputError(fmt::format("{}: it needs {}, which cannot be found", file, name));
    needs.insert(*place);
    add_needs(place->second, places, needs);
  }
}

}  // namespace

bool is_program(const std::string& path) {
  constexpr std::string_view elf_magic = "\177ELF";
  std::error_code missing;
  return std::filesystem::is_regular_file(path, missing) && start_of_file(path, elf_magic.size()) == elf_magic;
}

Libraries libraries_of(const std::string& program) {
  const Libraries places = places_of_libraries(program);
  if (std::ranges::none_of(places, [](const auto& library) { return library.first.starts_with("libSDL2-"); }))
    throw InputError(program + ": this program is not a game built on Coinop");
  Libraries needs;
  add_needs(program, places, needs);
  return needs;
}

// The newer kind of search path, DT_RUNPATH, would not hold for what the libraries need in turn.
void point_at_own_libraries(const std::string& program) {
  drop_search_path(program);
  run_tool({"patchelf", "--force-rpath", "--set-rpath", "$ORIGIN/lib", program});
}

void drop_search_path(const std::string& library) { run_tool({"patchelf", "--remove-rpath", library}); }

}  // namespace coinop::pack
