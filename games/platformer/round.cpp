#include "platformer/round.hpp"

#include <coinop/arguments.hpp>
#include <coinop/scenes.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace platformer {
namespace {

constexpr float iris_seconds = 0.45F;

Controls controls_of(const coinop::Input& input) {
  // A stick held on a slant still walks at full speed, and does not count as down.
  return {.walk = std::clamp(1.5F * input.axis("left", "right"), -1.0F, 1.0F),
          .jump = input.down("jump"),
          .down = input.value("down") > 0.75F,
          .dash = input.down("dash")};
}

int points_for(Happening::What what) {
  switch (what) {
    case Happening::What::smashed: return 50;
    case Happening::What::coin: return 100;
    case Happening::What::defeated: return 200;
    case Happening::What::struck: return 500;
    case Happening::What::gem: return 2000;
    default: return 0;
  }
}

// Whether a jump or a fall has been played out. A retry waits for this, so that it cannot undo one that ends badly.
bool has_come_down(const Stage& stage) {
  return stage.state() != Stage::State::playing || stage.hero().ground() || stage.has_happened(Happening::What::sprang);
}

// How long the end of a life or a level is shown.
float pause_after(const Stage& stage) {
  if (stage.state() == Stage::State::lost) return 1;
  return stage.owl() != nullptr ? 5 : 2.8F;
}

}  // namespace

Round::Round(coinop::Setup& setup, const coinop::Settings& settings)
    : own_level_(coinop::Arguments(setup.args, {"--level"}).text("--level")),
      shows_ghost_(settings.is_on("ghost")),
      input_(&setup.input),
      pixels_(setup.config.assets, {.smooth = false}),
      theme_(load_theme(setup.assets)),
      art_(pixels_),
      effects_(setup.assets, art_),
      medals_(load_medal_times(setup.assets)) {
  if (own_level_) {
    mode_ = Mode::own_level;
  } else if (setup.daily) {
    mode_ = Mode::daily;
    daily_course_ = daily_course(setup.random);
    number_ = daily_course_.front();
  } else {
    if (settings.choice("mode") == "time_trial") mode_ = Mode::time_trial;
    const Progress& progress = progress_.emplace(setup.saves);
    number_ = mode_ == Mode::time_trial ? progress.latest() : progress.reached();
    if (progress.reached() > 1) picker_.emplace(theme_, art_, progress, medals_, number_);
  }
  load(number_);
  if (picker_) {
    phase_.go(Phase::picking);
  } else {
    begin(setup.saves);
  }
}

const MedalTimes* Round::medal_times() const {
  return own_level_ ? nullptr : &medals_.at(static_cast<std::size_t>(number_ - 1));
}

std::optional<int> Round::next_level() const {
  if (mode_ == Mode::adventure && number_ < level_count) return number_ + 1;
  const auto later = std::ranges::upper_bound(daily_course_, number_);
  return later != daily_course_.end() ? std::optional(*later) : std::nullopt;
}

