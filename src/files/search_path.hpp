// Several folders and zips, read as one tree.
#pragma once

#include "files/file_tree.hpp"

namespace coinop {

struct Layer {
  std::string name;  // to take it out by, and to say where a file really is
  std::shared_ptr<FileTree> tree;
  std::string root{};                // the folder of the tree that is shown
  std::vector<std::string> point{};  // where it is shown
  bool forgives_case = true;
};

// The first layer that has a name wins, but any that spells it as asked comes before one that does not.
class SearchPath {
 public:
  struct Found {
    const Layer* layer;  // valid until the layers change
    std::string path;    // in its tree
    FileFacts facts;
  };

  void add(Layer layer, bool last);
  // In front of the layer of that name.
  void add_before(std::string_view name, Layer layer);
  bool remove(std::string_view name);
  bool has(std::string_view name) const;
  std::size_t size() const { return layers_.size(); }

  // These throw an InputError for a name that leads outside, or that could mean two files.
  std::optional<Found> find(std::string_view name, bool in_any_case = true) const;
  // Sorted by byte; empty if there is no such folder.
  std::vector<std::string> list(std::string_view folder) const;

  bool follows_links = true;

 private:
  std::optional<Found> find_in(const Layer& layer, std::span<const std::string> steps, bool in_any_case) const;
  std::vector<std::string> list(std::span<const std::string> steps, bool in_any_case) const;

  std::vector<Layer> layers_;
};

}  // namespace coinop
