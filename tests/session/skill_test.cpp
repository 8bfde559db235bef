#include <algorithm>
#include <cmath>
#include <vector>

#include "support/support.hpp"

namespace coinop {
namespace {

// A light that comes on in the first update. The bot presses a key once it has seen it.
struct ReactionLight {
  int age = 0;
  int pressed_at = -1;

  void update(Tick& tick) {
    if (tick.input.pressed(Key::space)) pressed_at = age;
    ++age;
  }
  void draw(Canvas& /*canvas*/) const {}
  void autoplay(Bot& bot) const {
    if (bot.notices(age)) bot.hold(Key::space);
  }
};

std::vector<float> aim_errors_of(Skill skill) {
  const Input input;
  Bot bot(input, Random(3), skill);
  std::vector<Event> events;
  std::vector<float> errors;
  for (int update = 0; update < 6000; ++update) {
    bot.emit(events);
    errors.push_back(bot.aim_error());
  }
  return errors;
}

TEST(BotSkill, ReactsAfterItsReactionTime) {
  for (const Skill skill : {Skill{}, Skill::expert, Skill::novice}) {
    Driver driver(Program::of<ReactionLight>({}), {.skill = skill});
    driver.autoplay(60);
    EXPECT_EQ(driver.game<ReactionLight>().pressed_at, skill.reaction);
  }
}

TEST(BotSkill, AimDriftsToBothSidesWithinItsLimit) {
  const std::vector<float> errors = aim_errors_of(Skill::regular);
  const auto [least, most] = std::ranges::minmax(errors);
  EXPECT_NEAR(least, -0.47F, 0.03F);
  EXPECT_NEAR(most, 0.47F, 0.03F);
  for (std::size_t i = 1; i < errors.size(); ++i) ASSERT_LE(std::abs(errors[i] - errors[i - 1]), 0.051F);
}

TEST(BotSkill, WithoutLimitsTheAimIsTrue) { EXPECT_EQ(aim_errors_of({}), std::vector<float>(6000)); }

}  // namespace
}  // namespace coinop
