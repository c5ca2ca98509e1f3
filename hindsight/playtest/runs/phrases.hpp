// Numbers, values and actions as words for a report.
#pragma once

#include "hindsight/core/type.hpp"
#include "hindsight/core/value.hpp"

namespace hs {

std::string to_json_line(const Value& value);

// "1 run", "1,200 runs".
std::string counted(i64 number, std::string_view noun);

// To three figures, with no exponent.
std::string figure(double number);

// "3 ticks", "4.5 s", "2:05".
std::string duration(i64 ticks);

// The commands among one tick's actions, such as `drop = "key"`; empty if there are none.
std::string commands_in(Object actions);

// What a list of actions comes to: its commands, and the controls that it uses.
std::string gist_of(Object actions);

}  // namespace hs
