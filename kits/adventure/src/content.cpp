#include "kits/adventure/src/content.hpp"

#include "kits/adventure/src/story/scripts.hpp"

namespace adventure {
namespace {

template <class T, void (*Read)(const Value&, T&, Reader&)>
Type read_by(std::string_view name) {
    Type type = basic_type<T>(Kind::record, name);
    type.read = [](const Value& value, void* at, Reader& reader) {
        Read(value, *static_cast<T*>(at), reader);
    };
    return type;
}

void read_line(const Value& value, Line& line, Reader& reader) {
    reader.read(value, object_of(line.text));
    line.place = reader.place(value);
}

void read_lines(const Value& value, Lines& lines, Reader& reader) {
    if (value.get<std::string>()) return read_line(value, lines.emplace_back(), reader);
    reader.read(value, object_of<std::vector<Line>>(lines));
}

void read_case(const Value& value, Answer& answer, Reader& reader) {
    Case& added = answer.cases.emplace_back();
    reader.read(value, value.get<Record>() ? object_of(added) : object_of(added.say));
}

void read_answer(const Value& value, Answer& answer, Reader& reader) {
    answer.place = reader.place(value);
    answer.is_bare = value.get<std::string>() != nullptr;
    if (answer.is_bare || value.get<Record>()) return read_case(value, answer, reader);

    List items;
    reader.read(value, object_of(items));
    const auto is_text = [](const Value& item) { return item.get<std::string>() != nullptr; };
    if (std::ranges::all_of(items, is_text)) return read_case(items, answer, reader);
    for (i32 i = 0; i < count(items); ++i) {
        const Reader::Scope scope(reader, "[" + std::to_string(i) + "]");
        read_case(items[i], answer, reader);
    }
}

void read_flag(const Value& value, Flag& flag, Reader& reader) {
    reader.read(value, object_of(flag.note));
}

void read_when(const Value& value, When& when, Reader& reader) {
    read_line(value, when.line, reader);
}

}  // namespace

Type describe(Tag<Line> /*unused*/) { return read_by<Line, read_line>("Line"); }
Type describe(Tag<Lines> /*unused*/) { return read_by<Lines, read_lines>("Lines"); }
Type describe(Tag<Answer> /*unused*/) { return read_by<Answer, read_answer>("Answer"); }
Type describe(Tag<Flag> /*unused*/) { return read_by<Flag, read_flag>("Flag"); }
Type describe(Tag<When> /*unused*/) { return read_by<When, read_when>("When"); }
Type describe(Tag<Compiled> /*unused*/) { return basic_type<Compiled>(Kind::cache, "cache"); }

void prepare(Content& content, const Directory& directory, Problems& problems) {
    const auto model = std::make_shared<Model>();
    Scripts scripts(content, directory, *model, problems);
    if (!compile_story(scripts)) return;
    compile_stage(content.stage, scripts);
    content.model = {model};
}

}  // namespace adventure
