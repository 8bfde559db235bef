// A run's file is a recording. Its seed is the state of the round's generator, and its events are the round's own. The
// rest lies among its saves, under names that no save can have; docs/recording-format.md lists them.
#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "coinop/error.hpp"
#include "core/hash.hpp"
#include "core/strings.hpp"
#include "files/save_access.hpp"
#include "kit/runs/run_data.hpp"
#include "replay/recorder.hpp"

namespace coinop {
namespace {

constexpr int run_format = 1;
constexpr const char* run_start_entry = "run/start";
constexpr const char* run_digests_entry = "run/digests";
constexpr std::string_view run_state_prefix = "run/state#";
constexpr std::int64_t run_seconds_per_day = std::int64_t{24} * 60 * 60;
constexpr int last_run_day = 2'932'896;  // 31 December 9999
// Two scores can be subtracted without overflow.
constexpr std::int64_t largest_run_score = std::int64_t{1} << 61U;

// A run's texts are drawn, and they are made part of a file's name.
std::string printable(std::string_view text, std::size_t longest) {
  std::string kept;
  std::ranges::copy_if(text, std::back_inserter(kept), [](char byte) { return byte >= ' ' && byte <= '~'; });
  return kept.substr(0, longest);
}

std::string summary_json(const RunSummary& run) {
  Data table = Data::table({{"format", run_format}, {"version", run.version}, {"player", run.player}});
  table.set("mode", run.mode);
  if (run.daily) table.set("daily", *run.daily);
  table.set("score", std::clamp(run.score, -largest_run_score, largest_run_score));
  table.set("won", run.has_won);
  return table.json();
}

class RunReader {
 public:
  RunReader(const Recording& recording, const std::string& file) : recording_(recording), file_(file) {}

  SavedRun read() const {
    if (!recording_.is_run()) refuse("it is a recording of a whole session, and not of one round");
    if (recording_.frames > SavedRun::max_frames) refuse("the run is longer than six hours");
    RunSummary summary = read_summary();
    auto run = std::make_shared<RunData>(RunData{.random_state = recording_.start.seed,
                                                 .args = recording_.start.args,
                                                 .start = entry(run_start_entry),
                                                 .digests = read_digests()});
    read_entries(*run);
    read_events(*run);
    return {std::move(summary), std::move(run)};
  }

 private:
  RunSummary read_summary() const {
    const Data table = Data::parse(entry(run_entry_name), file_);
    if (table["format"].integer(1) > run_format) refuse("the run is from a newer version of the game");
    RunSummary summary{.game = recording_.start.game,
                       .version = printable(table["version"].text(), 40),
                       .player = printable(table["player"].text(), 12),
                       .mode = printable(table["mode"].text(), 64),
                       .day = static_cast<int>(recording_.start.time / run_seconds_per_day),
                       .frames = recording_.frames,
                       .score = std::clamp(table["score"].integer64(), -largest_run_score, largest_run_score),
                       .has_won = table["won"].boolean()};
    if (const Data* daily = table.find("daily")) summary.daily = daily->integer(0, last_run_day);
    return summary;
  }

  std::string read_digests() const {
    const std::string_view hex = entry(run_digests_entry);
    if (hex.empty() || std::ssize(hex) != 2 * recording_.frames) refuse("the run is damaged: it lacks its checks");
    std::string digests;
    for (std::size_t at = 0; at < hex.size(); at += 2) {
      const auto byte = parse_number<std::uint8_t>(hex.substr(at, 2), 16);
      if (!byte) refuse("the run is damaged: its checks cannot be read");
      digests += static_cast<char>(*byte);
    }
    return digests;
  }

  void read_entries(RunData& run) const {
    std::size_t bytes = run.start.size();
    for (const auto& [name, found] : recording_.saves) {
      if (!found.content) continue;
      const auto frame = name.starts_with(run_state_prefix)
                             ? parse_number<std::int64_t>(std::string_view(name).substr(run_state_prefix.size()))
                             : std::nullopt;
      if (!frame && !name.ends_with(".json") && !name.ends_with(".rec")) continue;
      bytes += found.content->size();
      if (bytes > max_run_state_bytes + max_run_save_bytes) refuse("the run's saves are too large");
      (frame ? run.states[*frame] : run.saves[name]) = *found.content;
    }
  }

