// Words that depend on the position, and on the command that they answer.
#pragma once

#include "kits/adventure/src/story/logic.hpp"
#include "kits/adventure/src/story/words.hpp"

namespace adventure {

// What stands in for {x}, {y} and {t}. {is}, {it} and {s} agree with {x}.
struct Slots {
    std::string x;
    std::string y;
    std::string t;
    bool plural = false;
};

struct Prose {
    // Plain words, or the name of a slot, or a choice between two branches.
    struct Piece {
        std::string text;
        bool is_slot = false;
        Test test;
        std::vector<Prose> branches;
    };

    std::vector<Piece> pieces;

    bool empty() const { return pieces.empty(); }

    // With a line break between paragraphs.
    std::string said(const Position& at, const Slots& slots = {}) const;

    // Every branch at once.
    std::string all_words() const;
};

// Said in turn, one each time.
using Sayings = std::vector<Prose>;

bool is_slot(std::string_view name);

}  // namespace adventure
