#include "files/search_path.hpp"

#include <algorithm>

namespace coinop {
namespace {

bool passes_a_link(const FileTree& tree, const std::string& path) {
  std::string so_far;
  for (const std::string& step : steps_of(path)) {
    so_far = joined_path(so_far, step);
    if (const auto facts = tree.facts(so_far); facts && facts->kind == FileKind::link) return true;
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
  const auto steps = steps_of(name);
  for (const Layer& layer : layers_) {
    if (auto found = find_in(layer, steps, false)) return found;
  }
  if (!in_any_case) return std::nullopt;
  for (const Layer& layer : layers_) {
    if (auto found = find_in(layer, steps, layer.forgives_case)) return found;
  }
  return std::nullopt;
}

std::optional<SearchPath::Found> SearchPath::find_in(const Layer& layer, std::span<const std::string> steps,
                                                     bool in_any_case) const {
  const std::size_t shared = std::min(steps.size(), layer.point.size());
  if (!std::ranges::equal(steps.first(shared), std::span(layer.point).first(shared))) return std::nullopt;
  const auto inner = steps.subspan(shared);
  const auto path = in_any_case ? layer.tree->find(layer.root, inner) : joined_path(layer.root, path_of_steps(inner));
  if (!path) return std::nullopt;
  const auto facts = layer.tree->facts(*path);
  if (!facts || (!follows_links && passes_a_link(*layer.tree, *path))) return std::nullopt;
  return Found{&layer, *path, *facts};
}

std::vector<std::string> SearchPath::list(std::string_view folder) const {
  std::vector<std::string> names = list(steps_of(folder), !find(folder, false));
  std::ranges::sort(names);
  names.erase(std::unique(names.begin(), names.end()), names.end());
  return names;
}

std::vector<std::string> SearchPath::list(std::span<const std::string> steps, bool in_any_case) const {
  std::vector<std::string> names;
  for (const Layer& layer : layers_) {
    const auto found = find_in(layer, steps, in_any_case && layer.forgives_case);
    if (!found) continue;
    if (steps.size() < layer.point.size()) {
      names.push_back(layer.point[steps.size()]);
      continue;
    }
    for (std::string& name : layer.tree->list(found->path)) {
      if (follows_links || !passes_a_link(*layer.tree, joined_path(found->path, name)))
        names.push_back(std::move(name));
    }
  }
  return names;
}

}  // namespace coinop
