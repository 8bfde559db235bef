#include "platformer/round.hpp"

#include <coinop/arguments.hpp>
#include <coinop/error.hpp>
#include <coinop/scenes.hpp>

#include <array>

namespace platformer {
namespace {

constexpr float iris_seconds = 0.45F;

Controls controls_of(const coinop::Input& input) {
  // A stick held on a slant still walks at full speed, and does not count as down.
  return {.walk = std::clamp(1.5F * input.axis("left", "right"), -1.0F, 1.0F),
          .jump = input.down("jump"),
          .down = input.value("down") > 0.75F};
}

int points_for(Happening::What what) {
  switch (what) {
    case Happening::What::smashed: return 50;
    case Happening::What::coin: return 100;
    case Happening::What::defeated: return 200;
    default: return 0;
  }
}

}  // namespace

Round::Round(coinop::Setup& setup)
    : own_level_(coinop::Arguments(setup.args, {"--level"}).text("--level")),
      input_(&setup.input),
      pixels_(setup.config.assets, {.smooth = false}),
      theme_(load_theme(setup.assets)),
      art_(pixels_),
      effects_(setup.assets, art_) {
  if (!own_level_) progress_.emplace(setup.saves);
  if (progress_ && progress_->reached() > 1) {
    picker_.emplace(pixels_, theme_, *progress_);
    phase_.go(Phase::picking);
  }
  load(picker_ ? picker_->level() : 1);
}

void Round::load(int number) {
  number_ = number;
  scene_ =
      std::make_unique<Scene>(pixels_, art_, own_level_ ? open_level(*own_level_) : built_in_level(pixels_, number));
  effects_.clear();
}

void Round::update(coinop::Tick& tick) {
  const Phase phase = phase_.update(dt);
  if (phase == Phase::picking) return pick(tick);

  Stage& stage = scene_->stage;
  stage.update(phase == Phase::playing ? controls_of(tick.input) : Controls{});
  count(tick);
  scene_->view.update(tick);
  effects_.update(tick, stage, scene_->view.camera().center().x);

  if (phase == Phase::closing && phase_.has_lasted(iris_seconds)) go_on();
  if (phase != Phase::playing) return;
  if (stage.state() == Stage::State::playing) {
    if (tick.input.pressed("retry")) phase_.go(Phase::closing);
  } else if (stage.state_age() > (stage.state() == Stage::State::lost ? 1 : 2.2F)) {
    phase_.go(has_ended() ? Phase::over : Phase::closing);
  }
}

// The chosen level shows behind the menu, standing still.
void Round::pick(coinop::Tick& tick) {
  if (!picker_) return;
  const bool chosen = picker_->update(tick);
  if (picker_->level() != number_) load(picker_->level());
  if (!chosen) return;
  picker_.reset();
  phase_.go(Phase::playing);
}

void Round::count(coinop::Tick& tick) {
  const Stage& stage = scene_->stage;
  if (stage.state() != Stage::State::cleared && !is_over()) scene_->seconds = static_cast<int>(stage.time());
  for (const Happening& happening : stage.happenings()) {
    if (is_over()) return;
    tally_.score += points_for(happening.what);
    if (happening.what == Happening::What::cleared) tally_.score += Tally::bonus(scene_->seconds);
    if (!progress_) continue;  // the player's own level has neither lives nor records
    if (happening.what == Happening::What::died) --tally_.lives;
    if (happening.what == Happening::What::cleared) progress_->finish(number_, {stage.coins(), scene_->seconds});
    if (happening.what == Happening::What::coin && ++tally_.coins % coins_for_a_life == 0) {
      ++tally_.lives;
      effects_.celebrate_life(tick.audio, happening.place);
    }
  }
}

bool Round::has_ended() const {
  return scene_->stage.state() == Stage::State::cleared ? own_level_ || number_ == level_count : tally_.lives == 0;
}

void Round::go_on() {
  // The hero may have died, or reached the exit, while the iris closed for a retry.
  if (has_ended()) return phase_.go(Phase::over);
  phase_.go(Phase::playing);
  if (scene_->stage.state() == Stage::State::cleared) return load(number_ + 1);
  scene_->stage.respawn();
  scene_->view.cut();
}

void Round::draw(coinop::Canvas& canvas) const {
  scene_->view.draw(canvas);
  effects_.draw(scene_->view.camera().apply(canvas));
  effects_.flash().draw(canvas);
  draw_iris(canvas);
}

void Round::draw_iris(const coinop::Canvas& canvas) const {
  if (phase_.is(Phase::picking) || is_over()) return;
  const float share = std::min(1.0F, phase_.age() / iris_seconds);
  const Vec2 hero = scene_->view.camera().to_screen(scene_->stage.hero().body().box.center());
  const coinop::Transition iris{.kind = coinop::Transition::Kind::iris, .color = ink, .focus = hero};
  iris.draw(canvas, phase_.is(Phase::closing) ? share : 1 - share);
}

void Round::draw_hud(coinop::Canvas& canvas, const coinop::Hud& /*hud*/) const {
  if (picker_) return picker_->draw(canvas, *input_);
  const Stage& stage = scene_->stage;
  const HudPainter painter{canvas, art_, theme_.font, stage};
  painter.counters(tally_.score, own_level_ ? std::nullopt : std::optional(tally_.lives), scene_->seconds);
  painter.title(own_level_ ? "Practice" : "Level " + level_code(number_));
  painter.sign(*input_);
  if (stage.state() == Stage::State::cleared) painter.result(scene_->seconds);
}

void Round::report(coinop::Data& values) const {
  const Stage& stage = scene_->stage;
  constexpr std::array states{"playing", "lost", "cleared"};
  values.set("level", own_level_ ? 0 : number_);
  values.set("state", picker_ ? "picking" : states.at(static_cast<std::size_t>(stage.state())));
  values.set("lives", tally_.lives);
  values.set("coins", stage.coins());
  values.set("tries", stage.respawns() + 1);
  values.set("won", has_won());
  values.set("player", coinop::Data::table({{"x", stage.hero().feet().x}, {"y", stage.hero().feet().y}}));
}

void Round::autoplay(coinop::Bot& bot) const {
  if (picker_ && phase_.has_lasted(0.5F)) bot.tap(coinop::Key::enter);
  if (!phase_.is(Phase::playing)) return;
  const Controls controls = scene_->pilot.steer(scene_->stage);
  if (controls.walk != 0) bot.hold(controls.walk < 0 ? "left" : "right");
  if (controls.jump) bot.hold("jump");
  if (controls.down) bot.hold("down");
}

}  // namespace platformer
