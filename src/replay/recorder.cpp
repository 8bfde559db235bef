#include "replay/recorder.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <filesystem>
#include <iterator>
#include <tuple>
#include <utility>

#include "coinop/data.hpp"
#include "coinop/error.hpp"
#include "core/log.hpp"
#include "core/strings.hpp"
#include "files/path.hpp"
#include "os/paths.hpp"
#include "replay/recording_pack.hpp"

namespace coinop {
namespace {

// Once the uncompressed lines exceed this size, the next replacement of the file compresses them.
constexpr std::size_t max_plain_bytes = 64U << 10U;
// A recording that is made in memory is compressed only once, so it pays sooner.
constexpr std::size_t max_plain_bytes_in_memory = 8U << 10U;
constexpr std::size_t smallest_page = 4096;  // in bytes; any larger page size is a multiple of this
constexpr std::size_t save_bytes_per_line = 1U << 20U;

// Saves and arguments need not be UTF-8, and a recording must keep them exactly. Each byte is written as the code point
// of the same number, so ASCII stays readable.
std::string bytes_text(std::string_view bytes) {
  std::string text;
  for (const char byte : bytes) text += to_utf8(static_cast<unsigned char>(byte));
  return Data(text).json();
}

// Returns an empty string for a save, and for an answer that reveals nothing about the player.
std::string describe_personal(std::string_view name) {
  if (name.starts_with(disk_file_prefix)) return "the file " + quote(name.substr(disk_file_prefix.size()));
  if (!name.starts_with(answer_prefix)) return "";
  // An answer is named "answer/QUESTION#FRAME.COUNT", and a question such as "getenv HOME" has a subject.
  const std::string_view question = name.substr(answer_prefix.size(), name.rfind('#') - answer_prefix.size());
  const std::string_view subject = question.substr(question.find(' ') + 1);
  if (question.starts_with("getenv ")) return "the variable " + quote(subject);
  if (question.starts_with("run ")) return "the run " + quote(subject);
  if (question == "runs" || question == "export") return "the path of the downloads, and the names of runs there";
  if (question == "popen") return "the output of a command";
  return question == "stdin" ? "the text that was typed" : "";
}

// The functions from here to the end of the namespace use no heap, so that a crash handler can call them.

template <class Text>
void add_frame_number(Text& line, std::int64_t frame) {
  std::array<char, 24> digits{};
  line.add({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), frame).ptr});
}

template <class Text>
void add_ascii_string(Text& line, std::string_view text) {
  line.add(" \"");
  for (const char& byte : text) {
    const bool is_plain = byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
    line.add(is_plain ? std::string_view(&byte, 1) : byte == '\n' ? "\\n" : "?");
  }
  line.add("\"");
}

os::FixedText<63> end_line_of(std::int64_t frames, Hash checksum) {
  os::FixedText<63> line;
  add_frame_number(line, frames);
  line.add(" end ");
  const std::uint64_t sum = checksum.add(frames).value();
  for (int shift = 60; shift >= 0; shift -= 4)
    line.add(std::string_view("0123456789abcdef").substr(sum >> shift & 15U, 1));
  return line.add("\n");
}

}  // namespace

Recorder::Recorder(const std::string& path, const RunStart& start, RecorderOptions options)
    : options_(std::move(options)),
      path_(options_.is_in_memory ? "" : os::absolute_path(path)),
      is_by_monkey_(start.survives_quit) {
  if (!options_.is_kept && !options_.is_in_memory) require_writable(path);
  add_line(fmt::format("coinop recording {}", recording_format));
  // The first line identifies the format, so it moves to the part of the file that is never compressed again.
  packed_.swap(plain_);
  add_line("version " + bytes_text(COINOP_VERSION));
  add_line(fmt::format("hash {}", picture_hash_version));
  add_line("game " + bytes_text(start.game));
  if (!options_.game_nearby.empty()) add_line("nearby " + bytes_text(options_.game_nearby));
  add_line(fmt::format("seed {}", start.seed));
  add_line(fmt::format("time {}", start.time));
  if (start.utc_offset != 0) add_line(fmt::format("zone {}", start.utc_offset));
  if (start.system != default_system) add_line("system " + bytes_text(start.system));
  if (start.desktop != default_desktop_size)
    add_line(fmt::format("desktop {} {}", start.desktop.width, start.desktop.height));
  if (start.survives_quit) add_line("monkey");
  if (start.varies) add_line("vary");
  if (!start.love_version.empty()) add_line("love " + bytes_text(start.love_version));
  for (const std::string& arg : start.args) add_line("arg " + bytes_text(arg));
  if (!options_.is_held && !options_.is_in_memory) publish();
}

