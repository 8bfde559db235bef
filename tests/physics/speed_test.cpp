// Bodies that are faster than Box2D's cap of 2 metres or a quarter turn a step: 3,840 pixels or 94 radians a second.
#include "physics/worlds.hpp"

namespace coinop {
namespace {

TEST(PhysicsSpeed, ABodyKeepsItsSpeedAndItsSpin) {
  for (const BodyType type : {BodyType::dynamic, BodyType::kinematic}) {
    for (const auto& [speed, spin] :
         {std::pair(3900.0F, 0.0F), {240'000.0F, 0.0F}, {0.0F, 100.0F}, {6000.0F, -3000.0F}}) {
      Lettered world = lettered();
      const RigidBody shot = world.add(disc(2), "shot", 's', {.type = type, .velocity = {speed, 0}, .spin = spin});
      EXPECT_EQ(warnings([&] { run(world, 6); }), "");
      EXPECT_THAT(world.velocity(shot), near({speed, 0}, 0.1F));
      EXPECT_THAT(world.position(shot), near({speed / 10, 0}, 0.5F));
      EXPECT_THAT(world.position_before(shot), near({speed / 12, 0}, 0.5F));
      EXPECT_EQ(world.spin(shot), spin);
      EXPECT_NEAR(world.angle(shot), spin / 10, 0.01);
    }
  }
}

TEST(PhysicsSpeed, AForceActsThroughOneWholeStep) {
  Lettered world = lettered({0, 600});
  const RigidBody rocket = world.add(disc(2), "shot", 'r', {.mass = 2});
  const RigidBody other = world.add(disc(2), "shot", 'o', {.position = {0, 99}, .mass = 2});
  world.apply_force(rocket, {2'400'000, 0});
  world.apply_force(other, {120, 0});
  for (const float fall : {10.0F, 20.0F}) {
    run(world, 1);
    EXPECT_THAT(world.velocity(rocket), near({20'000, fall}, 0.1F));
    EXPECT_THAT(world.velocity(other), near({1, fall}, 0.001F));
  }
}

TEST(PhysicsSpeed, AHitCanSendABodyPastTheCap) {
  // In the first they touch as a step begins. In the others they meet within it.
  for (const float gap : {0.0F, 20.0F, 45.0F}) {
    Lettered world = lettered();
    world.add(box_of(20, 200), "wall", 'b', {.type = BodyType::kinematic, .velocity = {3000, 0}});
    const RigidBody ball = world.add(disc(5), "ship", 'a', {.position = {15 + gap, 0}, .material = {.bounce = 1}});
    run(world, 3);
    EXPECT_THAT(world.velocity(ball), near({6000, 0}, 1)) << gap;
  }
}

TEST(PhysicsSpeed, ABounceDoesNotHideThatABodyWasTooFast) {
  Lettered world = lettered();
  world.add(box_of(2, 200), "wall", 'w', {.type = BodyType::fixed, .position = {55, 0}});
  const RigidBody ball = world.add(disc(2), "ship", 'b', {.material = {.bounce = 0.5F}, .mass = 1});
  run(world, 1);
  world.apply_force(ball, {360'000, 0});
  run(world, 2);
  // It gains 6,000 a second in all. Had it been slowed, it would come back at half of 3,840.
  EXPECT_GT(std::abs(world.velocity(ball).x), 2400);
}

TEST(PhysicsSpeed, ABounceGivesOneEnterAndOneExit) {
  Lettered world = lettered();
  world.add(box_of(1, 200), "wall", 'w', {.type = BodyType::fixed, .position = {500, 0}});
  const RigidBody ball = world.add(disc(2), "ship", 'b', {.velocity = {20'000, 0}, .material = {.bounce = 0.5F}});
  std::string events;
  for (int count = 0; count < 4; ++count) events += step(world) + ",";
  EXPECT_EQ(events, ",+wb,-wb,,");
  EXPECT_THAT(world.velocity(ball), near({-10'000, 0}, 1));
}

TEST(PhysicsSpeed, AMotorReachesItsSpeed) {
  Lettered world = lettered();
  const RigidBody post = world.add(disc(1), "wall", 'p', {.type = BodyType::fixed});
  const RigidBody wheel = world.add(disc(9), "ship", 'w');
  world.join(post, wheel, RevoluteJoint{.motor = {300, 1e9F}});
  run(world, 1);
  EXPECT_NEAR(world.spin(wheel), 300, 0.01);
  EXPECT_NEAR(world.angle(wheel), 5, 0.001);
}

TEST(PhysicsSpeed, AJointsForceIsTheMeanOverTheStep) {
  Lettered world = lettered();
  const RigidBody post = world.add(disc(1), "wall", 'p', {.type = BodyType::fixed});
  const RigidBody ball = world.add(disc(2), "ship", 'b', {.position = {50, 0}, .velocity = {12'000, 0}, .mass = 2});
  const Joint rod = world.join(post, ball, DistanceJoint{.second_anchor = {50, 0}});
  run(world, 1);
  EXPECT_THAT(world.force(rod), near({-12'000 * 2 * 60, 0}, 10));
  run(world, 1);
  EXPECT_THAT(world.force(rod), near({0, 0}, 10));
}

TEST(PhysicsSpeed, AJointBearsTheSameWhileAShotFliesPast) {
  // The weight falls asleep after half a second: before, during or after the flight.
  for (const int start : {1, 20, 60}) {
    Lettered world = lettered({0, 100});
    const RigidBody post = world.add(disc(1), "wall", 'p', {.type = BodyType::fixed});
    const RigidBody weight = world.add(disc(2), "ship", 'w', {.position = {0, 50}, .mass = 2});
    const Joint rod = world.join(post, weight, DistanceJoint{.second_anchor = {0, 50}});
    run(world, start);
    const RigidBody shot = world.add(disc(1), "shot", 's', {.position = {99, 0}, .velocity = {20'000, 0}});
    for (int count = 0; count < 40; ++count) {
      if (count == 20) world.remove(shot);
      run(world, 1);
      ASSERT_THAT(world.force(rod), near({0, -200}, 0.5F)) << start << " " << count;
    }
    EXPECT_TRUE(world.asleep(weight));
  }
}

TEST(PhysicsSpeed, PastTheLimitOneWarningNamesIt) {
  Lettered world = lettered();
  const RigidBody shot = world.add(disc(2), "shot", 's', {.velocity = {300'000, 0}});
  EXPECT_THAT(
      warnings([&] { run(world, 3); }),
      testing::MatchesRegex("[^\n]*slowed to the limit of 245760 pixels or 960 turns a second[^\n]*meter[^\n]*\n"));
  EXPECT_THAT(world.velocity(shot), near({245'760, 0}, 1));
}

}  // namespace
}  // namespace coinop
