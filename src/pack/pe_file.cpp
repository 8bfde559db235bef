#include "pack/pe_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "coinop/error.hpp"
#include "pack/little_endian.hpp"

namespace coinop::pack {
namespace {

// The offsets of fields within the COFF file header.
namespace coff {
constexpr std::size_t section_count = 2;
constexpr std::size_t symbol_table = 8;
constexpr std::size_t symbol_count = 12;
constexpr std::size_t optional_header_size = 16;
constexpr std::size_t size = 20;
}  // namespace coff

// The offsets of fields within the optional header of a PE32+ file.
namespace field {
constexpr std::size_t initialised_data_size = 8;
constexpr std::size_t section_alignment = 32;
constexpr std::size_t file_alignment = 36;
constexpr std::size_t image_size = 56;
constexpr std::size_t headers_size = 60;
constexpr std::size_t checksum = 64;
constexpr std::size_t subsystem = 68;
constexpr std::size_t directory_count = 108;
constexpr std::size_t directories = 112;  // each is an address and a size
}  // namespace field

constexpr std::size_t resource_directory = 2;
constexpr std::size_t signature_directory = 4;
constexpr std::size_t relocation_directory = 5;
constexpr std::size_t section_header_size = 40;

constexpr std::uint32_t holds_initialised_data = 0x40;
constexpr std::uint32_t is_discardable = 0x0200'0000;
constexpr std::uint32_t is_readable = 0x4000'0000;

// The sum of the file's 16-bit words with the carries added back in, plus its length. The checksum field must hold 0.
std::uint32_t pe_checksum(std::string_view file) {
  std::uint32_t sum = 0;
  for (std::size_t at = 0; at < file.size(); at += 2) {
    sum += read_little_endian(file, at, 2);
    sum = (sum & 0xFFFFU) + (sum >> 16U);
  }
  return sum + static_cast<std::uint32_t>(file.size());
}

}  // namespace

PeFile::PeFile(std::string bytes, std::string name) : bytes_(std::move(bytes)), name_(std::move(name)) {
  constexpr std::size_t signature_pointer = 0x3C;
  constexpr std::uint32_t pe_signature = 0x4550;
  constexpr std::uint32_t pe32_plus = 0x20B;
  if (!bytes_.starts_with("MZ") || number(number(signature_pointer)) != pe_signature)
    refuse("it is not a Windows program");
  file_header_ = std::size_t{number(signature_pointer)} + 4;
  optional_header_ = file_header_ + coff::size;
  section_table_ = optional_header_ + number(file_header_ + coff::optional_header_size, 2);
  if (number(optional_header_, 2) != pe32_plus) refuse("it is not a 64-bit program");
  if (number(optional_header_ + field::directory_count) <= relocation_directory ||
      !std::has_single_bit(number(optional_header_ + field::section_alignment)) ||
      !std::has_single_bit(number(optional_header_ + field::file_alignment)))
    refuse("its headers are damaged");
  for (std::size_t index = 0; index < number(file_header_ + coff::section_count, 2); ++index) {
    const std::size_t at = section_table_ + index * section_header_size;
    const std::uint32_t flags = number(at + 36);
    sections_.push_back(
        {bytes_.substr(at, 8), number(at + 8), number(at + 12), number(at + 16), number(at + 20), flags});
    if (std::size_t{sections_.back().file_offset} + sections_.back().file_size > bytes_.size())
      refuse("the file is cut short");
  }
}

PeResources PeFile::resources() const {
  const Section* section = section_of(resource_directory);
  if (section == nullptr) return {};
  auto resources = read_resources(content(*section), section->address);
  if (!resources) refuse("its resources are damaged");
  return std::move(*resources);
}

std::string PeFile::windowed_with(const PeResources& resources) const {
  constexpr std::uint32_t windows_gui = 2;
  const std::uint32_t section_alignment = number(optional_header_ + field::section_alignment);
  const std::uint32_t file_alignment = number(optional_header_ + field::file_alignment);
  std::vector<Section> sections = fixed_sections();
  std::size_t file_end = number(optional_header_ + field::headers_size);
  for (const Section& section : sections)
    file_end = std::max(file_end, std::size_t{section.file_offset} + section.file_size);
  std::string file = bytes_.substr(0, file_end);
  pad_to_multiple(file, file_alignment);

  const auto next_address = [&] { return round_up(sections.back().address + sections.back().size, section_alignment); };
  const auto set_directory = [&](std::size_t directory, std::size_t address, std::size_t size) {
    write_little_endian(file, optional_header_ + field::directories + 8 * directory, address, 4);
    write_little_endian(file, optional_header_ + field::directories + 8 * directory + 4, size, 4);
  };
  const auto append = [&](std::string name, std::size_t directory, std::string_view data, std::uint32_t flags) {
    const auto size = static_cast<std::uint32_t>(data.size());
    const std::uint32_t address = next_address();
    set_directory(directory, address, size);
    sections.push_back({std::move(name), size, address, round_up(size, file_alignment),
                        static_cast<std::uint32_t>(file.size()), flags});
    file += data;
    pad_to_multiple(file, file_alignment);
  };
  append(".rsrc", resource_directory, write_resources(resources, next_address()), holds_initialised_data | is_readable);
  if (const Section* relocations = section_of(relocation_directory)) {
    const std::uint32_t size = number(optional_header_ + field::directories + 8 * relocation_directory + 4);
    append(".reloc", relocation_directory, content(*relocations).substr(0, size), relocations->flags);
  }
  set_directory(signature_directory, 0, 0);
  write_headers(file, sections);
  write_little_endian(file, optional_header_ + field::image_size, next_address(), 4);
  write_little_endian(file, optional_header_ + field::subsystem, windows_gui, 2);
  write_little_endian(file, optional_header_ + field::checksum, 0, 4);
  write_little_endian(file, optional_header_ + field::checksum, pe_checksum(file), 4);
  return file;
}

void PeFile::refuse(std::string_view cause) const {
  throw InputError(fmt::format("{}: cannot be given a name and an icon: {}", name_, cause));
}

std::uint32_t PeFile::number(std::size_t offset, std::size_t size) const {
  if (offset + size > bytes_.size()) refuse("the file is cut short");
  return read_little_endian(bytes_, offset, size);
}

const PeFile::Section* PeFile::section_of(std::size_t directory) const {
  const std::uint32_t address = number(optional_header_ + field::directories + 8 * directory);
  if (address == 0) return nullptr;
  const auto found = std::ranges::find(sections_, address, &Section::address);
  if (found == sections_.end()) refuse("its resources or relocations share a section with other data");
  return &*found;
}

std::string_view PeFile::content(const Section& section) const {
  return std::string_view(bytes_).substr(section.file_offset, section.file_size);
}

// Returns the sections that stay where they are.
std::vector<PeFile::Section> PeFile::fixed_sections() const {
  const Section* resources = section_of(resource_directory);
  const Section* relocations = section_of(relocation_directory);
  const auto is_rebuilt = [&](const Section& section) { return &section == resources || &section == relocations; };
  const auto first_rebuilt = std::ranges::find_if(sections_, is_rebuilt);
  // GNU ld puts the debugging sections last. Their names are long, and so are written as "/" and a number.
  for (auto section = first_rebuilt; section != sections_.end(); ++section) {
    const bool is_debugging = section->name.starts_with('/') || section->name.starts_with(".debug");
    if (!is_rebuilt(*section) && !(is_debugging && (section->flags & is_discardable) != 0))
      refuse("it has a section after its resources that cannot be moved");
  }
  if (first_rebuilt == sections_.begin()) refuse("it has no code");
  return {sections_.begin(), first_rebuilt};
}

void PeFile::write_headers(std::string& file, const std::vector<Section>& sections) const {
  std::string table;
  std::size_t data_size = 0;
  for (const Section& section : sections) {
    table += section.name;
    pad_to_multiple(table, 8);
    for (const std::uint32_t value :
         {section.size, section.address, section.file_size, section.file_offset, 0U, 0U, 0U, section.flags})
      append_little_endian(table, value, 4);
    if ((section.flags & holds_initialised_data) != 0) data_size += section.file_size;
  }
  table.resize(std::max(table.size(), sections_.size() * section_header_size));
  if (section_table_ + table.size() > number(optional_header_ + field::headers_size))
    refuse("its headers have no room for another section");
  file.replace(section_table_, table.size(), table);
  write_little_endian(file, file_header_ + coff::section_count, sections.size(), 2);
  write_little_endian(file, file_header_ + coff::symbol_table, 0, 4);
  write_little_endian(file, file_header_ + coff::symbol_count, 0, 4);
  write_little_endian(file, optional_header_ + field::initialised_data_size, data_size, 4);
}

}  // namespace coinop::pack
