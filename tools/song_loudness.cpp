#include "tools/song_loudness.hpp"

#include <cmath>

#include "hindsight/audio/tone.hpp"
#include "tools/loudness.hpp"

namespace hs {
namespace {

// What a track plays, with each note weighted by its power.
struct Tally {
    float notes = 0;
    float strokes = 0;  // a chord is one
    float steps = 0;
    float pitches = 0;
};

Tally tally_of(const Song& song, const Track& track) {
    Tally tally;
    for (const i32 bar : track.bars) {
        i32 last_step = -1;
        for (const SongNote& note : song.bars[bar].notes) {
            if (note.touch == Touch::slide) continue;
            const float power = square(level_of(note.touch));
            tally.notes += power;
            tally.steps += power * to_float(note.length);
            tally.pitches += power * to_float(note.pitch);
            if (std::exchange(last_step, note.step) != note.step) tally.strokes += power;
        }
    }
    return tally;
}

double energy_of(const InstrumentLayer& layer, const Stroke& stroke) {
    std::vector<float> left_only;
    for (Tone tone(layer, stroke, 0); !tone.is_over();) {
        const Block block = tone.next(1);
        const std::size_t start = left_only.size();
        left_only.resize(start + 2 * block.size());
        for (i32 i = 0; i < block_size; ++i) left_only[start + 2 * i] = block[i];
    }
    return heard_energy(left_only, sample_rate);
}

// What echo and reverb multiply a layer's energy by.
float ambience(const InstrumentLayer& layer, const SongSettings& settings) {
    return 1 + square(layer.echo) / (1 - square(settings.echo_feedback)) + square(layer.reverb);
}

// The mean of a beat's power, when its level is 1 - pump * (1 - t)^2.
float pumping(float pump) { return 1 - 2 * pump / 3 + square(pump) / 5; }

double energy_of(const Song& song, const Track& track, const Instrument& instrument) {
    const Tally tally = tally_of(song, track);
    if (tally.notes == 0 || !track.mix.is_heard_at(1)) return 0;
    const Stroke typical{
        .chord = {{static_cast<u8>(tally.pitches / tally.notes)}, 1},
        .seconds = tally.steps / tally.notes * static_cast<float>(song.settings.step_seconds())};

    double energy = 0;
    for (const InstrumentLayer& layer : instrument.layers) {
        const float tones = layer.arpeggio_rate > 0 ? tally.strokes : tally.notes;
        const float weight = tones * ambience(layer, song.settings);
        energy += static_cast<double>(weight) * energy_of(layer, typical);
    }
    return energy * static_cast<double>(square(track.mix.volume) * pumping(track.mix.pump));
}

}  // namespace

double estimate_loudness(const Song& song, const Catalog<Instrument>& instruments) {
    double energy = 0;
    for (const Track& track : song.tracks) {
        energy += energy_of(song, track, instruments[track.instrument]);
    }
    return 10 * std::log10(energy / song.seconds_before(song.length()));
}

}  // namespace hs
