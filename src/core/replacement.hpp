// Under --hot, an asset whose file has changed is loaded again while handles to the old version are still in use, and
// perhaps still being drawn or played. So the old version stays as it is, and points to the new as its `replacement`.
#pragma once

#include <memory>

namespace coinop {

// Follows the replacements to the latest version.
template <class Asset>
const std::shared_ptr<Asset>& latest_version(const std::shared_ptr<Asset>& asset) {
  const std::shared_ptr<Asset>* version = &asset;
  while ((*version)->replacement) version = &(*version)->replacement;
  return *version;
}

}  // namespace coinop
