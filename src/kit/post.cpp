// The post-processing chain. The scene is drawn into a render target, and each pass draws one target into the other
// through its shader (ping-pong), with the last pass drawing to the canvas. If no pass would have any effect, the scene
// is drawn directly.
#include "coinop/post.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "coinop/error.hpp"
#include "draw/internals.hpp"
#include "kit/post_shaders.hpp"

namespace coinop {
namespace {

float finite_number(std::string_view what, float value) {
  if (!std::isfinite(value)) throw Error(fmt::format("{} must be a finite number, not {}", what, value));
  return value;
}

void require_positive(std::string_view what, float value) {
  if (!(finite_number(what, value) > 0)) throw Error(fmt::format("{} must be more than 0, not {}", what, value));
}

// A visitor that validates a pass, and returns whether it would change the image and the player's settings allow it.
struct HasEffect {
  const Host& host;

  bool operator()(const post::ColorSplit& split) const {
    return finite_number("a colour split's offset", length(split.offset)) > 0 && host.distortion;
  }
  bool operator()(const post::Glitch& glitch) const {
    require_positive("a glitch's band", glitch.band);
    finite_number("a glitch's reach", glitch.reach);
    return finite_number("a glitch's amount", glitch.amount) > 0 && host.distortion;
  }
  bool operator()(const post::Scanlines& lines) const {
    require_positive("the scanlines' spacing", lines.spacing);
    return std::max(finite_number("the scanlines' strength", lines.strength),
                    finite_number("a vignette", lines.vignette)) > 0;
  }
  bool operator()(const post::Glow& glow) const {
    require_positive("a glow's radius", glow.radius);
    finite_number("a glow's threshold", glow.threshold);
    return finite_number("a glow's strength", glow.strength) > 0;
  }
  bool operator()(const post::Custom& custom) const {
    return finite_number("a pass's strength", custom.strength) != 0 && (host.distortion || !custom.distorts) &&
           (host.flashes || !custom.flashes);
  }
};

Size rounded_size(Vec2 size) {
  const auto side = [](float length) {
    return length >= 1 ? static_cast<int>(std::min<float>(std::round(length), Bitmap::max_side)) : 1;
  };
  return {side(size.x), side(size.y)};
}

void cover(const Canvas& canvas, const Image& image) {
  canvas.sprite(image, {},
                {.scale = {canvas.screen().width / image.size().x, canvas.screen().height / image.size().y}});
}

}  // namespace

// Two render targets of the same size, which are drawn to alternately.
struct TargetPair {
  Size size;
  std::array<Target, 2> targets{Target(size), Target(size)};
};

// Keeps the most recently used pairs, because a frame may be drawn at two sizes: one for the display and one for its
// hash.
class TargetPool {
 public:
  // Returns a pair that this frame has not used yet. Drawing is deferred, and a chain may be drawn several times in a
  // frame, in any layers or within itself.
  std::array<Target, 2> of(Size size, const Canvas& canvas) {
    const auto is_free = [&canvas](const TargetPair& pair) {
      return !Internals::list(canvas).textures.contains(*Internals::texture(pair.targets[0].image()));
    };
    const auto found =
        std::ranges::find_if(pairs_, [&](const TargetPair& pair) { return pair.size == size && is_free(pair); });
    if (found != pairs_.end()) {
      std::rotate(found, found + 1, pairs_.end());
    } else {
      if (pairs_.size() >= kept && is_free(pairs_.front())) pairs_.erase(pairs_.begin());
      pairs_.push_back({size});
    }
    return pairs_.back().targets;
  }

