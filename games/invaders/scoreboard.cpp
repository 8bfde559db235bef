#include "invaders/scoreboard.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "invaders/bezel.hpp"
#include "invaders/overlay.hpp"

namespace invaders {
namespace {

using coinop::Align;

// Where a score stands across the glass, and which part of it is there.
struct ScoreColumn {
  float x = 0;
  Vec2 origin{};
};

constexpr ScoreColumn left_column{18, Align::left};
constexpr ScoreColumn middle_column{225, Align::center};
constexpr ScoreColumn right_column{432, Align::right};
constexpr std::array player_columns{left_column, right_column};
constexpr std::array player_colors{film::green, film::blue};
constexpr std::array player_names{"PLAYER 1", "PLAYER 2"};
constexpr int blink_frames = 16;

std::string four_digits(std::int64_t score) {
  const std::string digits = std::to_string(score);
  return std::string(4 - std::min<std::size_t>(digits.size(), 4), '0') + digits;
}

float fading_in_and_out(int frames, int length) {
  return static_cast<float>(std::min({frames, 16, length - frames})) / 16;
}

struct Scoreboard {
  const coinop::Canvas& canvas;
  const Turns& turns;
  const coinop::Hud& hud;

  void write(const std::string& words, ScoreColumn column, float y, coinop::Color color) const {
    canvas.text(words, Bezel::window.corner() + Vec2{column.x, y},
                {.font = hud.theme.font, .size = 20, .color = color, .origin = column.origin});
  }

  void draw_scores() const {
    const bool is_shared = turns.fields().size() > 1;
    write("BEST", is_shared ? middle_column : right_column, 20, hud.theme.dim);
    write(four_digits(hud.best), is_shared ? middle_column : right_column, 42, film::yellow);
    if (is_shared) {
      for (std::size_t player = 0; player < turns.fields().size(); ++player) draw_player(player);
    } else {
      write("SCORE", left_column, 20, hud.theme.dim);
      write(four_digits(turns.field().score()), left_column, 42, film::clear);
    }
  }

  // The score of the player who is called blinks.
  void draw_player(std::size_t player) const {
    const bool has_turn = player == turns.player();
    const bool is_dark = has_turn && turns.phase() == Turns::Phase::prompt && turns.frames() / blink_frames % 2 == 1;
    const float opacity = has_turn ? 1 : 0.45F;
    const ScoreColumn column = player_columns.at(player);
    write(player_names.at(player), column, 20, player_colors.at(player).faded(opacity));
    if (!is_dark) write(four_digits(turns.fields()[player].score()), column, 42, film::clear.faded(opacity));
  }

  void announce(const std::string& heading, float y, float opacity, float size = 40) const {
    hud.theme.heading(canvas.transformed(coinop::page_transform(canvas.screen())).faded(opacity), heading, y, size);
  }

  // In the saucer's lane, so that the player who is called can study their rack.
  void announce_player(const std::string& news, int length) const {
    const float opacity = fading_in_and_out(turns.frames(), length);
    const Rect band{Bezel::window.x, 112, Bezel::window.width, 68};
    const coinop::Color color = player_colors.at(turns.player());
    canvas.rect(band, {.fill = hud.theme.panel.faded(0.88F * opacity)});
    for (const float y : {band.y, band.bottom() - 2})
      canvas.rect({band.x, y, band.width, 2}, {.fill = color.faded(0.7F * opacity)});
    announce(player_names.at(turns.player()), 136, opacity, 30);
    write(news, middle_column, 109, color.faded(opacity));
  }

  void draw() const {
    const Field& field = turns.field();
    const std::string wave = "WAVE " + std::to_string(field.wave());
    draw_scores();
    write(std::to_string(field.lives()), left_column, 498, film::green);
    write(wave, right_column, 498, film::green);

    if (turns.phase() == Turns::Phase::prompt) {
      announce_player(field.lives() == 1 ? "LAST GUN" : "GET READY", Turns::prompt_frames);
    } else if (turns.phase() == Turns::Phase::parting) {
      if (field.is_over()) announce_player("GAME OVER", Turns::parting_frames);
    } else if (field.gunner().state() == Gunner::State::arriving) {
      // Below the first wave's rack, and above the rest.
      announce(wave, field.wave() == 1 ? 386 : 164, fading_in_and_out(field.gunner().frames(), Gunner::arrival_frames));
    } else if (field.rack().alive() == 0 && field.gunner().ready()) {
      announce("SKY CLEAR", 270, 1);
    }
  }
};

}  // namespace

void draw_scoreboard(const coinop::Canvas& canvas, const Turns& turns, const coinop::Hud& hud) {
  Scoreboard{canvas, turns, hud}.draw();
}

}  // namespace invaders
