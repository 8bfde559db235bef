// The readers of files that C++ games use, each with samples to damage.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace coinop {

struct FuzzedReader {
  std::string name;
  std::vector<std::string> samples;
  // Uses what it reads. It may throw an InputError, and nothing else. `folder` is its own to write in.
  std::function<void(const std::string& bytes, const std::string& folder)> read;
};

std::vector<FuzzedReader> fuzzed_readers();

}  // namespace coinop
