#include "input/monkey.hpp"

#include <algorithm>

#include "support/support.hpp"

namespace coinop {
namespace {

std::vector<Event> antics(Monkey monkey) {
  std::vector<Event> events;
  for (int update = 0; update < 6000; ++update) monkey.play({320, 180}, events);
  return events;
}

std::ptrdiff_t presses_of(Button button, const Monkey& monkey) {
  return std::ranges::count(antics(monkey), Event::press(button));
}

TEST(Monkey, PlaysByItsSeedAsAKeyboardAndAMouseCould) {
  const std::vector<Event> events = antics(Monkey(1));
  EXPECT_TRUE(events == antics(Monkey(1)));
  EXPECT_FALSE(events == antics(Monkey(2)));
  std::vector<Button> held;
  for (const Event& event : events) {
    ASSERT_TRUE(event.kind != Event::Kind::mouse || (Rect{0, 0, 320, 180}).contains(event.amount));
    if (event.kind != Event::Kind::button) continue;
    ASSERT_EQ(std::erase(held, event.button), event.value == 0 ? 1U : 0U);
    if (event.value == 1) held.push_back(event.button);
  }
  for (const Event::Kind kind : {Event::Kind::mouse, Event::Kind::wheel, Event::Kind::text})
    EXPECT_GT(std::ranges::count(events, kind, &Event::kind), 0);
}

TEST(Monkey, PressesTheKeysThatAGamesCodeNames) {
  Monkey monkey(1);
  EXPECT_EQ(presses_of(Key::page_up, monkey), 0);
  monkey.prefer_keys_named_in(R"(if key == 'pageup' or key == "f11" then print("the end of it") end)");
  EXPECT_GT(presses_of(Key::page_up, monkey), 10);
  EXPECT_EQ(presses_of(Key::f11, monkey) + presses_of(Key::end, monkey), 0);
}

}  // namespace
}  // namespace coinop
