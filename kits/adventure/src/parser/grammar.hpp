// The shapes that a command may have. It knows verbs and small words, and nothing of things.
#pragma once

#include <map>
#include <set>

#include "kits/adventure/src/story/logic.hpp"
#include "kits/adventure/src/story/words.hpp"

namespace adventure {

using WordSet = std::set<std::string, std::less<>>;

// One way to read a sentence. The spans point into it.
struct Shape {
    i32 verb = none;
    WordSpan x;
    WordSpan y;
    WordSpan text;
    i32 direction = none;
    bool y_is_tool = false;
    i32 score = 0;  // the more of the sentence that the form accounts for, the higher
};

struct Grammar {
    // Each part is a word, or X or Y for a thing, D for a direction, T for any words, or Z for any
    // that are passed over.
    struct Form {
        i32 verb = none;
        Words parts;
    };

    std::map<std::string, std::vector<Form>, std::less<>> forms;  // by their first part
    std::map<std::string, i32, std::less<>> directions;
    WordSet words;  // of every kind here
    WordSet articles;
    WordSet prepositions;
    WordSet fillers;
    WordSet common;
    std::vector<Words> openings;
    std::vector<Words> closings;

    // Adds the forms that "look/peer [at] X" stands for, and gives the first.
    Words add(i32 verb, std::string_view pattern);

    bool starts_a_command(std::string_view word) const;

    // Whether it is a verb such as SAY, whose object is any words at all.
    bool quotes(std::string_view word) const;

    // Those that fit a form, and then any that merely start with a verb and have nouns after it.
    std::vector<Shape> shapes_of(WordSpan sentence) const;
};

}  // namespace adventure
