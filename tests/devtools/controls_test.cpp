#include "devtools/window/controls.hpp"

#include "support/support.hpp"

namespace coinop {
namespace {

TEST(Controls, AKeyIsTheGamesUnlessItsPressWasConsumed) {
  Controls controls(false, false);
  EXPECT_FALSE(controls.consume(Event::press(Key::f5)));
  EXPECT_FALSE(controls.consume(Event::press(Key::space)));
  EXPECT_TRUE(controls.consume(Event::press(Key::f3)));
  EXPECT_FALSE(controls.consume(Event::release(Key::f5)));
  EXPECT_TRUE(controls.consume(Event::release(Key::f3)));

  EXPECT_TRUE(controls.consume(Event::press(Key::f6)));
  EXPECT_TRUE(controls.is_paused);
  controls.consume(Event::press(Key::left_shift));
  EXPECT_TRUE(controls.consume(Event::release(Key::f6)));
  EXPECT_FALSE(controls.consume(Event::press(Key::f3)));
  EXPECT_TRUE(controls.shows_overlay);
}

}  // namespace
}  // namespace coinop
