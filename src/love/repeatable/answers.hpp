// Questions to the machine whose answers cannot be fixed, such as a variable of the environment or a command's output.
// They go into the ledger, from which a replay takes them. Only an answer that differs from the last is kept, named
// "answer/QUESTION#FRAME.N" for the Nth time in that frame that the question was asked.
#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

#include "love/core/game.hpp"

namespace coinop::love {

// Any thread may use it.
class Answers : public Module {
 public:
  explicit Answers(Game& game);

  void begin_frame(Tick& tick) override;

  // The answer that the run had before, if it is playing its past. Call this first, each time the game asks.
  std::optional<std::string> recall(const std::string& question);
  void remember(const std::string& question, const std::string& answer);

 private:
  using Moment = std::pair<std::int64_t, std::int64_t>;  // FRAME and N

  struct Question {
    std::map<Moment, std::string> past{};
    Moment asked{};
    std::optional<std::string> last_answer{};
  };

  const Game& game_;
  std::mutex mutex_;
  std::int64_t frame_ = 0;
  std::map<std::string, Question> questions_;
};

}  // namespace coinop::love
