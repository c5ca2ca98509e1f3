#include "tools/split.hpp"

#include <fmt/core.h>

#include "hindsight/core/pack.hpp"
#include "hindsight/platform/files.hpp"

namespace hs {
namespace {

void forget_sources(Value& value) {
    value.source = {};
    if (List* items = value.get<List>()) {
        for (Value& item : *items) forget_sources(item);
    }
    if (Record* members = value.get<Record>()) {
        for (Member& member : *members) forget_sources(member.value);
    }
}

}  // namespace

Result<Value> split(const SplitOptions& options) {
    const auto bytes = read_file(options.pack);
    if (!bytes) return fail(bytes);
    auto pack = decode_pack(*bytes);
    if (!pack)
        return fail(fmt::format("cannot split '{}': {}", options.pack, pack.error().message));

    List late;
    for (Recording* recording : late_recordings(pack->assets)) {
        const bool is_ogg = recording->encoding == Recording::Encoding::vorbis;
        const std::string name = fmt::format("late-{}.{}", late.size(), is_ogg ? "ogg" : "pcm");
        const Bytes file = std::exchange(recording->data, {});
        if (auto written = write_file(options.folder + "/" + name, file); !written)
            return fail(written);
        late.emplace_back(name);
    }
    forget_sources(pack->content);
    if (auto written = write_file(options.folder + "/game.pack", encode_pack(*pack)); !written)
        return fail(written);
    return Record{{"late", std::move(late)}};
}

}  // namespace hs
