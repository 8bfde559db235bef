// How a run failed, as a recording stores it, and what it takes for two failures to be the same bug. Shrinking must not
// slide from one bug to another, and a sweep of seeds must report each bug once. But the numbers and addresses in a
// message change with the input, and an endless loop is caught at another line each time.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace coinop {

struct RunFailure {
  enum class Kind : std::uint8_t { error, crash, hang };
  static constexpr std::array<std::string_view, 3> kind_names{"error", "crash", "hang"};

  // `text` is the message of an exception, or that of a Lua error with its traceback.
  static RunFailure of_error(std::string_view text);
  static RunFailure of_hang(std::string_view traceback);

  // Returns the part of `calls` that is the same each time that this bug strikes, or an empty string.
  std::string place() const;
  // Two failures are the same if their signatures are equal.
  std::string signature() const;
  // Returns the message and the place as one line that is safe to print, whoever made the recording.
  std::string description() const;

  Kind kind = Kind::error;
  std::string message{};
  std::string calls{};     // a line for each call in progress, innermost first
  std::int64_t frame = 0;  // how many updates had begun
};

}  // namespace coinop
