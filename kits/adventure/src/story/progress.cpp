#include "kits/adventure/src/story/progress.hpp"

namespace adventure {
namespace {

template <class T>
void read(const Map<Ref<T>, u8>& kept, const Variables& kind, u8 most, Position& at) {
    for (const auto& [name, value] : kept) at[kind.find(name)] = min(value, most);
}

template <class T>
void write(const Position& at, const Variables& kind, Map<Ref<T>, u8>& kept) {
    kept = {};
    for (i32 i = 0; i < count(kind.names); ++i) {
        if (at[kind.first + i] != 0) kept[Ref<T>(kind.names[i])] = at[kind.first + i];
    }
}

void read_setup(const Value& value, void* at, Reader& reader) {
    Setup& setup = *static_cast<Setup*>(at);
    reader.read(value, object_of<std::string>(setup));
    constexpr auto targets =
        std::to_array<std::pair<std::string_view, TypeKey>>({{"set", type_key<Flag>},
                                                             {"clear", type_key<Flag>},
                                                             {"give", type_key<Item>},
                                                             {"remove", type_key<Item>},
                                                             {"put", type_key<Item>},
                                                             {"go", type_key<Room>},
                                                             {"time", type_key<Time>},
                                                             {"solve", type_key<Puzzle>},
                                                             {"die", type_key<Fate>},
                                                             {"end", type_key<Fate>},
                                                             {"scene", nullptr}});
    for (const std::string& effect : split(setup, ',')) {
        const Words words = split(effect, ' ');
        const auto target =
            std::ranges::find_if(targets, [&](const auto& each) { return each.first == words[0]; });
        if (target == targets.end() || count(words) != (words[0] == "put" ? 3 : 2))
            return reader.error(value, "'" + effect + "' is not an effect such as 'set FLAG'");
        reader.refer(value, target->second, Name::from(words[1]));
        if (words[0] == "put") reader.refer(value, type_key<Room>, Name::from(words[2]));
    }
}

}  // namespace

Type describe(Tag<Setup> /*unused*/) {
    Type type = type_of<std::string>();
    type.read = read_setup;
    return type;
}

Position position_of(const Model& model, const Progress& progress) {
    Position at = model.start;
    if (progress.room) at[room_variable] = static_cast<u8>(model.room(*progress.room));
    if (progress.time)
        at[time_variable] = static_cast<u8>(std::ranges::find(model.times, Name(*progress.time)) -
                                            model.times.begin());
    if (progress.fate) {
        const auto fate = std::ranges::find(model.fates, Name(*progress.fate), &FateModel::id);
        at[fate_variable] = static_cast<u8>(1 + (fate - model.fates.begin()));
    }
    read(progress.flags, model.flags, 1, at);
    read(progress.solved, model.puzzles, 1, at);
    read(progress.happened, model.happened, 1, at);
    read(progress.counting, model.counters, UINT8_MAX - 1, at);
    read(progress.seen, model.seen, 1, at);
    for (const auto& [item, where] : progress.items)
        at[model.items.find(item)] = where.in_hand ? carried
                                     : where.room  ? lying_in(model.room(*where.room))
                                                   : gone;
    return at;
}

void keep_position(const Model& model, const Position& at, Progress& progress) {
    const Ref<Room> room(model.rooms[at[room_variable]].id);
    if (progress.room != room) progress.came_from = progress.room;
    progress.room = room;
    if (!model.times.empty()) progress.time = Ref<Time>(model.times[at[time_variable]]);
    progress.fate.reset();
    if (at[fate_variable] != 0) progress.fate = Ref<Fate>(model.fates[at[fate_variable] - 1].id);
    write(at, model.flags, progress.flags);
    write(at, model.puzzles, progress.solved);
    write(at, model.happened, progress.happened);
    write(at, model.counters, progress.counting);
    write(at, model.seen, progress.seen);

    progress.items = {};
    for (i32 i = 0; i < count(model.items.names); ++i) {
        const u8 place = at[model.items.first + i];
        if (place == model.start[model.items.first + i]) continue;
        Whereabouts& where = progress.items[Ref<Item>(model.items.names[i])];
        where.in_hand = place == carried;
        if (place >= lying_in(0)) where.room = Ref<Room>(model.rooms[place - lying_in(0)].id);
    }
}

}  // namespace adventure
