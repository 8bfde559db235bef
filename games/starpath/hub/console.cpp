#include "starpath/hub/console.hpp"

#include <coinop/text.hpp>

#include <algorithm>

#include "starpath/hub/shopper.hpp"

namespace starpath {
namespace {

using coinop::Align;
using coinop::Canvas;
using coinop::Key;
using coinop::Pad;
using coinop::Rect;
using coinop::Vec2;

constexpr float column_width = 12;
constexpr std::size_t bar_columns = 7;
constexpr Rect prompt_area{Look::margin, 416, 912, 34};
constexpr Rect status_area{664, 64, 272, 342};

}  // namespace

Console::Console(Hub& hub) : hub_(hub), shell_(hub), prompt_(shell_.phrases()), choices_(shell_.choices()) {
  if (hub.transcript.paragraph().empty()) shell_.greet();
}

void Console::update(coinop::Tick& tick) {
  const coinop::Input& input = tick.input;
  Transcript& transcript = hub_.transcript;
  ++idle_;
  transcript.update();
  const auto turned = [&input](Key key, Pad pad) { return input.repeated(key) || input.repeated(pad) ? 6 : 0; };
  transcript.scroll(turned(Key::page_up, Pad::left_shoulder) - turned(Key::page_down, Pad::right_shoulder) +
                    static_cast<int>(std::clamp(2 * input.wheel().y, -100.0F, 100.0F)));

  steer(input);
  if (prompt_.update(input)) {
    idle_ = 0;
    hub_.play(hub_.sounds.type, 1 + static_cast<float>(prompt_.caret() * 3 % 5) / 20);
    const std::size_t match = choice_named(prompt_.completion());
    if (match < choices_.size()) selected_ = match;
  }
  const bool entered = input.pressed(Key::enter) || input.pressed(Key::keypad_enter);
  if (entered && !prompt_.empty()) {
    run(prompt_.submit());
  } else if (point(input) || entered || input.pressed(Pad::a) || input.pressed(Pad::start)) {
    prompt_.clear();
    run(choices_[selected_].word);
  } else if (coinop::MenuInput(input).back) {
    back();
  }
}

void Console::steer(const coinop::Input& input) {
  const coinop::MenuInput wish(input);
  // On the keyboard, up and down belong to the history, and left and right to any line that is being typed.
  const bool on_pad = input.last_device() == coinop::Device::pad;
  if (!on_pad && !prompt_.empty()) return;
  const std::size_t count = choices_.size();
  if (wish.across != 0) return select((selected_ + (wish.across > 0 ? 1 : count - 1)) % count);
  if (on_pad && wish.down != 0)
    select(selected_ < bar_columns ? std::min(selected_ + bar_columns, count - 1) : selected_ - bar_columns);
}

bool Console::point(const coinop::Input& input) {
  const bool clicked = input.pressed(coinop::Mouse::left);
  if (!clicked && !input.mouse_moved()) return false;
  for (std::size_t choice = 0; choice < choices_.size(); ++choice) {
    if (!area_of(choice).contains(input.mouse())) continue;
    select(choice);
    return clicked;
  }
  return false;
}

void Console::back() {
  if (!prompt_.empty()) return prompt_.clear();
  if (shell_.is_asking()) return run("no");
  if (choices_[selected_].word == "quit") return run("quit");
  select(choice_named("quit"));
}

void Console::run(std::string_view line) {
  const bool was_asking = shell_.is_asking();
  hub_.play(hub_.look.theme().accept);
  shell_.run(line);
  choices_ = shell_.choices();
  // Back from another screen, the next thing is most often a flight.
  if (was_asking || shell_.is_asking() || hub_.scenes.in_transition()) selected_ = 0;
  idle_ = 0;
}

void Console::select(std::size_t choice) {
  if (choice != selected_) hub_.play(hub_.look.theme().move);
  selected_ = choice;
}

std::size_t Console::choice_named(std::string_view word) const {
  return static_cast<std::size_t>(std::ranges::find(choices_, word, &Shell::Choice::word) - choices_.begin());
}

Rect Console::area_of(std::size_t choice) {
  const std::size_t row = choice / bar_columns;
  constexpr float width = prompt_area.width / bar_columns;
  return {Look::margin + width * static_cast<float>(choice % bar_columns), 454 + 28 * static_cast<float>(row), width,
          27};
}

void Console::report(coinop::Data& values) const {
  values.set("scene", "console");
  values.set("console", coinop::Data::table({{"line", prompt_.text()},
                                             {"selected", choices_[selected_].word},
                                             {"said", hub_.transcript.paragraph()}}));
}

void Console::autoplay(coinop::Bot& bot) const {
  // It lingers, so that someone watching can follow.
  if (idle_ < 24 || idle_ % 4 != 0) return;
  if (!prompt_.empty()) return bot.tap(Key::escape);
  std::string_view wanted = "start";
  if (hub_.newly_paid && next_purchase(hub_.career, hub_.tree.bot)) wanted = "tree";
  if (hub_.career.keys() == key_count) wanted = "escape";
  if (shell_.is_asking()) wanted = hub_.career.keys() == key_count ? "yes" : "no";
  const std::size_t goal = choice_named(wanted);
  if (goal == selected_) return bot.tap(Key::enter);
  bot.tap(goal < selected_ ? Key::left : Key::right);
}

void Console::draw(const Canvas& canvas) const {
  const Look& look = hub_.look;
  hub_.monitor.show(canvas, [&](const Canvas& screen) {
    hub_.monitor.drifting_sky(screen.faded(0.5F));
    look.header(screen, "console", hub_.career.skill_points());
    hub_.transcript.draw(screen, {Look::margin + 12, 60}, look.mono(palette::white));
    draw_status(screen);
    draw_prompt(screen);
    draw_bar(screen);
    look.footer(screen, {{"Return", "A", "run"},
                         {"Left / Right", "D-pad", "choose"},
                         {"Tab", "", "complete"},
                         {"Up / Down", "", "history"},
                         {"Page up / down", "LB / RB", "scroll"}});
  });
}

void Console::draw_prompt(const Canvas& canvas) const {
  const Look& look = hub_.look;
  const coinop::Color accent = shell_.is_asking() ? palette::yellow : palette::green;
  canvas.rect(prompt_area.grown(-0.5F), {.fill = palette::sunk(accent, 0.06F), .stroke = palette::sunk(accent, 0.4F)});
  canvas.text(">", prompt_area.corner() + Vec2{12, 6}, look.mono(accent));
  const Vec2 start = prompt_area.corner() + Vec2{12 + 2 * column_width, 6};
  if (idle_ % 60 < 36) {
    canvas.rect(Rect::at(start + Vec2{static_cast<float>(prompt_.caret()) * column_width - 3, 1}, {2, 21}),
                {.fill = accent});
  }
  const Shell::Choice& choice = choices_[selected_];
  const std::string typed = prompt_.text();
  const std::string_view ghost = prompt_.empty() ? choice.word : prompt_.completion();
  if (ghost.size() > typed.size()) {
    canvas.text(padded("", coinop::letters(typed).size()).append(ghost.substr(typed.size())), start,
                look.mono(palette::sunk(palette::white, 0.45F)));
  }
  canvas.text(typed, start, look.mono(palette::white));
  if (ghost == choice.word) {
    canvas.text(choice.summary, prompt_area.point(Align::top_right) + Vec2{-12, 6},
                look.type(palette::sunk(accent, 0.8F), Align::top_right));
  }
}

void Console::draw_bar(const Canvas& canvas) const {
  const std::string typed = tidied(prompt_.text());
  for (std::size_t index = 0; index < choices_.size(); ++index) {
    const std::string_view word = choices_[index].word;
    const Rect area = area_of(index);
    const bool fits = word.starts_with(typed.substr(0, typed.find(' ')));
    coinop::Color color = fits ? palette::blue : palette::faint;
    if (fits && word == "escape") color = hub_.career.keys() == key_count ? palette::violet : palette::dim;
    const bool lit = fits && index == selected_;
    if (lit) canvas.rect(area, {.fill = palette::sunk(color, 0.28F)});
    if (lit) canvas.rect({area.x, area.bottom() - 2, area.width, 2}, {.fill = color});
    canvas.text(word, area.corner() + Vec2{12, 2}, hub_.look.mono(lit ? palette::white : color));
  }
}

void Console::draw_status(const Canvas& canvas) const {
  const Look& look = hub_.look;
  const Career& career = hub_.career;
  const float time = hub_.monitor.time();
  Look::panel(canvas, status_area, palette::blue);

  const Vec2 middle = status_area.point(Align::top) + Vec2{0, 84};
  look.glow(canvas, middle, 110, palette::blue.faded(0.13F));
  canvas.circle(middle, 62, {.stroke = palette::sunk(palette::blue, 0.35F)});
  for (int mark = 0; mark < 48; ++mark) {
    const Vec2 out = coinop::heading(static_cast<float>(mark) * coinop::tau / 48 + time / 8);
    canvas.line(middle + out * 66, middle + out * (mark % 4 == 0 ? 73.0F : 69.0F),
                {palette::sunk(palette::blue, 0.55F)});
  }
  Look::ship(canvas.at(middle).rotated(-coinop::pi / 2 + 0.16F * coinop::sine(time)), career.ship(), 32, palette::white,
             time);
  canvas.text(coinop::uppercase(career.ship().name), middle + Vec2{0, 80}, look.type(palette::white, Align::top));

  Rect row{status_area.x + 18, status_area.y + 198, status_area.width - 36, 24};
  const auto entry = [&](std::string_view label, const std::string& value, coinop::Color color) {
    look.entry(canvas, row, label, value, color);
    row.y += row.height;
  };
  entry("Nodes", std::to_string(career.node_count()) + " / " + std::to_string(career.node_cap()), palette::green);
  entry("Best", coinop::score_text(hub_.scores.best()), palette::yellow);
  entry("Best round", std::to_string(career.best_round()), palette::red);
  entry("Loop", std::to_string(career.loop()), palette::blue);
  for (int key = 0; key < key_count; ++key) {
    const Vec2 place{row.x + 9 + static_cast<float>(key) * 31, row.y + 24};
    if (key < career.keys()) look.glow(canvas, place, 24, palette::violet.faded(0.3F));
    look.key(canvas, place, 12, key < career.keys() ? palette::violet : palette::faint);
  }
}

}  // namespace starpath
