// The base of a class that must never be copied or moved, because it owns a handle or because something points to it.
// A class with a member that cannot be copied, such as a std::unique_ptr, does not need this.
#pragma once

namespace coinop {

struct NonCopyable {
  NonCopyable() = default;
  NonCopyable(const NonCopyable&) = delete;
  NonCopyable& operator=(const NonCopyable&) = delete;
};

}  // namespace coinop