  void read_events(RunData& run) const {
    const std::span<const TimedEvent> events = recording_.script.events();
    if (events.size() > max_run_events) refuse("the run has too much input");
    run.events.reserve(events.size());
    for (std::size_t index = 0; index < events.size() && events[index].frame < recording_.frames; ++index) {
      const auto& [frame, event] = events[index];
      if (index >= max_events_per_update && events[index - max_events_per_update].frame == frame)
        refuse("the run has too much input in one frame");
      if (RunData::holds(event)) run.add(frame, event);
    }
  }

  const std::string& entry(const char* name) const {
    const auto found = recording_.saves.find(name);
    if (found == recording_.saves.end()) refuse(fmt::format("the run is damaged: it lacks {}", quote(name)));
    const std::optional<std::string>& content = found->second.content;
    if (!content) refuse(fmt::format("the run is damaged: {} is empty", quote(name)));
    return *content;
  }

  [[noreturn]] void refuse(std::string_view cause) const { throw InputError(fmt::format("{}: {}", file_, cause)); }

  const Recording& recording_;
  const std::string& file_;
};

}  // namespace

SavedRun run_from_recording(const Recording& recording, const std::string& file) {
  return RunReader(recording, file).read();
}

SavedRun::SavedRun(RunSummary summary, std::shared_ptr<const RunData> data)
    : summary_(std::move(summary)), data_(std::move(data)) {}

SavedRun SavedRun::parse(std::string_view bytes, const std::string& file) {
  if (bytes.size() > max_bytes) throw InputError(fmt::format("{}: larger than {} MiB", file, max_bytes >> 20U));
  if (!starts_like_recording(bytes.substr(0, 1024))) throw InputError(file + ": it is not a saved run");
  // The allowance is for the lines that are not events.
  return run_from_recording(Recording::parse(bytes, file, max_run_events + 500'000), file);
}

std::string SavedRun::bytes() const {
  const RunData& run = *data_;
  Recorder recorder("",
                    {.game = summary_.game,
                     .seed = run.random_state,
                     .args = run.args,
                     .time = std::clamp(summary_.day, 0, last_run_day) * run_seconds_per_day},
                    {.is_in_memory = true});
  recorder.add_save(run_entry_name, {.content = summary_json(summary_)});
  recorder.end_header();
  for (const auto& [file, content] : run.saves) recorder.add_save(file, {.content = content});
  recorder.add_save(run_start_entry, {.content = run.start});
  for (const auto& [frame, state] : run.states)
    recorder.add_save(fmt::format("{}{}", run_state_prefix, frame), {.content = state});
  std::string hex;
  for (const char digest : run.digests) {
    for (const unsigned shift : {4U, 0U})
      hex += std::string_view("0123456789abcdef")[static_cast<std::uint8_t>(digest) >> shift & 15U];
  }
  recorder.add_save(run_digests_entry, {.content = std::move(hex)});
  std::vector<Event> events;
  auto next = run.events.begin();
  for (std::int64_t frame = 0; frame < summary_.frames; ++frame) {
    events.clear();
    for (; next != run.events.end() && next->frame == frame; ++next) events.push_back(run.event_of(*next));
    recorder.add_update(events);
  }
  return recorder.bytes();
}

SavedRun SavedRun::named(std::string_view player) const {
  SavedRun copy = *this;
  copy.summary_.player = printable(player, 12);
  return copy;
}

std::optional<SavedRun> SavedRun::load(Saves& saves, std::string_view name) {
  const std::optional<std::string> bytes = SaveAccess::read(saves, stored_run_file(name));
  return bytes ? std::optional(parse(*bytes, stored_run_file(name))) : std::nullopt;
}

void SavedRun::remove(Saves& saves, std::string_view name) { SaveAccess::erase(saves, stored_run_file(name)); }

void SavedRun::store(Saves& saves, std::string_view name) const {
  SaveAccess::write(saves, stored_run_file(name), bytes());
}

std::string SavedRun::store(Saves& saves) const {
  std::string content = bytes();
  std::string name = hash_text(Hash().add(content).value());
  SaveAccess::write(saves, stored_run_file(name), std::move(content));
  return name;
}

}  // namespace coinop
