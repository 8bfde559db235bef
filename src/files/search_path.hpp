// Reads several folders and zips as one tree, as a union mount does. love.filesystem uses it for the save folder, the
// game's own files and whatever the game mounts.
//
// The first layer that has a name wins, but an exact spelling in any layer comes before a match in another letter case.
#pragma once

#include "files/file_tree.hpp"

namespace coinop {

struct Layer {
  std::string name;  // identifies the layer, and says where its files really are
  std::shared_ptr<FileTree> tree;
  std::string root{};                      // the folder of the tree that is shown
  std::vector<std::string> mount_point{};  // the path at which that folder appears
  bool ignores_case = true;
};

class SearchPath {
 public:
  struct Found {
    const Layer* layer;  // valid until the layers change
    std::string path;    // in its tree
    os::FileInfo info;
  };

  void add(Layer layer, bool last);
  // Inserts the layer in front of the layer called `name`.
  void add_before(std::string_view name, Layer layer);
  bool remove(std::string_view name);
  bool has(std::string_view name) const;
  std::size_t size() const { return layers_.size(); }

  // These two throw an InputError for a name that leads outside, or that could mean two files.
  std::optional<Found> find(std::string_view name, bool in_any_case = true) const;
  // The names are sorted by byte. The list is empty if there is no such folder.
  std::vector<std::string> list(std::string_view folder) const;

  bool follows_links = true;

 private:
  std::optional<Found> find_in(const Layer& layer, std::span<const std::string> components, bool in_any_case) const;

  std::vector<Layer> layers_;
};

}  // namespace coinop
