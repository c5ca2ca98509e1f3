// Ties a stage to its story.
#include "hindsight/core/format.hpp"
#include "kits/adventure/src/story/scripts.hpp"

namespace adventure {
namespace {

void compile_conditions(Object object, i32 room, Scripts& scripts) {
    if (object.type == &type_of<When>()) {
        object.as<When>().test = scripts.condition(object.as<When>().line, room);
    } else if (object.type->kind == Kind::record) {
        for (const Field& field : object.type->fields)
            compile_conditions(object[field], room, scripts);
    } else if (object.type->kind == Kind::list) {
        for (i32 i = 0; i < object.count(); ++i) compile_conditions(object.item(i), room, scripts);
    }
}

void measure_pictures(const Directory& directory, Fittings& fittings) {
    for (const auto& [name, catalog] : directory.listings()) {
        if (catalog.type->catalog_of != type_key<Picture>) continue;
        for (const auto& [id, picture] : catalog.as<Catalog<Picture>>()) {
            fittings.pictures.add(id, count(fittings.measures));
            fittings.measures.push_back(
                {Rect::at(-picture.origin, picture.size.vec()), picture.duration()});
        }
    }
}

Fittings::Ties ties_of(const Setting& setting, i32 room, Scripts& scripts) {
    const Model& model = scripts.model;
    const Place place{{}, "stage.rooms." + model.rooms[room].id.str()};
    Fittings::Ties ties;
    for (const auto& spot : setting.spots) {
        const std::vector<i32> things = scripts.things_named(spot.name.text(), room);
        const auto is_at_home = [&](i32 thing) {
            return model.entities[thing].is_item() ||
                   is_one_of(model.entities[thing].room, room, none);
        };
        const auto found = std::ranges::find_if(things, is_at_home);
        ties.spots.push_back(found == things.end() ? none : *found);
    }
    for (const auto& exit : setting.exits)
        ties.exits.push_back(scripts.direction_named(exit.name.text(), place));
    return ties;
}

}  // namespace

Type describe(Tag<Fittings> /*unused*/) { return basic_type<Fittings>(Kind::cache, "cache"); }

void compile_stage(Stage& stage, Scripts& scripts) {
    const Model& model = scripts.model;
    Fittings& fittings = stage.fittings;
    compile_conditions(object_of(stage), none, scripts);
    for (const auto& [id, setting] : stage.rooms)
        compile_conditions(object_of(setting), model.room(id), scripts);
    for (i32 room = 0; room < count(model.rooms); ++room)
        fittings.ties.push_back(ties_of(stage.setting(model.rooms[room].id), room, scripts));

    measure_pictures(scripts.directory, fittings);
    fittings.font =
        *static_cast<const Font*>(scripts.directory.find(type_key<Font>, stage.text.font));
    fittings.keeps_a_record = scripts.directory.find(type_key<HighScore>, "score") != nullptr;
    fittings.bare.walk = {{{0, 100}, {view_size.x, 100}, view_size, {0, view_size.y}}};
    fittings.title = model.start;
    const Effects setup = scripts.effects(stage.title.setup);
    if (!scripts.failed()) setup.apply(fittings.title);
    if (const i32 room = model.room(stage.title.room); room != none)
        fittings.title[room_variable] = static_cast<u8>(room);
}

}  // namespace adventure
