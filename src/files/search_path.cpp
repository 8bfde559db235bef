#include "files/search_path.hpp"

#include <algorithm>
#include <numeric>

namespace coinop {
namespace {

bool passes_a_link(const FileTree& tree, const std::string& path) {
  std::string so_far;
  for (const std::string& component : path_components(path)) {
    so_far = joined_path(so_far, component);
    if (const auto info = tree.info(so_far); info && info->kind == os::FileKind::link) return true;
  }
  return false;
}

}  // namespace

void SearchPath::add(Layer layer, bool last) {
  layers_.insert(last ? layers_.end() : layers_.begin(), std::move(layer));
}

void SearchPath::add_before(std::string_view name, Layer layer) {
  layers_.insert(std::ranges::find(layers_, name, &Layer::name), std::move(layer));
}

bool SearchPath::remove(std::string_view name) {
  const auto found = std::ranges::find(layers_, name, &Layer::name);
  if (found == layers_.end()) return false;
  layers_.erase(found);
  return true;
}

bool SearchPath::has(std::string_view name) const {
  return std::ranges::find(layers_, name, &Layer::name) != layers_.end();
}

std::optional<SearchPath::Found> SearchPath::find(std::string_view name, bool in_any_case) const {
  const auto components = path_components(name);
  for (const Layer& layer : layers_) {
    if (auto found = find_in(layer, components, false)) return found;
  }
  if (!in_any_case) return std::nullopt;
  for (const Layer& layer : layers_) {
    if (auto found = find_in(layer, components, layer.ignores_case)) return found;
  }
  return std::nullopt;
}

std::optional<SearchPath::Found> SearchPath::find_in(const Layer& layer, std::span<const std::string> components,
                                                     bool in_any_case) const {
  const std::size_t shared = std::min(components.size(), layer.mount_point.size());
  if (!std::ranges::equal(components.first(shared), std::span(layer.mount_point).first(shared))) return std::nullopt;
  const auto inner = components.subspan(shared);
  const auto path = in_any_case ? layer.tree->find(layer.root, inner)
                                : std::accumulate(inner.begin(), inner.end(), layer.root, joined_path);
  if (!path) return std::nullopt;
  const auto info = layer.tree->info(*path);
  if (!info || (!follows_links && passes_a_link(*layer.tree, *path))) return std::nullopt;
  return Found{&layer, *path, *info};
}

std::vector<std::string> SearchPath::list(std::string_view folder) const {
  const auto components = path_components(folder);
  const bool in_any_case = !find(folder, false);
  std::vector<std::string> names;
  for (const Layer& layer : layers_) {
    const auto found = find_in(layer, components, in_any_case && layer.ignores_case);
    if (!found) continue;
    if (components.size() < layer.mount_point.size()) {
      names.push_back(layer.mount_point[components.size()]);
      continue;
    }
    for (std::string& name : layer.tree->list(found->path)) {
      if (follows_links || !passes_a_link(*layer.tree, joined_path(found->path, name)))
        names.push_back(std::move(name));
    }
  }
  std::ranges::sort(names);
  names.erase(std::unique(names.begin(), names.end()), names.end());
  return names;
}

}  // namespace coinop
