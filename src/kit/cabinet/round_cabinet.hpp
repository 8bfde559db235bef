// The cabinet of a C++ game: a Program that owns the game's current round, and does with it what the CabinetShell asks.
// The attract mode ("demo") is a separate Session, played by the game's bot behind the title screen. The virtual
// functions are where run_cabinet.cpp adds runs, so that a game without them links none of that code.
#pragma once

#include <memory>
#include <optional>

#include "coinop/cabinet.hpp"
#include "coinop/session.hpp"
#include "kit/cabinet/shell.hpp"
#include "os/non_copyable.hpp"

namespace coinop {

class RoundCabinet : NonCopyable {
 public:
  RoundCabinet(Setup& setup, CabinetRound rules, const CabinetOptions& options);
  virtual ~RoundCabinet() = default;

  virtual void update(Tick& tick);
  virtual void draw(Canvas& canvas) const;
  virtual void report(Data& values) const;
  void finish(Setup& setup);

 protected:
  virtual void obey(CabinetShell::Request request);
  virtual std::unique_ptr<Program::Instance> make_round();
  // Returns the game's own round, which what make_round() returned may only wrap.
  virtual const Program::Instance& game() const { return *round_; }
  virtual bool is_over() const { return rules_.is_over(game()); }
  // This is called once for each round, when it ends or the player leaves it.
  virtual RoundResult conclude();
  virtual void draw_hud(const Canvas& canvas) const;

  void start_round(std::optional<int> daily);
  void update_demo();
  void put_cursor_aside();
  void draw_backdrop(const Canvas& canvas, bool is_covered) const;
  void drive_bot(Bot& bot) const;
  bool has_round() const { return round_ != nullptr; }
  std::int64_t score() const { return round_ ? rules_.score(game()) : 0; }
  Setup& setup() const { return setup_; }
  const CabinetRound& rules() const { return rules_; }
  CabinetShell& shell() { return shell_; }
  const CabinetShell& shell() const { return shell_; }

 private:
  void play();
  void update_round();
  void show_title();
  void start_demo();
  void run_demo();

  Setup& setup_;
  Tick round_tick_;  // counts the round's own updates
  CabinetRound rules_;
  CabinetShell shell_;
  std::unique_ptr<Program::Instance> round_;
  std::optional<Session> demo_;
  std::optional<MouseCursor> round_cursor_;  // set aside while a screen is open
  std::uint64_t demos_ = 0;
};

// Makes the program of a cabinet, which has a bot only if its round has.
template <class Cabinet>
Program cabinet_program(const CabinetRound& round, const CabinetOptions& options) {
  struct WithBot : Cabinet {
    using Cabinet::Cabinet;
    void autoplay(Bot& bot) const { this->drive_bot(bot); }
  };
  if (round.program.has_bot()) return Program::of<WithBot>(round.program.config(), round, options);
  return Program::of<Cabinet>(round.program.config(), round, options);
}

}  // namespace coinop