void Recorder::publish() {
  const std::scoped_lock lock(mutex_);
  if (!std::exchange(is_published_, true)) flush();
}

void Recorder::move_to(const std::string& path) {
  const std::scoped_lock lock(mutex_);
  if (path == path_ && is_published_) return;
  if (std::exchange(file_, nullptr)) std::ignore = os::remove_file(path_);
  path_ = path;
  std::error_code reported_by_the_write;
  std::filesystem::create_directories(parent_folder(path), reported_by_the_write);
  is_published_ = true;
  flush();
}

void Recorder::add_save(const std::string& name, const JournalEntry& save) {
  const std::scoped_lock lock(mutex_);
  if (is_full_) return;
  if (const auto& info = save.info) {
    add_line(info->kind == os::FileKind::file
                 ? fmt::format("file {} {} {}", bytes_text(name), info->modified, info->size)
                 : (info->kind == os::FileKind::folder ? "folder " : "missing ") + bytes_text(name));
  }
  if (save.content && save_bytes_ + save.content->size() > max_recorded_bytes) {
    warn(fmt::format("the recording lacks the save {}, as it holds only {} MiB of saves; its replay may diverge",
                     quote(name), max_recorded_bytes >> 20U));
  } else if (save.content) {
    const std::string_view content = *save.content;
    save_bytes_ += content.size();
    if (const std::string description = describe_personal(name); !description.empty()) personal_.insert(description);
    // A long save is split over several lines. The test of `at == 0` gives an empty save a line too.
    for (std::size_t at = 0; at == 0 || at < content.size(); at += save_bytes_per_line)
      add_line(fmt::format("save {} {}", bytes_text(name), bytes_text(content.substr(at, save_bytes_per_line))));
  }
  flush();
}

void Recorder::add_update(std::span<const Event> events) {
  const std::scoped_lock lock(mutex_);
  is_full_ = options_.is_kept && line_bytes_ > options_.max_kept_bytes;
  if (is_full_) return;
  for (const Event& event : events) {
    add_line(fmt::format("{} {}", frames_, event_text(event)));
    const bool is_text = event.kind == Event::Kind::text || event.kind == Event::Kind::compose;
    if (is_text && !is_by_monkey_) personal_.insert("the text that was typed");
  }
  ++frames_;
  flush();
}

void Recorder::add_checkpoint(const Checkpoint& checkpoint) {
  const std::scoped_lock lock(mutex_);
  if (is_full_) return;
  std::string line = fmt::format("{} check {:016x} {:016x}", frames_, checkpoint.values, checkpoint.drawing);
  const auto& [covers_drawing, digests] = checkpoint.digests;
  if (!digests.empty()) line += covers_drawing ? " frames " : " values ";
  for (const char digest : digests)
    fmt::format_to(std::back_inserter(line), "{:02x}", static_cast<std::uint8_t>(digest));
  add_line(line);
  flush();
}

void Recorder::add_failure(const RunFailure& failure) {
  const std::scoped_lock lock(mutex_);
  if (is_full_ || std::exchange(has_failure_, true)) return;
  add_line(fmt::format("{} fail {} {} {}", frames_, RunFailure::kind_names.at(static_cast<std::size_t>(failure.kind)),
                       bytes_text(failure.message), bytes_text(failure.calls)));
  flush();
}

void Recorder::end_header() {
  const std::scoped_lock lock(mutex_);
  packed_ += std::exchange(plain_, {});
}

std::string Recorder::bytes() const {
  const std::scoped_lock lock(mutex_);
  const std::string lines = plain_.size() > max_plain_bytes_in_memory ? pack_lines(plain_) : plain_;
  return (packed_ + lines).append(end_line_of(frames_, checksum_).view());
}

// Another thread releases the lock in a moment. The thread that has crashed never will.
bool Recorder::lock_in_a_crash() {
  for (int attempt = 0; attempt < 10'000'000; ++attempt) {
    if (mutex_.try_lock()) return true;
  }
  return false;
}

