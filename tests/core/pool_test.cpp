#include <map>

#include "support/property.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

TEST(Pool, AHandleDiesWithItsObjectEvenWhenTheSlotIsReused) {
  Pool<int> pool;
  const auto first = pool.add(1);
  EXPECT_TRUE(pool.remove(first));
  const auto second = pool.add(2);
  EXPECT_EQ(second.slot, first.slot);
  EXPECT_EQ(pool.find(first), nullptr);
  EXPECT_FALSE(pool.remove(first));
  EXPECT_THROW(pool[first], Error);
  EXPECT_EQ(pool[second], 2);
  EXPECT_FALSE(pool.contains({}));
}

TEST(Pool, ALoopSeesEachSurvivorOnceInOrderWhateverItChanges) {
  holds([](std::uint64_t seed) {
    Random random(seed);
    Pool<int> pool;
    std::map<int, Handle<int>> model;
    int next = 0;
    const auto change = [&] {
      if (model.empty() || random.chance(0.45F)) {
        model[next] = pool.add(next);
        ++next;
      } else {
        const auto [value, id] = random.pick(model);
        pool.remove(id);
        model.erase(value);
      }
    };
    for (; next < 30; ++next) model[next] = pool.add(next);
    int last = -1;
    for (const auto [id, value] : pool) {
      RC_ASSERT(value < 30 && value == model.upper_bound(last)->first);
      last = value;
      for (int changes = random.integer(0, 6); changes > 0; --changes) change();
    }
    RC_ASSERT(model.upper_bound(last) == model.lower_bound(30));
    RC_ASSERT(pool.size() == model.size());
  });
}

}  // namespace
}  // namespace coinop
