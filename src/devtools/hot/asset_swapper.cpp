#include "devtools/hot/asset_swapper.hpp"

#include <fmt/format.h>

#include <exception>
#include <utility>

#include "audio/clip.hpp"
#include "core/replacement.hpp"
#include "draw/internals.hpp"
#include "files/path.hpp"
#include "os/file.hpp"
#include "text/typeface.hpp"

namespace coinop {
namespace {

const auto& content_of(const Image& image) { return Internals::texture(image); }
const auto& content_of(const auto& asset) { return Internals::original(asset); }

// These two return false if the game's handles cannot follow the change.
bool replace_content(Image& image, const Image& newer) {
  // Each handle holds its own rectangle of the texture.
  if (newer.size() != image.size()) return false;
  if (const auto& pixels = content_of(newer)->bitmap) image.replace(*pixels);
  return true;
}

template <class Asset>
bool replace_content(Asset& asset, const Asset& newer) {
  latest_version(content_of(asset))->replacement = content_of(newer);
  return true;
}

}  // namespace

void AssetSwapper::on_load(std::string path, AnyAsset asset, std::function<AnyAsset()> reload) {
  const std::scoped_lock lock(mutex_);
  if (entries_.size() == entries_.capacity()) forget_unused();
  entries_.push_back({std::move(path), std::move(asset), std::move(reload)});
}

void AssetSwapper::forget_unused() {
  std::erase_if(entries_, [](const Entry& entry) {
    return std::visit([](const auto& asset) { return content_of(asset).use_count() == 1; }, entry.asset);
  });
}

SwapResult AssetSwapper::apply(const ChangedFiles& changed) {
  const std::scoped_lock lock(mutex_);
  forget_unused();
  SwapResult result;
  for (Entry& entry : entries_) {
    if (!std::exchange(entry.has_failed, false) && !changed.contains(entry.path)) continue;
    try {
      const AnyAsset newer = entry.reload();
      const auto replace = [&newer]<class Asset>(Asset& asset) {
        return replace_content(asset, std::get<Asset>(newer));
      };
      if (std::visit(replace, entry.asset)) {
        ++result.count;
      } else {
        result.notes.push_back(fmt::format("{}: its size has changed", file_name(entry.path)));
      }
    } catch (const std::exception& error) {
      // The game can go on with what it has of a file that was deleted.
      entry.has_failed = os::file_info(entry.path).has_value();
      if (entry.has_failed && !result.error) result.error = error.what();
    }
  }
  return result;
}

}  // namespace coinop
