#include "maps/memory_budget.hpp"

#include <fmt/format.h>

namespace coinop {

void MemoryBudget::spend(std::size_t bytes, const Data& cause) {
  spent_ += bytes;
  if (spent_ > mebibytes_ << 20U)
    cause.fail(fmt::format("takes the map past its limit of {} MiB of {}", mebibytes_, what_));
}

std::size_t memory_size(const Data& value) {
  std::size_t bytes = sizeof(Data) + value.key().size();
  if (value.kind() == Data::Kind::text) bytes += value.text().size();
  if (value.kind() < Data::Kind::list) return bytes;
  for (const Data& part : value.kind() == Data::Kind::list ? value.items() : value.fields()) bytes += memory_size(part);
  return bytes;
}

}  // namespace coinop
