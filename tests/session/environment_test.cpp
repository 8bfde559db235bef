#include "session/repeatable_environment.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

struct Asker {
  explicit Asker(Setup& setup) : environment(*setup.host.environment) {}

  void update(Tick& tick) {
    if (tick.input.pressed(Key::r)) environment.restart(tick);
  }
  void draw(Canvas& /*canvas*/) const {}

  Environment& environment;
};

TEST(Environment, ASessionWithoutOneGetsARepeatableOne) {
  Session session(Program::of<Asker>({}));
  Environment& environment = Program::game_of<Asker>(session.instance()).environment;
  for (int frame = 0; frame <= 30; ++frame) session.step();
  EXPECT_EQ(environment.clock().now(), 0.5);
  EXPECT_EQ(environment.processor_count(), 4);
  EXPECT_FALSE(environment.has_player());
}

TEST(Environment, ARestartResetsTheClockAndTheClipboardButNotTheDesktop) {
  Session session(Program::of<Asker>({}));
  Environment& environment = Program::game_of<Asker>(session.instance()).environment;
  session.send({.kind = Event::Kind::desktop, .amount = {640, 480}});
  for (int frame = 0; frame < 60; ++frame) session.step();
  environment.set_clipboard_text("copied");
  EXPECT_EQ(environment.clipboard_text(), "copied");

  session.send(Event::press(Key::r));
  session.step();
  EXPECT_EQ(environment.clock().now(), 0);
  EXPECT_EQ(environment.clock().calendar_start(), 1);
  EXPECT_EQ(environment.clipboard_text(), "");
  EXPECT_EQ(environment.displays().at(0).size, (Size{640, 480}));
}

}  // namespace
}  // namespace coinop
