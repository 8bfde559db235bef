#include <array>
#include <optional>
#include <vector>

#include "core/hash.hpp"
#include "physics/worlds.hpp"
#include "support/pictures.hpp"

namespace coinop {
namespace {

TEST(PhysicsBodies, AFastShotKeepsItsSpeed) {
  for (const bool sensor : {false, true}) {
    for (const float speed : {600.0F, 3800.0F}) {
      Lettered world = lettered();
      const RigidBody shot = world.add(disc(2), "shot", 's', {.velocity = {speed, 0}, .sensor = sensor});
      run(world, 60);
      EXPECT_THAT(world.position(shot), near({speed, 0}, 0.05F));
      EXPECT_THAT(world.position_before(shot), near({speed * 59 / 60, 0}, 0.05F));
    }
  }
}

TEST(PhysicsBodies, ASensorMovesAsASolidBodyDoes) {
  Lettered world = lettered({10, 200});
  std::vector<RigidBody> both;
  for (const bool sensor : {false, true}) {
    both.push_back(world.add(Polygon{{0, 0}, {40, 0}, {0, 30}}, "shot", 's',
                             {.velocity = {30, -90},
                              .spin = 2,
                              .sensor = sensor,
                              .damping = 0.5F,
                              .spin_damping = 0.2F,
                              .gravity_scale = 0.5F}));
    world.apply_impulse(both.back(), {20, 5}, Vec2{0, 30});
  }
  for (int i = 0; i < 60; ++i) {
    for (const RigidBody body : both) {
      world.apply_force(body, {0, -40}, world.position(body));
      world.apply_torque(body, 100);
    }
    run(world, 1);
  }
  EXPECT_THAT(world.position(both[1]), near(world.position(both[0]), 0.01F));
  EXPECT_THAT(world.velocity(both[1]), near(world.velocity(both[0]), 0.01F));
  EXPECT_NEAR(world.angle(both[1]), world.angle(both[0]), 1e-3);
  EXPECT_GT(length(world.position(both[0])), 20);
}

TEST(PhysicsBodies, ForcesAndImpulsesAreInPixelsAtAnyScale) {
  for (const float meter : {10.0F, 32.0F, 100.0F}) {
    Lettered world = lettered({}, meter);
    const RigidBody wheel = world.add(disc(10), "ship", 'w', {.mass = 2});
    world.apply_impulse(wheel, {100, 0});
    world.apply_spin_impulse(wheel, 300);  // a disc's inertia is half its mass times the radius squared: 100
    EXPECT_THAT(world.velocity(wheel), near({50, 0}));
    EXPECT_NEAR(world.spin(wheel), 3, 1e-4);
    world.apply_force(wheel, {0, 120});
    world.apply_torque(wheel, 6000);
    run(world, 2);
    EXPECT_THAT(world.velocity(wheel), near({50, 1}));
    EXPECT_NEAR(world.spin(wheel), 4, 1e-4);
  }
}

TEST(PhysicsBodies, WeighTheirSolidShapesAndTurnAboutTheirCentre) {
  Lettered world = lettered();
  const RigidBody body = world.add(box_of(32, 32), "ship", 'b');
  world.attach(body, box_of(32, 32).moved({64, 0}), {.material = {.density = 3}});
  world.attach(body, disc(500), {.sensor = true});
  EXPECT_FLOAT_EQ(world.mass(body), 4);
  world.apply_spin_impulse(body, (4 * 32 * 32 / 6.0F) + (48 * 48) + (3 * 16 * 16));
  EXPECT_NEAR(world.spin(body), 1, 1e-4);
  run(world, 90);
  EXPECT_THAT((world.transform(body) * Vec2{48, 0}), near({48, 0}, 0.01F));
}

TEST(PhysicsBodies, EachTypeMovesInItsOwnWay) {
  for (const bool sensor : {false, true}) {
    Lettered world = lettered({0, 60});
    const RigidBody body =
        world.add(disc(5), "ship", 'b', {.type = BodyType::fixed, .velocity = {60, 0}, .sensor = sensor});
    run(world, 5);
    EXPECT_EQ(world.position(body), Vec2{});
    world.set_type(body, BodyType::kinematic);
    world.set_velocity(body, {60, 0});
    world.apply_impulse(body, {0, 1000});
    run(world, 5);
    EXPECT_THAT(world.position(body), near({5, 0}));
    world.set_type(body, BodyType::dynamic);
    run(world, 5);
    EXPECT_THAT(world.velocity(body), near({60, 5}));
    world.set_enabled(body, false);
    run(world, 5);
    EXPECT_NEAR(world.position(body).x, 10, 1e-3);
  }
}

TEST(PhysicsBodies, StandStillInAStepOfNoTime) {
  Lettered world = lettered({0, 600});
  const RigidBody body = world.add(disc(5), "ship", 'b', {.velocity = {60, 0}});
  world.add(disc(5), "pickup", 'p', {.sensor = true});
  world.update(0);
  world.update(1e-40F);
  EXPECT_EQ(world.position(body), Vec2{});
  EXPECT_EQ(world.stayed({"ship"}).size(), 1U);
}

TEST(PhysicsBodies, ComeToRestOnEachKindOfGround) {
  std::array<Vec2, 12> corners;
  for (int i = 0; i < 12; ++i) corners.at(i) = heading(-tau * (static_cast<float>(i) + 0.5F) / 12) * 20;
  const float apothem = 20 * cosine(tau / 24);
  const std::array<BodyShape, 4> grounds{Rect{-99, 100, 200, 9}, EdgeShape{{99, 100}, {-99, 100}},
                                         ChainShape{{{-99, 100}, {0, 100}, {99, 100}}},
                                         ChainShape{{{-99, 100}, {99, 100}, {0, 200}}, true}};
  for (const BodyShape& ground : grounds) {
    for (const float angle : {0.0F, pi / 2, pi, -pi / 2}) {
      Lettered world = lettered({0, 600});
      world.add(ground, "wall", 'g', {.type = BodyType::fixed});
      const RigidBody nut = world.add(Polygon(corners), "ship", 'n', {.position = {0, 60}, .angle = angle});
      run(world, 120);
      EXPECT_THAT(world.position(nut), near({0, 100 - apothem}, 1));
      EXPECT_TRUE(world.asleep(nut));
      world.set_gravity({0, -600});
      run(world, 10);
      EXPECT_LT(world.velocity(nut).y, -50);
    }
  }
}

TEST(PhysicsBodies, ABoxSlidesOverAChainsSeams) {
  for (const float link : {1.0F, 32.0F}) {
    Lettered world = lettered({0, 600});
    ChainShape ground;
    for (int i = 0; static_cast<float>(i) * link < 300; ++i) ground.points.push_back({static_cast<float>(i) * link, 0});
    world.add(ground, "wall", 'g', {.type = BodyType::fixed, .material = {.friction = 0}});
    const RigidBody box =
        world.add(box_of(16, 16), "ship", 'b', {.position = {20, -8}, .velocity = {200, 0}, .fixed_rotation = true});
    run(world, 60);
    EXPECT_THAT(world.position(box), near({220, -8}, 1));
  }
}

TEST(PhysicsBodies, AFastBallNeverPassesAThinWall) {
  for (const BodyType type : {BodyType::fixed, BodyType::kinematic, BodyType::dynamic}) {
    for (int start = 0; start < 20; ++start) {
      Lettered world = lettered();
      const RigidBody wall = world.add(box_of(1, 4000), "wall", 'w',
                                       {.type = type, .position = {100, 0}, .velocity = {-300, 0}, .mass = 1000});
      const RigidBody ball = world.add(disc(2), "ship", 'b',
                                       {.position = {static_cast<float>(start), 0},
                                        .velocity = {800, 1000},
                                        .bullet = type == BodyType::dynamic,
                                        .material = {.bounce = 0.5F}});
      run(world, 30);
      EXPECT_LT(world.position(ball).x, world.position(wall).x);
    }
  }
}

TEST(PhysicsQueries, FindByAreaAndAlongARay) {
  Lettered world = lettered();
  const RigidBody far = world.add(disc(5), "ship", 'a', {.position = {90, 0}});
  world.attach(far, Circle{{20, 0}, 5});
  world.add(box_of(40, 2), "pickup", 'b', {.position = {50, 15}, .angle = pi / 2, .sensor = true});
  world.add(ChainShape{{{20, -50}, {20, -9}, {20, 50}}}, "wall", 'c', {.type = BodyType::fixed});

  EXPECT_THAT(world.in_area(Rect{0, -1, 200, 2}), ElementsAre('a', 'b', 'c'));
  EXPECT_THAT(world.in_area(Rect{0, -1, 200, 2}, {"wall", "ship"}), ElementsAre('a', 'c'));
  EXPECT_THAT(world.in_area(Circle{{65, 15}, 5}), IsEmpty());
  const auto hits = world.cast_all({}, {200, 0});
  ASSERT_EQ(hits.size(), 3U);
  EXPECT_EQ((std::string{hits[0].value, hits[1].value, hits[2].value}), "cba");
  EXPECT_THAT(hits[0].point, near({20, 0}, 0.01F));
  EXPECT_THAT(hits[1].normal, near({-1, 0}));
  EXPECT_THAT(must(world.cast({200, 0}, {})).point, near({115, 0}));
  EXPECT_FALSE(world.cast({}, {}));

  world.set_position(far, {0, 300});
  EXPECT_THAT(world.in_area(Circle{{0, 300}, 1}), ElementsAre('a'));
  world.set_enabled(far, false);
  EXPECT_FALSE(world.cast({0, 200}, {0, 400}));
}

TEST(PhysicsQueries, OutlinesAreDrawnWhereTheBodiesAre) {
  Lettered world = lettered();
  world.add(box_of(21, 5), "wall", 'w', {.position = {10, 20}, .angle = pi / 2});
  world.add(EdgeShape{{30.5F, 0}, {30.5F, 40}}, "pickup", 'p', {.sensor = true});
  world.set_enabled(world.add(disc(4), "ship", 's', {.position = {20, 20.5F}}), false);
  const Bitmap picture = TestRenderer().capture({40, 40}, [&](const Canvas& canvas) {
    canvas.fill(colors::black);
    world.draw(canvas);
  });
  EXPECT_GT(picture.at(12, 27).r, 250);
  EXPECT_EQ(picture.at(10, 27), colors::black);
  EXPECT_NEAR(picture.at(30, 20).r, 128, 3);
  EXPECT_EQ(picture.at(22, 20), colors::black);
}

TEST(ConvexHull, LeavesOutDentsRepeatsAndPointsInLine) {
  const std::vector<Vec2> jagged{{0, 0}, {5, 2}, {10, 0}, {10, 5}, {10, 10}, {10, 10}, {0, 10}};
  const Polygon hull = convex_hull(jagged);
  EXPECT_THAT(hull.points(), ElementsAre(Vec2{0, 0}, Vec2{10, 0}, Vec2{10, 10}, Vec2{0, 10}));
  EXPECT_THAT(failure([] { convex_hull({}); }), HasSubstr("3 to 12 points, not 0"));
}

// Bodies rain on a floor, and go as they hit sensors. `clutter` moves everything about in memory.
std::uint64_t hash_of_rain(std::uint64_t seed, std::size_t clutter) {
  std::vector<std::string> litter;
  Lettered world = lettered({0, 500});
  Random random(seed);
  add_floor(world);
  world.add(box_of(200, 4), "pickup", 'p', {.type = BodyType::kinematic, .spin = 1, .sensor = true});
  std::vector<RigidBody> bodies;
  Hash hash;
  for (int frame = 0; frame < 400; ++frame) {
    litter.emplace_back(clutter, ' ');
    const Shape shape = random.chance(0.5F) ? Shape(disc(6)) : Shape(box_of(14, 9));
    bodies.push_back(
        world.add(shape, "ship", 's', {.position = random.point_in({-150, -90, 300, 9}), .spin = random.real(-5, 5)}));
    run(world, 1);
    for (const auto& event : world.events())
      hash.add(event.first.id.generation, event.second.id.generation, event.phase, event.contact.depth);
    for (const auto& event : world.entered({"ship"}, {"pickup"})) world.remove(event.first.id);
  }
  for (const RigidBody body : bodies) {
    if (world.contains(body)) hash.add(world.position(body), world.angle(body));
  }
  return hash.value();
}

TEST(PhysicsWorld, RepeatsExactlyWhereverItLiesInMemory) {
  EXPECT_EQ(hash_of_rain(1, 0), hash_of_rain(1, 5000));
  EXPECT_NE(hash_of_rain(1, 0), hash_of_rain(2, 0));
}

TEST(PhysicsWorld, GoesOnAfterItIsMoved) {
  std::optional<Lettered> first = lettered({0, 600});
  add_floor(*first);
  const RigidBody ball = first->add(disc(10), "ship", 'b');
  Lettered second = std::move(*first);
  first.reset();
  run(second, 120);
  EXPECT_THAT(second.position(ball), near({0, 90}, 0.5F));
  EXPECT_EQ(second.value(ball), 'b');
}

}  // namespace
}  // namespace coinop
