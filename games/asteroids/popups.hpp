#pragma once

#include <coinop/canvas.hpp>

#include <string>
#include <vector>

namespace asteroids {

// Short texts, such as points, that rise and fade. Each stays wholly on the screen, however near an edge it starts.
class Popups {
 public:
  explicit Popups(coinop::Font font) : font_(std::move(font)) {}

  void add(std::string text, coinop::Vec2 position, coinop::Color color = coinop::colors::white, float size = 18);
  void update(float dt);
  void draw(const coinop::Canvas& canvas) const;

 private:
  struct Popup {
    std::string text;
    coinop::Vec2 position;
    coinop::Color color;
    float size;
    float age = 0;
  };

  coinop::Font font_;
  std::vector<Popup> popups_;
};

}  // namespace asteroids
