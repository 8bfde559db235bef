#include "devtools/fuzz/shrinker.hpp"

#include "input/monkey.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

// Returns the frame, counted from 0, in which a game fails.
using ModelGame = std::function<std::optional<std::int64_t>(const InputTrack&)>;

InputTrack monkey_track(std::uint64_t seed) {
  Monkey monkey(seed);
  InputTrack track{{}, 3000};
  for (std::int64_t frame = 0; frame < track.frames; ++frame) {
    std::vector<Event> events;
    monkey.play({320, 180}, events);
    for (const Event& event : events) track.events.push_back({frame, event});
  }
  return track;
}

InputTrack shrunk(InputTrack track, const ModelGame& game) {
  track.frames = must(game(track)) + 1;
  std::erase_if(track.events, [&](const TimedEvent& timed) { return timed.frame >= track.frames; });
  return shrink_track(track, [&](std::size_t count, const TrackMaker& candidate) -> std::optional<FailingTrack> {
    for (std::size_t index = 0; index < count; ++index) {
      const InputTrack tried = candidate(index);
      if (const auto frame = game(tried); frame && *frame < tried.frames) return FailingTrack{index, *frame + 1};
    }
    return std::nullopt;
  });
}

TEST(Shrinker, FindsTheTwoEventsAndTheTimesThatMatter) {
  // Return starts a fuse of 25 frames, and after frame 700 space then sets it off.
  const ModelGame game = [](const InputTrack& track) -> std::optional<std::int64_t> {
    std::optional<std::int64_t> lit;
    for (const auto& [frame, event] : track.events) {
      if (event == Event::press(Key::enter) && !lit) lit = frame;
      if (event == Event::press(Key::space) && lit && frame >= *lit + 25 && frame >= 700) return frame;
    }
    return std::nullopt;
  };
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    const InputTrack small = shrunk(monkey_track(seed), game);
    EXPECT_EQ(small.events.size(), 2U) << seed;
    EXPECT_EQ(small.frames, 701) << seed;
  }
}

TEST(Shrinker, RemovesEventsThatCanOnlyGoInPairs) {
  // Typing "a" and then "b" fails, unless "p" has paused the game.
  const ModelGame game = [](const InputTrack& track) -> std::optional<std::int64_t> {
    bool is_armed = false;
    bool is_paused = false;
    for (const auto& [frame, event] : track.events) {
      is_armed = is_armed || event.letter == 'a';
      is_paused = is_paused != (event.letter == 'p');
      if (event.letter == 'b' && is_armed && !is_paused) return frame;
    }
    return std::nullopt;
  };
  InputTrack track{{}, 1};
  for (const char32_t letter : std::u32string_view(U"appb")) track.events.push_back({0, Event::text(letter)});
  EXPECT_EQ(shrunk(track, game).events.size(), 2U);
}

}  // namespace
}  // namespace coinop
