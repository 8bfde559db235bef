// Limits the memory that loading one map may use. A limit on each file is not enough, because a small map can link to a
// large file, or inherit from a large template, any number of times.
#pragma once

#include <cstddef>
#include <string_view>

#include "coinop/data.hpp"

namespace coinop {

class MemoryBudget {
 public:
  constexpr MemoryBudget(std::size_t mebibytes, std::string_view what) : mebibytes_(mebibytes), what_(what) {}

  // Throws, naming `cause`, once the limit is passed.
  void spend(std::size_t bytes, const Data& cause);

 private:
  std::size_t mebibytes_;
  std::string_view what_;
  std::size_t spent_ = 0;
};

// Estimates how many bytes a copy of `value` occupies.
std::size_t memory_size(const Data& value);

}  // namespace coinop
