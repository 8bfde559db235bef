#include "starpath/hub/debrief.hpp"

#include <algorithm>

#include "starpath/hub/story.hpp"

namespace starpath {
namespace {

// A player who is still steering must not dismiss the card unseen.
constexpr int deaf_updates = 30;
constexpr int updates_per_row = 6;

std::string next_goal(int keys) {
  if (keys == key_count) return "You hold all eight keys. Now escape.";
  return "Key " + std::to_string(keys + 1) + " drifts by from round " + std::to_string((keys + 1) * rounds_per_key) +
         ".";
}

}  // namespace

Debrief::Debrief(Hub& hub, const Outcome& outcome, const Earnings& earnings, std::optional<std::size_t> place)
    : hub_(&hub),
      score_(coinop::score_text(outcome.score)),
      standing_("Best " + coinop::score_text(hub.scores.best())),
      rows_{{"Round", std::to_string(outcome.round), palette::white},
            {"Time", coinop::clock_text(static_cast<int>(outcome.seconds)), palette::white},
            {"Kills", std::to_string(outcome.kills), palette::white},
            {"Keys", std::to_string(hub.career.keys()) + " / " + std::to_string(key_count), palette::violet},
            {"SP found", "+" + std::to_string(earnings.found), palette::white},
            {"Rounds outlasted", "+" + std::to_string(earnings.for_rounds), palette::white},
            {"Key bounty", "+" + std::to_string(earnings.for_keys), palette::white},
            {"Earned", std::to_string(earnings.total()) + " SP", palette::yellow}},
      goal_(next_goal(hub.career.keys())),
      menu_(hub.look.theme(), {190, 420, 260, 42}, {{"Console"}, {"Fly again"}}) {
  if (place) standing_ = *place == 0 ? "A new record!" : "Number " + std::to_string(*place + 1) + " in the table";
  write_up(outcome, earnings);
}

void Debrief::write_up(const Outcome& outcome, const Earnings& earnings) const {
  Transcript& out = hub_->transcript;
  const int keys = hub_->career.keys();
  out.begin();
  out.say("Flight " + std::to_string(hub_->career.flights()) + ": ", palette::blue,
          "round " + std::to_string(outcome.round) + ", " + score_ + " points.", palette::white);
  out.say(std::to_string(earnings.total()) + " SP earned.", palette::yellow);
  for (int key = keys - earnings.new_keys; key < keys; ++key) {
    out.say("Key " + std::to_string(key + 1) + ": ", palette::violet, story::log.at(static_cast<std::size_t>(key)),
            palette::white);
  }
  out.say(goal_, keys == key_count ? palette::violet : palette::dim);
}

Debrief::Next Debrief::update(coinop::Tick& tick) {
  ++age_;
  const int row = age_ / updates_per_row;
  if (age_ % updates_per_row == 0 && row <= std::ssize(rows_))
    hub_->play(hub_->sounds.tally, 1 + static_cast<float>(row) / 12);
  if (age_ < deaf_updates) {
    tick.input.end_repeats();
    return Next::stay;
  }
  const coinop::Menu::Choice choice = menu_.update(tick);
  if (choice.back || choice.accepted(0)) return Next::console;
  return choice.accepted(1) ? Next::again : Next::stay;
}

void Debrief::draw(const coinop::Canvas& canvas, bool wrecked) const {
  using coinop::Align;
  const Look& look = hub_->look;
  const coinop::Canvas card = canvas.faded(std::min(static_cast<float>(age_) / 12, 1.0F));
  card.rect(hub_->setup.screen, {.fill = palette::background.faded(0.55F)});
  const coinop::Color accent = wrecked ? palette::red : palette::blue;
  Look::panel(card, {204, 62, 552, 412}, accent);
  card.text(wrecked ? "SIGNAL LOST" : "FLIGHT ENDED", {480, 80}, look.mono(accent, Align::top));
  card.text(score_, {480, 106}, look.type(palette::white, Align::top, 60));
  card.text(standing_, {480, 172}, look.type(palette::yellow, Align::top));
  for (const float y : {208.0F, 328.0F}) card.rect({232, y, 496, 1}, {.fill = palette::faint});
  const int shown = std::min(age_ / updates_per_row, static_cast<int>(rows_.size()));
  for (int index = 0; index < shown; ++index) {
    const Row& row = rows_[static_cast<std::size_t>(index)];
    const float y = 218 + 26 * static_cast<float>(index % 4);
    look.entry(card, index < 4 ? coinop::Rect{232, y, 190, 26} : coinop::Rect{470, y, 258, 26}, row.label, row.value,
               row.color);
  }
  card.text(goal_, {480, 340}, look.type(palette::violet, Align::top));
  menu_.draw(card.transformed(coinop::page_transform(hub_->setup.screen)));
}

void Debrief::autoplay(coinop::Bot& bot) const {
  if (age_ > 80) bot.tap(coinop::Key::escape);
}

}  // namespace starpath
