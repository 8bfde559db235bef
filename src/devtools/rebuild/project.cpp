#include "devtools/rebuild/project.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <sstream>
#include <system_error>
#include <thread>

#include "coinop/text.hpp"
#include "files/disk.hpp"
#include "os/process.hpp"

namespace coinop {

std::optional<Project> Project::of(const std::string& program) {
  constexpr std::size_t max_bytes = 1U << 16U;
  const std::string path = std::string(program).insert(program.rfind('/') + 1, ".") + ".coinop-build";
  if (!os::file_info(path)) return std::nullopt;
  std::istringstream lines(read_file(path, max_bytes));
  Project project;
  for (std::string* field :
       {&project.cmake, &project.source_folder, &project.build_folder, &project.target, &project.configuration})
    std::getline(lines, *field);
  const bool exists = os::file_info(project.source_folder) && is_build_folder(project.build_folder);
  return exists ? std::optional(project) : std::nullopt;
}

bool Project::is_source(const std::filesystem::path& file) {
  constexpr std::array<std::string_view, 14> endings{".c",   ".cc",  ".cpp", ".cxx", ".h",   ".hh",    ".hpp",
                                                     ".hxx", ".inc", ".inl", ".ipp", ".tpp", ".cmake", ".in"};
  return file.filename() == "CMakeLists.txt" ||
         std::ranges::find(endings, lowercase(file.extension().string())) != endings.end();
}

bool Project::is_build_folder(const std::filesystem::path& folder) {
  return folder.filename() == "CMakeFiles" || os::file_info((folder / "CMakeCache.txt").string());
}

BuildResult Project::build(const std::function<bool()>& should_stop) const try {
  const std::string jobs = std::to_string(std::max(std::thread::hardware_concurrency(), 1U));
  os::Process::Options options{.command = {cmake, "--build", build_folder, "--target", target, "--parallel", jobs}};
  if (!configuration.empty()) options.command.insert(options.command.end(), {"--config", configuration});
  BuildResult result;
  const os::ExitStatus status =
      os::Process(options).wait([&result](std::string_view more) { result.output += more; }, should_stop);
  result.has_succeeded = status.code == 0 && status.signal == 0;
  return result;
} catch (const std::system_error& error) {
  return {.output = fmt::format("cannot start {}: {}\n", cmake, error.code().message())};
}

std::string Project::errors_in(std::string output) const {
  const std::string prefix = source_folder + "/";
  for (std::size_t at = output.find(prefix); at != std::string::npos; at = output.find(prefix, at))
    output.erase(at, prefix.size());
  std::size_t first = std::string::npos;
  for (const char* sign : {"error: ", "CMake Error", "undefined reference"}) first = std::min(first, output.find(sign));
  if (first == std::string::npos) return output;
  // For an error in the first line, the search gives npos, and adding 1 makes that 0.
  std::istringstream lines(output.substr(output.rfind('\n', first) + 1));
  std::string errors;
  for (std::string line; std::getline(lines, line);) {
    // Make and Ninja only repeat that something has failed.
    if (line.find(": *** ") == std::string::npos && !line.starts_with("ninja: build stopped")) errors += line + "\n";
  }
  return errors;
}

}  // namespace coinop
