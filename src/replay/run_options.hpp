// The options of one run, as the command line gives them. docs/command-line.md describes each of them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace coinop {

inline constexpr std::array<std::string_view, 3> love_versions{"0.9", "0.10", "11"};

struct RunOptions {
  std::string game{};
  std::vector<std::string> args{};
  bool headless = false;
  bool autoplay = false;
  bool monkey = false;
  bool vary = false;   // --monkey sets it too
  bool watch = false;  // --hot sets it too
  bool hot = false;
  bool state = false;
  bool trust = false;
  bool only_reads_saves = false;  // the run starts from the saves in `save_dir`, and changes none of them
  std::optional<std::int64_t> frames{};
  std::optional<std::uint64_t> seed{};
  std::optional<double> timeout{};  // in seconds
  std::string love_version{};       // one of love_versions, or empty
  // The rest are paths, which are empty when not given.
  std::string input{};
  std::string screenshot{};
  std::string video{};
  std::string record{};
  std::string replay{};
  std::string save_dir{};
};

}  // namespace coinop
