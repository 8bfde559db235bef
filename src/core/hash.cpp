#include "core/hash.hpp"

#include <fmt/format.h>
#include <xxhash.h>

namespace coinop {

void Hash::add_bytes(const void* bytes, std::size_t count) { value_ = XXH3_64bits_withSeed(bytes, count, value_); }

std::string hash_text(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

}  // namespace coinop