void Recorder::add_crash(const os::Crash& crash) {
  if (!crash_lines_.view().empty() || !lock_in_a_crash()) return;
  Hash checksum = checksum_;
  if (!has_failure_) {
    add_frame_number(crash_lines_, frames_);
    crash_lines_.add(" fail crash");
    // The limits leave room for the end line.
    add_ascii_string(crash_lines_, crash.cause.substr(0, 500));
    add_ascii_string(crash_lines_, crash.backtrace.substr(0, 3000));
    checksum.add(crash_lines_.view());
    crash_lines_.add("\n");
  }
  crash_lines_.add(end_line_of(frames_, checksum).view());
  if (!file_ || is_full_) return;
  try {
    file_->write_at(packed_.size() + written_, crash_lines_.view());
  } catch (const Error&) {
    file_.reset();
  }
}

bool Recorder::write_copy(const char* path, const char* earlier_path) {
  const bool has_crashed = !crash_lines_.view().empty();
  if (!options_.is_kept || (!has_crashed && !lock_in_a_crash())) return false;
  const auto end_line = end_line_of(frames_, checksum_);
  const std::string_view ending = has_crashed ? crash_lines_.view() : end_line.view();
  const bool was_written = !is_full_ && os::write_crash_file(path, earlier_path, {packed_, plain_, ending});
  if (!has_crashed) mutex_.unlock();
  return was_written;
}

std::vector<std::string> Recorder::personal_content() const {
  const std::scoped_lock lock(mutex_);
  return {personal_.begin(), personal_.end()};
}

void Recorder::add_line(const std::string& line) {
  checksum_.add(line);
  line_bytes_ += line.size() + 1;
  plain_.append(line).push_back('\n');
}

void Recorder::flush() {
  if (!is_published_ || has_write_failed_) return;
  try {
    write_tail();
  } catch (const Error& error) {
    if (!options_.is_kept) throw;
    has_write_failed_ = true;
    file_.reset();
    warn(fmt::format("the run's recording is not kept on disk: {}", error.what()));
  }
}

void Recorder::write_tail() {
  const auto end_line = end_line_of(frames_, checksum_);
  const std::string tail = plain_.substr(written_).append(end_line.view());
  const std::size_t offset = packed_.size() + written_;
  // The tail overwrites the old end line in place, but only if it stays within one page. A kept recording takes the
  // small risk of crossing pages, until it is time to compress.
  const bool is_in_place =
      options_.is_kept ? plain_.size() <= max_plain_bytes : offset % smallest_page + tail.size() <= smallest_page;
  if (file_ && is_in_place) {
    file_->write_at(offset, tail);
  } else {
    replace_file(end_line.view());
  }
  written_ = plain_.size();
}

void Recorder::replace_file(std::string_view end_line) {
  if (plain_.size() > max_plain_bytes) {
    packed_ += pack_lines(plain_);
    plain_.clear();
  }
  // If the end line could lie across two pages, blank lines push it to the next page.
  const std::size_t room = smallest_page - (packed_.size() + plain_.size()) % smallest_page;
  if (room < 2 * end_line.size()) plain_.append(room, '\n');
  auto file = std::make_unique<Replacement>(path_);
  file->write_at(0, (packed_ + plain_).append(end_line));
  // The file is not synced: it has to survive the death of the process, not of the machine.
  file->commit(false);
  file_ = std::move(file);
}

void write_recording(const std::string& path, const Recording& recording) {
  Recorder recorder(path, recording.start, {.game_nearby = recording.game_nearby, .is_held = true});
  for (const auto& [name, save] : recording.saves) recorder.add_save(name, save);
  std::vector<Event> events;
  for (std::int64_t frame = 0;; ++frame) {
    if (recording.failure && recording.failure->frame == frame) recorder.add_failure(*recording.failure);
    if (const auto found = recording.checkpoints.find(frame); found != recording.checkpoints.end())
      recorder.add_checkpoint(found->second);
    if (frame == recording.frames) break;
    events.clear();
    for (const TimedEvent& due : recording.script.at(frame)) events.push_back(due.event);
    recorder.add_update(events);
  }
  recorder.publish();
}

}  // namespace coinop
