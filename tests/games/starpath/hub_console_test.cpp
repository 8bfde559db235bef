#include "hub_support.hpp"
#include "starpath/hub/transcript.hpp"

namespace starpath::hub_test {
namespace {

std::string line_of(const Visitor& visitor) { return visitor.text("console", "line"); }

TEST(Console, ACommandOpensItsScreenWhateverItsCaseSpacingOrLength) {
  using Case = std::pair<std::string_view, std::string_view>;
  for (const auto& [line, screen] :
       {Case{"start", "play"}, {"  TREE ", "tree"}, {"passives", "tree"}, {"sh", "ships"}, {"Settings", "settings"}}) {
    Visitor visitor;
    visitor.enter(line);
    EXPECT_EQ(visitor.scene(), screen);
  }
}

TEST(Console, LeavesInputMethodsOff) {
  Visitor visitor;
  EXPECT_TRUE(visitor.session().wants_plain_text());
  EXPECT_FALSE(visitor.session().wants_text());
}

TEST(Console, SaysWhatIsWrongWithALine) {
  Visitor visitor;
  EXPECT_EQ(visitor.enter("strat"), "There is no command \"strat\".\nDid you mean start?\n");
  EXPECT_EQ(visitor.enter("caf\u00E9"), "There is no command \"caf\u00E9\".\nTab completes, and help explains.\n");
  EXPECT_EQ(visitor.enter("s"), "Which one: start, ships, scores, settings?\n");
  EXPECT_EQ(visitor.enter("start now"), "start takes nothing after it.\n");
  EXPECT_EQ(visitor.enter("ships rouge"), "There is no ship \"rouge\".\nDid you mean rogue?\n");
  EXPECT_EQ(visitor.scene(), "console");
}

TEST(Console, HelpListsEachCommandAndExplainsOne) {
  Visitor visitor;
  const std::string listed = "\n" + visitor.enter("help");
  for (const std::string name : {"start", "tree", "ships", "daily", "goals", "runs", "classic", "keys", "scores",
                                 "escape", "respec", "settings", "help", "quit", "clear"})
    EXPECT_THAT(listed, HasSubstr("\n" + name + " "));
  EXPECT_THAT(visitor.enter("? tree"), HasSubstr("1, 3 or 6 SP"));
}

TEST(Console, TabCompletesAndGoesRoundTheMatches) {
  Visitor visitor;
  visitor.type("S");
  for (const char* expected : {"start", "ships", "scores", "settings", "start"}) {
    visitor.choose({Key::tab});
    EXPECT_EQ(line_of(visitor), expected);
  }
  visitor.choose({Key::escape});
  visitor.type("ships b");
  visitor.choose({Key::tab, Key::enter});
  EXPECT_EQ(visitor.report()["shown"].text(), "Bit Hunter");
}

TEST(Console, EditsALineByWholeLetters) {
  Visitor visitor;
  visitor.type("a\u00E9\U0001F680\tz");
  visitor.choose({Key::left, Key::backspace, Key::home, Key::del, Key::right});
  visitor.type("-");
  EXPECT_EQ(line_of(visitor), "\u00E9-z");
  visitor.choose({Key::end});
  visitor.type(std::string(99, 'x'));
  EXPECT_EQ(line_of(visitor), "\u00E9-z" + std::string(37, 'x'));
}

TEST(Console, KeepsTheOrderOfKeysThatComeInOneUpdate) {
  Visitor visitor;
  for (const char32_t code : std::u32string_view(U"hxx\b\be\t k\t")) {
    const Key key{static_cast<std::uint16_t>(code)};
    visitor.press(key);
    if (code >= U' ') visitor.send(Event::text(code));
    visitor.release(key);
  }
  visitor.step();
  EXPECT_EQ(line_of(visitor), "help keys");
  visitor.lean_on(Key::backspace, 120);
  EXPECT_EQ(line_of(visitor), "");
}

TEST(Console, UpAndDownWalkTheHistoryAndKeepTheDraft) {
  Visitor visitor;
  for (const char* line : {"keys", "help", "help"}) visitor.enter(line);
  visitor.type("dr");
  visitor.choose({Key::up, Key::up, Key::up});
  EXPECT_EQ(line_of(visitor), "keys");
  visitor.choose({Key::down});
  EXPECT_EQ(line_of(visitor), "help");
  visitor.choose({Key::down});
  EXPECT_EQ(line_of(visitor), "dr");
}

TEST(Console, ACommandCanBePickedByArrowsPadOrMouse) {
  Visitor visitor;
  visitor.choose({Key::right, Key::enter});
  EXPECT_EQ(visitor.scene(), "tree");
  visitor.choose({Pad::b, Pad::right, Pad::stick_down, Pad::stick_right, Pad::up, Pad::a});
  EXPECT_EQ(visitor.scene(), "ships");
  visitor.choose({Pad::b});
  visitor.choose_at({60, 466});
  EXPECT_EQ(visitor.scene(), "play");
}

TEST(Console, BackClearsTheLineThenPicksQuitThenQuits) {
  Visitor visitor;
  visitor.type("x");
  visitor.choose({Key::escape, Key::escape});
  EXPECT_EQ(visitor.text("console", "selected"), "quit");
  EXPECT_FALSE(visitor.has_quit());
  visitor.choose({Key::escape});
  EXPECT_TRUE(visitor.has_quit());
}

TEST(Console, RespecAsksFirstAndTakesAnythingButYesForNo) {
  Visitor visitor(saves_with({{"nodes", Data::table({{"sword.gate", 1}, {"hive.gate", 1}})}}));
  for (const char* answer : {"no", "keys", ""}) {
    EXPECT_EQ(visitor.enter("respec"), "Refund every node? (yes/no)\n");
    EXPECT_THAT(visitor.enter(answer), testing::StartsWith("Cancelled."));
  }
  visitor.enter("respec");
  EXPECT_EQ(visitor.enter("Y"), "2 SP refunded.\n");
  EXPECT_EQ(visitor.career("skill_points"), 5);
  EXPECT_EQ(visitor.enter("respec"), "You hold no nodes.\n");
}

TEST(Console, KeysTellTheStorySoFarAndWhereTheRestAre) {
  Visitor visitor(saves_with({{"keys", 1}}));
  EXPECT_THAT(visitor.enter("keys"),
              testing::StartsWith("1  The ark Perennial ran aground in the Shoal.\n2  held by the Ram, in round 10\n"));
}

TEST(Console, TheTranscriptScrollsNoFurtherThanItsLines) {
  Transcript transcript;
  const auto most_scrolled = [&transcript] {
    for (int update = 0; update < 300; ++update) transcript.update();
    transcript.scroll(9999);
    return transcript.scrolled();
  };
  // Four lines: a word too long for one is cut, and others move down whole.
  transcript.say(std::string(60, 'a') + " " + std::string(45, 'b') + " " + std::string(50, 'c'));
  EXPECT_EQ(most_scrolled(), 0U);
  for (std::size_t line = 0; line < Transcript::rows; ++line) transcript.say("more");
  EXPECT_EQ(most_scrolled(), 4U);
  for (int line = 0; line < 999; ++line) transcript.say("more");
  EXPECT_EQ(transcript.scrolled(), 0U);
  EXPECT_EQ(most_scrolled(), Transcript::max_lines - Transcript::rows);
}

}  // namespace
}  // namespace starpath::hub_test
