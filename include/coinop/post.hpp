/// @file
/// Post-processing: full-screen effects, applied one after another. Lengths are in the game's pixels, although the
/// effects run at the display's resolution. See docs/drawing.md.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <variant>
#include <vector>

#include "coinop/game.hpp"

namespace coinop {

/// The passes that a PostChain can apply.
namespace post {

/// Separates the colour channels (chromatic aberration). It is skipped for a player who has turned distortion off.
struct ColorSplit {
  Vec2 offset{};  ///< How far red moves; blue moves the opposite way. Zero skips the pass.
};

/// Shifts bands and blocks of the image sideways. It is skipped for a player who has turned distortion off.
struct Glitch {
  float amount = 0;        ///< How much of the image shifts, from 0, which skips the pass, to 1.
  std::uint32_t seed = 0;  ///< Chooses the pattern, so change it every few frames.
  float reach = 48;        ///< The furthest that a band or block shifts.
  float band = 12;         ///< The typical height of a band, which must be above 0.
};

/// Draws dark horizontal lines, and darkens the corners, like a CRT. It is skipped if it would do neither.
struct Scanlines {
  float strength = 0;  ///< How dark the lines are, from 0 to 1.
  float spacing = 2;   ///< The distance from one line to the next, which must be above 0.
  float vignette = 0;  ///< How dark the corners are, from 0 to 1.
};

/// Spreads light from the bright parts of the image (bloom).
struct Glow {
  float strength = 0;       ///< How much light to add: 0 skips the pass, and 1 about doubles the light.
  float radius = 16;        ///< How far the light spreads, which must be above 0.
  float threshold = 0.25F;  ///< The level, from 0 to 1, that a pixel's brightest channel must pass to glow.
};

/// Runs a game's own shader over the image.
struct Custom {
  Shader shader;                    ///< Reads the image with `texel`, and must declare `uniform float strength`.
  float strength = 0;               ///< The value of the uniform `strength`. 0 skips the pass.
  std::vector<Uniform> uniforms{};  ///< The values of the shader's other uniforms.
  bool distorts = false;            ///< If true, the pass is skipped for a player who has turned distortion off.
  bool flashes = false;             ///< If true, the pass is skipped for a player who has turned flashes off.
};

/// Any one pass, with its options.
using Pass = std::variant<ColorSplit, Glitch, Scanlines, Glow, Custom>;

}  // namespace post

/// Draws a scene through a list of passes. Keep it as a member, because it holds the shaders and render targets.
///
///     chain.draw(canvas, {post::Glow{.strength = 0.6F}, post::ColorSplit{{hurt * 4, 0}}},
///                [&](Canvas& scene) { draw_world(scene); });
///
/// A game that uses a distortion should set Config::distortion, so that its settings screen offers to turn it off.
class PostChain {
 public:
  /// Makes a chain that uses the game's background colour, and follows the player's settings in `setup.host`.
  explicit PostChain(const Setup& setup);

  /// Covers `canvas.screen()` with what `scene` draws on the game's background, put through each pass in turn. If every
  /// pass is skipped, the scene is drawn straight to the canvas. Throws if an option is not finite, or is not above 0
  /// where it must be.
  void draw(const Canvas& canvas, std::span<const post::Pass> passes, Canvas::Painter scene) const;
  /// Draws in the same way with a braced list of passes.
  void draw(const Canvas& canvas, std::initializer_list<post::Pass> passes, Canvas::Painter scene) const {
    draw(canvas, std::span(passes), scene);
  }

 private:
  class Workshop;

  const Host* host_;
  Color background_;
  std::shared_ptr<Workshop> workshop_;  // the shaders and render targets, whose contents do not outlast a frame
};

}  // namespace coinop
