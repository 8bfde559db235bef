#include "love/repeatable/answers.hpp"

#include <fmt/format.h>

#include "core/strings.hpp"
#include "session/outside.hpp"

namespace coinop::love {

Answers::Answers(Game& game) : game_(game) {
  const SaveLedger* ledger = outside_of(game.setup).saves;
  if (ledger == nullptr) return;
  for (const auto& [name, found] : ledger->all(answer_prefix)) {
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

void Answers::begin_frame(Tick& tick) {
  const std::scoped_lock lock(mutex_);
  frame_ = tick.frame;
}

std::optional<std::string> Answers::recall(const std::string& question) {
  const std::scoped_lock lock(mutex_);
  Question& known = questions_[question];
  known.asked = {frame_, known.asked.first == frame_ ? known.asked.second + 1 : 1};
  const bool is_past = !game_.options.replay.empty() || outside_of(game_.setup).is_catching_up;
  if (!is_past || known.past.empty()) return std::nullopt;
  // A thread, or an edited game, may ask sooner than the recorded run did.
  const auto later = known.past.upper_bound(known.asked);
  return known.last_answer = (later == known.past.begin() ? later : std::prev(later))->second;
}

void Answers::remember(const std::string& question, const std::string& answer) {
  const std::scoped_lock lock(mutex_);
  Question& known = questions_[question];
  SaveLedger* ledger = outside_of(game_.setup).saves;
  if (ledger == nullptr || std::exchange(known.last_answer, answer) == answer) return;
  ledger->note(fmt::format("{}{}#{}.{}", answer_prefix, question, known.asked.first, known.asked.second),
               {.content = answer});
}

}  // namespace coinop::love
