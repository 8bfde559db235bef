#include "starpath/rules/rulebook.hpp"

#include <coinop/text.hpp>

#include <algorithm>
#include <cmath>

#include "starpath/rules/reading.hpp"

namespace starpath {
namespace {

using coinop::Data;

Attack read_attack(const Data& data) {
  data.allow_only({"label", "color", "cooldown", "ammo", "volley"});
  const std::size_t letters = coinop::letters(data["label"].text()).size();
  if (letters < 1 || letters > 2) data["label"].fail("must be one or two letters");
  return {data.key(),
          data["label"].text(),
          color_of(data["color"]),
          data["cooldown"].number(0.02F, 10),
          data["ammo"].number(0, 100),
          Volley::read(data["volley"], Side::player)};
}

Ship read_ship(const Data& data) {
  data.allow_only({"cost", "about", "notes", "figure", "engines", "gives"});
  Ship ship{data.key(), data["cost"].integer(0, 1000), data["about"].text(), {}, Figure::read(data["figure"]),
            {},         Gift::read(data["gives"])};
  for (const Data& note : data["notes"].items()) ship.notes.push_back(note.text());
  for (const Data& engine : data["engines"].items()) {
    if (engine.items().size() != 2) engine.fail("needs an x and a y");
    ship.engines.push_back({engine.items()[0].number(-3, 3), engine.items()[1].number(-3, 3)});
  }
  return ship;
}

// The number that "{}" stands for, so that a text cannot disagree with its passive.
std::optional<float> amount_in(const Data& gives) {
  for (const std::string_view part : {"percent", "plus"}) {
    const Data* stats = gives.find(part);
    if (stats != nullptr && !stats->fields().empty()) return std::abs(stats->fields().front().number());
  }
  const Data* triggers = gives.find("on");
  const Data* chance =
      triggers != nullptr && !triggers->items().empty() ? triggers->items()[0].find("chance") : nullptr;
  return chance != nullptr ? std::optional(chance->number()) : std::nullopt;
}

Passive read_passive(const Data& data) {
  data.allow_only({"name", "text", "color", "gives"});
  Passive passive{data.key(), data["name"].text(),      data["text"].text(), color_of(data["color"]),
                  {},         Gift::read(data["gives"])};
  const Gift& gift = passive.gift;
  if (gift.always == Stats{} && gift.while_boosting == Stats{} && gift.triggers.empty())
    data["gives"].fail("gives nothing");
  if (passive.text.find("{}") == std::string::npos) return passive;
  passive.amount = amount_in(data["gives"]);
  if (!passive.amount) data["text"].fail("has a {}, but the passive gives no percent, plus or chance");
  return passive;
}

ShipClass read_class(const Data& data) {
  data.allow_only({"gain", "price", "color", "icon", "gives"});
  const Data* price = data.find("price");
  return {data.key(),
          data["gain"].text(),
          price != nullptr ? price->text() : "",
          color_of(data["color"]),
          Strokes::read(data["icon"]),
          Gift::read(data["gives"])};
}

}  // namespace

std::string Passive::describe(int ranks) const {
  if (!amount) return text;
  const long tenths = std::lround(*amount * static_cast<float>(ranks) * 10);
  const std::string number = std::to_string(tenths / 10) + (tenths % 10 != 0 ? "." + std::to_string(tenths % 10) : "");
  return std::string(text).replace(text.find("{}"), 2, number);
}

Rulebook Rulebook::load(coinop::Assets& assets) {
  Rulebook book;
  const Data attacks = assets.data("attacks.json");
  for (const Data& entry : entries_of(attacks)) book.attacks.push_back(read_attack(entry));
  if (book.attacks.size() < 2) attacks.fail("needs an attack to start with, and at least one to pick up");
  if (book.attacks[0].ammo != 0)
    attacks.fields()[0]["ammo"].fail("must be 0: the first attack is the one to fall back on");

  const Data enemies = assets.data("enemies.json");
  for (const Data& entry : entries_of(enemies)) book.enemies.push_back(EnemyKind::read(entry, book.enemies));
  if (std::ranges::count(book.enemies, 1, &EnemyKind::first_round) == 0)
    enemies.fail("needs an enemy whose first_round is 1");

  const Data ships = assets.data("ships.json");
  for (const Data& entry : entries_of(ships)) book.ships.push_back(read_ship(entry));
  if (book.ships[0].cost != 0) ships.fields()[0]["cost"].fail("must be 0: the first ship is the one to start with");

  const Data passives = assets.data("passives.json");
  for (const Data& entry : entries_of(passives)) book.passives.push_back(read_passive(entry));
  const Data guardians = assets.data("guardians.json");
  for (const Data& entry : entries_of(guardians)) book.guardians.push_back(GuardianKind::read(entry, book.enemies));
  const Data ship_classes = assets.data("classes.json");
  for (const Data& entry : entries_of(ship_classes)) book.classes.push_back(read_class(entry));
  book.campaign = Campaign::read(assets.data("campaign.json"));
  return book;
}

const Attack* Rulebook::attack(std::string_view name) const { return named(attacks, &Attack::name, name); }
const EnemyKind* Rulebook::enemy(std::string_view name) const { return named(enemies, &EnemyKind::name, name); }
const Ship* Rulebook::ship(std::string_view name) const { return named(ships, &Ship::name, name); }
const Passive* Rulebook::passive(std::string_view id) const { return named(passives, &Passive::id, id); }

const GuardianKind& Rulebook::guardian_of(int sector) const {
  return guardians[static_cast<std::size_t>(sector) % guardians.size()];
}

}  // namespace starpath
