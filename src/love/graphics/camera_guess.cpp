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
  if (record.form == Form::flat || record.form == Form::fading) return 1;
  return record.texture != no_resource && list.textures[record.texture]->holds_glyphs ? 0 : sprite_weight;
}

}  // namespace

void CameraGuess::credit(const DrawList& list, const Inspection::Scene& scene, int extra) {
  const std::size_t first = std::exchange(records_seen_, list.record_count());
  int weight = extra * sprite_weight;
  for (const Run& run : list.runs() | std::views::reverse) {
    if (run.first + run.count <= first) break;
    for (const Record& record : list.records(run).subspan(std::max<std::size_t>(first, run.first) - run.first))
      weight += weight_of(list, run, record);
  }
  if (weight == 0) return;
  const auto known = std::ranges::find(candidates_, scene, &Candidate::scene);
  if (known != candidates_.end()) {
    known->weight += weight;
  } else if (candidates_.size() < most_candidates) {
    candidates_.push_back({scene, weight});
  } else {
    *std::ranges::min_element(candidates_, {}, &Candidate::weight) = {scene, weight};
  }
}

std::optional<Inspection::Scene> CameraGuess::end_frame() {
  const std::vector<Candidate> all = std::exchange(candidates_, {});
  if (all.empty()) return std::nullopt;
  return std::ranges::max(all, {}, &Candidate::weight).scene;
}

}  // namespace coinop::love
