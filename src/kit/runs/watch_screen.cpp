#include "kit/runs/watch_screen.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "coinop/high_scores.hpp"

namespace coinop {
namespace {

constexpr int fastest_watching = 16;
constexpr int updates_of_watch_hint = 5 * updates_per_second;
// The last explosion gets this long before the menu covers it.
constexpr int updates_before_end_menu = updates_per_second;
constexpr Color on_air = Color::hex(0xFF4D5E);

// The rows of the menu. At the run's end it has only the last two.
enum class WatchRow : std::uint8_t { resume, speed, again, leave };

// Returns a canvas at the page's scale, whose origin is the middle of the screen's bottom edge.
Canvas foot_of(const Canvas& canvas, const Theme& theme) {
  const Rect screen = canvas.screen();
  return canvas.at({screen.center().x, screen.bottom()})
      .scaled(page_transform(screen).x_axis.x)
      .at({0, -theme.status_height});
}

void draw_foot_note(const Canvas& foot, const Theme& theme, std::string_view line, float y, Color color) {
  constexpr float widest = page_size.x - 60;
  const TextStyle style = theme.style(14, color);
  foot.rect(Rect::around({0, y}, {std::min(measure(line, style).x, widest) + 24, 24}),
            {.fill = theme.panel.faded(0.86F), .corner = 8});
  Theme::fitted(foot, line, {0, y}, widest, style);
}

// Draws what has gone wrong with a run, and returns whether anything has.
bool draw_run_trouble(const Canvas& foot, const Theme& theme, const RunPlayer& player, float y) {
  const Translations& tr = theme.translations;
  const auto frame = player.differs_at();
  if (!player.failure().empty()) {
    draw_foot_note(foot, theme, filled_text(tr("The run cannot go on: {cause}"), {{"cause", player.failure()}}), y,
                   theme.warning);
  } else if (frame) {
    const TextBuffer line = filled_text(tr("It differs from frame {frame}. Version {version} recorded it."),
                                        {{"frame", *frame}, {"version", player.run().summary().version}});
    draw_foot_note(foot, theme, line, y, theme.warning);
  }
  return frame || !player.failure().empty();
}

}  // namespace

std::string RunScreenContext::score_text(std::int64_t score) const {
  return coinop::score_text(score, theme.translations.in_context("thousands separator", ","));
}

std::string run_time_text(std::int64_t frames) { return clock_text(static_cast<int>(frames / updates_per_second)); }

WatchScreen::WatchScreen(const RunScreenContext& context, SavedRun run)
    : context_(&context), player_(start(std::move(run))) {}

RunPlayer WatchScreen::start(SavedRun run) const {
  RunPlayer player(context_->setup, context_->rules, std::move(run),
                   {.settings = context_->settings, .is_watched = true});
  if (const auto& music = context_->theme.music) player.audio().play(*music);
  return player;
}

bool WatchScreen::update(Tick& tick) {
  ++age_;
  const MenuInput keys(tick.input);
  if (is_at_end_) player_.step();
  if (menu_) return choose(tick);
  if (keys.back) {
    tick.audio.play(context_->theme.back);
    return false;
  }
  play(tick, keys);
  return true;
}

void WatchScreen::play(Tick& tick, const MenuInput& keys) {
  const bool pauses =
      keys.accept || tick.input.pressed(Key::p) || tick.input.pressed(Mouse::left) || tick.input.interrupted();
  if (pauses || (player_.is_done() && ++updates_since_end_ > updates_before_end_menu)) {
    tick.input.end_repeats();
    return open_menu();
  }
  if (keys.across != 0) change_speed(keys.across);
  player_.step();
  for (int step = 1; step < speed_ && !player_.is_done(); ++step) player_.step();
}

void WatchScreen::open_menu() {
  is_at_end_ = player_.is_done();
  std::vector<MenuRow> rows{{"Resume"}, {"Speed"}, {"From the start"}, {"Back"}};
  if (is_at_end_) rows = {{"Watch again"}, {"Back"}};
  if (!is_at_end_) player_.audio().pause_all();
  const float top = 490 - 34 * static_cast<float>(rows.size());
  menu_.emplace(context_->theme, Rect{200, top, 240, 34}, std::move(rows));
  change_speed(0);
}

bool WatchScreen::choose(Tick& tick) {
  if (!menu_) return true;
  const Menu::Choice choice = menu_->update(tick);
  if (choice.back) return false;
  const bool resumes = !is_at_end_ && pressed_pause(tick.input);
  if (choice.row < 0 && !resumes) return true;
  const auto row = resumes ? WatchRow::resume : static_cast<WatchRow>(choice.row + (is_at_end_ ? 2 : 0));
  if (row == WatchRow::speed && choice.change == 0 && speed_ == fastest_watching) {
    speed_ = 1;
    change_speed(0);
  } else if (row == WatchRow::speed || (choice.change != 0 && !resumes)) {
    change_speed(choice.change != 0 ? choice.change : 1);
  } else if (row == WatchRow::again) {
    *this = WatchScreen(*context_, player_.run());
  } else if (row == WatchRow::resume) {
    menu_.reset();
    player_.audio().resume_all();
  } else {
    return false;
  }
  return true;
}

void WatchScreen::change_speed(int step) {
  if (step != 0) speed_ = std::clamp(step > 0 ? speed_ * 2 : speed_ / 2, 1, fastest_watching);
  // The sounds of several updates start at once, so each is turned down.
  for (const Bus bus : {Bus::effects, Bus::music})
    player_.audio().set_volume(bus, context_->setup.audio.volume(bus) / static_cast<float>(speed_));
  if (menu_ && !is_at_end_)
    menu_->rows.at(static_cast<std::size_t>(WatchRow::speed)).value = fmt::format("{}x", speed_);
}

void WatchScreen::draw(const Canvas& canvas) const {
  const Theme& theme = context_->theme;
  const Translations& tr = theme.translations;
  player_.draw(menu_ && !is_at_end_ ? canvas.frozen() : canvas, &theme);
  const float scale = page_transform(canvas.screen()).x_axis.x;
  canvas.rect(canvas.screen().grown(-scale), {.stroke = on_air.faded(0.6F), .width = 2 * scale});
  const Canvas foot = foot_of(canvas, context_->theme);
  draw_banner(foot);
  const bool has_trouble = draw_run_trouble(foot, theme, player_, -58);
  if (menu_) {
    const Canvas page = canvas.transformed(page_transform(canvas.screen()));
    theme.box(page, menu_->area().grown(10));
    menu_->draw(page);
  } else if (!has_trouble && age_ < updates_of_watch_hint) {
    const Input& input = context_->setup.input;
    const TextBuffer keys = hints_text(key_hint("{key}: pause", input, Key::space, Pad::a, tr),
                                       key_hint("{key}: back", input, Key::escape, Pad::b, tr));
    draw_foot_note(foot.faded(std::min(1.0F, static_cast<float>(updates_of_watch_hint - age_) / 30)), theme,
                   hints_text(tr("Left, right: speed"), keys), -58, theme.text);
  }
}

void WatchScreen::draw_banner(const Canvas& foot) const {
  const Theme& theme = context_->theme;
  const RunSummary& run = player_.run().summary();
  const Rect banner{-190, -42, 380, 34};
  const float y = banner.y + 15;
  theme.box(foot, banner);
  const bool is_lit = menu_ || age_ % updates_per_second < 40;
  foot.circle({banner.x + 18, y}, 5, {.fill = on_air.faded(is_lit ? 1 : 0.25F)});
  Theme::fitted(foot, TextBuffer("{}  {}", theme.translations("REPLAY"), run.player), {banner.x + 32, y}, 160,
                theme.style(16, theme.text, Align::left));
  if (speed_ > 1) foot.text(TextBuffer("{}x", speed_), {26, y}, theme.style(16, theme.warning));
  Theme::fitted(foot, TextBuffer("{} / {}", run_time_text(player_.frame()), run_time_text(run.frames)),
                {banner.right() - 14, y}, 124, theme.style(16, theme.dim, Align::right));
  Rect track{banner.x + 12, banner.bottom() - 7, banner.width - 24, 3};
  foot.rect(track, {.fill = theme.dim.faded(0.25F), .corner = 1.5F});
  track.width *= static_cast<float>(player_.frame()) / static_cast<float>(run.frames);
  foot.rect(track, {.fill = theme.accent, .corner = 1.5F});
}

// The bar grows from the middle: to the right for a lead, and to the left for a deficit.
void draw_race_banner(const Canvas& canvas, const RunScreenContext& context, const RecordedRound& race,
                      const RunPlayer& rival) {
  const Theme& theme = context.theme;
  const Translations& tr = theme.translations;
  const RunSummary& run = rival.run().summary();
  const Canvas foot = foot_of(canvas, theme);
  const Rect banner{-170, -38, 340, 30};
  const float y = banner.y + 13;
  const std::int64_t lead = std::max(race.lead(), -INT64_MAX);
  const Color color = lead < 0 ? on_air : Color::hex(0x5CF29A);
  foot.rect(banner, {.fill = theme.panel.faded(0.7F), .corner = 8});
  const std::string_view name = run.player.empty() ? tr("Rival") : std::string_view(run.player);
  const TextBuffer who =
      filled_text(tr(rival.is_done() ? "{name} ended on {score}" : "{name}: {score}"),
                  {{"name", name}, {"score", context.score_text(rival.is_done() ? run.score : rival.score())}});
  Theme::fitted(foot, who, {banner.x + 12, y}, 164, theme.style(14, theme.dim, Align::left));
  const char* standing = lead > 0 ? "{score} ahead" : "{score} behind";
  Theme::fitted(
      foot, filled_text(tr(lead == 0 ? "Neck and neck" : standing), {{"score", context.score_text(std::abs(lead))}}),
      {banner.right() - 12, y}, 144, theme.style(16, lead == 0 ? theme.text : color, Align::right));
  const float reach = banner.width / 2 - 12;
  const float scale = std::max(1.0F, static_cast<float>(run.score) / 4);
  const float length = std::clamp(static_cast<float>(lead) / scale, -1.0F, 1.0F) * reach;
  foot.rect({-reach, banner.bottom() - 6, 2 * reach, 2}, {.fill = theme.dim.faded(0.25F)});
  foot.rect({std::min(length, 0.0F) - 1, banner.bottom() - 6.5F, std::abs(length) + 2, 3},
            {.fill = lead == 0 ? theme.text : color});
  draw_run_trouble(foot, theme, rival, -54);
}

}  // namespace coinop
