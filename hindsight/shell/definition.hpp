// A whole game with its types erased, so that the shell is compiled once for all games.
#pragma once

#include <memory>

#include "hindsight/platform/events.hpp"
#include "hindsight/render/screen.hpp"
#include "hindsight/shell/embedded.hpp"
#include "hindsight/sim/rules.hpp"
#include "hindsight/storage/migration.hpp"

namespace hs {

struct BoundAction;
struct Easel;

// What the shell hands to one call of `draw`.
struct DrawContext {
    Easel& easel;
    Facts facts;
    void* view;
    Object next_actions;
    std::span<const BoundAction> bindings;
    Device device;

    // The label of the action that lies at `address` inside `next_actions`.
    std::string prompt(const void* address) const;
};

struct Definition {
    std::string title;
    std::string id;
    std::vector<Migration> migrations;
    Screen screen;
    Rules rules;
    std::function<std::shared_ptr<void>()> make_view;
    std::function<void(const DrawContext&)> draw;
};

// Obeys the command line, and gives the program's exit status.
int run_command_line(const Definition& game, const Embedded& own, int argc, char** argv);

}  // namespace hs
