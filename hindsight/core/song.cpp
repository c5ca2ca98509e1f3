#include "hindsight/core/song.hpp"

#include <algorithm>
#include <cstring>

#include "hindsight/core/bounds.hpp"
#include "hindsight/core/reader.hpp"

namespace hs {
namespace {

// A pack holds a bar's own bytes, since named fields would be ten times the size.
Value write_bar(const void* at) {
    const std::vector<SongNote>& notes = static_cast<const Bar*>(at)->notes;
    const auto* first = reinterpret_cast<const u8*>(notes.data());
    return Bytes(first, first + notes.size() * sizeof(SongNote));
}

void read_bar(const Value& value, void* at, Reader& reader) {
    const Bytes* bytes = value.get<Bytes>();
    if (!bytes || bytes->size() % sizeof(SongNote) != 0) return reader.mismatch(value, "notes");
    std::vector<SongNote>& notes = static_cast<Bar*>(at)->notes;
    notes.resize(bytes->size() / sizeof(SongNote));
    if (!notes.empty()) std::memcpy(notes.data(), bytes->data(), bytes->size());
}

}  // namespace

Type describe(Tag<Bar> /*unused*/) {
    Type type = basic_type<Bar>(Kind::record, "Bar");
    type.read = read_bar;
    type.write = write_bar;
    return type;
}

void validate(const TrackMix& mix, Validation& v) {
    Bounds{v, 0, 4}.check("volume", mix.volume);
    Bounds{v, -1, 1}.check("pan", mix.pan);
    Bounds{v, 0, 1}.check("pump", mix.pump);
    Bounds{v, 0, 1}.check("from", mix.from);
    Bounds{v, min(mix.from, 1.0F), 1}.check("until", mix.until);
}

void validate(const SongSettings& settings, Validation& v) {
    Bounds{v, 0, 16}.check("volume", settings.volume);
    Bounds{v, 20, 400}.check("tempo", settings.tempo);
    Bounds{v, 1, 16}.check("beats", settings.beats);
    Bounds{v, 1, 12}.check("steps", settings.steps);
    Bounds{v, 0, 0.5F}.check("swing", settings.swing);
    v.require(settings.swing == 0 || settings.steps % 2 == 0, "swing", "needs even 'steps'");
    Bounds{v, 0.05F, 4}.check("echo_beats", settings.echo_beats);
    Bounds{v, 0, 0.9F}.check("echo_feedback", settings.echo_feedback);
    Bounds{v, 0.1F, 20}.check("reverb_time", settings.reverb_time);
}

void validate(const Song& song, Validation& v) {
    Bounds{v, 0, 1000}.check("gain", song.gain);
    if (song.recording) return;

    v.require(count(song.tracks) <= max_tracks, "tracks", "must be at most 24");
    v.require(song.loop_bar >= 0 && song.loop_bar < song.length(), "loop_bar",
              "must be in the song");
    const auto exists = [&](i32 bar) { return bar >= 0 && bar < count(song.bars); };
    for (const Track& track : song.tracks) {
        v.require(count(track.bars) == song.length(), "tracks", "must be of one length");
        v.require(std::ranges::all_of(track.bars, exists), "bars", "must hold all that is played");
    }
}

}  // namespace hs
