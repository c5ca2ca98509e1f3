#include "kits/adventure/src/parser/parser.hpp"

#include <utility>

#include "hindsight/core/spelling.hpp"
#include "kits/adventure/src/parser/reading.hpp"
#include "kits/adventure/src/story/choice.hpp"

namespace adventure {
namespace {

constexpr i32 longest_sentence = 24;
constexpr i32 most_typos = 3;
constexpr std::size_t most_spellings = 8;
constexpr std::size_t long_word = 7;  // from which two letters may be wrong
constexpr i32 for_a_topic = 3;
constexpr i32 for_a_way_out = 8;

bool is_a_thing(const Scope& scope, WordSpan phrase, bool afar = false) {
    const Noun noun = scope.resolve(phrase, afar);
    return noun.status == Status::ok && noun.doubt == 0;
}

bool starts_with(WordSpan words, const Words& start) {
    return words.size() > start.size() && std::ranges::equal(words.first(start.size()), start);
}

// "opening" and "opened" are "open", and "digging" is "dig".
std::string plain_verb(const Grammar& grammar, const std::string& word) {
    if (grammar.starts_a_command(word)) return word;
    if (word == "going") return "go";
    for (const std::string_view ending : {"ing", "ed", "es", "s"}) {
        if (word.size() < ending.size() + 3 || !word.ends_with(ending)) continue;
        const std::string root = word.substr(0, word.size() - ending.size());
        for (const std::string& verb : {root, root + "e", root.substr(0, root.size() - 1)}) {
            const bool is_doubled = root.back() == root[root.size() - 2];
            if (grammar.forms.contains(verb) && (verb.size() >= root.size() || is_doubled))
                return verb;
        }
    }
    return word;
}

// "use spade to dig soil" is "dig soil with spade".
void put_the_tool_last(const Grammar& grammar, Words& words) {
    if (!is_one_of(words[0], "use", "using", "with")) return;
    for (i32 i = 2; i + 1 < count(words); ++i) {
        if (!is_one_of(words[i], "to", ",") || !grammar.forms.contains(words[i + 1])) continue;
        Words turned(words.begin() + i + 1, words.end());
        turned.emplace_back("with");
        turned.insert(turned.end(), words.begin() + 1, words.begin() + i);
        words = turned;
        return;
    }
}

// In "go to track" there is none, since the track is a place as well as a verb.
void drop_openings(const Scope& scope, Words& words) {
    const Grammar& grammar = scope.model.grammar;
    for (bool dropped = true; std::exchange(dropped, false);) {
        for (const Words& opening : grammar.openings) {
            if (!starts_with(words, opening)) continue;
            const WordSpan rest = WordSpan(words).subspan(opening.size());
            if (grammar.forms.contains(opening[0]) &&
                (rest[0] == "to" || is_a_thing(scope, rest, true)))
                continue;
            const std::string next = plain_verb(grammar, words[opening.size()]);
            const auto opens = [&](const Words& other) { return other[0] == next; };
            const bool is_going =
                opening[0] == "go" && (grammar.prepositions.contains(next) || rest.size() == 1);
            if (is_going ||
                (!grammar.forms.contains(next) && std::ranges::none_of(grammar.openings, opens)))
                continue;
            words.erase(words.begin(), words.begin() + count(opening));
            dropped = true;
        }
    }
}

void drop_closings(const Grammar& grammar, Words& words) {
    for (const Words& closing : grammar.closings) {
        if (words.size() > closing.size() &&
            std::ranges::equal(WordSpan(words).last(closing.size()), closing))
            words.resize(words.size() - closing.size());
    }
}

// Without the courtesies and adverbs, which change nothing.
Words bare(const Scope& scope, Words words) {
    const Grammar& grammar = scope.model.grammar;
    const auto is_filler = [&](const std::string& word) {
        if (scope.model.nouns.contains(stem_of(word)) || scope.model.topic_words.contains(word))
            return false;
        return grammar.fillers.contains(word) ||
               (word.size() > 5 && word.ends_with("ly") && !grammar.words.contains(word));
    };
    drop_closings(grammar, words);
    if (!grammar.quotes(words[0]) && !std::ranges::all_of(words, is_filler))
        std::erase_if(words, is_filler);
    drop_openings(scope, words);
    put_the_tool_last(grammar, words);
    if (!scope.model.nouns.contains(stem_of(words[0])) || words.size() > 1)
        words[0] = plain_verb(grammar, words[0]);
    return words;
}

bool is_sound(const Parsed& parsed) { return parsed.status == Status::ok || parsed.question; }

class Mender {
public:
    explicit Mender(const Scope& scope) : scope_(scope), model_(scope.model) {}

