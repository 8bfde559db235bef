// A std::unique_ptr for an object of a C library, which is freed by that library's own function.
#pragma once

#include <memory>

namespace coinop {

template <auto release>
struct CDeleter {
  void operator()(auto* object) const { release(object); }
};

// For example, `UniqueCPtr<SDL_Surface, SDL_FreeSurface>`.
template <class T, auto release>
using UniqueCPtr = std::unique_ptr<T, CDeleter<release>>;

}  // namespace coinop
