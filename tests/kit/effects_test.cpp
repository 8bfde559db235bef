#include "graphics/draw_list.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

TEST(Particles, MoveBetweenUpdatesAndDie) {
  Particles particles;
  particles.emit({.count = 3, .position = {10, 20}, .spread = 0, .speed = {100}, .life = {1}});
  particles.update(0.5F);
  const auto drawn_at = [&](float progress) {
    DrawList list;
    list.record({.game = {100, 100}, .progress = progress}, Random(),
                [&](const Canvas& canvas) { particles.draw(canvas); });
    const Record& dot = list.records(list.runs().front()).front();
    return (dot.points[0] + dot.points[3]) / 2;
  };
  EXPECT_THAT(drawn_at(1), near({60, 20}));
  EXPECT_THAT(drawn_at(0.5F), near({35, 20}));
  EXPECT_EQ(particles.size(), 3U);
  particles.update(0.5F);
  EXPECT_EQ(particles.size(), 0U);
}

struct Quake {
  Quake(Setup& setup, float strength) {
    setup.host.shake = strength;
    shake.add(5);
  }
  void update(Tick& tick) { shake.update(tick); }
  void draw(Canvas& /*canvas*/) const {}
  void report(Data& values) const { values.set("offset", length(shake.offset())); }

  Shake shake{10};
};

TEST(Shake, FollowsTheSettingAndDiesAway) {
  for (const float strength : {0.0F, 0.5F, 1.0F}) {
    Session session(Program::of<Quake>({}, strength));
    session.step();
    EXPECT_NEAR(session.report()["offset"].number(), 10 * strength, 1e-3);
    advance(session, 61);
    EXPECT_EQ(session.report()["offset"].number(), 0);
  }
}

}  // namespace
}  // namespace coinop
