#include "image/codecs/codecs.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

TEST(Bitmap, SurvivesPng) {
  Bitmap bitmap({3, 2});
  bitmap.at(2, 1) = {10, 20, 30, 40};
  EXPECT_EQ(Bitmap::decode(bitmap.png(), "a.png"), bitmap);
  EXPECT_THROW(bitmap.at(3, 0), Error);
}

TEST(Bitmap, ReadsJpegAndBmpAndNoticesWhenTheyAreCutShort) {
  const TempFolder temp;
  temp.run("for name in a.jpg a.bmp png24:a.png; do convert -size 64x48 xc:#c80000 -strip $name; done");
  for (const std::string name : {"a.jpg", "a.bmp", "a.png"}) {
    const std::string bytes = temp.read(name);
    const Bitmap bitmap = Bitmap::decode(bytes, name);
    EXPECT_EQ(bitmap.size(), (Size{64, 48}));
    EXPECT_NEAR(bitmap.at(9, 9).r, 200, 3);
    EXPECT_THAT(failure([&] { Bitmap::decode(bytes.substr(0, bytes.size() - 30), name); }),
                HasSubstr("input: " + name + ": damaged image"));
  }
}

TEST(Bitmap, RefusesAHugeImageFromItsHeader) {
  std::string png = encode_png({65537, 1}, 8, std::vector<std::byte>(std::size_t{65537} * 4));
  png.resize(png.find("IDAT") + 4);
  EXPECT_EQ(failure([&] { Bitmap::decode(png, "a.png"); }),
            "input: a.png: the image is 65537 by 1 pixels; the limit is 8192 a side");
}

TEST(Bitmap, AnOddHeaderCannotHideItsSize) {
  using namespace std::string_literals;
  const auto refusal = [](const std::string& bytes) { return failure([&] { Bitmap::decode(bytes, "a"); }); };
  // This header's length is 268, not OS/2's 12, so its sides take four bytes each.
  EXPECT_THAT(refusal("BM" + std::string(12, '\0') + "\x0C\1\0\0\1\0\1\0\2\0\0\0"s), HasSubstr("is 65537 by 2 pixels"));
  const std::string jpeg = encode_jpeg(Raster({16384, 2}));
  for (const std::string& stray : {"ab"s, "\xFF\0"s, "\xFF\xD0"s, "\xFF\xFE\0\0"s})
    EXPECT_THAT(refusal(std::string(jpeg).insert(2, stray)), HasSubstr("is 16384 by 2 pixels"));
  std::string png = encode_png({9000, 1}, 8, std::vector<std::byte>(std::size_t{9000} * 4));
  EXPECT_THAT(refusal(png.insert(8, "\0\0\0\x08note\0\0\0\1\0\0\0\1crc!"s)), HasSubstr("is 9000 by 1 pixels"));
  EXPECT_THAT(refusal("\xFF\xD8<svg width='9000' height='1'></svg>\xFF\xDA\xFF\xD9"), HasSubstr("damaged image"));
}

TEST(Bitmap, APngIsNeverReadPastItsEnd) {
  const std::string png = Bitmap({3, 2}).png();
  const std::size_t pixels = png.find("IDAT") - 4;
  for (const std::string& cut : {png.substr(0, pixels), png.substr(0, pixels) + "\x7F\xFF\xFF\xFFnote"})
    EXPECT_EQ(failure([&] { Bitmap::decode(cut, "a.png"); }), "input: a.png: damaged image: the file is cut short");
  EXPECT_EQ(Bitmap::decode(png + "and more", "a.png").size(), (Size{3, 2}));
}

TEST(Font, NoticesWhenItIsCutShort) {
  const std::string whole = Folder(SOURCE_DIR "/games/asteroids/assets").read("vector.ttf");
  for (std::size_t size = 100; size < whole.size() - 4; size += 997) {
    EXPECT_EQ(failure([&] { Font(whole.substr(0, size), "a.ttf"); }),
              "input: a.ttf: damaged font: the file is cut short");
  }
}

TEST(Decoding, NamesAFileOfTheWrongKind) {
  EXPECT_EQ(failure([] { Bitmap::decode("<html>", "a.png"); }), "input: a.png: not a PNG, JPEG or BMP image");
  EXPECT_EQ(failure([] { Font("<html>", "a.ttf"); }), "input: a.ttf: not a TrueType or OpenType font, or damaged");
  EXPECT_EQ(failure([] { Font("", "a.ttf"); }), "input: a.ttf: the file is empty");
}

}  // namespace
}  // namespace coinop
