#include "hindsight/playtest/runs/phrases.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hindsight/core/compare.hpp"
#include "hindsight/core/format.hpp"
#include "hindsight/core/text.hpp"
#include "hindsight/core/writer.hpp"
#include "hindsight/sim/actions.hpp"

namespace hs {
namespace {

constexpr std::size_t most_commands_named = 6;

bool is_used(Object actions, const Field& field) {
    const Any blank(*actions.type);
    return first_difference(actions[field], blank.object()[field]).has_value();
}

}  // namespace

std::string to_json_line(const Value& value) {
    std::string line;
    bool is_indent = false;
    for (const char letter : to_json(value)) {
        if (!is_indent || letter != ' ') line += letter == '\n' ? ' ' : letter;
        is_indent = letter == '\n' || (is_indent && letter == ' ');
    }
    return line;
}

std::string counted(i64 number, std::string_view noun) {
    return fmt::format("{} {}{}", with_commas(number), noun,
                       number == 1            ? ""
                       : noun.ends_with("ch") ? "es"
                                              : "s");
}

std::string figure(double number) {
    const double size = std::abs(number);
    if (size >= 100 && size < 1e15) return with_commas(std::llround(number));
    return size < 0.0005 ? "0" : fmt::format("{:.3g}", number);
}

std::string duration(i64 ticks) {
    const i64 seconds = ticks / ticks_per_second;
    if (seconds == 0) return counted(ticks, "tick");
    if (seconds < 60) return fmt::format("{:.1f} s", static_cast<double>(ticks) / ticks_per_second);
    return as_time(ticks).str();
}

std::string commands_in(Object actions) {
    std::vector<std::string> commands;
    for (const Field& field : actions.type->fields) {
        if (is_control(field) || !is_used(actions, field)) continue;
        commands.push_back(field.name.str() + " = " + to_json_line(to_value(actions[field])));
    }
    return fmt::format("{}", fmt::join(commands, ", "));
}

std::string gist_of(Object actions) {
    std::vector<std::string> parts;
    for (const Field& field : actions.type->element().fields) {
        i32 ticks = 0;
        for (i32 i = 0; is_control(field) && i < actions.count(); ++i)
            ticks += is_used(actions.item(i), field) ? 1 : 0;
        if (ticks > 0)
            parts.push_back(fmt::format("{} for {}", field.name.text(), duration(ticks)));
    }
    std::vector<std::string> commands;
    for (i32 i = 0; i < actions.count(); ++i) {
        if (std::string sent = commands_in(actions.item(i)); !sent.empty())
            commands.push_back(std::move(sent));
    }
    const std::size_t unnamed = commands.size() - std::min(commands.size(), most_commands_named);
    if (unnamed > 0) parts.push_back(counted(static_cast<i64>(unnamed), "earlier command"));
    parts.insert(parts.end(), commands.begin() + unnamed, commands.end());
    return parts.empty() ? "no input" : fmt::format("{}", fmt::join(parts, "; "));
}

}  // namespace hs
