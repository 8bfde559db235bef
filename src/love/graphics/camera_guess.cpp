#include "love/graphics/camera_guess.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace coinop::love {
namespace {

constexpr int sprite_weight = 16;
constexpr std::size_t most_candidates = 32;

// Text is mostly a display's, and one circle is many records.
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
  if (route.canvas != nullptr) sheets_.try_emplace(route.canvas, Sheet{route.canvas->size});
  const auto known = std::ranges::find(candidates_, route, &Candidate::route);
  if (known != candidates_.end()) {
    known->weight += weight;
  } else if (candidates_.size() < most_candidates) {
    candidates_.push_back({route, weight});
  } else {
    *std::ranges::min_element(candidates_, {}, &Candidate::weight) = {route, weight};
  }
}

// Once a canvas has reached the screen, later uses of it are taken for effects.
void CameraGuess::follow(const Texture* drawn, const Record& record, const Texture* onto) {
  const auto found = sheets_.find(drawn);
  if (found == sheets_.end()) return;
  auto& [size, onward] = found->second;
  if (onward && onward->canvas == nullptr) return;
  const auto& [left, top, right, bottom] = record.source;
  const auto& corners = record.points;
  const Transform into_part{(corners[1] - corners[0]) / ((right - left) * size.vec().x),
                            (corners[2] - corners[0]) / ((bottom - top) * size.vec().y), corners[0]};
  onward = {into_part * Transform::translation(-Vec2{left, top} * size.vec()), onto};
}

std::optional<Inspection::Scene> CameraGuess::end_frame(Size screen) {
  const auto sheets = std::exchange(sheets_, {});
  const std::vector<Candidate> all = std::exchange(candidates_, {});
  if (all.empty()) return std::nullopt;
  const Route best = std::ranges::max(all, {}, &Candidate::weight).route;
  Route whole = best;
  for (std::size_t hops = 0; hops < sheets.size() && whole.canvas != nullptr; ++hops) {
    if (const auto& onward = sheets.at(whole.canvas).onward)
      whole = {onward->transform * whole.transform, onward->canvas};
  }
  // One that reaches the screen in another way, through a shader say, most likely fills it.
  if (whole.canvas != nullptr) return Inspection::Scene{best.transform, sheets.at(best.canvas).size};
  return Inspection::Scene{whole.transform, screen};
}

}  // namespace coinop::love
