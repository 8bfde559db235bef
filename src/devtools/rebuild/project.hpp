// The CMake project that built the running program. coinop_add_game describes it in a file beside the program.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace coinop {

struct BuildResult {
  bool has_succeeded = false;
  std::string output;
};

struct Project {
  // Returns nothing for a program that has no such file, or whose project has moved.
  static std::optional<Project> of(const std::string& program);
  static bool is_source(const std::filesystem::path& file);
  static bool is_build_folder(const std::filesystem::path& folder);

  // Builds the program, and waits. `should_stop` is called many times a second.
  BuildResult build(const std::function<bool()>& should_stop) const;
  // Returns the part of a failed build's output that is worth showing in a window: from its first error on, with paths
  // that start at the project.
  std::string errors_in(std::string output) const;

  std::string cmake;
  std::string source_folder;
  std::string build_folder;
  std::string target;
  std::string configuration;  // may be empty
};

}  // namespace coinop
