#include "support/support.hpp"

namespace coinop {
namespace {

int load_number(Saves& saves, int version = 1) {
  int number = -1;
  saves.load("slot", version, [&](const Data& data, int /*version*/) { number = data["n"].integer(); });
  return number;
}

int load_number(const TempFolder& folder) {
  Saves saves(folder.path());
  return load_number(saves);
}

TEST(Saves, OutliveTheRunWithTheirVersion) {
  const TempFolder temp;
  Saves(temp.path("new/folder")).store("slot", 3, Data::table({{"n", 7}}));
  int version = 0;
  EXPECT_TRUE(Saves(temp.path("new/folder")).load("slot", 4, [&](const Data& data, int stored) {
    version = stored * 10 + data["n"].integer();
  }));
  EXPECT_EQ(version, 37);
  EXPECT_THAT(temp.list("new/folder"), ElementsAre("slot.json"));
}

TEST(Saves, ADamagedOneIsSetAsideAndReported) {
  const TempFolder temp;
  const std::vector<std::string> damages{"{\"version\": 1, \"da", "", R"({"version": 1, "data": {"n": "seven"}})"};
  for (const std::string& damage : damages) {
    temp.write("slot.json", damage);
    Saves saves(temp.path());
    EXPECT_THAT(warnings([&] { EXPECT_EQ(load_number(saves), -1); }), HasSubstr("slot.json:1: "));
    EXPECT_THAT(saves.notices(), ElementsAre("slot.json was damaged and has been set aside."));
    saves.store("slot", 1, Data::table({{"n", 1}}));
    EXPECT_EQ(load_number(temp), 1);
  }
  EXPECT_EQ(temp.read("slot.json.damaged"), damages[0]);
  EXPECT_EQ(temp.read("slot.json.damaged-2"), damages[1]);
  EXPECT_EQ(temp.read("slot.json.damaged-3"), damages[2]);
}

TEST(Saves, ADamagedOneIsKeptEvenIfNeverLoaded) {
  const TempFolder temp;
  temp.write("slot.json", "rubble");
  Saves(temp.path()).store("slot", 1, 5);
  EXPECT_EQ(temp.read("slot.json.damaged"), "rubble");
}

TEST(Saves, AGoodOneStaysWhenItsReaderFailsForAnotherReason) {
  const TempFolder temp;
  Saves saves(temp.path());
  saves.store("slot", 1, 7);
  const auto open_level = [&](const Data& /*data*/, int /*version*/) { Folder(temp.path()).read("level7.json"); };
  EXPECT_THAT(failure([&] { saves.load("slot", 1, open_level); }), HasSubstr("level7.json: no such file"));
  EXPECT_THAT(temp.list(), ElementsAre("slot.json"));
}

TEST(Saves, WhatAnotherCopyOfTheGameStoredIsKept) {
  const TempFolder temp;
  Saves first(temp.path());
  first.store("slot", 1, 1);
  first.store("slot", 1, 2);
  Saves(temp.path()).store("slot", 1, 3);
  const std::string others = temp.read("slot.json");
  EXPECT_THAT(warnings([&] { first.store("slot", 1, 4); }), HasSubstr("changed by another program"));
  EXPECT_THAT(temp.list(), ElementsAre("slot.json", "slot.json.other"));
  EXPECT_EQ(temp.read("slot.json.other"), others);
}

TEST(Saves, ANewerOneIsNeverWrittenOver) {
  const TempFolder temp;
  Saves(temp.path()).store("slot", 2, Data::table({{"n", 9}}));
  const std::string newer = temp.read("slot.json");
  Saves saves(temp.path());
  EXPECT_EQ(load_number(saves), -1);
  saves.store("slot", 1, Data::table({{"n", 1}}));
  EXPECT_EQ(load_number(saves), 1);
  EXPECT_EQ(temp.read("slot.json"), newer);
}

TEST(Saves, ANameCannotLeaveTheFolder) {
  EXPECT_THAT(failure([] { Saves().store("../x", 1, 1); }), HasSubstr("cannot name a save"));
}

}  // namespace
}  // namespace coinop
