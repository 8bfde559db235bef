#include "platformer/picker.hpp"

#include <array>

namespace platformer {
namespace {

using coinop::Align;

struct WorldLook {
  std::string_view name;
  coinop::Color color;
};

constexpr std::array<WorldLook, world_count> world_looks{{{"Meadow", coinop::Color::hex(0x52BD4A)},
                                                          {"Caves", coinop::Color::hex(0x8587CF)},
                                                          {"Peaks", coinop::Color::hex(0x8FDCF5)},
                                                          {"Sky", coinop::Color::hex(0xF09A9C)}}};

Rect card_of(int level) {
  const int row = (level - 1) / levels_in_a_world;
  const int column = (level - 1) % levels_in_a_world;
  return {150 + 154 * static_cast<float>(column), 92 + 82 * static_cast<float>(row), 144, 72};
}

}  // namespace

bool Picker::update(coinop::Tick& tick) {
  const coinop::MenuInput input(tick.input);
  const int before = level_;
  const int reached = progress_->reached();
  level_ = std::clamp(level_ + input.down * levels_in_a_world, level_ > levels_in_a_world ? 1 : level_, reached);
  level_ = (level_ - 1 + input.across + reached) % reached + 1;
  bool chosen = input.accept;
  const bool clicked = tick.input.pressed(coinop::Mouse::left);
  for (int level = 1; level <= reached && (clicked || tick.input.mouse_moved()); ++level) {
    if (!card_of(level).contains(tick.input.mouse())) continue;
    level_ = level;
    chosen = chosen || clicked;
  }
  if (!chosen && level_ != before) tick.audio.play(theme_->move);
  return chosen;
}

void Picker::write(const coinop::Canvas& canvas, std::string_view text, Vec2 place, float size, coinop::Color color,
                   Vec2 origin) const {
  draw_label(canvas, text, place, {.font = theme_->font, .size = size, .color = color, .origin = origin});
}

void Picker::draw(const coinop::Canvas& canvas, const coinop::Input& input, const Level& selected) const {
  canvas.rect({24, 76, 752, 460}, {.fill = ink.faded(0.94F), .stroke = theme_->accent, .width = 2, .corner = 8});
  write(canvas, "Choose a level", {400, 42}, 50, gold);
  int first = 1;
  for (const WorldLook& world : world_looks) {
    write(canvas, world.name, {88, card_of(first).center().y}, 20, world.color);
    first += levels_in_a_world;
  }
  for (int level = 1; level <= level_count; ++level) draw_card(canvas, level);
  draw_details(canvas, selected);
  write(canvas, prompt(input, coinop::Key::enter, coinop::Pad::a) + ": play", {24, 566}, 20, cream, Align::left);
}

void Picker::draw_card(const coinop::Canvas& canvas, int level) const {
  const Rect card = card_of(level);
  const auto index = static_cast<std::size_t>(level - 1);
  const coinop::Color color = world_looks.at(index / levels_in_a_world).color;
  const coinop::Canvas shown = canvas.faded(level <= progress_->reached() ? 1 : 0.25F);
  shown.rect(card, {.fill = color.faded(level == level_ ? 0.5F : 0.18F),
                    .stroke = level == level_ ? cream : color.faded(0.5F),
                    .width = level == level_ ? 4.0F : 2.0F,
                    .corner = 6});
  write(shown, level_code(level), card.corner() + Vec2{12, 24}, 30, cream, Align::left);
  const std::optional<Progress::Record>& record = progress_->record(level);
  if (!record) return;
  write(shown, time_text(record->hundredths), card.corner() + Vec2{12, 55}, 20, gold, Align::left);
  shown.sprite(art_->medal(medals_[index].medal_for(record->hundredths)), card.corner() + Vec2{92, 10},
               {.scale = art_scale});
  if (record->has_gem) shown.sprite(art_->gem.frames.front(), card.corner() + Vec2{70, 10});
}

void Picker::draw_details(const coinop::Canvas& canvas, const Level& selected) const {
  write(canvas, selected.title, {44, 446}, 30, cream, Align::left);
  const Progress::Record record = progress_->record(level_).value_or(Progress::Record{});
  std::string found = std::to_string(record.coins) + "/" + std::to_string(selected.coins) + " coins";
  if (selected.gems > 0) found += record.has_gem ? ", gem found" : ", gem hidden";
  write(canvas, found, {756, 448}, 20, theme_->dim, Align::right);
  const MedalTimes& times = medals_[static_cast<std::size_t>(level_ - 1)];
  for (std::size_t index = 0; index < times.limits.size(); ++index) {
    const float x = 130 + 200 * static_cast<float>(index);
    canvas.sprite(art_->medal(static_cast<Medal>(index + 1)), {x, 474}, {.scale = art_scale});
    write(canvas, time_text(times.limits.at(index)), {x + 52, 502}, 30, cream, Align::left);
  }
}

}  // namespace platformer
