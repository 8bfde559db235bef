#include <cmath>

#include "core/hash.hpp"
#include "support/property.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

TEST(Trigonometry, AgreesWithTheLibrary) {
  for (int step = -20'000; step <= 20'000; ++step) {
    const float angle = static_cast<float>(step) * 0.0137F;
    ASSERT_NEAR(sine(angle), std::sin(double{angle}), 2e-7) << angle;
    ASSERT_NEAR(cosine(angle), std::cos(double{angle}), 2e-7) << angle;
    const Vec2 point = heading(angle) * 3;
    ASSERT_NEAR(angle_of(point), std::atan2(double{point.y}, double{point.x}), 5e-7) << angle;
  }
  EXPECT_EQ(angle_of({}), 0);
}

// Recordings depend on these bits.
TEST(Trigonometry, GivesTheSameBitsEverywhere) {
  Hash hash;
  for (int step = -999; step <= 999; ++step) {
    const float x = static_cast<float>(step) * 0.37F;
    hash.add(sine(x), cosine(x), arctangent(x, 7));
  }
  EXPECT_EQ(hash_text(hash.value()), "31914f18d808464c");
}

TEST(Wrap, StaysWithinItsRange) {
  EXPECT_EQ(wrap(-1, 0, 800), 799);
  EXPECT_EQ(wrap(800, 0, 800), 0);
  EXPECT_LT(wrap(-1e-9F, 0, 800), 800);
  holds([](int raw) {
    const float value = wrap(static_cast<float>(raw) / 1000, -3, 5);
    RC_ASSERT(value >= -3 && value < 5);
  });
}

TEST(Wrap, FindsTheShortWay) {
  EXPECT_THAT(wrapped_offset({790, 10}, {10, 590}, {0, 0, 800, 600}), near({20, -20}));
  EXPECT_NEAR(turn_between(3, -3), tau - 6, 1e-5);
}

TEST(Lerp, EndsExactly) {
  EXPECT_EQ(lerp(1e8F, 0.1F, 1), 0.1F);
  EXPECT_EQ(lerp(0.1F, 1e8F, 0), 0.1F);
  EXPECT_EQ(lerp(colors::black, colors::white, 0.5F), colors::gray);
}

TEST(Transform, AppliesTheInnerFirstAndInverts) {
  const Transform transform =
      Transform::translation({10, 0}) * Transform::rotation(pi / 2) * Transform::scaling({2, 3});
  EXPECT_THAT((transform * Vec2{1, 1}), near({7, 2}));
  EXPECT_THAT((transform.inverse() * Vec2{7, 2}), near({1, 1}));
  EXPECT_THROW(Transform::scaling({0, 1}).inverse(), Error);
}

TEST(Rect, IntersectsAndFits) {
  EXPECT_EQ(intersection({0, 0, 10, 10}, {5, 6, 10, 10}), (Rect{5, 6, 5, 4}));
  EXPECT_TRUE(intersection({0, 0, 10, 10}, {20, 20, 5, 5}).empty());
  EXPECT_EQ(fit({4, 3}, {0, 0, 100, 30}), (Rect{30, 0, 40, 30}));
}

TEST(Color, ConvertsAndFades) {
  EXPECT_EQ(Color::hex(0xFFD700), colors::gold);
  EXPECT_EQ(Color::hsv(1.0F / 3, 1, 1), colors::green);
  EXPECT_EQ(Color::rgb(2, -1, 0), colors::red);
  EXPECT_EQ(colors::white.faded(0.5F).a, 128);
}

}  // namespace
}  // namespace coinop
