// A GPU driver for libglvnd to load. Its one device starts, and then offers nothing to draw on, so a
// program that chooses this device fails.
#include <glvnd/libeglabi.h>

#include <string_view>

namespace {

char device = 0;
char display = 0;

const char* query_string(EGLDisplay /*display*/, EGLint name) {
  return name == EGL_EXTENSIONS ? "EGL_EXT_device_base EGL_EXT_platform_base EGL_EXT_platform_device" : "1.5";
}

const char* query_device_string(EGLDeviceEXT /*device*/, EGLint /*name*/) { return "EGL_EXT_device_drm"; }

EGLBoolean query_devices(EGLint /*most*/, EGLDeviceEXT* devices, EGLint* count) {
  if (devices != nullptr) *devices = &device;
  *count = 1;
  return EGL_TRUE;
}

EGLBoolean succeed() { return EGL_TRUE; }

EGLBoolean fail() { return EGL_FALSE; }

void* function_named(const char* wanted) {
  const std::string_view name = wanted;
  if (name == "eglQueryString") return reinterpret_cast<void*>(query_string);
  if (name == "eglQueryDeviceStringEXT") return reinterpret_cast<void*>(query_device_string);
  if (name == "eglQueryDevicesEXT") return reinterpret_cast<void*>(query_devices);
  return reinterpret_cast<void*>(name == "eglInitialize" || name == "eglBindAPI" ? succeed : fail);
}

}  // namespace

// libglvnd fixes this name, and declares its parameters.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
EGLBoolean __egl_Main(uint32_t /*version*/, const __EGLapiExports* /*exports*/, __EGLvendorInfo* /*vendor*/,
                      __EGLapiImports* imports) {
  imports->getPlatformDisplay = [](EGLenum, void* native, const EGLAttrib*) -> EGLDisplay {
    return native == &device ? &display : EGL_NO_DISPLAY;
  };
  imports->getSupportsAPI = [](EGLenum) -> EGLBoolean { return EGL_TRUE; };
  imports->getProcAddress = function_named;
  imports->getDispatchAddress = [](const char*) -> void* { return nullptr; };
  imports->setDispatchIndex = [](const char*, int) {};
  return EGL_TRUE;
}
