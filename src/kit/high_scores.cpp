#include "coinop/high_scores.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <utility>

#include "coinop/error.hpp"
#include "files/save_access.hpp"

namespace coinop {
namespace {

constexpr int scores_version = 1;

HighScores::Entry read_score_entry(const Data& entry) {
  const Data* run = entry.find("run");
  if (run != nullptr && !is_save_name(run->text())) run->fail("is not the name of a run");
  return {entry["name"].text(), entry["score"].integer64(), run == nullptr ? "" : run->text()};
}

}  // namespace

HighScores::HighScores(Saves& saves, std::string name, std::optional<int> day)
    : saves_(&saves), name_(std::move(name)), day_(day) {
  const bool was_found = saves.load(name_, scores_version, [this](const Data& save, int /*version*/) {
    std::vector<Entry> entries;
    for (const Data& entry : save["entries"].items()) entries.push_back(read_score_entry(entry));
    if (entries.size() > capacity) save["entries"].fail("has more than ten scores");
    std::ranges::stable_sort(entries, std::greater(), &Entry::score);
    const bool is_current = !day_ || save["day"].integer() == *day_;
    last_name_ = save["last_name"].text();
    (is_current ? entries_ : dropped_) = std::move(entries);
  });
  if (!was_found && name_ != "scores") last_name_ = HighScores(saves).last_name_;
}

bool HighScores::accepts(std::int64_t score) const {
  return score > 0 && (entries_.size() < capacity || score > entries_.back().score);
}

std::optional<std::size_t> HighScores::add(std::int64_t score, std::string run) {
  if (!run.empty()) stored_run_file(run);
  if (!accepts(score)) return std::nullopt;
  const auto after = std::ranges::upper_bound(entries_, score, std::greater(), &Entry::score);
  const std::size_t place = after - entries_.begin();
  entries_.insert(after, {last_name_, score, std::move(run)});
  if (entries_.size() > capacity) {
    dropped_.push_back(std::move(entries_.back()));
    entries_.pop_back();
  }
  store();
  return place;
}

void HighScores::rename(std::size_t place, const std::string& name) {
  if (place >= entries_.size()) throw Error("the table of high scores has no such place");
  last_name_ = entries_[place].name = name;
  store();
}

void HighScores::store() {
  Data entries = Data::list();
  for (const Entry& entry : entries_) {
    Data row = Data::table({{"name", entry.name}, {"score", entry.score}});
    if (!entry.run.empty()) row.set("run", entry.run);
    entries.add(std::move(row));
  }
  Data save = Data::table({{"entries", entries}, {"last_name", last_name_}});
  if (day_) save.set("day", *day_);
  saves_->store(name_, scores_version, save);
  // Two players' entries may share a run.
  for (const Entry& gone : std::exchange(dropped_, {})) {
    if (!gone.run.empty() && std::ranges::count(entries_, gone.run, &Entry::run) == 0)
      SaveAccess::erase(*saves_, stored_run_file(gone.run));
  }
}

std::string score_text(std::int64_t score, std::string_view separator) {
  std::string text = std::to_string(score);
  const std::size_t sign = score < 0 ? 1 : 0;
  for (std::size_t end = text.size(); end > sign + 3; end -= 3) text.insert(end - 3, separator);
  return text;
}

std::string clock_text(int seconds) {
  return fmt::format("{}{}:{:02}", seconds < 0 ? "-" : "", std::abs(seconds / 60), std::abs(seconds % 60));
}

}  // namespace coinop
