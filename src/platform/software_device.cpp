#include "platform/software_device.hpp"

#include <SDL.h>
#include <SDL_egl.h>

#include <array>
#include <cstdlib>
#include <string>
#include <string_view>

#include "os/non_copyable.hpp"
#include "os/runtime.hpp"

namespace coinop {
namespace {

// SDL looks no further down the list.
constexpr int most_egl_devices = 8;

// Overrides an environment variable until the end of the scope.
class ScopedVariable : NonCopyable {
 public:
  ScopedVariable(const char* name, const char* value) : name_(name) {
    if (const char* before = std::getenv(name)) before_ = before;
    os::set_variable(name, value);
  }
  ~ScopedVariable() { os::set_variable(name_, before_ ? before_->c_str() : nullptr); }

 private:
  const char* name_;
  std::optional<std::string> before_;
};

}  // namespace

std::optional<int> software_egl_device() {
  // EGL is loaded at run time, as SDL does, so that a game with a window does not need it. It stays loaded for SDL.
  static void* const library = SDL_LoadObject("libEGL.so.1");
  if (library == nullptr) return std::nullopt;
  const auto find = reinterpret_cast<PFNEGLGETPROCADDRESSPROC>(SDL_LoadFunction(library, "eglGetProcAddress"));
  const auto list = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(find("eglQueryDevicesEXT"));
  const auto describe = reinterpret_cast<PFNEGLQUERYDEVICESTRINGEXTPROC>(find("eglQueryDeviceStringEXT"));
  const auto display_of = reinterpret_cast<PFNEGLGETPLATFORMDISPLAYEXTPROC>(find("eglGetPlatformDisplayEXT"));
  const auto start = reinterpret_cast<PFNEGLINITIALIZEPROC>(find("eglInitialize"));
  if (list == nullptr || describe == nullptr || display_of == nullptr || start == nullptr) return std::nullopt;

  // Without these overrides, Mesa backs even this device with a GPU under WSL, or with the driver that the user has
  // named.
  const ScopedVariable software("LIBGL_ALWAYS_SOFTWARE", "true");
  const ScopedVariable gallium_driver("GALLIUM_DRIVER", "llvmpipe");
  const ScopedVariable loader_driver("MESA_LOADER_DRIVER_OVERRIDE", "swrast");
  std::array<EGLDeviceEXT, most_egl_devices> devices{};
  EGLint count = 0;
  list(most_egl_devices, devices.data(), &count);
  for (int index = 0; index < count; ++index) {
    const char* extensions = describe(devices.at(index), EGL_EXTENSIONS);
    if (extensions == nullptr ||
        std::string_view(extensions).find("EGL_MESA_device_software") == std::string_view::npos)
      continue;
    // Mesa lists the device even where its driver is not installed. SDL goes on to use this same display.
    if (start(display_of(EGL_PLATFORM_DEVICE_EXT, devices.at(index), nullptr), nullptr, nullptr) == EGL_TRUE)
      return index;
  }
  return std::nullopt;
}

}  // namespace coinop