    // The best reading of the sentence with any of its words spelt another way.
    Parsed mend(Parsed best) const {
        for (i32 i = 0, tried = 0; i < count(best.sentence) && tried < most_typos; ++i) {
            if (!is_suspect(best, i)) continue;
            ++tried;
            const Words typed = best.sentence;
            i32 best_worth = worth(best);
            const bool is_quoted = best.status == Status::ok && has(best.command.text, typed[i]);
            const bool has_later_typo = std::any_of(typed.begin() + i + 1, typed.end(),
                                                    [&](auto& word) { return !is_known(word); });
            for (const Words& sentence : respellings(typed, i)) {
                Parsed other = best_reading(scope_, bare(scope_, sentence));
                const i32 other_worth = worth(other);
                const bool is_progress =
                    is_sound(other) ||
                    (!is_known(typed[i]) && (has_later_typo || other.status == Status::not_here));
                if (!is_progress || other_worth <= best_worth) continue;
                if (is_quoted && !is_expected(other)) continue;
                best = std::move(other);
                best.mended = true;
                best_worth = other_worth;
            }
        }
        return best;
    }

private:
    bool is_known(const std::string& word) const {
        const std::string stem = stem_of(word);
        return model_.grammar.words.contains(word) || model_.grammar.common.contains(word) ||
               model_.nouns.contains(stem) || model_.topic_words.contains(word) ||
               model_.prose_stems.contains(stem) || word[0] <= '9';
    }

    // The player may say anything, so their words are only mended into some that the story awaits.
    bool is_expected(const Parsed& parsed) const {
        if (parsed.status != Status::ok || parsed.command.text.empty()) return is_sound(parsed);
        return std::ranges::any_of(parsed.command.text, [&](const std::string& word) {
            return !model_.grammar.common.contains(word) &&
                   (model_.topic_words.contains(word) || model_.nouns.contains(stem_of(word)));
        });
    }

    // A real word is doubted only where the sentence fails on it, and never if it names a thing.
    bool is_suspect(const Parsed& parsed, i32 index) const {
        const std::string& word = parsed.sentence[index];
        if (!is_known(word)) return true;
        if (is_sound(parsed) && !parsed.guessed) return false;
        if (parsed.sentence.size() == 1 && model_.nouns.contains(stem_of(word))) return false;
        if (index == 0) return !model_.grammar.starts_a_command(word);
        return !is_sound(parsed) && !model_.nouns.contains(stem_of(word)) &&
               !model_.grammar.prepositions.contains(word) &&
               !model_.grammar.articles.contains(word) &&
               !model_.prose_stems.contains(stem_of(word));
    }

    i32 worth(const Parsed& parsed) const {
        constexpr i32 for_a_score = 4;
        if (parsed.score == INT32_MIN) return parsed.score;
        if (parsed.status != Status::ok)
            return for_a_score * parsed.score + (parsed.status == Status::not_here ? 1 : 0);
        const Choice choice =
            parsed.expansion.empty() ? choose(model_, scope_.at, parsed.command) : Choice{};
        const bool is_own = choice.rule && choice.rule->rank != Rule::Rank::wild && !choice.kills();
        const VerbModel& verb = model_.verbs[parsed.command.verb];
        const bool is_direct = is_own && choice.command.verb == parsed.command.verb;
        if (is_own && choice.rule->rank == Rule::Rank::exit)
            return for_a_score * parsed.score + for_a_way_out;
        if (!parsed.command.text.empty())
            return for_a_score * parsed.score +
                   (is_own && !choice.rule->command.text.empty() ? for_a_topic : 0) +
                   (verb.is(Trait::speaks) ? 1 : 0);
        return for_a_score * parsed.score + (is_own ? 1 : 0) + (is_direct ? 1 : 0) +
               (verb.is(Trait::menu) ? 1 : 0) +
               (verb.id == Name("take") && parsed.command.x != none &&
                        model_.entities[parsed.command.x].is_item()
                    ? 2
                    : 0);
    }

