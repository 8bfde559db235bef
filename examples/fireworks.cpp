// Timers, tweens, particles, sound and glow. Click to aim a rocket of your own.
#include <coinop/entities.hpp>
#include <coinop/game.hpp>
#include <coinop/particles.hpp>
#include <coinop/post.hpp>
#include <coinop/timers.hpp>

using namespace coinop;

struct Rocket {
  Vec2 position;
  Emitter trail{.burst = {.speed = {0, 14}, .life = {0.2F, 0.6F}, .size = {1.5F}, .color = colors::gold}, .rate = 120};

  void update(Particles& particles) {
    trail.burst.position = position;
    trail.update(particles, Tick::dt);
  }
};

struct Fireworks {
  Setup& setup;
  Sound boom = setup.assets.sound("boom.sfx");
  PostChain chain{setup};
  Entities<Rocket> rockets;
  Particles particles;
  Timers timers;

  explicit Fireworks(Setup& given) : setup(given) {
    timers.every(0.4F, [this] { launch(setup.random.point_in({80, 70, 480, 180})); });
  }

  void launch(Vec2 goal) {
    const Ref<Rocket> rocket = rockets.add(Rocket{.position = {lerp(320, goal.x, 0.6F), 480}});
    timers.tween(rocket->position, goal, 1, {.owner = rocket, .ease = ease::quad_out});
    timers.after(1, [this, rocket] {
      burst(rocket->position);
      rocket.remove();
    });
  }

  void burst(Vec2 place) {
    particles.emit({.look = Look::spark,
                    .count = 260,
                    .position = place,
                    .speed = {30, 230},
                    .drag = 1.6F,
                    .life = {1, 2},
                    .color = Color::hsv(setup.random.real(), 0.6F, 1),
                    .acceleration = {0, 50}});
    setup.audio.play(boom, {.volume = 0.6F, .pitch = setup.random.real(0.7F, 1.3F), .pan = pan_at(place.x, 640)});
  }

  void update(Tick& tick) {
    if (tick.input.pressed(Mouse::left)) launch(tick.input.mouse());
    timers.update(Tick::dt);
    rockets.update(particles);
    particles.update(Tick::dt);
  }

  void draw(Canvas& canvas) const {
    chain.draw(canvas, {post::Glow{.strength = 1.5F}, post::Scanlines{.vignette = 0.5F}},
               [this](Canvas& scene) { particles.draw(scene.blend(Blend::add)); });
    Random town(3);
    for (int house = 0; house < 20; ++house) {
      const float top = town.real(390, 455);
      canvas.rect({static_cast<float>(house) * 32, top, 32, 480 - top}, {.fill = Color::hex(0x05050E)});
    }
  }
};

int main(int argc, char** argv) {
  return run<Fireworks>(argc, argv, {.title = "Fireworks", .size = {640, 480}, .background = Color::hex(0x14143A)});
}
