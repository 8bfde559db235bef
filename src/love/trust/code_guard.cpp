#include "love/trust/code_guard.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "coinop/error.hpp"
#include "coinop/folder.hpp"
#include "core/hash.hpp"
#include "core/strings.hpp"
#include "files/disk.hpp"
#include "love/trust/data_chunk.hpp"
#include "love/trust/lua_tokens.hpp"
#include "runtime/bystander.hpp"

namespace coinop::love {
namespace {

constexpr std::size_t largest_own_text = 16U << 20U;
// What a game may put around typed text, such as "return ".
constexpr std::size_t room_around_typed_text = 64;

bool holds(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

// Lua reads CRLF in a long string as LF.
std::string without_returns(std::string_view text) {
  std::string plain(text);
  std::erase(plain, '\r');
  return plain;
}

std::string_view trimmed_code(std::string_view code) {
  constexpr std::string_view spaces = " \t\r\n";
  code.remove_prefix(std::min(code.find_first_not_of(spaces), code.size()));
  return code.substr(0, code.find_last_not_of(spaces) + 1);
}

// Whether the code is a part of the text, or the text is code and a part of it.
bool shares_code(std::string_view code, std::string_view text) {
  constexpr std::string_view usual_start = "return";
  code = trimmed_code(code);
  text = trimmed_code(text);
  if (code.starts_with(usual_start)) code = trimmed_code(code.substr(usual_start.size()));
  return holds(text, code) || (holds(text, "(") && holds(code, text));
}

// Without digits at its end, with which generators number their variables.
template <class Visit>
void for_each_word(std::string_view text, const Visit& visit) {
  for (auto first = text.begin(); (first = std::find_if(first, text.end(), is_word_letter)) != text.end();) {
    const auto last = std::find_if_not(first, text.end(), is_word_letter);
    const std::string_view word(first, last);
    visit(word.substr(0, word.find_last_not_of("0123456789_") + 1));
    first = last;
  }
}

bool is_text_answer(std::string_view name) {
  return std::ranges::any_of(std::array{"getenv ", "popen ", "stdin"},
                             [&](const char* start) { return name.substr(answer_prefix.size()).starts_with(start); });
}

// Whether `require` is followed by a name in quotes, and so cannot be given one that was put together.
bool requires_a_literal(std::string_view rest) {
  const LuaToken next = take_token(rest);
  if (next.kind == LuaToken::Kind::string) return true;
  return next.is("(") && take_token(rest).kind == LuaToken::Kind::string && take_token(rest).is(")");
}

}  // namespace

CodeGuard::CodeGuard(Game& game)
    : recording_(outside_of(game.setup).untrusted), bystander_(outside_of(game.setup).bystander) {
  if (!is_on()) return;
  for (const std::string& argument : recording_->start.args) typed_ += argument;
  for (const auto& [name, save] : recording_->saves) {
    if (!save.content || name == "identity" || name == "source") continue;
    if (!name.starts_with(answer_prefix)) {
      holds_saves_ = true;
    } else if (is_text_answer(name)) {
      typed_ += *save.content;
    }
  }
}

// From the recording's first frame, as a game that has restarted may have saved what was typed before.
void CodeGuard::begin_frame(Tick& tick) {
  if (!is_on()) return;
  const std::scoped_lock lock(mutex_);
  for (; frames_heard_ <= tick.frame; ++frames_heard_) {
    for (const TimedEvent& timed : recording_->script.at(frames_heard_)) {
      if (timed.event.kind == Event::Kind::text) typed_ += to_utf8(timed.event.letter);
      if (timed.event.kind == Event::Kind::button && timed.event.value > 0) ++keys_pressed_;
    }
  }
}

void CodeGuard::note_own(std::string_view content) {
  if (!is_on()) return;
  const std::scoped_lock lock(mutex_);
  const bool is_new = own_hashes_.insert(Hash().add(content).value()).second;
  if (is_new && content.size() <= largest_own_text && content.find('\0') == std::string_view::npos)
    own_texts_.push_back(without_returns(content));
}

void CodeGuard::note_own_file(const std::string& path) {
  if (const std::scoped_lock lock(mutex_); !own_paths_.insert(path).second) return;
  note_own(start_of_file(path, std::min<std::size_t>(std::filesystem::file_size(path), Folder::max_file_bytes)));
}

bool CodeGuard::is_own(std::string_view content) {
  const std::scoped_lock lock(mutex_);
  return is_on() && own_hashes_.contains(Hash().add(content).value());
}

void CodeGuard::note_foreign(std::string_view name) {
  const std::scoped_lock lock(mutex_);
  if (holds_saves_) last_foreign_ = name;
}

void CodeGuard::note_decoded(std::string_view from, std::string_view content) {
  if (!is_on()) return;
  if (is_own(from)) return note_own(content);
  const std::scoped_lock lock(mutex_);
  if (!last_foreign_.empty() && content.find('\0') == std::string_view::npos) decoded_.emplace(content);
}

void CodeGuard::vet(std::string_view code, std::string_view chunk_name) {
  if (!is_on() || is_own(code)) return;
  const std::string origin = foreign_origin(code, chunk_name);
  if (origin.empty()) return;
  if (bystander_ != nullptr) {
    const std::scoped_lock lock(bystander_->refusal_mutex);
    if (!bystander_->refusal) bystander_->refusal = "the replay would run code from " + origin;
  }
  throw Error("refused to run code from " + origin);
}

std::string CodeGuard::foreign_origin(std::string_view code, std::string_view chunk_name) {
  const std::scoped_lock lock(mutex_);
  if (code.starts_with("\xEF\xBB\xBF")) code.remove_prefix(3);
  const std::size_t most_typed = std::max(typed_.size(), keys_pressed_);
  const bool may_be_typed = most_typed > 0 && code.size() <= most_typed + room_around_typed_text;
  if ((last_foreign_.empty() && !may_be_typed) || is_data_chunk(code)) return "";
  const std::string plain = without_returns(code);
  const auto has_it = [&](const std::string& text) { return holds(text, plain); };
  // A carriage return ends a comment, so to drop a lone one could change what the code means.
  const bool has_lone_return =
      std::ranges::adjacent_find(code, [](char a, char b) { return a == '\r' && b != '\n'; }) != code.end();
  if (!has_lone_return && std::ranges::any_of(own_texts_, has_it)) return "";

  constexpr const char* typed = "the text that the recording types";
  if (may_be_typed && shares_code(code, typed_)) return typed;
  for (const auto& [name, save] : recording_->saves) {
    if (!last_foreign_.empty() && save.facts && save.content && shares_code(code, *save.content))
      return "the recording's file " + quote(name.substr(name.rfind('/') + 1));
  }
  const auto is_its_source = [&](const std::string& text) { return shares_code(code, text); };
  if (std::ranges::none_of(decoded_, is_its_source) && has_only_own_words(code)) return "";
  if (last_foreign_.empty()) return typed;
  const std::string_view file = chunk_name.starts_with('@') ? chunk_name.substr(1) : last_foreign_;
  return "the recording's file " + quote(file.substr(file.rfind('/') + 1));
}

bool CodeGuard::has_only_own_words(std::string_view code) {
  static constexpr std::array ways_out{"_G", "debug", "ffi", "getfenv", "io", "jit", "package", "socket"};
  for (; texts_split_ < own_texts_.size(); ++texts_split_)
    for_each_word(own_texts_[texts_split_], [this](std::string_view word) { own_words_.emplace(word); });
  bool passes = true;
  for (LuaToken token; passes && (token = take_token(code)).kind != LuaToken::Kind::end;) {
    // An escape by number could spell any word.
    const bool has_numbered_escape =
        token.kind == LuaToken::Kind::string && std::ranges::adjacent_find(token.text, [](char a, char b) {
                                                  return a == '\\' && holds("0123456789xuz", {&b, 1});
                                                }) != token.text.end();
    passes = token.kind != LuaToken::Kind::invalid && !has_numbered_escape &&
             (!token.is("require") || requires_a_literal(code));
    if (token.kind == LuaToken::Kind::number) continue;
    for_each_word(token.text, [&](std::string_view word) {
      // A single letter is how a generator names a variable.
      passes = passes && (word.size() <= 1 || own_words_.contains(word)) &&
               std::ranges::find(ways_out, word) == ways_out.end();
    });
  }
  return passes;
}

}  // namespace coinop::love
