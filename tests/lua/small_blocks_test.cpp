#include "lua/native/small_blocks.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <map>
#include <vector>

#include "coinop/random.hpp"

namespace coinop::lua {
namespace {

// The source of a SmallBlocks. It checks the sizes that it is told, and frees what is left.
struct CountedSource : NonCopyable {
  ~CountedSource() {
    for (const auto& [block, size] : sizes) std::free(block);
  }

  static void* reallocate(void* data, void* block, std::size_t old_bytes, std::size_t new_bytes) {
    auto& self = *static_cast<CountedSource*>(data);
    if (new_bytes > 0 && self.is_exhausted) return nullptr;
    void* made = new_bytes > 0 ? std::malloc(new_bytes) : nullptr;
    if (made != nullptr) self.sizes[made] = new_bytes;
    self.bytes += new_bytes - old_bytes;
    if (block == nullptr) return made;
    EXPECT_EQ(self.sizes.extract(block).mapped(), old_bytes);
    if (made != nullptr) std::memcpy(made, block, std::min(old_bytes, new_bytes));
    std::free(block);
    return made;
  }

  std::map<void*, std::size_t> sizes;
  std::size_t bytes = 0;
  bool is_exhausted = false;
};

class SmallBlocksTest : public testing::Test {
 protected:
  char* resize(void* block, std::size_t old_bytes, std::size_t new_bytes) {
    return static_cast<char*>(SmallBlocks::reallocate(&blocks, block, old_bytes, new_bytes));
  }

  CountedSource source;
  SmallBlocks blocks{CountedSource::reallocate, &source};
};

TEST_F(SmallBlocksTest, KeepEveryBlocksBytesThroughAnyRequests) {
  struct Held {
    char* block = nullptr;
    std::size_t size = 0;
    char filling = 0;
  };
  std::vector<Held> held(3000);
  Random random(19);
  for (int step = 0; step < 40000; ++step) {
    auto& [block, size, filling] = held[random.integer(0, 2999)];
    // Spells of freeing let pages empty, and serve other sizes.
    const bool frees = random.integer(0, 9) < (step / 10000 % 2 == 0 ? 2 : 9);
    const int largest = step % 3 == 0 ? 1200 : 100;
    const std::size_t wanted = frees ? 0 : random.integer(1, largest);
    ASSERT_EQ(std::count(block, block + size, filling), size) << "in step " << step;
    block = resize(block, size, wanted);
    ASSERT_EQ(block == nullptr, frees);
    ASSERT_EQ(reinterpret_cast<std::uintptr_t>(block) % 8, 0);
    const std::size_t kept = std::min(size, wanted);
    ASSERT_EQ(std::count(block, block + kept, filling), kept) << "in step " << step;
    size = wanted;
    filling = static_cast<char>(step);
    std::fill_n(block, size, filling);
  }
}

TEST_F(SmallBlocksTest, WasteLittleAndGiveMemoryBack) {
  constexpr std::size_t total = 24U << 20U;
  for (const std::size_t size : {200, 768}) {
    std::vector<char*> made(total / size);
    for (char*& block : made) block = resize(nullptr, 0, size);
    EXPECT_LT(source.bytes, total + total / 8);
    for (char* block : made) resize(block, size, 0);
    EXPECT_LT(source.bytes, total / 2);
  }
}

TEST_F(SmallBlocksTest, UseTheGapsBetweenBlocksThatStay) {
  std::vector<char*> made(20000);
  for (char*& block : made) block = resize(nullptr, 0, 256);
  const std::size_t before = source.bytes;
  for (std::size_t index = 0; index < made.size(); index += 2) resize(made[index], 256, 0);
  for (std::size_t index = 0; index < made.size(); index += 2) resize(nullptr, 0, 256);
  EXPECT_EQ(source.bytes, before);
}

TEST_F(SmallBlocksTest, LeaveABlockAloneWhenThereIsNoMemoryToMoveIt) {
  char* block = resize(nullptr, 0, 2000);
  block[0] = 'x';
  source.is_exhausted = true;
  EXPECT_EQ(resize(nullptr, 0, 16), nullptr);
  EXPECT_EQ(resize(block, 2000, 16), nullptr);
  source.is_exhausted = false;
  EXPECT_EQ(resize(block, 2000, 16)[0], 'x');
}

}  // namespace
}  // namespace coinop::lua
