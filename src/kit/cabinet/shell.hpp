// All of the cabinet but the round: its screens, settings, high scores and music. The shell never calls the game.
// Whoever owns the round tells the shell how it is going, and does what the shell asks for next. That lets one shell
// serve a C++ round, in round_cabinet.cpp, and a Lua round, whose code cannot run inside a call from C++.
#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include "coinop/settings.hpp"
#include "kit/cabinet/screens.hpp"

namespace coinop {

// What the screens offer beyond a plain round.
struct ShellOffers {
  bool runs = false;
  bool daily = false;
};

class CabinetShell {
 public:
  // Shows the title screen. `setup` must outlive the shell.
  CabinetShell(Setup& setup, SettingsOptions settings, std::string tagline, Theme theme, ShellOffers offers = {});
  CabinetShell(const CabinetShell&) = delete;
  CabinetShell& operator=(const CabinetShell&) = delete;

  // What the round's owner does after an update.
  enum class Request : std::uint8_t {
    nothing,
    play,       // update the round, and then call note_score() and perhaps game_over()
    new_round,  // finish any round, call start_round(), make a new one, and call settings().apply()
    title,      // finish any round, and call show_title()
    new_mode,   // start any round behind the title again
    // Only a shell that offers runs asks for the rest.
    daily,       // as for new_round, but pass the day to start_round()
    open_run,    // let the player choose a file
    stored_run,  // show the run of chosen()
    watch,       // these three are about the round that has just ended, whose best entry is chosen()
    race,
    save_run
  };
  Request update(Tick& tick);

  void note_score(std::int64_t score) { best_of_run_ = std::max(best_of_run_, score); }
  void game_over(RoundResult result) { push(GameOverScreen(state_, std::move(result))); }
  void game_over(std::int64_t score, bool won, bool practice) { game_over({{score}, won, practice}); }
  // Enters the score of a round that the player has left before its end.
  void abandon(std::int64_t score) { state_.scores.add(score); }
  void abandon(const RoundResult& result) { enter_scores(state_.scores, result); }
  // `daily` is the day of a daily round.
  void start_round(std::optional<int> daily = {});
  void show_title();
  void pause();
  // Shows a line on the game over screen.
  void say(std::string message) { state_.message = std::move(message); }

  // Draws a shade and the current screen over the round. During play it draws nothing.
  void draw(const Canvas& canvas) const;

  // Whether the round is being played, with no screen over it.
  bool is_playing() const { return screens_.empty(); }
  // How many screens are open, each from the one before.
  std::size_t depth() const { return screens_.size(); }
  // The number of updates since a screen last opened.
  int screen_age() const { return screen_age_; }
  std::string_view scene() const;
  std::int64_t best_of_run() const { return best_of_run_; }
  const HighScores& scores() const { return state_.scores; }
  const HighScores::Entry& chosen() const { return state_.chosen; }
  bool has_modes() const { return state_.mode_count() > 1; }
  // The name of the save that holds the chosen mode's high scores.
  std::string score_table() const { return state_.table_name(state_.mode(), false); }
  const Theme& theme() const { return state_.theme; }
  Settings& settings() { return settings_; }

 private:
  using Screen = std::variant<TitleScreen, PauseScreen, GameOverScreen, ScoresScreen, SettingsScreen>;

  Request navigate(Navigation where);
  void push(Screen screen);
  void leave_round();
  void read_scores();

  Setup& setup_;
  Settings settings_;
  CabinetState state_;
  std::vector<Screen> screens_;  // the last is shown; empty while the round is being played
  Voice music_;
  bool has_round_ = false;
  std::int64_t best_of_run_ = 0;
  int screen_age_ = 0;
};

}  // namespace coinop
