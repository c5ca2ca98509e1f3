// A story in play, a sentence at a time. It knows nothing of screens.
//
//     Reply opening = begin_tale(model, progress, tale);
//     tale.waiting.push_back("take can and go south");
//     while (!tale.waiting.empty()) show(obey_next(model, progress, tale));
#pragma once

#include "hindsight/shell/navigator.hpp"
#include "kits/adventure/src/parser/parser.hpp"
#include "kits/adventure/src/story/progress.hpp"

namespace adventure {

constexpr std::size_t longest_line = 1000;

enum class Tone : u8 {
    plain,
    echo,  // of what was typed
    note,  // of what the parser did or did not understand
    title,
    room,      // a description
    familiar,  // of a room that has been seen
    exits,
    score,
};
HS_ENUM(Tone, plain, echo, note, title, room, familiar, exits, score);

struct Paragraph {
    Tone tone = Tone::plain;
    std::string text;
};
HS_FIELDS(Paragraph, tone, text);

// What one rule or event did.
struct Beat {
    std::vector<Paragraph> paragraphs;
    Effects effects;
    Position after;
};

struct Reply {
    Status status = Status::ok;
    std::string sentence;
    std::vector<Beat> beats;
    i32 focus = none;  // the thing that it was about
    i32 way = none;    // the direction that it went or tried
    bool handles = false;
    bool jumped = false;  // back, by UNDO
    std::optional<Page> page;

    std::string words() const;
};

struct Tale {
    Words waiting;  // lines that have yet to be obeyed
    Mentions mentions;
    std::optional<Question> question;
    std::string last;    // for AGAIN
    std::string failed;  // for OOPS, with the word that it failed on
    std::string failed_word;
    std::vector<Name> heard;       // the keys of the answers to topics
    std::vector<Progress> past;    // for UNDO
    std::optional<Progress> safe;  // the last moment at which death was not on its way
};
HS_FIELDS(Tale, waiting, mentions, question, last, failed, failed_word, heard, past, safe);

// The opening if the story has not begun, and otherwise a look round.
Reply begin_tale(const Model& model, Progress& progress, Tale& tale);

// Obeys the first sentence that is waiting. One that fails takes the rest with it.
Reply obey_next(const Model& model, Progress& progress, Tale& tale);

// The whole of a line, as one reply.
Reply obey(const Model& model, Progress& progress, Tale& tale, std::string_view line);

// The directions that are worth trying, and the topics that are worth asking about.
std::vector<i32> ways_out(const Model& model, const Position& at);
Words topics_of(const Scope& scope, i32 character, std::span<const Name> but = {});

}  // namespace adventure
