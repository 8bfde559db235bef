// The screens lie on one another in a fixed order: the list, a run's card, the watching, and a message. Any of them may
// be missing, and the last that is open gets the input.
#include <algorithm>
#include <array>
#include <utility>

#include "coinop/daily.hpp"
#include "coinop/error.hpp"
#include "kit/cabinet/screens.hpp"
#include "kit/runs/run_data.hpp"
#include "kit/runs/run_files.hpp"
#include "kit/runs/watch_screen.hpp"

namespace coinop {

struct RunCard {
  SavedRun run;
  Menu menu;
  std::string message{};
};

struct RunList {
  RunFolder folder;
  Menu menu;
};

struct RunRefusal {
  std::string cause;
  Menu menu;
};

namespace {

enum class CardRow : std::uint8_t { watch, race, save, back };

void draw_run_card(const Canvas& page, const RunScreenContext& context, const RunCard& card) {
  const Theme& theme = context.theme;
  const Translations& tr = theme.translations;
  const RunSummary& run = card.run.summary();
  constexpr float middle = page_size.x / 2;
  theme.heading(page, filled_text(tr(run.player.empty() ? "A RUN" : "{name}'S RUN"), {{"name", run.player}}), 104, 56);
  Theme::fitted(page, context.score_text(run.score), {middle, 190}, 500, theme.style(46, theme.text));
  TextBuffer facts =
      filled_text(tr(run.daily ? "Daily run: {date}" : "{date}"), {{"date", date_text(run.daily.value_or(run.day))}});
  if (!run.mode.empty()) facts = hints_text(action_text(run.mode, tr), facts);
  Theme::fitted(page, hints_text(facts, run_time_text(run.frames)), {middle, 240}, page_size.x - 40,
                theme.style(18, theme.accent));
  theme.box(page, card.menu.area().grown(16));
  card.menu.draw(page);
  Theme::fitted(page, card.message, {middle, 512}, page_size.x - 40,
                style_for_path(theme, card.message, 15, theme.warning));
  if (card.menu.selected() == static_cast<int>(CardRow::race))
    theme.hint(page, tr("You start as it did. Your saves and scores stay as they are."));
}

void draw_run_list(const Canvas& page, const Theme& theme, const RunList& list) {
  const Translations& tr = theme.translations;
  constexpr float middle = page_size.x / 2;
  theme.heading(page, tr("OPEN A RUN"), 84, 48);
  const TextBuffer where =
      filled_text(tr(list.folder.files.empty() ? "There are no runs of this game in {folder}" : "In {folder}"),
                  {{"folder", list.folder.shown.empty() ? "-" : std::string_view(list.folder.shown)}});
  Theme::fitted(page, where, {middle, 140}, page_size.x - 40,
                style_for_path(theme, list.folder.shown, 16, theme.accent));
  theme.box(page, list.menu.area().grown(16));
  list.menu.draw(page);
  theme.hint(page, tr("You can also drop a run's file on the window"));
}

void draw_run_refusal(const Canvas& page, const Theme& theme, const RunRefusal& refusal) {
  theme.heading(page, theme.translations("THIS RUN CANNOT BE OPENED"), 130, 36);
  theme.box(page, {60, 190, 520, 250});
  TextStyle style = theme.style(16, theme.warning);
  style.wrap = 480;
  page.clipped({60, 196, 520, 180}).text(refusal.cause, {page_size.x / 2, 286}, style);
  refusal.menu.draw(page);
}

}  // namespace

struct RunScreens::Impl {
  // Shows why, if `action` throws.
  void attempt(Callback<void()> action) {
    context.setup.input.end_repeats();
    try {
      action();
    } catch (const std::exception& error) {
      refusal.emplace(RunRefusal{failure_text(error), Menu(context.theme, {230, 384, 180, 40}, {{"Back"}})});
    }
  }

  // Starting the round once shows that it can be watched and raced.
  void open_card(SavedRun run) {
    const RunPlayer trial(context.setup, context.rules, run, {.settings = context.settings});
    if (!trial.failure().empty()) throw InputError(trial.failure());
    card.emplace(RunCard{std::move(run), Menu(context.theme, {190, 300, 260, 42},
                                              {{"Watch this run"}, {"Race this run"}, {"Save as a file"}, {"Back"}})});
  }

  void start_watching(SavedRun run) {
    context.setup.audio.pause_all();
    context.setup.input.end_repeats();
    watching.emplace(context, std::move(run));
  }

  void stop_watching() {
    if (!watching) return;
    watching.reset();
    context.setup.audio.resume_all();
  }

  void update_list(RunList& shown, Tick& tick) {
    const Menu::Choice choice = shown.menu.update(tick);
    if (choice.back || choice.accepted(static_cast<int>(shown.folder.files.size()))) return list.reset();
    if (choice.accepted(shown.menu.selected()))
      attempt([&] { open_card(open_listed_run(context.setup, shown.folder.files.at(choice.row))); });
  }