// A time trial scores nothing but speed, so that the quicker run wins a race.
int Round::bonus() const {
  const int time = scene_->stage.hundredths();
  if (mode_ == Mode::time_trial) return std::max(30'000 - time, 1);
  const Medal medal = own_level_ ? Medal::none : medal_times()->medal_for(time);
  return 1000 + 10 * std::max(0, 150 - time / 100) + 1000 * static_cast<int>(medal);
}

void Round::load(int number) {
  number_ = number;
  const Pilot::Style style{.hurries = mode_ == Mode::time_trial, .explores = mode_ == Mode::adventure};
  scene_ = std::make_unique<Scene>(pixels_, art_,
                                   own_level_ ? open_level(*own_level_) : built_in_level(pixels_, number), style);
  effects_.clear();
}

// A saved run holds every save that its round read, so a ghost is read only once its level is really played.
void Round::begin(coinop::Saves& saves) {
  phase_.go(Phase::playing);
  if (!progress_) return;
  scene_->ghost = Ghost::load(saves, number_);
  if (const auto& record = progress_->record(number_)) scene_->best_before = record->hundredths;
}

void Round::update(coinop::Tick& tick) {
  const Phase phase = phase_.update(dt);
  if (phase == Phase::picking) return pick(tick);

  Stage& stage = scene_->stage;
  stage.update(phase == Phase::playing ? controls_of(tick.input) : Controls{});
  scene_->trail.follow(stage);
  if (phase != Phase::over) count(tick);
  scene_->view.update(tick);
  effects_.update(tick, stage, scene_->view.camera().center().x);

  // A time trial starts afresh, so it may do so at any moment.
  const bool may_retry =
      mode_ == Mode::time_trial || (phase == Phase::playing && stage.state() == Stage::State::playing);
  wants_retry_ = wants_retry_ || (may_retry && tick.input.pressed("retry"));
  if (phase == Phase::playing) watch_for_an_end();
  if (phase == Phase::closing && phase_.has_lasted(iris_seconds) && (!has_lives() || has_come_down(stage)))
    go_on(tick.saves);
}

// The chosen level shows behind the menu, standing still.
void Round::pick(coinop::Tick& tick) {
  if (!picker_) return;
  const bool chosen = picker_->update(tick);
  if (picker_->level() != number_) load(picker_->level());
  if (!chosen) return;
  picker_.reset();
  begin(tick.saves);
}

void Round::count(coinop::Tick& tick) {
  for (const Happening& happening : scene_->stage.happenings()) {
    if (mode_ != Mode::time_trial) tally_.score += points_for(happening.what);
    if (happening.what == Happening::What::cleared) finish_level(tick.saves);
    if (!has_lives()) continue;
    if (happening.what == Happening::What::died) --tally_.lives;
    if (happening.what == Happening::What::coin) ++tally_.coins;
    if (happening.what == Happening::What::gem ||
        (happening.what == Happening::What::coin && tally_.coins % coins_for_a_life == 0)) {
      ++tally_.lives;
      effects_.celebrate_life(tick.audio, happening.place);
    }
  }
}

void Round::finish_level(coinop::Saves& saves) {
  const Stage& stage = scene_->stage;
  tally_.score += bonus();
  if (!progress_) return;
  progress_->finish(number_, {stage.coins(), stage.hundredths(), stage.gems() > 0});
  if (!scene_->ghost || stage.hundredths() < scene_->ghost->hundredths()) scene_->trail.save(saves, number_);
}

void Round::watch_for_an_end() {
  const Stage& stage = scene_->stage;
  const bool is_playing = stage.state() == Stage::State::playing;
  if (wants_retry_ && (!has_lives() || (is_playing && has_come_down(stage)))) {
    phase_.go(Phase::closing);
  } else if (!is_playing && stage.state_age() > pause_after(stage)) {
    phase_.go(has_ended() ? Phase::over : Phase::closing);
  }
}

bool Round::has_ended() const {
  return scene_->stage.state() == Stage::State::cleared ? !next_level() : tally_.lives == 0;
}

void Round::go_on(coinop::Saves& saves) {
  const bool starts_afresh = std::exchange(wants_retry_, false) && mode_ == Mode::time_trial;
  // The hero may have died, or reached the exit, while the iris closed for a retry.
  if (!starts_afresh && has_ended()) return phase_.go(Phase::over);
  if (starts_afresh || scene_->stage.state() == Stage::State::cleared) {
    if (starts_afresh) tally_ = {};
    load(next_level().value_or(number_));
    return begin(saves);
  }
  phase_.go(Phase::playing);
  scene_->stage.respawn();
  scene_->view.cut();
}

void Round::draw(coinop::Canvas& canvas) const {
  const View& view = scene_->view;
  view.draw(canvas);
  if (scene_->ghost && shows_ghost_) view.draw_ghost(canvas, *scene_->ghost, coinop::Color::hex(0x9FF0FF));
  effects_.draw(view.camera().apply(canvas));
  effects_.flash().draw(canvas);
  draw_iris(canvas);
}

// The rival is shown by this level's clock, so time spent in the menu gives neither a head start.
void Round::draw_rival(coinop::Canvas& canvas, const Round& rival) const {
  constexpr coinop::Color pink = coinop::Color::hex(0xFFA6E8);
  if (rival.picker_) return;
  if (picker_) {
    draw_label(canvas, "Rival: " + level_code(rival.number_), {776, 566},
               {.font = theme_.font, .size = 20, .color = pink, .origin = coinop::Align::right});
  } else if (phase_.is(Phase::playing) && rival.number_ == number_) {
    scene_->view.draw_ghost(canvas, rival.scene_->trail, pink);
  }
}

void Round::draw_iris(const coinop::Canvas& canvas) const {
  if (phase_.is(Phase::picking) || is_over()) return;
  const float share = std::min(1.0F, phase_.age() / iris_seconds);
  const Vec2 hero = scene_->view.camera().to_screen(scene_->stage.hero().body().box.center());
  const coinop::Transition iris{.kind = coinop::Transition::Kind::iris, .color = ink, .focus = hero};
  iris.draw(canvas, phase_.is(Phase::closing) ? share : 1 - share);
}

void Round::draw_hud(coinop::Canvas& canvas, const coinop::Hud& /*hud*/) const {
  const Stage& stage = scene_->stage;
  if (picker_) return picker_->draw(canvas, *input_, stage.level());
  const HudPainter painter{canvas, art_, theme_.font, stage, medal_times()};
  painter.counters(tally_.score, has_lives() ? std::optional(tally_.lives) : std::nullopt);
  painter.clock();
  painter.owl_health();
  painter.sign(*input_);
  if (stage.state() == Stage::State::cleared) return painter.result(bonus(), scene_->best_before);
  painter.title(own_level_ ? "Practice" : "Level " + level_code(number_));
}

void Round::report(coinop::Data& values) const {
  const Stage& stage = scene_->stage;
  constexpr std::array states{"playing", "lost", "cleared"};
  values.set("level", own_level_ ? 0 : number_);
  values.set("state", picker_ ? "picking" : states.at(static_cast<std::size_t>(stage.state())));
  values.set("lives", tally_.lives);
  values.set("coins", stage.coins());
  values.set("gems", stage.gems());
  values.set("hundredths", stage.hundredths());
  values.set("tries", stage.respawns() + 1);
  values.set("won", has_won());
  values.set("player", coinop::Data::table({{"x", stage.hero().feet().x}, {"y", stage.hero().feet().y}}));
}

void Round::autoplay(coinop::Bot& bot) const {
  if (picker_ && phase_.has_lasted(0.5F)) bot.tap(coinop::Key::enter);
  if (!phase_.is(Phase::playing)) return;
  const Stage& stage = scene_->stage;
  const Controls controls = scene_->pilot.steer(stage, {bot.skill().reaction, bot.aim_error()});
  if (controls.walk != 0) bot.hold(controls.walk < 0 ? "left" : "right");
  if (controls.jump) bot.hold("jump");
  if (controls.down) bot.hold("down");
  if (controls.dash) bot.hold("dash");
  if (stage.state() == Stage::State::playing && scene_->pilot.is_stuck(stage)) bot.tap("retry");
}

}  // namespace platformer
