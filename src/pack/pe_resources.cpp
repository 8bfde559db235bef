// A directory is a header and a list of entries. An entry has two fields: a number or the offset of a name, and the
// offset of either a directory or a leaf. The top bit of each field says that it is the name or the directory. Offsets
// count from the start of the section, except that a leaf gives its data's address in the loaded program.
#include "pack/pe_resources.hpp"

#include <algorithm>
#include <vector>

#include "pack/little_endian.hpp"

namespace coinop::pack {
namespace {

constexpr std::size_t directory_header_size = 16;
constexpr std::size_t directory_entry_size = 8;
constexpr std::size_t leaf_size = 16;
constexpr std::uint32_t top_bit = 0x8000'0000;

struct ResourceReader {
  // These return false if the section is damaged.
  bool read_directory(std::size_t offset, std::size_t level) {
    const std::size_t count = std::size_t{at(offset + 12, 2)} + at(offset + 14, 2);
    const std::size_t first = offset + directory_header_size;
    // Directories that share their entries could otherwise make a small section take very long to read.
    entries_seen += count;
    if (first + count * directory_entry_size > section.size() || entries_seen > section.size()) return false;
    for (std::size_t index = 0; index < count; ++index) {
      path.at(level) = read_id(at(first + index * directory_entry_size));
      const std::uint32_t child = at(first + index * directory_entry_size + 4);
      const bool is_directory = (child & top_bit) != 0;
      if (is_directory != (level + 1 < path.size())) return false;
      if (!(is_directory ? read_directory(child - top_bit, level + 1) : read_leaf(child))) return false;
    }
    return true;
  }

  bool read_leaf(std::size_t offset) {
    const std::size_t start = at(offset) - address;
    const std::size_t size = at(offset + 4);
    if (start + size > section.size()) return false;
    resources[path] = section.substr(start, size);
    return true;
  }

  ResourceId read_id(std::uint32_t field) const {
    if ((field & top_bit) == 0) return field;
    const std::size_t offset = field - top_bit;
    std::u16string name(at(offset, 2), u'\0');
    for (std::size_t index = 0; index < name.size(); ++index)
      name[index] = static_cast<char16_t>(at(offset + 2 + 2 * index, 2));
    return name;
  }

  std::uint32_t at(std::size_t offset, std::size_t size = 4) const { return read_little_endian(section, offset, size); }

  std::string_view section;
  std::uint32_t address;
  PeResources resources{};
  PeResources::key_type path{};
  std::size_t entries_seen = 0;
};

// The parts follow each other as Microsoft's tools lay them out: the directories level by level, the leaves, the names
// and the data. Each part is appended in turn, and the field that points to it is then filled in.
class ResourceWriter {
 public:
  std::string write(const PeResources& resources, std::uint32_t address) && {
    std::vector<Branch> branches{{resources.begin(), resources.end(), 0}};
    for (std::size_t level = 0; level < 3; ++level) {
      std::vector<Branch> below;
      for (const Branch& branch : branches) {
        if (level > 0) point_here(branch.field, top_bit);
        add_directory(branch, level, below);
      }
      branches = std::move(below);
    }
    for (Branch& leaf : branches) {
      point_here(leaf.field, 0);
      leaf.field = bytes_.size();
      bytes_.append(leaf_size, '\0');
      write_little_endian(bytes_, leaf.field + 4, leaf.first->second.size(), 4);
    }
    for (const auto& [field, name] : names_) {
      point_here(field, top_bit);
      append_little_endian(bytes_, name.size(), 2);
      for (const char16_t unit : name) append_little_endian(bytes_, unit, 2);
    }
    for (const Branch& leaf : branches) {
      pad_to_multiple(bytes_, 8);
      point_here(leaf.field, address);
      bytes_ += leaf.first->second;
    }
    pad_to_multiple(bytes_, 8);
    return std::move(bytes_);
  }

 private:
  // The resources under one entry, and the offset of the field that must point to them.
  struct Branch {
    PeResources::const_iterator first;
    PeResources::const_iterator last;
    std::size_t field;
  };

  void point_here(std::size_t field, std::uint32_t base) {
    write_little_endian(bytes_, field, base + bytes_.size(), 4);
  }

  void add_directory(const Branch& branch, std::size_t level, std::vector<Branch>& below) {
    const std::size_t header = bytes_.size();
    bytes_.append(directory_header_size, '\0');
    for (auto first = branch.first; first != branch.last; first = below.back().last) {
      const ResourceId& id = first->first.at(level);
      const auto* number = std::get_if<std::uint32_t>(&id);
      if (number == nullptr) names_.emplace_back(bytes_.size(), std::get<std::u16string>(id));
      append_little_endian(bytes_, number == nullptr ? 0 : *number, 4);
      const auto has_other_id = [&](const auto& resource) { return resource.first.at(level) != id; };
      below.push_back({first, std::find_if(first, branch.last, has_other_id), bytes_.size()});
      append_little_endian(bytes_, 0, 4);
      // The header counts the named entries and the numbered ones separately.
      const std::size_t count = header + (number == nullptr ? 12 : 14);
      write_little_endian(bytes_, count, read_little_endian(bytes_, count, 2) + 1, 2);
    }
  }

  std::string bytes_;
  std::vector<std::pair<std::size_t, std::u16string>> names_;
};

}  // namespace

std::optional<PeResources> read_resources(std::string_view section, std::uint32_t address) {
  ResourceReader reader{section, address};
  if (!reader.read_directory(0, 0)) return std::nullopt;
  return std::move(reader.resources);
}

std::string write_resources(const PeResources& resources, std::uint32_t address) {
  return ResourceWriter().write(resources, address);
}

}  // namespace coinop::pack
