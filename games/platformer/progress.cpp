#include "platformer/progress.hpp"

#include <algorithm>
#include <string>

namespace platformer {
namespace {

constexpr int progress_version = 2;

}  // namespace

Progress::Progress(coinop::Saves& saves) : saves_(&saves) {
  saves.load("progress", progress_version, [this](const coinop::Data& data, int version) {
    state_ = version < 2 ? read_version_1(data) : read(data);
  });
}

// Version 1 lists the finished levels of a game of nine, with times in whole seconds.
Progress::State Progress::read_version_1(const coinop::Data& data) {
  // The last is what finishing all nine opens.
  constexpr std::array numbers_now{1, 2, 3, 5, 6, 8, 13, 14, 15, 16};
  const auto finished = data["finished"].items();
  const std::size_t count = std::min(finished.size(), numbers_now.size() - 1);
  State state{.reached = numbers_now.at(count), .latest = numbers_now.at(count)};
  for (std::size_t index = 0; index < count; ++index) {
    const int coins = finished[index]["coins"].integer(0);
    const int seconds = std::min(finished[index]["seconds"].integer(0), longest_time / 100);
    state.records.at(static_cast<std::size_t>(numbers_now.at(index) - 1)) = Record{coins, 100 * seconds};
  }
  return state;
}

Progress::State Progress::read(const coinop::Data& data) {
  State state{.reached = data["reached"].integer(1, level_count)};
  state.latest = data["latest"].integer(1, state.reached);
  for (const coinop::Data& one : data["finished"].items()) {
    const auto index = static_cast<std::size_t>(one["level"].integer(1, level_count) - 1);
    state.records.at(index) = Record{one["coins"].integer(0), one["hundredths"].integer(0), one["gem"].boolean()};
  }
  return state;
}

void Progress::finish(int level, const Record& record) {
  std::optional<Record>& best = state_.records.at(static_cast<std::size_t>(level - 1));
  const Record before = best.value_or(record);
  best = Record{std::max(before.coins, record.coins), std::min(before.hundredths, record.hundredths),
                before.has_gem || record.has_gem};
  state_.latest = level;
  state_.reached = std::clamp(level + 1, state_.reached, level_count);

  coinop::Data list = coinop::Data::list();
  int number = 0;
  for (const std::optional<Record>& one : state_.records) {
    ++number;
    if (!one) continue;
    list.add(coinop::Data::table(
        {{"level", number}, {"coins", one->coins}, {"hundredths", one->hundredths}, {"gem", one->has_gem}}));
  }
  saves_->store("progress", progress_version,
                coinop::Data::table({{"reached", state_.reached}, {"latest", level}, {"finished", list}}));
}

}  // namespace platformer
