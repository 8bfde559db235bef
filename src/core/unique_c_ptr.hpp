#pragma once

#include <memory>

namespace coinop {

template <auto release>
struct CDeleter {
  void operator()(auto* object) const { release(object); }
};

// A C library's object, freed by that library's function: `UniqueCPtr<SDL_Surface, SDL_FreeSurface>`.
template <class T, auto release>
using UniqueCPtr = std::unique_ptr<T, CDeleter<release>>;

}  // namespace coinop
