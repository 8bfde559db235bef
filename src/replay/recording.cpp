// After the first line, which states the format, there are two kinds of line. A timed line begins with a frame number,
// and holds an event, a checkpoint, a failure or the end. Any other line begins with a word, and describes how the run
// started or a file that it read. The end line holds a checksum of the lines before it.
#include "replay/recording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <limits>

#include "core/hash.hpp"
#include "core/strings.hpp"
#include "files/disk.hpp"
#include "files/path.hpp"
#include "replay/recording_pack.hpp"

namespace coinop {
namespace {

constexpr int seconds_per_day = 24 * 60 * 60;
constexpr std::size_t events_per_other_line = 16;
constexpr std::int64_t latest_time = 253402300799;  // the end of the year 9999

class RecordingReader {
 public:
  RecordingReader(std::string_view bytes, const std::string& file, std::size_t max_events)
      : reader_(bytes, file), events_left_(max_events) {}

  Recording read() {
    read_format();
    for (bool ended = false; !ended;) {
      const Hash checksum_before_line = checksum_;
      if (!next_line()) reader_.fail("the recording is cut short: it has no end line");
      const char first = reader_.line().front();
      if (first >= '0' && first <= '9') {
        ended = read_timed_line(checksum_before_line);
      } else {
        read_start_line();
      }
      reader_.finish_line();
    }
    if (next_line()) reader_.fail("the recording goes on after its end line");
    recording_.script = Script(std::move(events_));
    return std::move(recording_);
  }

 private:
  bool next_line() {
    if (!reader_.next_line()) return false;
    checksum_.add(reader_.line());
    return true;
  }

  void spend(std::size_t events) {
    if (events > events_left_) reader_.fail("the recording is too long");
    events_left_ -= events;
  }

  void read_format() {
    if (!next_line() || !reader_.line().starts_with("coinop recording ")) {
      reader_.fail("not a Coinop recording; make one with --record, or play an input script with --input");
    }
    reader_.word("coinop");
    reader_.word("recording");
    const std::uint64_t format = read_number("the format's version", 10);
    if (format == 0 || format > recording_format) {
      reader_.fail(
          fmt::format("the recording has format {}, and this Coinop reads up to {}", format, recording_format));
    }
    // Formats 1 and 2 have a different default for the size of the desktop.
    if (format < 3) recording_.start.desktop = {1024, 768};
  }

  void read_start_line() {
    spend(events_per_other_line);
    const std::string word = reader_.word("a line");
    if (word == "version") {
      recording_.coinop_version = read_bytes("Coinop's version");
    } else if (word == "game") {
      recording_.start.game = read_bytes("the game's name");
    } else if (word == "nearby") {
      recording_.game_nearby = read_bytes("the way to the game");
    } else if (word == "hash") {
      recording_.hash_version = read_number("the hash's version", 10);
    } else if (word == "zone") {
      recording_.start.utc_offset = reader_.integer("a time zone in seconds", -seconds_per_day, seconds_per_day);
    } else if (word == "system") {
      recording_.start.system = read_bytes("the system's name");
    } else if (word == "desktop") {
      recording_.start.desktop = {read_desktop_side(), read_desktop_side()};
    } else if (word == "missing") {
      read_file_info(os::FileKind::other);
    } else if (word == "seed") {
      recording_.start.seed = read_number("the seed", 10);
    } else if (word == "arg") {
      recording_.start.args.push_back(read_bytes("an argument"));
    } else if (word == "love") {
      recording_.start.love_version = read_bytes("the version of LÖVE");
    } else if (word == "save") {
      const std::string file = read_bytes("the save's name");
      auto& content = recording_.saves[file].content;
      // A long save is split over several lines.
      (content ? *content : content.emplace()) += read_bytes("the save's content");
    } else if (word == "file" || word == "folder") {
      read_file_info(word == "file" ? os::FileKind::file : os::FileKind::folder);
    } else if (word == "time") {
      recording_.start.time = read_up_to("a time", latest_time);
    } else if (word == "monkey") {
      recording_.start.survives_quit = true;
    } else if (word == "vary") {
      recording_.start.varies = true;
    } else {
      reader_.fail(fmt::format("the recording is damaged: no line begins with {}", quote(word)));
    }
  }

  void read_file_info(os::FileKind kind) {
    os::FileInfo& info = recording_.saves[read_bytes("the save's name")].info.emplace();
    info.kind = kind;
    if (kind != os::FileKind::file) return;
    info.modified = read_up_to("a time", latest_time);
    info.size = read_up_to("a size", std::numeric_limits<std::int64_t>::max());
  }

