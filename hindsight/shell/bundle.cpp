#include "hindsight/shell/bundle.hpp"

#include <fmt/core.h>

#include "hindsight/core/pack.hpp"

namespace hs {
namespace {

constexpr std::string_view bindings_key = "bindings";

std::vector<std::string_view> engine_keys() {
    std::vector<std::string_view> keys = field_names(type_of<Effects>());
    keys.insert(keys.end(), asset_keys.begin(), asset_keys.end());
    keys.push_back(bindings_key);
    return keys;
}

void read_content(Value content, Bundle& bundle, Reader& reader) {
    const Rules& rules = bundle.game.rules;
    bundle.bindings = read_bindings(content.take(bindings_key), *rules.actions, reader);
    for (const Field& field : type_of<Effects>().fields) {
        const Value taken = content.take(field.name.text());
        if (!taken.is_none())
            reader.read(field.name.text(), taken, object_of(bundle.effects)[field]);
    }
    const std::vector<std::string_view> taken_keys = engine_keys();
    for (const std::string_view key : taken_keys) {
        HS_ASSERT(!rules.content->field(key),
                  fmt::format("rename the content's field '{}': the engine reads that key", key));
    }
    reader.read_beside(taken_keys, content, bundle.content.object());
}

// Rules may come before art, so a picture or sound that is not there yet is only a warning.
void check_references(const Reader& reader, const Directory& directory, Problems& problems) {
    for (const auto& [target, name, place] : reader.references()) {
        if (directory.find(target, name)) continue;
        const std::string message =
            place.path + ": " + (problems.full() ? "" : directory.describe_missing(target, name));
        if (target == type_key<Picture> || target == type_key<Sound>) {
            problems.warn(place.source, message);
        } else {
            problems.error(place.source, message);
        }
    }
}

}  // namespace

Result<std::unique_ptr<Bundle>> Bundle::load(Definition game, std::span<const u8> pack) {
    auto decoded = decode_pack(pack);
    if (!decoded) return fail("cannot load the pack: " + decoded.error().message);
    const Any empty_content(*game.rules.content);
    auto bundle = std::make_unique<Bundle>(Bundle{
        .game = std::move(game), .assets = std::move(decoded->assets), .content = empty_content});

    Problems problems;
    Reader reader(problems);
    const Vocabulary words{bundle->game.rules.state, bundle->game.rules.queries};
    reader.lend(words);
    read_content(std::move(decoded->content), *bundle, reader);

    for (const Object root :
         {bundle->content.object(), object_of(bundle->effects), object_of(bundle->assets)}) {
        bundle->directory.add(root, problems);
    }
    check_references(reader, bundle->directory, problems);
    for (const BoundAction& action : bundle->bindings) {
        if (action.bindings.empty())
            problems.warn({}, fmt::format("warning: [bindings] has nothing for the action '{}'",
                                          action.field->name.text()));
    }

    if (auto loaded = problems.result(); !loaded) return fail(loaded);
    bundle->warnings = problems.warnings();
    return bundle;
}

std::string Bundle::describe(const Missing::Entry& missing) const {
    return missing.target == type_key<Glyph>
               ? missing.name.str()
               : directory.describe_missing(missing.target, missing.name);
}

}  // namespace hs