 private:
  static constexpr std::size_t kept = 3;
  std::vector<TargetPair> pairs_;
};

// The shaders and render targets of a chain, and the code that applies each kind of pass.
class PostChain::Workshop {
 public:
  // Each overload draws `source` over the whole of `canvas`. `size` is the screen's size, in the game's pixels.
  void apply(const post::ColorSplit& split, const Canvas& canvas, const Image& source, Vec2 size) const {
    cover(canvas.shaded(split_, {{"size", size}, {"offset", split.offset}}), source);
  }
  void apply(const post::Glitch& glitch, const Canvas& canvas, const Image& source, Vec2 size) const {
    const Vec2 seed{static_cast<float>(glitch.seed & 0xFFFFU), static_cast<float>(glitch.seed >> 16U)};
    cover(canvas.shaded(glitch_, {{"size", size},
                                  {"amount", std::min(glitch.amount, 1.0F)},
                                  {"seed", seed},
                                  {"reach", glitch.reach},
                                  {"band", glitch.band}}),
          source);
  }
  void apply(const post::Scanlines& lines, const Canvas& canvas, const Image& source, Vec2 size) const {
    cover(canvas.shaded(scanlines_, {{"lines", size.y / lines.spacing},
                                     {"strength", std::clamp(lines.strength, 0.0F, 1.0F)},
                                     {"vignette", std::clamp(lines.vignette, 0.0F, 1.0F)}}),
          source);
  }
  void apply(const post::Glow& glow, const Canvas& canvas, const Image& source, Vec2 size) {
    // The bright parts are blurred at a low resolution, chosen so that the radius spans only a few pixels.
    const float shrink = static_cast<float>(1 << std::clamp(std::ilogb(glow.radius / 3), 0, 4));
    const auto small = glows_.of(rounded_size(size / shrink), canvas);
    const Vec2 reach{glow.radius / size.x, glow.radius / size.y};
    canvas.draw_to(small[0], [&](const Canvas& to) {
      const Vec2 cell{1 / to.screen().width, 1 / to.screen().height};
      cover(to.shaded(bright_, {{"cell", cell}, {"threshold", std::clamp(glow.threshold, 0.0F, 0.99F)}}), source);
    });
    canvas.draw_to(small[1], [&](const Canvas& to) { blur(to, small[0], {reach.x, 0}); });
    canvas.draw_to(small[0], [&](const Canvas& to) { blur(to, small[1], {0, reach.y}); });
    cover(canvas.shaded(glow_, {{"light", small[0].image()}, {"strength", glow.strength}}), source);
  }
  void apply(const post::Custom& custom, const Canvas& canvas, const Image& source, Vec2 /*size*/) {
    uniforms_.assign(custom.uniforms.begin(), custom.uniforms.end());
    uniforms_.emplace_back("strength", custom.strength);
    cover(Internals::shaded(canvas, custom.shader, uniforms_), source);
  }

  TargetPool scene_targets;

 private:
  void blur(const Canvas& canvas, const Target& from, Vec2 reach) const {
    cover(canvas.shaded(blur_, {{"reach", reach}}), from.image());
  }

  TargetPool glows_;
  std::vector<Uniform> uniforms_;
  Shader split_{post::split_source, "colour split"};
  Shader glitch_{post::glitch_source, "glitch"};
  Shader scanlines_{post::scanlines_source, "scanlines"};
  Shader bright_{post::bright_source, "glow"};
  Shader blur_{post::blur_source, "glow"};
  Shader glow_{post::glow_source, "glow"};
};

PostChain::PostChain(const Setup& setup)
    : host_(&setup.host), background_(setup.config.background), workshop_(std::make_shared<Workshop>()) {
  background_.a = 255;
}

void PostChain::draw(const Canvas& canvas, std::span<const post::Pass> passes, Canvas::Painter scene) const {
  const auto has_effect = [this](const post::Pass& pass) { return std::visit(HasEffect{*host_}, pass); };
  auto left = std::ranges::count_if(passes, has_effect);
  const Rect screen = canvas.screen();
  if (left == 0) {
    canvas.group([&](const Canvas& inner) {
      inner.rect(screen, {.fill = background_});
      inner.clipped(screen).group(scene);
    });
    return;
  }

  // The targets have the display's resolution, so that the image is no blurrier while a pass is on.
  auto targets =
      workshop_->scene_targets.of(rounded_size(screen.size() * pixel_scale(Internals::transform(canvas))), canvas);
  canvas.group([&](const Canvas& inner) {
    inner.draw_to(
        targets[0], [&](const Canvas& to) { Internals::stretched(to, screen.size()).group(scene); }, background_);
    for (const post::Pass& pass : passes) {
      if (!has_effect(pass)) continue;
      const auto apply = [&](const Canvas& to) {
        std::visit([&](const auto& own) { workshop_->apply(own, to, targets[0].image(), screen.size()); }, pass);
      };
      if (--left == 0) {
        apply(inner);
      } else {
        inner.draw_to(targets[1], apply, background_);
        std::swap(targets[0], targets[1]);
      }
    }
  });
}

}  // namespace coinop
