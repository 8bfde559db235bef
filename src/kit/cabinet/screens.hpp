// The cabinet's screens. Each says where the player wants to go next; the cabinet takes them there.
#pragma once

#include <optional>
#include <string>

#include "coinop/cabinet.hpp"
#include "coinop/high_scores.hpp"
#include "coinop/menu.hpp"

namespace coinop {

enum class Go : std::uint8_t { nowhere, back, new_round, title, scores, settings, quit };

// What all screens share.
struct CabinetParts {
  const Config& config;
  const Input& input;
  std::string tagline;
  Theme theme;
  HighScores scores;
};

class TitleScreen {
 public:
  explicit TitleScreen(const CabinetParts& parts);
  Go update(Tick& tick);
  void draw(const Canvas& page) const;

 private:
  void draw_controls(const Canvas& page) const;

  const CabinetParts* parts_;
  std::string heading_;
  Menu menu_;
};

class PauseScreen {
 public:
  explicit PauseScreen(const CabinetParts& parts);
  Go update(Tick& tick);
  void draw(const Canvas& page) const;

 private:
  const CabinetParts* parts_;
  Menu menu_;
};

class ScoresScreen {
 public:
  explicit ScoresScreen(const CabinetParts& parts);
  Go update(Tick& tick);
  void draw(const Canvas& page) const;

 private:
  const CabinetParts* parts_;
  Menu menu_;
};

// Three letters, typed or dialled.
class Initials {
 public:
  explicit Initials(std::string_view name);
  // False once the player has finished.
  bool update(Tick& tick, const Theme& theme);
  void draw(const Canvas& page, const Theme& theme, Vec2 center) const;
  const std::string& name() const { return name_; }

 private:
  std::string name_;
  int cursor_ = 0;
};

class GameOverScreen {
 public:
  // Enters the score at once, so that closing the window cannot lose it.
  GameOverScreen(CabinetParts& parts, std::int64_t score, bool won, bool practice);
  Go update(Tick& tick);
  void draw(const Canvas& page) const;

 private:
  CabinetParts* parts_;
  std::int64_t score_;
  bool won_;
  bool practice_;
  std::optional<std::size_t> place_;
  std::optional<Initials> initials_;
  Menu menu_;
  int age_ = 0;
};

}  // namespace coinop
