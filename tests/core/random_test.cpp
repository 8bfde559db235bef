#include <map>

#include "support/support.hpp"

namespace coinop {
namespace {

// SplitMix64's published first numbers for a state of 0.
TEST(Random, FollowsSplitMix64) {
  Random random(0);
  EXPECT_EQ(random.bits(), 0xE220A8397B1DCDAF);
  EXPECT_EQ(random.bits(), 0x6E789E6AA1B965F4);
}

TEST(Random, SeedsAndStreamsDiffer) {
  EXPECT_EQ(Random(5, 1).bits(), Random(5, 1).bits());
  EXPECT_NE(Random(5, 1).bits(), Random(5, 2).bits());
  EXPECT_NE(Random(5, 1).bits(), Random(6, 0).bits());
}

TEST(Random, IntegersIncludeBothEndsEvenly) {
  Random random(1);
  std::map<int, int> counts;
  for (int i = 0; i < 50'000; ++i) ++counts[random.integer(-2, 2)];
  ASSERT_EQ(counts.size(), 5U);
  EXPECT_EQ(counts.begin()->first, -2);
  for (const auto& [value, count] : counts) EXPECT_NEAR(count, 10'000, 400) << value;
  EXPECT_THROW(random.integer(1, 0), Error);
}

TEST(Random, RealsLeaveOutTheTop) {
  Random random(2);
  for (int i = 0; i < 1000; ++i) ASSERT_LT(random.real(1e7F, 1e7F + 1), 1e7F + 1);
}

}  // namespace
}  // namespace coinop
