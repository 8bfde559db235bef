#include "draw/camera_guess.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace coinop {
namespace {

constexpr int sprite_weight = 16;
constexpr std::size_t max_candidates = 32;

// Text counts for nothing because it is usually part of the HUD. A solid record counts for little because one circle
// takes many of them.
int weight_of(const DrawList& list, const Run& run, const Record& record) {
  if (run.kind != Run::Kind::quads) return run.kind == Run::Kind::geometry ? 2 * sprite_weight : 0;
  if (record.form == Form::solid || record.form == Form::feather) return 1;
  return record.texture != no_resource && list.textures[record.texture]->holds_glyphs ? 0 : sprite_weight;
}

}  // namespace

void CameraGuess::credit(const DrawList& list, const Route& route, int extra) {
  const std::size_t first = std::exchange(records_seen_, list.record_count());
  int weight = extra * sprite_weight;
  for (const Run& run : list.runs() | std::views::reverse) {
    if (run.first + run.count <= first) break;
    for (const Record& record : list.records(run).subspan(std::max<std::size_t>(first, run.first) - run.first)) {
      weight += weight_of(list, run, record);
      if (run.kind == Run::Kind::quads && record.form == Form::textured && record.texture != no_resource)
        follow(list.textures[record.texture].get(), record, route.canvas);
    }
  }
  if (weight == 0) return;
  if (route.canvas != nullptr) canvases_.try_emplace(route.canvas, CanvasUse{route.canvas->size});
  const auto known = std::ranges::find(candidates_, route, &Candidate::route);
  if (known != candidates_.end()) {
    known->weight += weight;
  } else if (candidates_.size() < max_candidates) {
    candidates_.push_back({route, weight});
  } else {
    *std::ranges::min_element(candidates_, {}, &Candidate::weight) = {route, weight};
  }
}

// Remembers where a record draws a canvas. Any use after it has reached the screen is assumed to be an effect.
void CameraGuess::follow(const Texture* drawn, const Record& record, const Texture* onto) {
  const auto found = canvases_.find(drawn);
  if (found == canvases_.end()) return;
  auto& [size, drawn_to] = found->second;
  if (drawn_to && drawn_to->canvas == nullptr) return;
  const auto& [left, top, right, bottom] = record.source;
  const auto& corners = record.points;
  const Transform into_part{(corners[1] - corners[0]) / ((right - left) * size.vec().x),
                            (corners[2] - corners[0]) / ((bottom - top) * size.vec().y), corners[0]};
  drawn_to = {into_part * Transform::translation(-Vec2{left, top} * size.vec()), onto};
}

std::optional<Inspection::Scene> CameraGuess::end_frame(Size screen) {
  const auto canvases = std::exchange(canvases_, {});
  const std::vector<Candidate> all = std::exchange(candidates_, {});
  if (all.empty()) return std::nullopt;
  const Route best = std::ranges::max(all, {}, &Candidate::weight).route;
  Route to_screen = best;
  for (std::size_t hops = 0; hops < canvases.size() && to_screen.canvas != nullptr; ++hops) {
    if (const auto& drawn_to = canvases.at(to_screen.canvas).drawn_to)
      to_screen = {drawn_to->transform * to_screen.transform, drawn_to->canvas};
  }
  // A canvas that reaches the screen some other way, such as through a shader's uniform, most likely fills it.
  if (to_screen.canvas != nullptr) return Inspection::Scene{best.transform, canvases.at(best.canvas).size};
  return Inspection::Scene{to_screen.transform, screen};
}

}  // namespace coinop
