// The options of one run, as the command line gives them. docs/command-line.md describes each of them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace coinop {

inline constexpr std::array<std::string_view, 7> love_versions{"0.6", "0.7", "0.8", "0.9", "0.10", "11", "12"};
inline constexpr std::array<std::string_view, 3> skill_names{"novice", "regular", "expert"};

struct RunOptions {
  std::string game{};
  std::vector<std::string> args{};
  std::vector<std::string> eval{};  // the code of each --eval
  bool headless = false;
  bool autoplay = false;
  bool monkey = false;
  bool vary = false;   // --monkey sets it too
  bool watch = false;  // --hot sets it too
  bool hot = false;
  bool state = false;
  bool trust = false;
  bool only_reads_saves = false;  // the run starts from the saves in `save_dir`, and changes none of them
  bool is_unchecked = false;      // --input named the recording in `replay`, so its hashes are ignored
  bool is_trial = false;          // shrink or a sweep started this run; see devtools/fuzz/trials.hpp
  bool keeps_recording = false;   // a shipped game records itself beside its crash log, whatever path `record` has
  std::optional<std::int64_t> frames{};
  std::optional<std::uint32_t> seeds{};  // how many seeds the monkey sweeps
  std::optional<int> jobs{};             // how many of them it plays at once
  std::optional<std::uint64_t> seed{};
  std::optional<double> timeout{};  // in seconds
  std::string love_version{};       // one of love_versions, or empty
  std::string skill{};              // one of skill_names, or empty
  // The rest are paths, which are empty when not given.
  std::string input{};
  std::string screenshot{};
  std::string video{};
  std::string profile{};
  std::string record{};
  std::string replay{};
  std::string open{};
  std::string save_dir{};
  std::string command{};  // how the user started this program, if it has the developer's tools
};

}  // namespace coinop
