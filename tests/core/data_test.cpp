#include "support/support.hpp"

namespace coinop {
namespace {

TEST(Data, WritesWhatItReads) {
  const Data data = Data::table({{"name", "Zoë \"\n"}, {"big", 1LL << 60}, {"list", Data::list({0.1F, true})}});
  EXPECT_EQ(data.json(), R"({"name":"Zoë \"\n","big":1152921504606846976,"list":[0.1,true]})");
  EXPECT_EQ(Data::parse(data.pretty_json(), "f").json(), data.json());
}

TEST(Data, ReadsFilesAsPeopleSaveThem) {
  EXPECT_EQ(Data::parse("\xEF\xBB\xBF// note\r\n{\r\n\t\"a\": 2.0\r\n}\r\n\r\n", "f")["a"].integer(), 2);
  EXPECT_EQ(Data("SINE").choice({"square", "sine"}), 1U);
}

TEST(Data, NamesTheFileLineAndField) {
  const Data data = Data::parse("{\n\"ships\": [\n{\"hp\": 3},\n{\"hp\": \"x\", \"hq\": 1}\n]}", "ships.json");
  const auto ships = data["ships"].items();
  EXPECT_EQ(failure([&] { ships[1]["hp"].integer(); }),
            "input: ships.json:4: ships[1].hp must be a whole number, not text");
  EXPECT_EQ(failure([&] { ships[0]["hp"].integer(0, 2); }),
            "input: ships.json:3: ships[0].hp must be from 0 to 2, not 3");
  EXPECT_EQ(failure([&] { ships[0]["speed"]; }), "input: ships.json:3: ships[0] has no \"speed\"");
  EXPECT_EQ(failure([&] { ships[1].allow_only({"hp"}); }), "input: ships.json:4: ships[1].hq is unknown; use hp");
}

TEST(Data, KeepsDoublesAndLargeTables) {
  Data table = Data::table();
  for (int key = 0; key < 2000; ++key) table.set(std::to_string(key % 1000), 1234567890.5 + key);
  const Data read = Data::parse(table.json(), "f");
  ASSERT_EQ(read.fields().size(), 1000U);
  for (int key = 0; key < 1000; ++key) ASSERT_EQ(read[std::to_string(key)].number64(), 1234568890.5 + key);
  EXPECT_EQ(read.find("1000"), nullptr);
  EXPECT_EQ(Data::parse("null", "f").kind(), Data::Kind::nothing);
}

TEST(Data, RefusesBadFiles) {
  const auto refusal = [](const std::string& text) { return failure([&] { Data::parse(text, "f"); }); };
  EXPECT_THAT(refusal("{\n\"a\": 1,\n}"), HasSubstr("input: f:3: not valid JSON"));
  EXPECT_THAT(refusal(""), HasSubstr("input: f:1: not valid JSON"));
  EXPECT_EQ(refusal("{\"a\": 1,\n\"a\": 2}"), "input: f:2: a is given twice");
  EXPECT_EQ(refusal(std::string(100'000, '[')), "input: f:1: nested more than 64 deep");
  EXPECT_THAT(refusal(std::string("\xFF\xFE{\0}\0", 6)), HasSubstr("UTF-16"));
}

TEST(Data, RefusesToWriteWhatItCouldNotRead) {
  EXPECT_THROW(Data(std::nanf("")).json(), Error);
  EXPECT_THROW(Data("\xFF").json(), Error);
}

TEST(Text, SplitsByCodePoint) {
  EXPECT_THAT(letters("aé€😀"), ElementsAre("a", "é", "€", "😀"));
  EXPECT_THROW(letters("a\xC3"), Error);
}

}  // namespace
}  // namespace coinop