    static bool is_near(std::string_view typed, std::string_view word, i32 letters) {
        if (word.size() < 2 || abs(count(typed) - count(word)) > letters) return false;
        const bool starts_alike =
            is_one_of(typed[0], word[0], word[1]) || is_one_of(typed[1], word[0], word[1]);
        return starts_alike && typed != word && edit_distance(typed, word) <= letters;
    }

    Words spellings(const std::string& typed, bool is_first, i32 letters) const {
        Words found;
        const auto consider = [&](const std::string& word) {
            if (found.size() < most_spellings && is_near(typed, word, letters))
                add_once(found, word);
        };
        if (is_first) {
            for (const auto& direction : model_.grammar.directions) consider(direction.first);
            for (const auto& verb : model_.grammar.forms) consider(verb.first);
        }
        for (const auto* things : {&scope_.near, &scope_.far}) {
            for (const i32 thing : *things) {
                for (const Term& term : model_.entities[thing].terms) consider(term.word);
            }
        }
        if (is_first) return found;
        for (const WordSet* words : {&model_.grammar.prepositions, &model_.grammar.articles,
                                     &model_.topic_words, &model_.grammar.words}) {
            for (const std::string& word : *words) consider(word);
        }
        return found;
    }

    std::vector<Words> respellings(const Words& typed, i32 index) const {
        const std::string& word = typed[index];
        std::vector<Words> sentences;
        const auto offer = [&](const Words& words, i32 first, i32 replaced) {
            Words& sentence = sentences.emplace_back(typed.begin(), typed.begin() + first);
            append(sentence, words);
            sentence.insert(sentence.end(), typed.begin() + first + replaced, typed.end());
        };
        for (const i32 first : {index - 1, index}) {
            if (first >= 0 && first + 1 < count(typed) && is_known(typed[first] + typed[first + 1]))
                offer({typed[first] + typed[first + 1]}, first, 2);
        }
        if (word.size() < 2) return sentences;
        Words near = spellings(word, index == 0, 1);
        if (near.empty() && word.size() >= long_word) near = spellings(word, index == 0, 2);
        for (const std::string& spelling : near) offer({spelling}, index, 1);
        for (std::size_t cut = 1; near.empty() && cut + 2 < word.size() && !is_known(word); ++cut) {
            const Words halves{word.substr(0, cut), word.substr(cut)};
            if (model_.grammar.words.contains(halves[0]) && is_known(halves[1]))
                offer(halves, index, 1);
        }
        return sentences;
    }

