#include "replay/recorder.hpp"

#include <fmt/format.h>

#include <utility>

#include "coinop/data.hpp"
#include "core/log.hpp"
#include "core/strings.hpp"
#include "os/paths.hpp"
#include "replay/recording_pack.hpp"

namespace coinop {
namespace {

// Once the uncompressed lines exceed this size, the next replacement of the file compresses them.
constexpr std::size_t max_plain_bytes = 64U << 10U;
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
  if (question == "popen") return "the output of a command";
  return question == "stdin" ? "the text that was typed" : "";
}

}  // namespace

Recorder::Recorder(const std::string& path, const RunStart& start, const std::string& game_nearby, bool is_held)
    : path_(os::absolute_path(path)), is_by_monkey_(start.survives_quit) {
  require_writable(path);
  add_line(fmt::format("coinop recording {}", recording_format));
  // The first line identifies the format, so it moves to the part of the file that is never compressed again.
  packed_.swap(plain_);
  add_line("version " + bytes_text(COINOP_VERSION));
  add_line(fmt::format("hash {}", picture_hash_version));
  add_line("game " + bytes_text(start.game));
  if (!game_nearby.empty()) add_line("nearby " + bytes_text(game_nearby));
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
  if (!is_held) publish();
}

void Recorder::publish() {
  const std::scoped_lock lock(mutex_);
  if (!std::exchange(is_published_, true)) flush();
}

void Recorder::add_save(const std::string& name, const JournalEntry& save) {
  const std::scoped_lock lock(mutex_);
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
  add_line(fmt::format("{} check {:016x} {:016x}", frames_, checkpoint.values, checkpoint.drawing));
  flush();
}

std::vector<std::string> Recorder::personal_content() const {
  const std::scoped_lock lock(mutex_);
  return {personal_.begin(), personal_.end()};
}

void Recorder::add_line(const std::string& line) {
  checksum_.add(line);
  plain_.append(line).push_back('\n');
}

void Recorder::flush() {
  if (!is_published_) return;
  const std::string end_line = fmt::format("{} end {:016x}\n", frames_, Hash(checksum_).add(frames_).value());
  const std::string tail = plain_.substr(written_) + end_line;
  const std::size_t offset = packed_.size() + written_;
  // The tail overwrites the old end line in place, but only if it stays within one page.
  if (file_ && offset % smallest_page + tail.size() <= smallest_page) {
    file_->write_at(offset, tail);
  } else {
    replace_file(end_line);
  }
  written_ = plain_.size();
}

void Recorder::replace_file(const std::string& end_line) {
  if (plain_.size() > max_plain_bytes) {
    packed_ += pack_lines(plain_);
    plain_.clear();
  }
  // If the end line could lie across two pages, blank lines push it to the next page.
  const std::size_t room = smallest_page - (packed_.size() + plain_.size()) % smallest_page;
  if (room < 2 * end_line.size()) plain_.append(room, '\n');
  auto file = std::make_unique<Replacement>(path_);
  file->write_at(0, packed_ + plain_ + end_line);
  // The file is not synced: it has to survive the death of the process, not of the machine.
  file->commit(false);
  file_ = std::move(file);
}

}  // namespace coinop
