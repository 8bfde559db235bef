#include "session/answers.hpp"

#include <fmt/format.h>

#include "core/strings.hpp"

namespace coinop {

Answers::Answers(SaveJournal* journal) : journal_(journal) {
  if (journal == nullptr) return;
  for (const auto& [name, found] : journal->all(answer_prefix)) {
    const std::size_t mark = name.rfind('#');
    const std::size_t dot = name.rfind('.');
    if (mark == std::string::npos || dot == std::string::npos || dot < mark || !found.content) continue;
    const auto frame = parse_number<std::int64_t>(std::string_view(name).substr(mark + 1, dot - mark - 1));
    const auto count = parse_number<std::int64_t>(std::string_view(name).substr(dot + 1));
    if (frame && count)
      questions_[name.substr(answer_prefix.size(), mark - answer_prefix.size())].past[{*frame, *count}] =
          *found.content;
  }
}

void Answers::begin_frame(std::int64_t frame) {
  const std::scoped_lock lock(mutex_);
  frame_ = frame;
}

std::optional<std::string> Answers::recall(const std::string& question, bool was_played_before) {
  const std::scoped_lock lock(mutex_);
  Question& known = questions_[question];
  known.asked = {frame_, known.asked.first == frame_ ? known.asked.second + 1 : 1};
  if (!was_played_before || known.past.empty()) return std::nullopt;
  // A thread, or an edited game, may ask sooner than the recorded run did.
  const auto later = known.past.upper_bound(known.asked);
  return known.last_answer = (later == known.past.begin() ? later : std::prev(later))->second;
}

void Answers::remember(const std::string& question, const std::string& answer) {
  const std::scoped_lock lock(mutex_);
  Question& known = questions_[question];
  if (journal_ == nullptr || std::exchange(known.last_answer, answer) == answer) return;
  journal_->record(fmt::format("{}{}#{}.{}", answer_prefix, question, known.asked.first, known.asked.second),
                   {.content = answer});
}

}  // namespace coinop
