#include "starpath/hub/prompt.hpp"

#include <coinop/text.hpp>

#include <algorithm>

namespace starpath {
namespace {

// How many letters must be added, dropped, changed or swapped with a neighbour.
std::size_t slips_between(std::string_view a, std::string_view b) {
  std::vector<std::vector<std::size_t>> slips(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      std::size_t& here = slips[i][j] = i + j;
      if (i == 0 || j == 0) continue;
      here = std::min({slips[i - 1][j] + 1, slips[i][j - 1] + 1, slips[i - 1][j - 1] + (a[i - 1] != b[j - 1] ? 1 : 0)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        here = std::min(here, slips[i - 2][j - 2] + 1);
    }
  }
  return slips.back().back();
}

bool types_a_letter(coinop::Button button) {
  return button.device == coinop::Device::keyboard && button.code >= ' ' && button.code <= '~';
}

}  // namespace

bool Prompt::update(const coinop::Input& input) {
  using coinop::Key;
  const std::string text_before = text();
  const std::size_t caret_before = caret_;
  // A slow frame brings several keys at once. The order of the presses tells where each edit fell among the letters.
  const auto letters = coinop::letters(input.plain_text());
  auto later = std::ranges::count_if(input.presses(), types_a_letter);
  auto next = letters.begin();
  for (const coinop::Button button : input.presses()) {
    while (letters.end() - next > later) type(*next++);
    if (types_a_letter(button)) --later;
    if (button.device == coinop::Device::keyboard) edit(Key{button.code});
  }
  while (next != letters.end()) type(*next++);
  for (const Key key : {Key::backspace, Key::del, Key::left, Key::right, Key::up, Key::down}) {
    if (input.repeated(key) && !input.pressed(key)) edit(key);
  }
  return text() != text_before || caret_ != caret_before;
}

void Prompt::type(std::string_view letter) {
  const bool is_control = static_cast<unsigned char>(letter.front()) < ' ' || letter == "\x7F";
  if (is_control || letters_.size() == max_letters || (letter == " " && caret_ == 0)) return;
  letters_.emplace(letters_.begin() + static_cast<std::ptrdiff_t>(caret_++), letter);
  tabs_ = 0;
}

void Prompt::edit(coinop::Key key) {
  using coinop::Key;
  const auto erase = [this](std::size_t index) {
    letters_.erase(letters_.begin() + static_cast<std::ptrdiff_t>(index));
    tabs_ = 0;
  };
  if (key == Key::backspace && caret_ > 0) erase(--caret_);
  if (key == Key::del && caret_ < letters_.size()) erase(caret_);
  if (key == Key::left && caret_ > 0) --caret_;
  if (key == Key::right && caret_ < letters_.size()) ++caret_;
  if (key == Key::home) caret_ = 0;
  if (key == Key::end) caret_ = letters_.size();
  if (key == Key::up) recall(1);
  if (key == Key::down) recall(-1);
  if (key == Key::tab) complete();
}

void Prompt::recall(int step) {
  if (step > 0 ? recalled_ == history_.size() : recalled_ == 0) return;
  if (recalled_ == 0) draft_ = text();
  recalled_ = step > 0 ? recalled_ + 1 : recalled_ - 1;
  set(recalled_ == 0 ? draft_ : history_[history_.size() - recalled_]);
}

void Prompt::complete() {
  const std::string stem = tabs_ == 0 ? text() : stem_;
  const std::size_t tabs = tabs_;
  const std::vector<std::string_view> found = matches(stem);
  if (found.empty()) return;
  set(found[tabs % found.size()]);
  stem_ = stem;
  tabs_ = tabs + 1;
}

std::vector<std::string_view> Prompt::matches(std::string_view stem) const {
  const std::string start = coinop::lowercase(stem);
  const auto has_argument = [](std::string_view line) { return line.find(' ') != std::string_view::npos; };
  std::vector<std::string_view> found;
  for (const std::string& phrase : phrases_) {
    if (phrase.starts_with(start) && has_argument(phrase) == has_argument(start)) found.emplace_back(phrase);
  }
  return found;
}

std::string_view Prompt::completion() const {
  const std::vector<std::string_view> found = matches(text());
  return empty() || found.empty() ? std::string_view() : found.front();
}

std::string Prompt::submit() {
  std::string line = text();
  if (!line.empty() && (history_.empty() || history_.back() != line)) history_.push_back(line);
  if (history_.size() > max_history) history_.erase(history_.begin());
  recalled_ = 0;
  clear();
  return line;
}

std::string Prompt::text() const {
  std::string line;
  for (const std::string& letter : letters_) line += letter;
  return line;
}

void Prompt::set(std::string_view text) {
  letters_.clear();
  caret_ = tabs_ = 0;
  for (const std::string_view letter : coinop::letters(text)) type(letter);
}

std::string tidied(std::string_view line) {
  std::string result;
  for (const char letter : coinop::lowercase(line)) {
    if (letter != ' ' || !(result.empty() || result.ends_with(' '))) result += letter;
  }
  if (result.ends_with(' ')) result.pop_back();
  return result;
}

std::string_view likely_meant(std::string_view typed, std::span<const std::string_view> words) {
  std::string_view best;
  std::size_t fewest = typed.size() < 5 ? 2 : 3;
  for (const std::string_view word : words) {
    const std::size_t slips = slips_between(typed, word);
    if (slips >= fewest) continue;
    fewest = slips;
    best = word;
  }
  return best;
}

}  // namespace starpath
