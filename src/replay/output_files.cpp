#include "replay/output_files.hpp"

#include <fmt/format.h>

#include <array>
#include <filesystem>

#include "coinop/error.hpp"
#include "core/print.hpp"
#include "files/disk.hpp"
#include "replay/recording.hpp"

namespace coinop {
namespace {

bool is_of_kind(std::string_view start, OutputKind kind) {
  constexpr auto nowhere = std::string_view::npos;
  switch (kind) {
    case OutputKind::recording:
    case OutputKind::shrunk_recording: return starts_like_recording(start);
    case OutputKind::screenshot: return start.starts_with("\x89PNG");
    case OutputKind::video: return start.starts_with("GIF8") || start.find("ftyp") == 4;
    case OutputKind::junit: return start.starts_with('<') && start.find("<testsuite") != nowhere;
    case OutputKind::profile: return start.starts_with(R"([{"name":"process_name")");
  }
  return false;
}

}  // namespace

void require_output(const std::string& path, OutputKind kind) {
  struct Words {
    std::string_view option, content;
  };
  static constexpr std::array<Words, 6> words{{{"--record", "a recording"},
                                               {"--output", "a recording"},
                                               {"--screenshot", "a PNG"},
                                               {"--video", "a video"},
                                               {"--junit", "a JUnit report"},
                                               {"--profile", "a profile"}}};
  if (path.empty()) return;
  require_writable(path);
  if (std::error_code missing; !std::filesystem::exists(path, missing) || std::filesystem::is_empty(path)) return;
  if (is_of_kind(start_of_file(path, 1024), kind)) return;
  const auto [option, content] = words.at(static_cast<std::size_t>(kind));
  throw InputError(
      fmt::format("{}: {} would replace this file, which is not {}; give another name", path, option, content));
}

void keep_earlier_recording(const std::string& path) {
  namespace fs = std::filesystem;
  if (std::error_code missing; !fs::is_regular_file(path, missing) || fs::is_empty(path)) return;
  const fs::path earlier = is_link(path) ? resolved_path(path) : path;
  fs::path kept;
  for (int number = 1; kept.empty() || exists(symlink_status(kept)); ++number)
    kept = fs::path(earlier).replace_extension(fmt::format(".{}{}", number, earlier.extension().string()));
  fs::rename(earlier, kept);
  print_to(stderr, "note: the earlier {} is now {}\n", path, kept.string());
}

}  // namespace coinop
