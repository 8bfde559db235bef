#include "devtools/fuzz/shrinker.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

namespace coinop {
namespace {

// Cutting time out of a run shifts all that follows, which seldom works for a short piece.
constexpr std::int64_t most_time_slices = 16;
// Trying a few neighbouring events at every position is affordable only for a short track.
constexpr std::size_t most_events_for_sliding = 40;
constexpr std::size_t widest_sliding_window = 4;

// A control is one key or button, or else one kind of event, such as the mouse's moves.
using InputControl = std::tuple<Event::Kind, Device, int, int>;

InputControl control_of(const Event& event) {
  return {event.kind, event.button.device, event.button.pad, event.button.code};
}

// Removes `length` frames from `start` on, with their events, and moves the later ones up.
InputTrack without_frames(InputTrack track, std::int64_t start, std::int64_t length) {
  std::erase_if(track.events,
                [&](const TimedEvent& timed) { return timed.frame >= start && timed.frame < start + length; });
  for (TimedEvent& timed : track.events) timed.frame -= timed.frame >= start ? length : 0;
  track.frames -= length;
  return track;
}

InputTrack without_events(InputTrack track, std::size_t first, std::size_t count) {
  const auto at = [&](std::size_t index) {
    return track.events.begin() + static_cast<std::ptrdiff_t>(std::min(index, track.events.size()));
  };
  track.events.erase(at(first), at(first + count));
  return track;
}

class Shrinker {
 public:
  Shrinker(InputTrack track, const TrackJudge& judge) : best_(std::move(track)), judge_(judge) {}

  InputTrack shrink() {
    do {
      has_gained_ = false;
      remove_controls();
      remove_time_slices();
      remove_events();
      shorten_pauses();
    } while (has_gained_);
    return std::move(best_);
  }

 private:
  // Adopts the first candidate that still fails, and returns its index.
  std::optional<std::size_t> try_each(std::size_t count, const TrackMaker& candidate) {
    const std::optional<FailingTrack> found = judge_(count, candidate);
    if (!found) return std::nullopt;
    best_ = candidate(found->index);
    best_ = without_frames(best_, found->frames, best_.frames - found->frames);
    has_gained_ = true;
    return found->index;
  }

  // Tries to remove each run of `size` items, starting every `stride` items. Both functions describe `best_` as it is.
  void remove_runs(std::size_t size, std::size_t stride, const std::function<std::size_t()>& count_items,
                   const std::function<InputTrack(std::size_t first, std::size_t size)>& without) {
    for (std::size_t first = 0; first < count_items();) {
      const auto found = try_each((count_items() - first + stride - 1) / stride,
                                  [&](std::size_t index) { return without(first + index * stride, size); });
      if (!found) return;
      first += *found * stride;
    }
  }

  // Tries to remove all of the items, then each half, each quarter and so on.
  void remove_by_halves(const std::function<std::size_t()>& count_items,
                        const std::function<InputTrack(std::size_t first, std::size_t size)>& without) {
    for (std::size_t size = count_items(); size > 0; size = size == 1 ? 0 : std::min((size + 1) / 2, count_items()))
      remove_runs(size, size, count_items, without);
  }

  std::vector<InputControl> controls() const {
    std::set<InputControl> all;
    for (const TimedEvent& timed : best_.events) all.insert(control_of(timed.event));
    return {all.begin(), all.end()};
  }

  // Most bugs need only a few controls, and this removes a press together with its release.
  void remove_controls() {
    const auto without = [this](std::size_t first, std::size_t size) {
      const std::vector<InputControl> all = controls();
      const InputControl lowest = all[first];
      const InputControl highest = all[std::min(first + size, all.size()) - 1];
      InputTrack track = best_;
      std::erase_if(track.events, [&](const TimedEvent& timed) {
        return control_of(timed.event) >= lowest && control_of(timed.event) <= highest;
      });
      return track;
    };
    remove_by_halves([this] { return controls().size(); }, without);
  }

  // A shorter run makes every later try cheaper.
  void remove_time_slices() {
    const auto without = [this](std::size_t first, std::size_t size) {
      const auto start = static_cast<std::int64_t>(first);
      return without_frames(best_, start, std::min(static_cast<std::int64_t>(size), best_.frames - 1 - start));
    };
    // The last frame stays, since the failure is in it.
    const auto count_frames = [this] { return static_cast<std::size_t>(std::max<std::int64_t>(best_.frames - 1, 0)); };
    for (std::int64_t slices = 2; slices <= most_time_slices; slices *= 2) {
      const auto size = static_cast<std::size_t>(best_.frames / slices);
      if (size > 0) remove_runs(size, size, count_frames, without);
    }
  }

  void remove_events() {
    const auto count_events = [this] { return best_.events.size(); };
    const auto without = [this](std::size_t first, std::size_t size) { return without_events(best_, first, size); };
    remove_by_halves(count_events, without);
    // Some events can go only together, such as those that pause a game and resume it.
    for (std::size_t size = 2; size <= widest_sliding_window && count_events() <= most_events_for_sliding; ++size)
      remove_runs(size, 1, count_events, without);
  }

  // Returns the number of frames between an event and the one before it. The run's last frame counts as an event.
  std::int64_t pause_before(std::size_t event) const {
    if (event > best_.events.size()) return 0;
    const std::int64_t end = event == best_.events.size() ? best_.frames - 1 : best_.events[event].frame;
    return end - (event == 0 ? 0 : best_.events[event - 1].frame);
  }

  InputTrack with_shorter_pause(std::size_t event, std::int64_t cut) const {
    InputTrack track = best_;
    for (std::size_t later = event; later < track.events.size(); ++later) track.events[later].frame -= cut;
    track.frames -= cut;
    return track;
  }

  // Most pauses are not needed at all, or only to put two events in different frames. The rest get a binary search.
  void shorten_pauses() {
    for (std::size_t event = 0; event <= best_.events.size(); ++event) {
      for (std::int64_t most = pause_before(event); most > 0;) {
        std::set<std::int64_t, std::greater<>> all{most, std::max<std::int64_t>(most - 1, 1)};
        for (std::int64_t cut = 1; cut < most; cut *= 2) all.insert(cut);
        const std::vector<std::int64_t> cuts(all.begin(), all.end());
        const auto found =
            try_each(cuts.size(), [&](std::size_t index) { return with_shorter_pause(event, cuts[index]); });
        most = found ? std::min(cuts[*found] - 1, pause_before(event)) : 0;
      }
    }
  }

  InputTrack best_;
  const TrackJudge& judge_;
  bool has_gained_ = false;
};

}  // namespace

InputTrack shrink_track(InputTrack track, const TrackJudge& judge) {
  return Shrinker(std::move(track), judge).shrink();
}

}  // namespace coinop
