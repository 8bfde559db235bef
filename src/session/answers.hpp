// Some questions to the machine have answers that a repeatable run cannot fix, such as an environment variable or the
// output of a command. The run gets the real answer and records it in the journal, from which a replay takes it. To
// keep recordings small, an answer is recorded only if it differs from the previous answer to the same question. Its
// name is "answer/QUESTION#FRAME.N", for the Nth time that the question was asked in that frame.
#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

#include "files/save_journal.hpp"

namespace coinop {

// Any thread may use this class.
class Answers {
 public:
  // Nothing is recorded if `journal` is null.
  explicit Answers(SaveJournal* journal);

  void begin_frame(std::int64_t frame);

  // Call this first, each time that the game asks. If the frame has been played before, it returns the answer that
  // the game got then. Otherwise the caller asks the machine, and passes the answer to `remember`.
  std::optional<std::string> recall(const std::string& question, bool was_played_before);
  void remember(const std::string& question, const std::string& answer);

 private:
  using Moment = std::pair<std::int64_t, std::int64_t>;  // FRAME and N

  struct Question {
    std::map<Moment, std::string> past{};
    Moment asked{};
    std::optional<std::string> last_answer{};
  };

  SaveJournal* journal_;
  std::mutex mutex_;
  std::int64_t frame_ = 0;
  std::map<std::string, Question> questions_;
};

}  // namespace coinop
