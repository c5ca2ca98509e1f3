#include "kits/adventure/src/story/prose.hpp"

namespace adventure {
namespace {

std::string filling(std::string_view slot, const Slots& slots) {
    if (slot == "is") return slots.plural ? "are" : "is";
    if (slot == "it") return slots.plural ? "them" : "it";
    if (slot == "s") return slots.plural ? "" : "s";
    const std::string& words = is_one_of(slot, "x", "X")   ? slots.x
                               : is_one_of(slot, "y", "Y") ? slots.y
                                                           : slots.t;
    return is_one_of(slot, "X", "Y", "T") ? capitalised(words) : words;
}

bool closes(char c) { return is_one_of(c, ',', '.', ';', ':', '!', '?'); }

bool ends_with_an_opening(std::string_view out) {
    const bool is_quote = is_one_of(out.back(), '\'', '"') &&
                          (out.size() == 1 || is_one_of(out[out.size() - 2], ' ', '\n'));
    return is_quote || is_one_of(out.back(), '(', ' ', '\n');
}

// A branch that is left out, or that starts with a mark, must not leave the spacing wrong.
void add_spaced(std::string& out, std::string_view more) {
    if (more.starts_with(' ') && (out.empty() || ends_with_an_opening(out))) more.remove_prefix(1);
    if (more.empty()) return;
    if (out.ends_with(' ') && (more[0] == '\n' || closes(more[0]))) out.pop_back();
    out += more;
}

void write_out(const Prose& prose, const Position& at, const Slots& slots, std::string& out) {
    for (const Prose::Piece& piece : prose.pieces) {
        if (piece.branches.empty()) {
            add_spaced(out, piece.is_slot ? filling(piece.text, slots) : piece.text);
        } else {
            write_out(piece.branches[piece.test.holds(at) ? 0 : 1], at, slots, out);
        }
    }
}

}  // namespace

bool is_slot(std::string_view name) {
    return is_one_of(name, "x", "X", "y", "Y", "t", "T", "is", "it", "s");
}

std::string Prose::said(const Position& at, const Slots& slots) const {
    std::string out;
    write_out(*this, at, slots, out);
    return std::string(trimmed(out));
}

std::string Prose::all_words() const {
    std::string out;
    for (const Piece& piece : pieces) {
        if (!piece.is_slot) out += piece.text;
        for (const Prose& branch : piece.branches) out += ' ' + branch.all_words() + ' ';
    }
    return out;
}

}  // namespace adventure
