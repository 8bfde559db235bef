#include "input/monkey.hpp"

#include <algorithm>
#include <set>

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

TEST(Monkey, PlaysByItsSeedAsAPersonCould) {
  const std::vector<Event> events = antics(Monkey(1));
  EXPECT_TRUE(events == antics(Monkey(1)));
  EXPECT_FALSE(events == antics(Monkey(2)));
  std::vector<Button> held;
  for (const Event& event : events) {
    ASSERT_TRUE(event.kind != Event::Kind::mouse || (Rect{0, 0, 320, 180}).contains(event.amount));
    if (event.kind == Event::Kind::disconnect)
      std::erase_if(held, [&](Button button) { return button.pad == event.button.pad; });
    if (event.kind != Event::Kind::button) continue;
    ASSERT_EQ(std::erase(held, event.button), event.value == 0 ? 1U : 0U);
    if (event.value > 0) held.push_back(event.button);
  }
  for (const Event::Kind kind : {Event::Kind::mouse, Event::Kind::wheel, Event::Kind::text})
    EXPECT_GT(std::ranges::count(events, kind, &Event::kind), 0);
}

TEST(Monkey, TriesEveryControlOfAPadThatItHasPluggedIn) {
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    const std::vector<Event> events = antics(Monkey(seed));
    EXPECT_EQ(events.front() == Event::connect(1), seed % 2 == 0);
    std::array<bool, max_pads + 1> is_plugged_in{};
    std::set<int> controls;
    for (const Event& event : events) {
      if (event.button.device != Device::pad) continue;
      if (event.kind != Event::Kind::button) is_plugged_in.at(event.button.pad) = event.kind == Event::Kind::connect;
      if (event.kind != Event::Kind::button) continue;
      ASSERT_TRUE(is_plugged_in.at(event.button.pad));
      controls.insert(event.button.code);
    }
    EXPECT_EQ(std::ssize(controls), static_cast<int>(Pad::right_trigger) + 1) << seed;
  }
}

TEST(Monkey, ResizesTheWindowOnlyAsFarAsItMay) {
  Monkey monkey(1);
  EXPECT_EQ(std::ranges::count(antics(monkey), Event::Kind::resize, &Event::kind), 0);
  monkey.allow_resizing(Size{300, 100});
  std::set<float> widths;
  for (const Event& event : antics(monkey)) {
    if (event.kind != Event::Kind::resize) continue;
    EXPECT_TRUE(event.amount.x >= 300 && event.amount.y >= 100);
    widths.insert(event.amount.x);
  }
  EXPECT_GT(widths.size(), 2U);
  EXPECT_TRUE(widths.contains(320));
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
