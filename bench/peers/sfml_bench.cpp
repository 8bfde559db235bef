// The sprites of drawing_bench.cpp on SFML 2.5, which needs an X display.
#include <SFML/Graphics.hpp>
#include <benchmark/benchmark.h>
#include <coinop/color.hpp>
#include <coinop/random.hpp>

#include <array>
#include <cmath>
#include <numbers>
#include <stdexcept>
#include <vector>

namespace {

constexpr unsigned side = 16;
constexpr float half = side / 2.0F;

struct Scene {
  struct Sprite {
    sf::Vector2f position;
    sf::Color tint;
  };

  Scene() {
    sf::Image image;
    image.create(side, side, sf::Color::White);
    if (!target.create(800, 600) || !texture.loadFromImage(image)) throw std::runtime_error("SFML could not start");
    coinop::Random random;
    for (Sprite& sprite : sprites) {
      const coinop::Vec2 place = random.point_in({0, 0, 800, 600});
      const coinop::Color tint = coinop::Color::hsv(random.real(), 1, 1);
      sprite = {{place.x, place.y}, {tint.r, tint.g, tint.b}};
    }
  }

  // Calls `draw` with each sprite, once moved, and its angle in radians.
  template <class Draw>
  void advance(Draw draw) {
    angle += 0.01F;
    target.clear();
    for (Sprite& sprite : sprites) {
      sprite.position.x = sprite.position.x < 800 ? sprite.position.x + 1 : 0;
      draw(sprite, angle + sprite.position.y);
    }
  }

  sf::RenderTexture target;
  sf::Texture texture;
  std::vector<Sprite> sprites{50'000};
  float angle = 0;
};

// The first frame compiles the driver's shaders, and is not timed.
template <class Frame>
void time_frames(benchmark::State& state, Frame frame) {
  frame();
  while (state.KeepRunning()) frame();
}

void draw_call_each(benchmark::State& state) {
  Scene scene;
  sf::Sprite stamp(scene.texture);
  stamp.setOrigin(half, half);
  time_frames(state, [&] {
    scene.advance([&](const Scene::Sprite& sprite, float angle) {
      stamp.setPosition(sprite.position);
      stamp.setRotation(angle * (180 / std::numbers::pi_v<float>));
      stamp.setColor(sprite.tint);
      scene.target.draw(stamp);
    });
    scene.target.display();
  });
}

void one_vertex_array(benchmark::State& state) {
  Scene scene;
  sf::VertexArray vertices(sf::Quads, 4 * scene.sprites.size());
  const std::array<sf::Vector2f, 4> texels{{{0, 0}, {side, 0}, {side, side}, {0, side}}};
  for (std::size_t index = 0; index < vertices.getVertexCount(); ++index) vertices[index].texCoords = texels[index % 4];
  time_frames(state, [&] {
    sf::Vertex* vertex = &vertices[0];
    scene.advance([&](const Scene::Sprite& sprite, float angle) {
      const sf::Vector2f across{half * std::cos(angle), half * std::sin(angle)};
      const sf::Vector2f down{-across.y, across.x};
      for (const sf::Vector2f corner : {-across - down, across - down, across + down, down - across}) {
        vertex->position = sprite.position + corner;
        vertex->color = sprite.tint;
        ++vertex;
      }
    });
    scene.target.draw(vertices, &scene.texture);
    scene.target.display();
  });
}

BENCHMARK(draw_call_each)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(one_vertex_array)->Unit(benchmark::kMillisecond)->UseRealTime();

}  // namespace
