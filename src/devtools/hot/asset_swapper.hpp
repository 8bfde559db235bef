// Swaps the assets of a C++ game. It hears of each one that any Assets loads, and when the file changes, it gives the
// new content to every handle that the game holds.
#pragma once

#include <mutex>
#include <vector>

#include "assets/observer.hpp"
#include "devtools/hot/swapper.hpp"

namespace coinop {

// There can be only one at a time.
class AssetSwapper final : public Swapper, private AssetObserver {
 public:
  AssetSwapper() { AssetObserver::current = this; }
  ~AssetSwapper() override { AssetObserver::current = nullptr; }

  SwapResult apply(const ChangedFiles& changed) override;

 private:
  struct Entry {
    std::string path;
    AnyAsset asset;
    std::function<AnyAsset()> reload;
    bool has_failed = false;
  };

  void on_load(std::string path, AnyAsset asset, std::function<AnyAsset()> reload) override;
  void forget_unused();

  std::mutex mutex_;
  std::vector<Entry> entries_;
};

}  // namespace coinop
