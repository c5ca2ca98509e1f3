#include "hindsight/core/pack.hpp"

#include "hindsight/core/document.hpp"
#include "hindsight/core/reader.hpp"
#include "hindsight/core/writer.hpp"

namespace hs {

Bytes encode_pack(const Pack& pack) {
    Record members;
    members.push_back({"assets", to_value(object_of(pack.assets))});
    members.push_back({"content", pack.content});
    return encode(std::move(members));
}

Result<Pack> decode_pack(std::span<const u8> bytes) {
    auto document = decode(bytes);
    if (!document) return fail(document);

    Pack pack{.content = document->take("content")};
    const Value* assets = document->find("assets");
    if (!assets || !pack.content.get<Record>()) return fail("it is not a content pack");

    Problems problems;
    Reader(problems).read("assets", *assets, object_of(pack.assets));
    if (auto read = problems.result(); !read) return fail(read);
    return pack;
}

std::vector<Recording*> late_recordings(Assets& assets) {
    std::vector<Recording*> late;
    for (const auto& [name, song] : assets.songs) {
        if (!song.recording) continue;
        // A catalogue is for reading only, but these assets are the caller's to change.
        auto* recording = const_cast<Recording*>(&*assets.sounds[*song.recording].recording);
        const bool is_ogg = recording->encoding == Recording::Encoding::vorbis;
        if (is_ogg && std::ranges::count(late, recording) == 0) late.push_back(recording);
    }
    return late;
}

}  // namespace hs
