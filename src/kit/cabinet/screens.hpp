// The cabinet's screens. Each screen's update() returns where the player wants to go next, and the cabinet does the
// navigating, so no screen knows about another.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "coinop/cabinet.hpp"
#include "coinop/high_scores.hpp"
#include "coinop/menu.hpp"

namespace coinop {

enum class Navigation : std::uint8_t {
  stay,
  back,
  new_round,
  title,
  scores,
  settings,
  quit,
  new_mode,
  // The rest are offered only in a game that has runs.
  daily,
  open_run,
  stored_run,
  watch,
  race,
  save_run
};

// How a round ended, or stood when the player left it.
struct RoundResult {
  std::vector<std::int64_t> scores{};  // one for each player
  bool won = false;
  bool practice = false;
  bool has_run = false;
  std::string stored_run{};  // the name for its entries in the table
  // After a race these stand in place of the usual two lines, and the table is left alone.
  std::string race_heading{};
  std::string race_verdict{};
};

// What all screens share.
struct CabinetState {
  const Config& config;
  const Input& input;
  std::string tagline;
  Theme theme;
  Saves& saves;
  Settings& settings;
  bool has_runs = false;
  std::optional<int> today{};  // in a game with a daily round
  std::optional<int> daily{};  // the day of the round, if it is a daily one
  HighScores scores = table(mode(), daily);
  std::int64_t best_today = 0;
  std::string heading{};       // the game's title, translated and in capitals
  std::string message{};       // for the game over screen, about the run's file
  HighScores::Entry chosen{};  // the entry whose run the player has asked for

  // A game without a Setting::mode has one mode.
  std::size_t mode_count() const { return settings.mode() == nullptr ? 1 : settings.mode()->choices.size(); }
  std::size_t mode() const;
  std::string table_name(std::size_t of_mode, bool is_daily) const;
  HighScores table(std::size_t of_mode, std::optional<int> day) const;

  // Formats a score in the player's language.
  std::string score_text(std::int64_t score) const {
    return coinop::score_text(score, theme.translations.in_context("thousands separator", ","));
  }
};

// A row with an arrow at each end, which a click steps as Left and Right do. `row` is in page coordinates.
void draw_arrows(const Canvas& page, const Rect& row, Color color);
int clicked_arrow(const Tick& tick, const Rect& row);

// Returns the theme's style for a line with a path in it, or the default font's if the path has accents, which a game's
// own font often lacks.
TextStyle style_for_path(const Theme& theme, std::string_view line, float size, Color color);

// The title screen's table of the actions and their buttons. `age` turns its pages.
void draw_controls(const Canvas& page, const CabinetState& state, float top, std::size_t age);

class TitleScreen {
 public:
  explicit TitleScreen(CabinetState& state);
  Navigation update(Tick& tick);
  void draw(const Canvas& page) const;

 private:
  Rect row_area(int row) const;
  void draw_changing_rows(const Canvas& page) const;

  CabinetState* state_;
  std::vector<Navigation> destinations_;  // of each row
  Menu menu_;
  std::size_t age_ = 0;
};

class PauseScreen {
 public:
  explicit PauseScreen(const CabinetState& state);
  Navigation update(Tick& tick);
  void draw(const Canvas& page) const;

 private:
  const CabinetState* state_;
  Menu menu_;
};

class ScoresScreen {
 public:
  explicit ScoresScreen(CabinetState& state);
  Navigation update(Tick& tick);
  void draw(const Canvas& page) const;

 private:
  // Each mode has a table, and another for the day if the game has a daily round.
  std::size_t tables_per_mode() const { return state_->today ? 2 : 1; }
  std::size_t table_count() const { return state_->mode_count() * tables_per_mode(); }
  void show_table(std::size_t index);
  void draw_table_name(const Canvas& page) const;

  CabinetState* state_;
  std::size_t table_ = 0;
  std::vector<HighScores::Entry> entries_;
  Menu menu_;
};

// The entry of three initials, by typing or by cycling through the characters with up and down.
class Initials {
 public:
  explicit Initials(std::string_view name);
  // Returns false once the player has finished.
  bool update(Tick& tick, const Theme& theme);
  void draw(const Canvas& page, const Theme& theme, Vec2 center) const;
  const std::string& name() const { return name_; }

 private:
  std::string name_;
  int cursor_ = 0;
};

// Where one player's score stands in the table.
struct Placing {
  std::size_t player = 0;
  std::size_t place = 0;
};
// Enters a round's scores in the table, if they belong there.
std::vector<Placing> enter_scores(HighScores& table, const RoundResult& result);

class GameOverScreen {
 public:
  // Stores the score at once, so that closing the window cannot lose it.
  GameOverScreen(CabinetState& state, RoundResult result);
  Navigation update(Tick& tick);
  void draw(const Canvas& page) const;

 private:
  void ask_next_initials();
  void draw_scores(const Canvas& page) const;
  void draw_verdict(const Canvas& page) const;

  CabinetState* state_;
  RoundResult result_;
  std::vector<Placing> placings_;  // best first
  std::size_t named_ = 0;          // how many of them have their initials
  std::vector<Navigation> destinations_;
  std::optional<Initials> initials_;
  Menu menu_;
  int age_ = 0;
};

}  // namespace coinop