  int read_desktop_side() { return std::max(static_cast<int>(read_up_to("a desktop's side", 8192)), 1); }

  std::int64_t read_up_to(std::string_view what, std::uint64_t most) {
    const std::uint64_t number = read_number(what, 10);
    if (number > most) reader_.fail(fmt::format("expected {} of at most {}, not {}", what, most, number));
    return static_cast<std::int64_t>(number);
  }

  // Returns true for the end line.
  bool read_timed_line(Hash checksum) {
    const std::int64_t frame = read_frame(reader_);
    const std::string verb = reader_.word("an event");
    // Each letter of a text is an event.
    spend(verb == "text" ? reader_.line().size() : 1);
    if (verb == "check") {
      spend(events_per_other_line);
      recording_.checkpoints[frame] = {read_number("a hash", 16), read_number("a hash", 16), read_digests()};
    } else if (verb == "fail") {
      recording_.failure = {read_failure_kind(), read_bytes("a message"), read_bytes("the calls"), frame};
    } else if (verb != "end") {
      read_events(reader_, frame, verb, events_);
    } else if (read_number("a checksum", 16) == checksum.add(frame).value()) {
      recording_.frames = frame;
    } else {
      reader_.fail("the recording is damaged: its lines do not match this checksum");
    }
    return verb == "end";
  }

  Digests read_digests() {
    Digests digests{.covers_drawing = reader_.take_word("frames")};
    if (!digests.covers_drawing && !reader_.take_word("values")) return {};
    const std::string hex = reader_.word("digests");
    for (std::size_t at = 0; at < hex.size(); at += 2) {
      const auto byte = parse_number<std::uint8_t>(std::string_view(hex).substr(at, 2), 16);
      if (!byte || hex.size() % 2 != 0) reader_.fail("expected two hexadecimal digits for each frame");
      digests.bytes += static_cast<char>(byte.value_or(0));
    }
    return digests;
  }

  RunFailure::Kind read_failure_kind() {
    const std::string name = reader_.word("a kind of failure");
    const auto& names = RunFailure::kind_names;
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) reader_.fail(fmt::format("expected {}, not {}", either(names), quote(name)));
    return static_cast<RunFailure::Kind>(found - names.begin());
  }

  std::uint64_t read_number(std::string_view what, int base) {
    return reader_.integer<std::uint64_t>(what, 0, UINT64_MAX, base);
  }

  // Each code point stands for one byte. This is the inverse of bytes_text in recorder.cpp.
  std::string read_bytes(std::string_view what) {
    const std::string text = reader_.string(what);
    std::string bytes;
    for (std::string_view rest = text; !rest.empty();) bytes += static_cast<char>(take_code_point(rest));
    return bytes;
  }

  LineReader reader_;
  std::size_t events_left_;
  Hash checksum_;
  Recording recording_;
  std::vector<TimedEvent> events_;
};

}  // namespace

Recording Recording::parse(std::string_view bytes, const std::string& file, std::size_t max_events) {
  const std::string text = unpack_recording(bytes, file);
  return RecordingReader(text, file, max_events).read();
}

// An editor may have put a byte order mark or a comment first. The header must begin a line, because a game's own
// source file may quote it.
bool starts_like_recording(std::string_view start) {
  if (start.starts_with("\xEF\xBB\xBF")) start.remove_prefix(3);
  return start.starts_with("coinop recording ") ||
         (start.starts_with('#') && start.find("\ncoinop recording ") != std::string_view::npos);
}

bool is_run_file(const std::string& path) {
  std::error_code missing;
  const std::string start = std::filesystem::is_regular_file(path, missing) ? start_of_file(path, 16U << 10U) : "";
  return starts_like_recording(start) && start.find(fmt::format("\nsave \"{}\" ", run_entry_name)) != std::string::npos;
}

const char* recording_version() { return COINOP_VERSION; }

std::string folder_of_recording(const std::string& file) { return parent_folder(resolved_path(file)); }

// The result ends in the game's own name, never in ".", so that it still names the game if both are moved.
std::string path_from_recording(const std::string& file, const std::string& game) {
  if (game.empty()) return "";
  const std::filesystem::path path = resolved_path(game);
  return (path.parent_path().lexically_relative(folder_of_recording(file)) / path.filename()).generic_string();
}

}  // namespace coinop
