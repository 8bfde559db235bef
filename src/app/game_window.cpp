#include "app/game_window.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <filesystem>
#include <span>

#include "coinop/error.hpp"
#include "core/log.hpp"
#include "files/program_data.hpp"
#include "os/non_copyable.hpp"
#include "os/paths.hpp"
#include "os/runtime.hpp"
#include "session/window_policy.hpp"

namespace coinop {
namespace {

// SDL 2 takes the class for both X11 and Wayland from this variable, when its video starts. The variable is removed
// again, so that a program which the game starts does not pass for the game. One that the user has set is respected.
class WindowClass : NonCopyable {
 public:
  explicit WindowClass(const std::string& name) : is_set_(!name.empty() && std::getenv(variable) == nullptr) {
    if (is_set_) os::set_variable(variable, name.c_str());
  }
  ~WindowClass() {
    if (is_set_) os::set_variable(variable, nullptr);
  }

 private:
  static constexpr const char* variable = "SDL_VIDEO_X11_WMCLASS";

  bool is_set_;
};

// A bad icon is no reason to keep anyone from playing.
void set_icon_from_assets(Window& window, const std::string& location) try {
  constexpr std::string_view name = "icon.png";
  constexpr int longest_side = 1024;
  if (!find_assets(os::program_file(), location)) return;
  Assets assets(location);
  if (!assets.folder().contains(name)) return;
  const Bitmap icon = assets.bitmap(name);
  if (icon.size().width > longest_side || icon.size().height > longest_side) {
    throw InputError(
        fmt::format("{}: an icon can have at most {} pixels a side", assets.folder().describe(name), longest_side));
  }
  window.set_icon(icon.size(),
                  {reinterpret_cast<const char*>(icon.begin()), reinterpret_cast<const char*>(icon.end())});
} catch (const InputError& error) {
  warn(fmt::format("the window has no icon: {}", error.what()));
}

}  // namespace

std::string short_name(const Config& config) {
  if (config.source_path.empty()) return config.name;
  std::filesystem::path path = std::filesystem::absolute(config.source_path).lexically_normal();
  if (!path.has_filename()) path = path.parent_path();
  return (path.extension() == ".love" ? path.stem() : path.filename()).generic_string();
}

Window open_game_window(const Config& config, const std::string& name) {
  const WindowClass window_class(name);
  Window window = WindowPolicy::of(config).open_window(config);
  // A LÖVE game sets its own icon.
  if (config.source_path.empty()) set_icon_from_assets(window, config.assets);
  return window;
}

}  // namespace coinop
