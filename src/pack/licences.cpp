#include "pack/licences.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "coinop/error.hpp"
#include "files/disk.hpp"
#include "files/program_data.hpp"
#include "os/paths.hpp"
#include "pack/tool.hpp"

namespace coinop::pack {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_licence_bytes = 16U << 20U;

constexpr std::string_view preface = R"(This game runs on Coinop, whose licence is Coinop.txt.
The program contains the Bitstream Vera font (ttf-bitstream-vera.txt).
It also contains code from Box2D, CLI11, nlohmann-json and utfcpp.
It uses FreeType, and is based in part on the work of the Independent JPEG Group.

The files below are unchanged copies from Debian's packages, and you may replace them with your own builds. Each
package's licence is the file of its name. Where one refers to /usr/share/common-licenses, see common-licenses here.
`apt-get source SOURCE=VERSION` gets a package's source, and Debian's snapshot archive keeps every version.

)";

// Debian 12 records some files of /usr/lib as being in /lib, which is the same folder.
std::string without_usr(const std::string& path) { return path.starts_with("/usr/lib/") ? path.substr(4) : path; }

// A package's copyright file only refers to a common licence such as the GPL, so those texts must be copied too.
void copy_common_licences(const fs::path& folder) {
  std::string notices;
  for (const auto& notice : fs::directory_iterator(folder)) notices += read_file(notice.path(), max_licence_bytes);
  fs::create_directory(folder / "common-licenses");
  for (const auto& common : fs::directory_iterator("/usr/share/common-licenses")) {
    const std::string name = "common-licenses" / common.path().filename();
    if (notices.find(name) != std::string::npos) fs::copy_file(common.path(), folder / name);
  }
}

}  // namespace

std::map<std::string, std::string> owners_of(const Libraries& libraries) {
  std::vector<std::string> search{"dpkg-query", "--search"};
  std::map<std::string, std::string> names;
  for (const auto& [name, file] : libraries) {
    search.insert(search.end(), {file, without_usr(file)});
    names[without_usr(file)] = name;
  }
  // dpkg-query answers with lines such as "libzip4:amd64: /usr/lib/libzip.so.4.0", and fails for the names that it
  // lacks.
  std::map<std::string, std::string> owners;
  for (const std::string& line : run_tool(search, 1)) {
    const std::size_t divider = line.find(": /");
    if (divider == std::string::npos) continue;
    const auto name = names.find(without_usr(line.substr(divider + 2)));
    if (name != names.end()) owners[name->second] = line.substr(0, divider);
  }
  return owners;
}

void write_licences(const fs::path& folder, const Packages& packages) {
  const auto own = find_program_data(os::program_file(), "licences");
  if (!own) throw Error("Coinop's own licences are missing from its folder; install it again");
  fs::copy(*own, folder);
  std::string list(preface);
  for (const auto& [package, files] : packages) {
    const std::string name = package.substr(0, package.find(':'));
    fs::copy_file(fs::path("/usr/share/doc") / name / "copyright", folder / (name + ".txt"));
    const auto source = run_tool({"dpkg-query", "--show", "--showformat=${source:Package}=${source:Version}", package});
    list += fmt::format("{}.txt\n  files: {}\n  source: {}\n", name, fmt::join(files, ", "), source.at(0));
  }
  copy_common_licences(folder);
  write_file(folder / "README.txt", list);
}

}  // namespace coinop::pack
