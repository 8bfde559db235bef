#include "starpath/hub/shell.hpp"

#include <coinop/text.hpp>

#include <algorithm>
#include <array>
#include <utility>

#include "starpath/hub/ending.hpp"
#include "starpath/hub/flight.hpp"
#include "starpath/hub/goals_screen.hpp"
#include "starpath/hub/hangar.hpp"
#include "starpath/hub/menus.hpp"
#include "starpath/hub/prompt.hpp"
#include "starpath/hub/story.hpp"
#include "starpath/hub/tree_screen.hpp"

namespace starpath {

std::span<const Shell::Command> Shell::commands() {
  static constexpr std::array<Command, 15> table{{
      {"start", "play", "launch a flight",
       "Fly until you are wrecked. You keep the skill points (SP) that you pick up, and earn one more for each round "
       "that you outlast.",
       &Shell::start},
      {"tree", "passives", "spend SP on the skill tree",
       "Nodes cost 1, 3 or 6 SP, and three times that in the outer sky. Past your cap, which each key raises by five, "
       "they cost ever more. A refund costs nothing.",
       &Shell::tree},
      {"ships", "hangar", "buy a ship, or change ships", "Add a name to go straight to that ship.", &Shell::ships,
       &Shell::show_ship},
      {"daily", "today", "fly today's ship and build",
       "Everyone gets the same ones, and the same enemies. It has its own scores, and pays no SP.", &Shell::daily},
      {"goals", "achievements", "see your achievements", "Each pays SP once. Every ship has two of its own.",
       &Shell::goals},
      {"runs", "replays", "watch or race a flight",
       "Your best flights keep their recordings, and you can open a friend's file.", &Shell::runs},
      {"keys", "goal", "read the keys that you have found",
       "Every fifth round, a guardian holds one. Beat it and fetch the key, which is then yours even if you are "
       "wrecked.",
       &Shell::keys},
      {"scores", "best", "list your ten best flights", "They are kept from loop to loop.", &Shell::scores},
      {"classic", "tutorial", "fly by the plain rules, for no pay",
       "There are no guardians, keys or classes, healing has no limit, and enemies grow only after round 40.",
       &Shell::classic},
      {"escape", "helm", "take the helm, with all eight keys",
       "This ends the story and starts a new loop, with more SP in hand and room for more nodes.", &Shell::escape},
      {"respec", "refund", "refund the whole tree", "Every SP that you spent on nodes comes back.", &Shell::respec},
      {"settings", "options", "sound, effects and controls", "Shake, flashes and distortion can each be turned off.",
       &Shell::settings},
      {"help", "?", "list commands, or explain one", "Add a command's name to hear more about it.", &Shell::help,
       &Shell::explain},
      {"quit", "exit", "leave the game", "Everything is saved as you go.", &Shell::quit},
      {"clear", "cls", "wipe the screen", "Up still brings back what you typed.", &Shell::clear},
  }};
  return table;
}

void Shell::greet() {
  Transcript& out = hub_.transcript;
  const Career& career = hub_.career;
  out.say(career.flights() == 0 ? "Pathfinder awake." : "Pathfinder awake. Welcome back.", palette::green);
  out.begin();
  if (career.keys() == key_count) {
    out.say("All eight keys are aboard. The helm is waiting.", palette::violet);
  } else {
    out.say("The ark is aground, and its helm is locked. Eight guardians hold the keys, out among the rocks.");
  }
  out.begin();
  for (const Command& command : commands()) {
    if (command.name == "start" || command.name == "tree" || command.name == "help")
      out.say(padded(command.name, 10), palette::blue, command.summary, palette::dim);
  }
  if (career.refunded() > 0 || !hub_.setup.saves.notices().empty()) out.begin();
  if (career.refunded() > 0) {
    out.say("The tree or the hangar has changed: " + std::to_string(career.refunded()) + " SP refunded.",
            palette::yellow);
  }
  for (const std::string& notice : hub_.setup.saves.notices()) out.say(notice, palette::red);
}

std::vector<std::string> Shell::phrases() const {
  std::vector<std::string> all;
  for (const Command& command : commands()) {
    all.emplace_back(command.name);
    all.push_back("help " + std::string(command.name));
  }
  for (const Ship& ship : hub_.rules.ships) all.push_back("ships " + tidied(ship.name));
  return all;
}

std::vector<Shell::Choice> Shell::choices() const {
  if (is_asking()) return {{"no", "leave things as they are"}, {"yes", "go ahead"}};
  std::vector<Choice> all;
  for (const Command& command : commands()) {
    if (command.plain != &Shell::clear) all.push_back({command.name, command.summary});
  }
  return all;
}

void Shell::run(std::string_view line) {
  const std::string words = tidied(line);
  if (words.empty()) return;
  hub_.transcript.begin();
  hub_.transcript.say("> ", palette::green, line, palette::white);
  if (const auto action = std::exchange(if_yes_, nullptr)) {
    if (words == "yes" || words == "y") return (this->*action)();
    hub_.transcript.say("Cancelled.", palette::dim);
    if (words == "no" || words == "n") return;
  }
  const std::size_t space = words.find(' ');
  const Command* command = command_named(std::string_view(words).substr(0, space));
  if (command == nullptr) return;
  if (space == std::string::npos) return (this->*command->plain)();
  if (command->with_argument == nullptr) return complain(std::string(command->name) + " takes nothing after it.");
  (this->*command->with_argument)(std::string_view(words).substr(space + 1));
}

const Shell::Command* Shell::command_named(std::string_view typed) {
  std::vector<std::string_view> names;
  for (const Command& command : commands()) {
    if (command.alias == typed) return &command;
    names.push_back(command.name);
  }
  const std::optional<std::size_t> index = pick(typed, names, "command");
  return index ? &commands()[*index] : nullptr;
}

std::optional<std::size_t> Shell::pick(std::string_view typed, std::span<const std::string_view> words,
                                       std::string_view kind) {
  std::vector<std::size_t> starting;
  std::string listed;
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (words[index] == typed) return index;
    if (!words[index].starts_with(typed)) continue;
    starting.push_back(index);
    listed.append(listed.empty() ? "" : ", ").append(words[index]);
  }
  if (starting.size() == 1) return starting.front();
  if (starting.size() > 1) {
    complain("Which one: " + listed + "?");
    return std::nullopt;
  }
  complain("There is no " + std::string(kind) + " \"" + std::string(typed) + "\".");
  const std::string_view meant = likely_meant(typed, words);
  hub_.transcript.say(meant.empty() ? "Tab completes, and help explains." : "Did you mean " + std::string(meant) + "?",
                      palette::dim);
  return std::nullopt;
}

