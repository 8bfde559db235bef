#include "support/support.hpp"

namespace coinop {
namespace {

TEST(LetterCase, ChangesInEveryScript) {
  EXPECT_EQ(uppercase("Été, Łódź, Straße, Ψυχή, Звёзды, 星 2"), "ÉTÉ, ŁÓDŹ, STRASSE, ΨΥΧΉ, ЗВЁЗДЫ, 星 2");
  EXPECT_EQ(lowercase("ÉTÉ, ŁÓDŹ, ЗВЁЗДЫ, 星 2"), "été, łódź, звёзды, 星 2");
}

TEST(LetterCase, ChangesAtTheEndsOfTheTablesAndInAlternatingPairs) {
  EXPECT_EQ(uppercase("µ×÷ÿĀāĂăǆ𐐨𞥃😀"), "Μ×÷ŸĀĀĂĂǄ𐐀𞤡😀");
  EXPECT_EQ(lowercase("¿À×ĀāĂăǄ𐐀𞤡😀"), "¿à×āāăăǆ𐐨𞥃😀");
}

TEST(LetterCase, KeepsBytesThatAreNotUtf8) {
  EXPECT_EQ(uppercase("caf\xE9 é\xC3"), "CAF\xE9 É\xC3");
  EXPECT_EQ(lowercase("\xFF\xFEZ.PNG"), "\xFF\xFEz.png");
}

TEST(LetterCase, NoOtherLetterPassesForAnAsciiOneInLowerCase) { EXPECT_EQ(lowercase("İZMİR"), "İzmİr"); }

}  // namespace
}  // namespace coinop
