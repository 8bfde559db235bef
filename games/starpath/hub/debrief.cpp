#include "starpath/hub/debrief.hpp"

#include <algorithm>

#include "starpath/hub/story.hpp"

namespace starpath {
namespace {

// A player who is still steering must not dismiss the card unseen.
constexpr int deaf_updates = 30;
constexpr int updates_per_row = 6;

}  // namespace

Debrief::Debrief(Hub& hub, const Outcome& outcome, const Verdict& verdict)
    : hub_(&hub),
      outcome_(outcome),
      score_(coinop::score_text(outcome.score)),
      standing_(verdict.standing),
      goal_(verdict.remark),
      menu_(hub.look.theme(), {530, 250, 226, 44}, {{"Console"}, {"Fly again"}}) {
  if (verdict.has_run) menu_.rows.insert(menu_.rows.end(), {{"Watch"}, {"Race"}, {"Save as a file"}});
  add_row("Round", std::to_string(outcome.round));
  add_row("Time", coinop::clock_text(static_cast<int>(outcome.seconds)));
  add_row("Kills", std::to_string(outcome.kills));
  add_row("Guardians", std::to_string(outcome.guardians), palette::violet);
  Transcript& out = hub.transcript;
  out.begin();
  out.say(verdict.earnings ? "Flight " + std::to_string(hub.career.flights()) + ": " : "Flight: ", palette::blue,
          "round " + std::to_string(outcome.round) + ", " + score_ + " points.", palette::white);
  if (!outcome.cause.empty()) out.say(outcome.cause, palette::red);
  if (verdict.earnings) account(*verdict.earnings, verdict.achievements);
}

void Debrief::add_row(std::string_view label, std::string value, coinop::Color color) {
  rows_.push_back({std::string(label), std::move(value), color});
}

// On the card and in the console alike.
void Debrief::account(const Earnings& earnings, std::span<const Achievement* const> achievements) {
  Transcript& out = hub_->transcript;
  int bounties = earnings.for_keys;
  for (const Achievement* won : achievements) {
    bounties += won->reward;
    honours_.append(honours_.empty() ? "Achieved: " : ", ").append(won->name);
    out.say("Achieved: ", palette::green, won->name, palette::white);
  }
  const std::string total = std::to_string(earnings.found + earnings.for_rounds + bounties) + " SP";
  add_row("SP found", "+" + std::to_string(earnings.found));
  add_row("Rounds outlasted", "+" + std::to_string(earnings.for_rounds));
  add_row("Keys and goals", "+" + std::to_string(bounties));
  add_row("Earned", total, palette::yellow);
  out.say(total + " earned.", palette::yellow);
  const int keys = hub_->career.keys();
  for (int key = keys - earnings.new_keys; key < keys; ++key) {
    out.say("Key " + std::to_string(key + 1) + ": ", palette::violet, story::log.at(static_cast<std::size_t>(key)),
            palette::white);
  }
  goal_ = keys == key_count ? "You hold all eight keys. Now escape."
                            : "Key " + std::to_string(keys + 1) + ": " + hub_->keeper_of(keys) + ".";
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
  if (choice.back) return Next::console;
  return choice.row >= 0 && choice.change == 0 ? static_cast<Next>(choice.row) : Next::stay;
}

void Debrief::draw(const coinop::Canvas& canvas) const {
  using coinop::Align;
  constexpr float middle = 364;
  const Look& look = hub_->look;
  const coinop::Canvas card = canvas.faded(std::min(static_cast<float>(age_) / 12, 1.0F));
  card.rect(hub_->setup.screen, {.fill = palette::background.faded(0.55F)});
  const bool wrecked = !outcome_.cause.empty();
  const coinop::Color accent = wrecked ? palette::red : palette::blue;
  Look::panel(card, {70, 50, 820, 440}, accent);
  card.text(wrecked ? "SIGNAL LOST" : "FLIGHT ENDED", {middle, 68}, look.mono(accent, Align::top));
  card.text(outcome_.cause, {middle, 94}, look.type(palette::white, Align::top));
  card.text(score_, {middle, 126}, look.type(palette::white, Align::top, 60));
  card.text(standing_, {middle, 192}, look.type(palette::yellow, Align::top));
  for (const coinop::Rect& rule : {coinop::Rect{98, 228, 532, 1}, {98, 348, 532, 1}, {654, 72, 1, 396}})
    card.rect(rule, {.fill = palette::faint});
  const int shown = std::min(age_ / updates_per_row, static_cast<int>(rows_.size()));
  for (int index = 0; index < shown; ++index) {
    const Row& row = rows_[static_cast<std::size_t>(index)];
    const float y = 238 + 26 * static_cast<float>(index % 4);
    const float left = rows_.size() > 4 ? 98 : 259;
    look.entry(card, index < 4 ? coinop::Rect{left, y, 210, 26} : coinop::Rect{356, y, 274, 26}, row.label, row.value,
               row.color);
  }
  card.text(goal_, {middle, 360}, look.type(palette::violet, Align::top));
  coinop::TextStyle style = look.type(palette::green, Align::top, honours_.size() < 130 ? Look::normal : Look::small);
  style.wrap = 532;
  card.text(honours_, {middle, 394}, style);
  card.text(outcome_.classes.empty() ? "NO CLASSES" : "CLASSES", {772, 72},
            look.type(palette::dim, Align::top, Look::small));
  for (std::size_t index = 0; index < std::min<std::size_t>(outcome_.classes.size(), 8); ++index) {
    const ShipClass& taken = *outcome_.classes[index];
    const std::size_t row = index / 2;
    const coinop::Vec2 place{682 + 104 * static_cast<float>(index % 2), 106 + 28 * static_cast<float>(row)};
    taken.icon.draw(card, place, 8, {taken.color, 1.5F});
    card.text(taken.name, place + coinop::Vec2{15, -5}, look.type(palette::white, {}, Look::small));
  }
  card.text(note_, {480, 500}, look.type(palette::yellow, Align::top, note_.size() < 80 ? Look::normal : Look::small));
  menu_.draw(card.transformed(coinop::page_transform(hub_->setup.screen)));
}

void Debrief::autoplay(coinop::Bot& bot) const {
  if (age_ > 80) bot.tap(coinop::Key::escape);
}

}  // namespace starpath
