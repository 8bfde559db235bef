// Finds llvmpipe, Mesa's software renderer, among EGL's devices.
//
// Without a display, SDL draws on the first EGL device that starts. That is a GPU whenever there is one:
// libglvnd lists each vendor's devices in turn, and Mesa lists its software device last. LIBGL_ALWAYS_SOFTWARE means
// nothing to other vendors' drivers, so the device has to be named by its index in that list.
#pragma once

#include <optional>

namespace coinop {

// Returns the index for SDL's EGL device hint, or nothing if there is no such device or it does not start.
std::optional<int> software_egl_device();

}  // namespace coinop
