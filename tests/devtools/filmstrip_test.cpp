#include "devtools/window/filmstrip.hpp"

#include "support/support.hpp"

namespace coinop {
namespace {

constexpr Size strip_size{32, 32};

Bitmap noise_picture(std::uint64_t seed) {
  Bitmap picture(strip_size);
  Random random(seed);
  for (Color& pixel : picture) pixel = Color::hex(random.bits() & 0xFFFFFFU);
  return picture;
}

TEST(Filmstrip, KeepsTheLastTenSecondsExactlyIfLittleChanges) {
  // The limit is a tenth of the pictures' size, and their background cannot be compressed.
  Filmstrip strip(Filmstrip::length * 400);
  const Bitmap background = noise_picture(1);
  const auto picture_of = [&](int frame) {
    Bitmap picture = background;
    picture.at(frame % 32, frame / 32) = colors::white;
    return picture;
  };
  for (int frame = 1; frame <= 700; ++frame) strip.add(frame, picture_of(frame));
  for (const int frame : {100, 101, 450, 700})
    EXPECT_TRUE(strip.contains(frame) && strip.at(frame) == picture_of(frame));
  EXPECT_FALSE(strip.contains(99) || strip.contains(701));

  strip.add(20, background);
  EXPECT_TRUE(strip.contains(20) && !strip.contains(19) && !strip.contains(700));
}

TEST(Filmstrip, ReducesPicturesToStayWithinItsMemory) {
  constexpr std::size_t limit = Filmstrip::length * 400;
  Filmstrip strip(limit);
  for (int frame = 0; frame < Filmstrip::length; ++frame) strip.add(frame, noise_picture(frame));
  EXPECT_LE(strip.bytes(), limit);
  EXPECT_TRUE(strip.at(0) == noise_picture(0));
  EXPECT_EQ(strip.at(30).size(), (Size{8, 8}));
  EXPECT_EQ(strip.at(30).at(1, 2), noise_picture(30).at(4, 8));
}

}  // namespace
}  // namespace coinop
