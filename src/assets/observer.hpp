// Tells the developer's tools which assets a game has loaded, so that --hot can load them again.
#pragma once

#include <functional>
#include <string>
#include <variant>

#include "coinop/assets.hpp"

namespace coinop {

using AnyAsset = std::variant<Image, Font, Sound, Music, Shader>;

class AssetObserver {
 public:
  static inline AssetObserver* current = nullptr;

  // Any thread may call this. `reload` makes another asset from the file at `path` as it is then, or throws.
  virtual void on_load(std::string path, AnyAsset asset, std::function<AnyAsset()> reload) = 0;

 protected:
  ~AssetObserver() = default;
};

}  // namespace coinop
