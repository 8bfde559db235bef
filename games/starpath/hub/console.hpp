// The screen between flights: commands are typed, or picked from a bar by arrows, pad or mouse.
#pragma once

#include <vector>

#include "starpath/hub/hub.hpp"
#include "starpath/hub/prompt.hpp"
#include "starpath/hub/shell.hpp"

namespace starpath {

class Console {
 public:
  explicit Console(Hub& hub);

  void update(coinop::Tick& tick);
  void draw(const coinop::Canvas& canvas) const;
  void report(coinop::Data& values) const;
  void autoplay(coinop::Bot& bot) const;

 private:
  void steer(const coinop::Input& input);
  bool point(const coinop::Input& input);
  void back();
  void run(std::string_view line);
  void select(std::size_t choice);
  // The number of choices, if there is none.
  std::size_t choice_named(std::string_view word) const;
  static coinop::Rect area_of(std::size_t choice);

  void draw_prompt(const coinop::Canvas& canvas) const;
  void draw_bar(const coinop::Canvas& canvas) const;
  void draw_status(const coinop::Canvas& canvas) const;

  Hub& hub_;
  Shell shell_;
  Prompt prompt_;
  std::vector<Shell::Choice> choices_;
  std::size_t selected_ = 0;
  int idle_ = 0;  // updates since the last letter or command
};

}  // namespace starpath
