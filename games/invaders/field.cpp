#include "invaders/field.hpp"

#include <coinop/shapes.hpp>

#include <utility>

namespace invaders {
namespace {

constexpr float lowest_bomb = top_at(21, Bomb::size.height);
// On the machine, a bomb that collides kills the gunner only between these heights.
constexpr float highest_deadly_bomb = top_at(38, Bomb::size.height);
constexpr float lowest_deadly_bomb = top_at(30, Bomb::size.height);
constexpr float lowest_invader = top_at(40, Invader::size.height);

}  // namespace

Field::Field(Masks masks, const Start& start)
    : masks_(std::move(masks)),
      rules_(start.rules),
      variation_(start.variation),
      wave_(start.wave),
      score_(start.score),
      lives_(start.lives) {
  if (variation_) vary(coinop::Random(*variation_, static_cast<std::uint64_t>(wave_)));
}

// The gaps are mirrored, so that they read as a formation.
void Field::vary(coinop::Random random) {
  while (rack_.alive() > varied_rack) {
    const int row_start = Rack::columns * random.integer(0, Rack::rows - 1);
    const int from_edge = random.integer(0, Rack::columns / 2 - 1);
    for (const int index : {row_start + from_edge, row_start + Rack::columns - 1 - from_edge})
      rack_.kill(static_cast<std::size_t>(index));
  }
  skipped_columns_ = static_cast<std::size_t>(random.integer(0, 16 * 15 - 1));  // the lengths of the two lists
  bombs_ = Bombs(skipped_columns_);
}

void Field::update(const Controls& controls) {
  happenings_.clear();
  move_gunner(controls.direction);
  move_shot(controls.fire);
  if (rack_.alive() == 0) {
    await_wave();
  } else if (gunner_.ready() || gunner_.state() == Gunner::State::arriving) {
    march();
  }
  const bool rack_is_low = rack_.origin().y > top_at(Saucer::rack_altitude, Invader::size.height);
  if (rack_is_low && !is_over() && ++saucer_wait_ == Saucer::frames_between) {
    saucer_wait_ = 0;
    saucer_due_ = true;
  }
  take_turn(static_cast<BombKind>(turn_));
  bomb_gunner();
  turn_ = (turn_ + 1) % Bomb::kinds;
}

void Field::set_aside() {
  happenings_.clear();
  shot_.reset();
  blast_.reset();
  saucer_.reset();
  bombs_ = Bombs(skipped_columns_);
  defences_.mend_ground();
  shots_ended_ = 0;
  saucer_wait_ = 0;
  saucer_due_ = false;
  if (!is_over()) gunner_.return_in(Gunner::forming_frames);
}

std::optional<std::size_t> Field::invader_in(const Rect& area, const Rack& rack) const {
  // In mid-pass some stand a stride behind the origin, but always less than the gap between two bodies.
  const auto column_at = [&rack](float x) { return static_cast<std::size_t>(rack.column_over(x)); };
  for (std::size_t column = column_at(area.x); column <= column_at(area.right() - 1); ++column) {
    for (std::size_t index = column; index < Rack::full; index += Rack::columns) {
      const Invader& invader = rack.invaders()[index];
      if (!invader.alive || !touches(invader.box(), area)) continue;
      if (masks_.creatures.at(invader.picture()).overlaps(area.moved(-invader.position))) return index;
    }
  }
  return std::nullopt;
}

void Field::move_gunner(int direction) {
  const bool was_ready = gunner_.ready();
  gunner_.update(direction, lives_ > 0);
  if (gunner_.ready() && !was_ready) tell(Happening::Kind::gunner_arrived, gunner_.box());
}

void Field::move_shot(bool fire) {
  if (blast_ && ++blast_->age == Blast::frames) blast_.reset();
  if (shot_) {
    shot_->position.y -= Shot::speed;
  } else if (fire && can_fire()) {
    shot_ = Shot{{gunner_.box().x + Gunner::middle, Shot::start}};
    tell(Happening::Kind::shot, shot_->box());
  }
  if (!shot_) return;
  const Shot shot = *shot_;
  if (strike_saucer(shot) || strike_invader(shot) || strike_obstacle(shot)) end_shot();
}

void Field::end_shot() {
  shot_.reset();
  ++shots_ended_;
}

bool Field::strike_saucer(const Shot& shot) {
  if (!saucer_ || !saucer_->flying() || !masks_.saucer.overlaps(shot.box().moved(-saucer_->position))) return false;
  Saucer& saucer = *saucer_;
  saucer.points = Saucer::worth_at(shots_ended_ + 1);
  tell(Happening::Kind::saucer_hit, saucer.box());
  earn(saucer.points);
  return true;
}

bool Field::strike_invader(const Shot& shot) {
  const std::optional<std::size_t> index = invader_in(shot.box(), rack_);
  if (!index) return false;
  rack_.kill(*index);
  const Invader& victim = rack_.invaders()[*index];
  blast_ = Blast{.position = victim.position, .killed = true};
  tell(Happening::Kind::invader_killed, victim.box());
  earn(points_for(victim.species));
  if (rack_.alive() > 0) return true;
  tell(Happening::Kind::wave_cleared, victim.box());
  for (std::optional<Bomb>& bomb : bombs_.slots()) {
    if (bomb && bomb->falling()) burst(*bomb);
  }
  return true;
}

bool Field::strike_obstacle(const Shot& shot) {
  const bool on_shield = defences_.block(shot.box());
  bool stopped = on_shield || shot.position.y <= Shot::ceiling;
  for (std::optional<Bomb>& bomb : bombs_.slots()) {
    if (!bomb || !bomb->falling()) continue;
    if (!masks_.bombs.at(bomb->picture()).overlaps(shot.box().moved(-bomb->position))) continue;
    burst(*bomb);
    stopped = true;
  }
  if (!stopped) return false;
  const Vec2 corner = shot.position - Vec2{3, 2};
  blast_ = Blast{.position = corner};
  defences_.erase(masks_.shot_burst, corner);
  tell(on_shield ? Happening::Kind::shield_hit : Happening::Kind::shot_burst, shot.box());
  return true;
}

void Field::march() {
  if (--until_note_ <= 0) {
    until_note_ = rack_.frames_a_note();
    note_ = (note_ + 1) % notes;
    tell(Happening::Kind::note, Rect::at({}, field_size.vec()));
  }
  if (blast_ && blast_->killed) return;
  const Invader& moved = rack_.march();
  defences_.erase(moved.box());
  if (moved.position.y <= lowest_invader) return;
  shot_.reset();  // or it might yet win a life
  lose_gunner(0);
}

void Field::take_turn(BombKind kind) {
  std::optional<Bomb>& bomb = bombs_.slot(kind);
  if (bomb && bomb->falling()) {
    step_bomb(*bomb);
  } else if (bomb) {
    if (--bomb->burst_left > 0) return;
    bomb.reset();
    rolling_rests_ = rolling_rests_ || kind == BombKind::rolling;
  } else if (kind == BombKind::rolling && rolling_rests_) {
    rolling_rests_ = false;
  } else if (kind != BombKind::squiggly || !fly_saucer()) {
    if (gunner_.ready() && gunner_.frames() >= truce_frames) bombs_.drop(kind, rack_, gunner_.box().center().x, score_);
  }
}

// True if the saucer has taken the squiggly bomb's turn.
bool Field::fly_saucer() {
  if (saucer_) {
    if (!saucer_->step()) saucer_.reset();
    return true;
  }
  if (!saucer_due_ || rack_.alive() < Saucer::least_invaders) return false;
  saucer_due_ = false;
  saucer_ = Saucer::after(shots_ended_);
  return true;
}

void Field::step_bomb(Bomb& bomb) {
  bomb.position.y += Bomb::fall(rack_);
  ++bomb.steps;
  const bool on_shield = defences_.block(masks_.bombs.at(bomb.picture()), bomb.position);
  if (on_shield) tell(Happening::Kind::shield_hit, bomb.head());
  if (on_shield || bomb.position.y > lowest_bomb || invader_in(bomb.head(), rack_)) burst(bomb);
  // Now as well as after the shot's own move, or the two could swap places.
  if (shot_ && strike_obstacle(*shot_)) end_shot();
}

void Field::bomb_gunner() {
  for (std::optional<Bomb>& bomb : bombs_.slots()) {
    if (!gunner_.ready() || !bomb || !bomb->falling() || !hits_gunner(*bomb)) continue;
    burst(*bomb);
    lose_gunner(lives_ - 1);
  }
}

bool Field::hits_gunner(const Bomb& bomb) const {
  // The tutorial looks in every frame, so there the gunner can also drive into a bomb between its steps.
  if (rules_.is_hit_in_box) return touches(bomb.head(), gunner_.box());
  const bool has_just_stepped = bomb.kind == static_cast<BombKind>(turn_) && bomb.steps > 0;
  return has_just_stepped && bomb.position.y >= highest_deadly_bomb && bomb.position.y <= lowest_deadly_bomb &&
         masks_.gunner.overlaps(masks_.bombs.at(bomb.picture()), bomb.position - gunner_.box().corner());
}

void Field::burst(Bomb& bomb) {
  bomb.burst_left = Bomb::burst_steps;
  defences_.erase(masks_.bomb_burst, bomb.burst_corner());
  tell(Happening::Kind::bomb_burst, bomb.head());
}

void Field::lose_gunner(int lives_left) {
  lives_ = lives_left;
  gunner_.wreck();
  tell(Happening::Kind::gunner_lost, gunner_.box());
}

void Field::await_wave() {
  if (!gunner_.ready() || ++since_cleared_ < frames_between_waves) return;
  *this = Field(std::move(masks_),
                {.wave = wave_ + 1, .score = score_, .lives = lives_, .rules = rules_, .variation = variation_});
}

void Field::earn(int points) {
  if (score_ < bonus_life_score && score_ + points >= bonus_life_score && !is_over()) {
    ++lives_;
    tell(Happening::Kind::life_won, gunner_.box());
  }
  score_ += points;
}

}  // namespace invaders
