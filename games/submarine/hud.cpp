#include "submarine/hud.hpp"

#include <coinop/high_scores.hpp>

#include <string>

#include "submarine/places.hpp"

namespace submarine {
namespace {

using coinop::Align;

constexpr float row_y = 582;
constexpr auto foam_white = coinop::Color::hex(0xF4FFFF);
constexpr auto danger = coinop::Color::hex(0xFF6058);

coinop::TextStyle lettering(const Art& art, float size, coinop::Color color, Vec2 origin = Align::center) {
  return {.font = art.font, .size = size, .color = color, .origin = origin};
}

void draw_gauge(const coinop::Canvas& canvas, const Rect& area, float share, coinop::Color color) {
  const float width = pixel * std::ceil(area.width * share / pixel);
  canvas.rect(area.grown(pixel), {.fill = coinop::Color::hex(0x0A1630)});
  canvas.rect(area, {.fill = coinop::Color::hex(0x2C4468)});
  canvas.rect({area.x, area.y, width, area.height}, {.fill = color});
  canvas.rect({area.x, area.y, width, pixel}, {.fill = coinop::colors::white.faded(0.5F)});
}

void draw_boss_health(const coinop::Canvas& canvas, const Art& art, const Boss& boss) {
  write(canvas, boss.plan().name, {400, 20}, lettering(art, 20, danger));
  const float left = static_cast<float>(boss_phases * boss.health()) / static_cast<float>(boss.plan().health);
  for (int phase = 0; phase < boss_phases; ++phase) {
    const auto index = static_cast<float>(phase);
    draw_gauge(canvas, {214 + 126 * index, 36, 120, 10}, std::clamp(left - index, 0.0F, 1.0F), danger);
  }
}

// Drops a heading and a line from the top, for `seconds`.
void draw_banner(const coinop::Canvas& canvas, const Art& art, float age, float seconds, std::string_view heading,
                 coinop::Color color, std::string_view line, float line_size = 30) {
  const float shown = std::min({1.0F, age * 2.5F, (seconds - age) * 4});
  if (shown <= 0) return;
  const coinop::Canvas banner = canvas.at({400, std::round(220 * coinop::ease::back_out(shown) - 70)});
  write(banner, heading, {}, lettering(art, 50, color));
  write(banner, line, {0, 44}, lettering(art, line_size, foam_white));
}

std::string wave_label(const Progress& progress, bool is_campaign) {
  if (!is_campaign) return "WAVE " + std::to_string(progress.wave);
  const std::string dive = "DIVE " + std::to_string(progress.dive() + 1);
  return progress.is_boss() ? dive : dive + "-" + std::to_string(progress.wave % waves_a_dive);
}

void draw_wave_banner(const coinop::Canvas& canvas, const coinop::Theme& theme, const Art& art,
                      const Progress& progress, const Campaign* campaign) {
  const std::string_view place = scene_at(progress.place).name;
  if (progress.is_boss()) {
    draw_banner(canvas, art, progress.age, boss_lull_seconds, "SOMETHING STIRS", danger, place);
  } else if (campaign != nullptr && progress.wave % waves_a_dive == 1) {
    const DiveScript& dive = campaign->dive();
    draw_banner(canvas, art, progress.age, Campaign::briefing_seconds + 1, dive.name, theme.accent, dive.story, 20);
  } else if (progress.age < 2.6F) {
    draw_banner(canvas, art, progress.age, 2.6F, wave_label(progress, campaign != nullptr), theme.accent, place);
  }
}

void draw_tally(const coinop::Canvas& canvas, const coinop::Theme& theme, const Art& art, const Campaign& campaign) {
  const float age = campaign.stage_age();
  const Tally& tally = campaign.tally();
  draw_banner(canvas, art, age, Campaign::tally_seconds - 0.5F, "DIVE COMPLETE", theme.accent, "");
  const auto draw_row = [&](float from, float y, const std::string& name, int points) {
    if (age < from || age > Campaign::tally_seconds - 0.7F) return;
    const coinop::Color color = points > 0 ? theme.text : theme.dim;
    const auto counted = static_cast<std::int64_t>(static_cast<float>(points) * std::min(1.0F, 2 * (age - from)));
    write(canvas, name, {190, y}, lettering(art, 30, color, Align::left));
    write(canvas, coinop::score_text(counted), {610, y}, lettering(art, 30, color, Align::right));
  };
  draw_row(0.8F, 214, "Hunted " + std::to_string(tally.hunted) + "%", tally.hunted * Tally::points_a_percent);
  draw_row(1.6F, 256, "No-loss bonus", tally.unscathed ? Tally::unscathed_points : 0);
}

void draw_hint(const coinop::Canvas& canvas, const Art& art, std::string_view hint) {
  if (!hint.empty()) write(canvas, hint, {400, 76}, lettering(art, 20, foam_white));
}

void draw_epilogue(const coinop::Canvas& canvas, const coinop::Theme& theme, const Art& art, const Sea& sea,
                   const Campaign& campaign) {
  const float lit_for = campaign.stage_age() - Campaign::lamp_seconds;
  if (campaign.is_won() || campaign.stage_age() < 1) return;
  write(canvas, lit_for < 0.5F ? "Old Lantern had the light all along." : "Tonight, every boat comes home.", {400, 48},
        lettering(art, 30, theme.text));
  if (lit_for < 2.5F) return;
  const std::string bonus = std::to_string(sea.lives()) + " x " + coinop::score_text(Campaign::points_a_life);
  write(canvas, "Subs brought home: " + bonus, {400, 534}, lettering(art, 20, theme.text));
  write(canvas, coinop::score_text(sea.score()), {400, 570}, lettering(art, 40, theme.accent));
}

void draw_weapon(const coinop::Canvas& canvas, const coinop::Theme& theme, int level) {
  for (int pip = 0; pip < max_weapon; ++pip) {
    const auto step = static_cast<float>(pip);
    const Rect bar{364 + 10 * step, row_y + 4 - 2 * step, 6, 6 + 2 * step};
    canvas.rect(bar.grown(pixel), {.fill = coinop::Color::hex(0x0A1630)});
    canvas.rect(bar, {.fill = pip < level ? theme.accent : coinop::Color::hex(0x2C4468)});
  }
}

}  // namespace

void draw_instruments(const coinop::Canvas& canvas, const coinop::Hud& hud, const Art& art, const Sea& sea,
                      const Progress& progress, const Campaign* campaign) {
  const coinop::Theme& theme = hud.theme;
  if (campaign != nullptr && campaign->stage() == Campaign::Stage::ending)
    return draw_epilogue(canvas, theme, art, sea, *campaign);
  canvas.rect({0, row_y - 18, screen.width, 36}, {.fill = theme.panel.faded(0.6F)});
  write(canvas, coinop::score_text(sea.score()), {14, row_y}, lettering(art, 30, theme.text, Align::left));
  if (sea.multiplier() > 1) {
    write(canvas, "x" + std::to_string(sea.multiplier()), {14, row_y - 30},
          lettering(art, 20, theme.accent, Align::left));
    draw_gauge(canvas, {46, row_y - 34, 50, 6}, sea.chain_left(), theme.accent);
  }
  for (int life = 0; life < sea.lives(); ++life) stamp(canvas, art.life, {184 + 30 * static_cast<float>(life), row_y});
  if (const Sub* sub = sea.sub(); sub != nullptr && sub->salvo > 0) {
    stamp(canvas, art.torpedo.at(0), {196, row_y - 30});
    draw_gauge(canvas, {218, row_y - 34, 50, 6}, sub->salvo / Sea::salvo_seconds, coinop::Color::hex(0xFF8C40));
  }
  write(canvas, wave_label(progress, campaign != nullptr), {452, row_y + 2},
        lettering(art, 20, theme.text, Align::left));
  draw_gauge(canvas, {566, row_y - 2, 50, 6}, progress.share, coinop::Color::hex(0x70F0E0));
  write(canvas, "BEST " + coinop::score_text(hud.best), {788, row_y + 2}, lettering(art, 20, theme.dim, Align::right));
  if (const Boss* boss = sea.boss()) draw_boss_health(canvas, art, *boss);
  draw_wave_banner(canvas, theme, art, progress, campaign);
  if (campaign == nullptr) return;
  draw_weapon(canvas, theme, sea.weapon());
  if (progress.age > Campaign::briefing_seconds + 1) draw_hint(canvas, art, campaign->hint());
  if (campaign->stage() == Campaign::Stage::tally) draw_tally(canvas, theme, art, *campaign);
}

}  // namespace submarine
