// Reads and writes the resource section of a Windows program. The section is a tree of three levels: a resource's type,
// its name and its language. Windows finds an entry by binary search, so each level must be sorted.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace coinop::pack {

// A name or a number. The variant's order is the format's: names come first.
using ResourceId = std::variant<std::u16string, std::uint32_t>;
// Maps a type, a name and a language to the resource's bytes.
using PeResources = std::map<std::array<ResourceId, 3>, std::string>;

// `address` is where the section lies in the loaded program. Returns nothing if the section is damaged.
std::optional<PeResources> read_resources(std::string_view section, std::uint32_t address);
std::string write_resources(const PeResources& resources, std::uint32_t address);

}  // namespace coinop::pack