    const Scope& scope_;
    const Model& model_;
};

// In "take rope and light lamp" a new command follows, and in "take rope and light" it does not.
bool starts_anew(const Scope& scope, WordSpan rest) {
    if (rest.empty() || !scope.model.grammar.starts_a_command(rest[0])) return false;
    const auto ends = [&](const std::string& word) {
        return is_one_of(word, ".", ",", "and", "then") ||
               scope.model.grammar.prepositions.contains(word);
    };
    return !is_a_thing(scope, {rest.begin(), std::find_if(rest.begin() + 1, rest.end(), ends)});
}

// "Mara, hello" is "say hello to Mara".
bool readdress(const Scope& scope, Words& sentence) {
    const auto comma = std::ranges::find(sentence, ",");
    if (comma == sentence.end() || comma + 1 == sentence.end()) return false;
    const WordSpan name{sentence.begin(), comma};
    if (!is_a_thing(scope, name) ||
        !scope.model.entities[scope.resolve(name, false).candidates[0].entity].is_character())
        return false;
    Words turned{"say"};
    turned.insert(turned.end(), comma + 1, sentence.end());
    turned.emplace_back("to");
    append(turned, name);
    sentence = turned;
    return true;
}

Words first_words(const Model& model, bool common) {
    Words words;
    for (const VerbModel& verb : model.verbs) {
        if (verb.is_standard && !verb.phrases.empty() && verb.is(Trait::menu) == common)
            words.push_back(verb.id.str().substr(0, verb.id.text().find('_')));
    }
    for (const Entity& entity : model.entities) {
        if (entity.kind == Entity::Kind::direction) words.push_back(entity.name);
    }
    return words;
}

Words familiar_nouns(const Scope& scope) {
    Words words;
    for (const i32 index : scope.near) {
        const Entity& thing = scope.model.entities[index];
        if (scope.is_noticed(index) || thing.is_carried(scope.at)) append(words, thing.name_words);
    }
    return words;
}

std::string rest_of_shortest(const std::string& start, const Words& words) {
    std::string best;
    for (const std::string& word : words) {
        if (word.starts_with(start) && (best.empty() || word.size() < best.size())) best = word;
    }
    return best.empty() ? "" : best.substr(start.size());
}

}  // namespace

Words take_sentence(const Scope& scope, Words& line) {
    const auto is_break = [](const std::string& word) { return is_one_of(word, ".", "then"); };
    const auto is_joint = [&](const std::string& word) {
        return is_break(word) || is_one_of(word, ",", "and");
    };
    line.erase(line.begin(), std::ranges::find_if_not(line, is_joint));
    auto end = std::ranges::find_if(line, is_break);
    Words sentence(line.begin(), end);
    const bool may_be_cut = !sentence.empty() && !readdress(scope, sentence) &&
                            !is_one_of(sentence[0], "with", "using");
    for (i32 i = 1; may_be_cut && i < min(count(sentence), longest_sentence); ++i) {
        if (!is_joint(sentence[i]) || !starts_anew(scope, WordSpan(sentence).subspan(i + 1)))
            continue;
        if (scope.model.grammar.fillers.contains(sentence[i - 1]) && i == 1) continue;
        if (i == 1 && is_one_of(sentence[0], "go", "try")) continue;
        const bool goes_on_with_it = i + 2 < count(sentence) && sentence[i + 2] == "it";
        const bool is_an_act = goes_on_with_it || is_one_of(sentence[i + 1], "go", "leave", "head");
        if (scope.model.grammar.quotes(sentence[0]) && i > 1 && !is_an_act) continue;
        sentence.resize(i);
        end = line.begin() + i;
    }
    line.erase(line.begin(), std::find_if_not(end, line.end(), is_joint));
    while (!sentence.empty() && is_joint(sentence.back())) sentence.pop_back();
    return sentence;
}

Parsed parse(const Scope& scope, const Words& sentence) {
    if (sentence.empty() || count(sentence) > longest_sentence)
        return {.status = Status::bad_grammar};
    Parsed parsed = best_reading(scope, bare(scope, sentence));
    return Mender(scope).mend(std::move(parsed));
}

std::optional<Words> answered(const Scope& scope, const Question& question, const Words& answer) {
    if (answer.empty()) return {};
    Words noun = answer;
    constexpr std::array ordinals{"first", "second", "third", "fourth"};
    for (i32 i = 0; i < min(count(ordinals), count(question.choices)); ++i) {
        const bool is_last =
            i + 1 == count(question.choices) && (has(answer, "last") || has(answer, "latter"));
        if (is_last || has(answer, ordinals[i]) || answer[0] == std::to_string(i + 1))
            noun = words_of(question.choices[i]);
    }
    const Grammar& grammar = scope.model.grammar;
    const bool is_direction = question.noun.empty() && question.before == "go";
    if (grammar.prepositions.contains(noun[0]) && noun.size() > 1) noun.erase(noun.begin());
    const Noun found = scope.resolve(noun, false);
    const bool is_a_noun = found.status == Status::ok && found.doubt <= 2;
    if (!is_a_noun && !is_direction && grammar.starts_a_command(noun[0])) return {};
    if (!is_a_noun && noun.size() > 1 && !question.before.ends_with(" about")) return {};

    if (const Parsed own = parse(scope, answer);
        own.status == Status::ok && own.mended && own.sentence[0] != answer[0] &&
        grammar.starts_a_command(own.sentence[0]) && !is_direction)
        return {};

    Words whole = words_of(spaced(noun) + " " + question.noun);
    if (!is_a_thing(scope, whole)) whole = noun;
    return words_of(question.before + " " + spaced(whole) + " " + question.after);
}

std::string completion(const Scope& scope, std::string_view line) {
    const Words words = words_of(line);
    if (words.empty() || line.ends_with(' ') || words.back().size() < 2) return "";
    const std::string& start = words.back();
    const Grammar& grammar = scope.model.grammar;
    if (words.size() > 1 && !is_one_of(words[words.size() - 2], ".", "then")) {
        if (grammar.prepositions.contains(start) || grammar.articles.contains(start)) return "";
        return rest_of_shortest(start, familiar_nouns(scope));
    }
    if (grammar.starts_a_command(start)) return "";
    const std::string rest = rest_of_shortest(start, first_words(scope.model, true));
    return rest.empty() ? rest_of_shortest(start, first_words(scope.model, false)) : rest;
}

}  // namespace adventure