void Shell::complain(std::string_view problem) {
  hub_.transcript.say(problem, palette::red);
  hub_.refuse();
}

void Shell::ask(std::string_view question, void (Shell::*if_yes)()) {
  hub_.transcript.say(std::string(question) + " (yes/no)", palette::yellow);
  if_yes_ = if_yes;
}

void Shell::start() { hub_.scenes.with(Flight::iris).push<Flight>(hub_, FlightPlan{}); }

void Shell::classic() { hub_.scenes.with(Flight::iris).push<Flight>(hub_, FlightPlan{FlightPlan::Kind::classic}); }

void Shell::daily() { hub_.scenes.with(Flight::iris).push<Flight>(hub_, FlightPlan{FlightPlan::Kind::daily}); }

void Shell::runs() { hub_.open<RunsMenu>(); }

void Shell::goals() { hub_.open<GoalsScreen>(); }

void Shell::tree() { hub_.open<TreeScreen>(); }

void Shell::ships() { hub_.open<Hangar>(&hub_.career.ship()); }

void Shell::show_ship(std::string_view name) {
  std::vector<std::string> names;
  names.reserve(hub_.rules.ships.size());
  for (const Ship& ship : hub_.rules.ships) names.push_back(tidied(ship.name));
  const std::vector<std::string_view> views(names.begin(), names.end());
  if (const auto index = pick(name, views, "ship")) hub_.open<Hangar>(&hub_.rules.ships[*index]);
}

void Shell::keys() {
  for (int key = 1; key <= key_count; ++key) {
    const std::string label = padded(std::to_string(key), 3);
    if (key <= hub_.career.keys()) {
      hub_.transcript.say(label, palette::violet, story::log.at(static_cast<std::size_t>(key - 1)), palette::white);
    } else {
      hub_.transcript.say(label, palette::dim, "held by " + hub_.keeper_of(key - 1),
                          key == hub_.career.keys() + 1 ? palette::violet : palette::dim);
    }
  }
}

void Shell::scores() {
  if (hub_.scores.entries().empty()) hub_.transcript.say("No flights on record.", palette::dim);
  int place = 0;
  for (const coinop::HighScores::Entry& entry : hub_.scores.entries()) {
    ++place;
    hub_.transcript.say(right_aligned(std::to_string(place), 2) + right_aligned(coinop::score_text(entry.score), 13),
                        place == 1 ? palette::yellow : palette::white, "   " + ship_called(hub_.rules, entry.name),
                        palette::dim);
  }
}

void Shell::escape() {
  const Career& career = hub_.career;
  if (career.keys() < key_count) {
    complain("The helm is locked: " + std::to_string(career.keys()) + " of " + std::to_string(key_count) + " keys.");
    hub_.transcript.say("The next is held by " + hub_.keeper_of(career.keys()) + ".", palette::dim);
    return;
  }
  hub_.transcript.say("Your nodes, ships, keys and SP stay with this ark. The next loop starts with " +
                      std::to_string(Career::starting_points(career.loop() + 1)) + " SP and room for " +
                      std::to_string(Career::cap_in(career.loop() + 1)) + " nodes.");
  ask("Take the helm?", &Shell::take_the_helm);
}

void Shell::take_the_helm() { hub_.open<Ending>(); }

void Shell::respec() {
  if (hub_.career.node_count() == 0) return hub_.transcript.say("You hold no nodes.", palette::dim);
  ask("Refund every node?", &Shell::refund_all);
}

void Shell::refund_all() {
  hub_.transcript.say(std::to_string(hub_.career.refund_all()) + " SP refunded.", palette::yellow);
  hub_.play(hub_.sounds.refund);
}

void Shell::settings() { hub_.open<SettingsMenu>(); }

void Shell::help() {
  for (const Command& command : commands())
    hub_.transcript.say(padded(command.name, 10), palette::blue, command.summary, palette::dim);
}

void Shell::explain(std::string_view name) {
  const Command* command = command_named(name);
  if (command == nullptr) return;
  hub_.transcript.say(padded(command->name, 10), palette::blue, command->summary, palette::white);
  hub_.transcript.say(std::string(command->detail) + " Also: " + std::string(command->alias), palette::dim);
}

void Shell::clear() { hub_.transcript.clear(); }

void Shell::quit() { hub_.setup.host.quit = true; }

}  // namespace starpath