  RunScreenContext context;
  std::optional<RunList> list{};
  std::optional<RunCard> card{};
  std::optional<WatchScreen> watching{};
  std::optional<RunRefusal> refusal{};
};

RunScreens::RunScreens(Setup& setup, const Theme& theme, CabinetRound rules, const Settings* settings)
    : impl_(std::make_unique<Impl>(Impl{{setup, theme, std::move(rules), settings}})) {
  announce_run_screens(setup, true);
}

RunScreens::~RunScreens() { announce_run_screens(impl_->context.setup, false); }

void RunScreens::show(SavedRun run) {
  impl_->attempt([&] { impl_->open_card(std::move(run)); });
}

void RunScreens::show_stored(std::string_view name, std::string_view player) {
  impl_->attempt([&] {
    const std::optional<SavedRun> run = SavedRun::load(impl_->context.setup.saves, name);
    if (!run) throw InputError(std::string(impl_->context.theme.translations("Its file is missing.")));
    impl_->open_card(player.empty() ? *run : run->named(player));
  });
}

void RunScreens::watch(SavedRun run) { impl_->start_watching(std::move(run)); }

void RunScreens::browse() {
  impl_->attempt([this] {
    if (pick_run_file(impl_->context.setup)) return;
    RunFolder folder = list_run_files(impl_->context.setup);
    std::vector<MenuRow> rows;
    rows.reserve(folder.files.size() + 1);
    for (const std::string& file : folder.files) rows.push_back({file});
    rows.push_back({"Back"});
    impl_->list.emplace(RunList{std::move(folder),
                                Menu(impl_->context.theme, {90, 184, 460, 34}, std::move(rows), {.visible_rows = 10})});
  });
}

bool RunScreens::take_dropped(const Tick& tick) {
  const auto drop = std::ranges::find(tick.events, Event::Kind::drop, &Event::kind);
  if (drop == tick.events.end()) return false;
  impl_->stop_watching();
  impl_->refusal.reset();
  impl_->attempt([&] { impl_->open_card(SavedRun::open(impl_->context.setup, drop->detail)); });
  return true;
}

bool RunScreens::is_open() const { return impl_->list || impl_->card || impl_->watching || impl_->refusal; }

const RunPlayer* RunScreens::watched() const { return impl_->watching ? &impl_->watching->player() : nullptr; }

std::optional<SavedRun> RunScreens::update(Tick& tick) {
  auto& [context, list, card, watching, refusal] = *impl_;
  if (refusal) {
    if (const Menu::Choice choice = refusal->menu.update(tick); choice.back || choice.accepted(0)) refusal.reset();
  } else if (watching) {
    if (!watching->update(tick)) impl_->stop_watching();
  } else if (card) {
    const Menu::Choice choice = card->menu.update(tick);
    if (!choice.back && !choice.accepted(card->menu.selected())) return std::nullopt;
    switch (choice.back ? CardRow::back : static_cast<CardRow>(choice.row)) {
      case CardRow::watch: impl_->start_watching(card->run); break;
      case CardRow::save: card->message = save_as_file(card->run); break;
      case CardRow::back: card.reset(); break;
      case CardRow::race: {
        SavedRun rival = card->run;
        card.reset();
        list.reset();
        return rival;
      }
    }
  } else if (list) {
    impl_->update_list(*list, tick);
  }
  return std::nullopt;
}

void RunScreens::draw(const Canvas& canvas) const {
  const auto& [context, list, card, watching, refusal] = *impl_;
  if (watching && !refusal) return watching->draw(canvas);
  if (!is_open()) return;
  canvas.rect(canvas.screen(), {.fill = context.theme.panel.faded(0.7F)});
  const Canvas page = canvas.transformed(page_transform(canvas.screen()));
  if (refusal) return draw_run_refusal(page, context.theme, *refusal);
  if (card) return draw_run_card(page, context, *card);
  if (list) draw_run_list(page, context.theme, *list);
}

void RunScreens::report(Data& values) const {
  const auto& [context, list, card, watching, refusal] = *impl_;
  if (refusal) {
    values.set("scene", "run_error");
    values.set("message", refusal->cause);
  } else if (watching) {
    const RunPlayer& player = watching->player();
    values.set("score", player.score());
    player.report(values);
    values.set("scene", "watch");
    values.set("watched_frames", player.frame());
    values.set("has_ended", player.is_done());
    if (const auto frame = player.differs_at()) values.set("differs_at", *frame);
    if (!player.failure().empty()) values.set("message", player.failure());
  } else if (card) {
    values.set("scene", "run");
    values.set("score", card->run.summary().score);
  } else if (list) {
    values.set("scene", "runs");
  }
}

std::string RunScreens::save_as_file(const SavedRun& run) const {
  const Translations& tr = impl_->context.theme.translations;
  try {
    return tr("Saved as {file}", {{"file", run.export_file(impl_->context.setup)}});
  } catch (const InputError& error) {
    return tr("Not saved: {cause}", {{"cause", failure_text(error)}});
  }
}

void RunScreens::draw_race(const Canvas& canvas, const RecordedRound& round) const {
  if (const RunPlayer* rival = round.rival()) draw_race_banner(canvas, impl_->context, round, *rival);
}

std::string RunScreens::race_heading(const RecordedRound& race) const {
  constexpr std::array headings{"YOU WIN", "YOU LOSE", "A TIE"};
  const char* heading =
      race.failure().empty() ? headings.at(static_cast<std::size_t>(race.race_result())) : "GAME OVER";
  return std::string(impl_->context.theme.translations(heading));
}

std::string RunScreens::race_verdict(const RecordedRound& race) const {
  const Translations& tr = impl_->context.theme.translations;
  if (!race.failure().empty()) return tr("The run cannot go on: {cause}", {{"cause", race.failure()}});
  if (race.rival() == nullptr) return "";
  const RunSummary& run = race.rival()->run().summary();
  return tr("{name} scored {score} in {time}",
            {{"name", run.player.empty() ? tr("Rival") : std::string_view(run.player)},
             {"score", impl_->context.score_text(run.score)},
             {"time", run_time_text(run.frames)}});
}

}  // namespace coinop
