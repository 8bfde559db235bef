// A step is a table's key, or an item's index in a list.
#include "devtools/inspector/reported_values.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "coinop/error.hpp"
#include "core/strings.hpp"
#include "devtools/overlay/style.hpp"

namespace coinop {
namespace {

std::span<const Data> parts_of(const Data& value) {
  if (value.kind() == Data::Kind::table) return value.fields();
  return value.kind() == Data::Kind::list ? value.items() : std::span<const Data>();
}

std::string reported_text(const Data& value) {
  try {
    return style::printable(value.json(), 100);
  } catch (const Error& error) {
    // A number that is not finite has no JSON, and is just what the user is looking for.
    return value.kind() == Data::Kind::number ? fmt::format("{}", value.number64()) : fmt::format("<{}>", error.what());
  }
}

Variable::Kind variable_kind(const Data& value) {
  switch (value.kind()) {
    case Data::Kind::integer:
    case Data::Kind::number: return Variable::Kind::number;
    case Data::Kind::text: return Variable::Kind::text;
    case Data::Kind::list:
    case Data::Kind::table: return Variable::Kind::table;
    default: return Variable::Kind::other;
  }
}

}  // namespace

const Data* ReportedValues::find(const VariablePath& path) const {
  const Data* value = &root_;
  for (auto step = path.begin(); step != path.end() && value != nullptr; ++step) {
    if (value->kind() == Data::Kind::table) {
      value = value->find(*step);
    } else {
      const std::span<const Data> items = parts_of(*value);
      const std::size_t index = parse_number<std::size_t>(*step).value_or(items.size());
      value = index < items.size() ? &items[index] : nullptr;
    }
  }
  return value;
}

Variables ReportedValues::children(const VariablePath& path, const VariableQuery& query) {
  const Data* parent = find(path);
  if (parent == nullptr) return {};
  const std::span<const Data> parts = parts_of(*parent);
  const bool is_list = parent->kind() == Data::Kind::list;
  Variables variables;
  for (const Data& part : parts.first(std::min<std::size_t>(parts.size(), query.limit))) {
    const std::string step = is_list ? std::to_string(variables.shown.size()) : part.key();
    const std::string name = is_list ? fmt::format("[{}]", step) : step;
    variables.shown.push_back(
        path.empty() ? Variable{step, name}
                     : Variable{step, name, reported_text(part), variable_kind(part), !parts_of(part).empty()});
  }
  variables.left_out = parts.size() - variables.shown.size();
  return variables;
}

std::optional<std::string> ReportedValues::value(const VariablePath& path) {
  const Data* found = find(path);
  return found == nullptr ? std::nullopt : std::optional(reported_text(*found));
}

Evaluation ReportedValues::evaluate(const std::string& /*code*/, std::optional<double> /*seconds*/) {
  return {"", "this game is written in C++, so it cannot run Lua"};
}

}  // namespace coinop
