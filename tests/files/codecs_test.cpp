#include "files/codecs.hpp"

#include "support/support.hpp"

namespace coinop {
namespace {

TEST(Base64, GivesTheExamplesOfRfc4648) {
  const std::array texts{"", "Zg==", "Zm8=", "Zm9v", "Zm9vYg==", "Zm9vYmE=", "Zm9vYmFy"};
  for (std::size_t size = 0; size < texts.size(); ++size) {
    const std::string bytes("foobar", size);
    EXPECT_EQ(to_base64(bytes), texts.at(size));
    EXPECT_EQ(from_base64(texts.at(size)).bytes, bytes);
  }
  EXPECT_EQ(to_base64(std::string("\xFB\xFF\0", 3)), "+/8A");
}

TEST(Base64, ForgivesWhiteSpaceAndWrongPadding) {
  for (const char* text : {"Zm9vYg", "Zm9vYg=", "Zm9vYg====", "\n  Zm 9v\r\n\tYg\f\v==\n", "Zm9vYh"}) {
    EXPECT_EQ(from_base64(text).bytes, "foob") << text;
    EXPECT_EQ(from_base64(text).stray, std::nullopt) << text;
  }
  EXPECT_EQ(from_base64("Zm9vY").bytes, "foo");
}

TEST(Base64, SkipsOtherCharactersAndReportsTheFirst) {
  const DecodedBase64 decoded = from_base64("Zm*9\xC3v-");
  EXPECT_EQ(decoded.bytes, "foo");
  EXPECT_EQ(decoded.stray, '*');
}

TEST(HashDigest, TakesAnEmptyViewAndNamesAnUnknownAlgorithm) {
  EXPECT_EQ(to_hex(hash_digest("md5", {})), "d41d8cd98f00b204e9800998ecf8427e");
  EXPECT_THAT(failure([] { hash_digest("sha0", "abc"); }), HasSubstr("cannot compute a hash with sha0"));
}

}  // namespace
}  // namespace coinop
