// Reads the small languages inside a story's strings: conditions, effects and prose. Each mistake
// is reported with its file and line, and the nearest valid name.
#pragma once

#include "hindsight/core/directory.hpp"
#include "kits/adventure/src/content.hpp"

namespace adventure {

class Scripts {
public:
    Scripts(const Content& written, const Directory& names, Model& made, Problems& problems)
        : content(written), directory(names), model(made), problems_(problems) {}

    // `room` is where the script was written, which decides what a feature's id means.
    Test condition(const Line& line, i32 room = none);
    Prose prose(const Line& line, i32 room = none);
    Sayings sayings(const Lines& lines, i32 room = none);
    Effects effects(const Line& line);
    void add_journey(Effects& effects, i32 room) const;

    // Each gives `none` after reporting a name that is not there.
    i32 room_named(std::string_view id, const Place& place);
    i32 time_named(std::string_view id, const Place& place);
    i32 direction_named(std::string_view word, const Place& place);
    i32 among(std::span<const Name> names, std::string_view what, std::string_view id,
              const Place& place);

    // There are several if the id is that of features in other rooms.
    std::vector<i32> things_named(std::string_view id, i32 room) const;
    i32 thing_named(std::string_view id, i32 room, const Place& place);

    // That the entity is in sight or carried.
    Test presence(i32 index);

    void error(const Place& place, std::string_view message);
    bool failed() const { return problems_.error_count() > 0; }

    const Content& content;
    const Directory& directory;
    Model& model;
    std::vector<const Thing*> sources;  // of each entity, or null

private:
    Test lit();
    u8 fate_named(const std::string& id, bool is_death, const Place& place);
    Test item_presence(const Entity& item, const Thing& source);
    Test rooms_of_scenery(const Entity& scenery, const Thing& source);
    Prose prose_of(std::string_view text, const Place& place, i32 room);
    Prose::Piece braced(std::string_view inside, const Place& place, i32 room);
    void add_effect(const Words& words, const Place& place, Effects& effects);

    Problems& problems_;
    i32 depth_ = 0;  // of things whose presence depends on another's
};

// False if there were errors.
bool compile_story(Scripts& scripts);
void compile_rules(Scripts& scripts);
void compile_stage(Stage& stage, Scripts& scripts);

// Effects such as a checkpoint's `setup`, once the content has loaded.
Result<Effects> effects_of(const std::string& script, const Content& content);

}  // namespace adventure
