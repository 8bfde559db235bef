// Edits a 64-bit Windows program, so that packing needs no compiler. The format is described in Microsoft's "PE
// Format".
//
// A program is a list of sections, which the loader maps one after another with no gaps. Code refers to most of them by
// address, so they cannot move. The exceptions are the resources and the relocations, which only the headers point to,
// and which a linker puts last. So the resources can be replaced by cutting those two sections off and adding them
// again.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "pack/pe_resources.hpp"

namespace coinop::pack {

class PeFile {
 public:
  // Every function throws an InputError that starts with `name` if the file is damaged or cannot be edited.
  PeFile(std::string bytes, std::string name);

  PeResources resources() const;
  // Returns the program with these resources, and marked as one that opens no console. It has no symbols, no debugging
  // sections after the resources, and no signature, which the change would invalidate.
  std::string windowed_with(const PeResources& resources) const;

 private:
  struct Section {
    std::string name;
    std::uint32_t size = 0;  // in memory
    std::uint32_t address = 0;
    std::uint32_t file_size = 0;
    std::uint32_t file_offset = 0;
    std::uint32_t flags = 0;
  };

  [[noreturn]] void refuse(std::string_view cause) const;
  std::uint32_t number(std::size_t offset, std::size_t size = 4) const;
  // Returns the section that holds a data directory, or null if the program has no such directory.
  const Section* section_of(std::size_t directory) const;
  std::string_view content(const Section& section) const;
  std::vector<Section> fixed_sections() const;
  void write_headers(std::string& file, const std::vector<Section>& sections) const;

  std::string bytes_;
  std::string name_;
  std::size_t file_header_ = 0;  // these three are offsets in the file
  std::size_t optional_header_ = 0;
  std::size_t section_table_ = 0;
  std::vector<Section> sections_;
};

}  // namespace coinop::pack
