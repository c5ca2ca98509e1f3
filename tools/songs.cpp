#include "tools/songs.hpp"

#include <cmath>
#include <filesystem>

#include "hindsight/core/spelling.hpp"
#include "tools/arranger.hpp"
#include "tools/audio_file.hpp"
#include "tools/song_loudness.hpp"

namespace hs {
namespace {

// In LUFS. It is well under a sound of the default volume, and leaves peaks 10 dB of room.
constexpr double music_loudness = -28;
constexpr double most_gain = 40;  // decibels

// In tenths of a decibel, so that the last bits of a C library's maths do not reach the pack.
float gain_for(double loudness) {
    const double tenths = std::round(10 * min(music_loudness - loudness, most_gain));
    return pow(10, static_cast<float>(tenths) / 200);
}

std::string no_such_file(const std::string& file, const FilesByName& files) {
    std::vector<std::string> names;
    for (const auto& [name, path] : files) names.push_back(std::filesystem::path(path).filename());
    const std::vector<std::string_view> valid(names.begin(), names.end());
    return "there is no WAV or Ogg file '" + file + "'" + suggestion(file, valid);
}

std::optional<Song> recorded(const SongRecipe& recipe, const FilesByName& files,
                             Problems& problems) {
    const auto& [file, place] = *recipe.score.file;
    const auto found = files.find(asset_name(file));
    const auto loudness =
        found == files.end() ? fail(no_such_file(file, files)) : estimate_loudness(found->second);
    if (!loudness) {
        report(problems, place, loudness.error().message);
        return {};
    }
    return Song{.settings = recipe.settings,
                .gain = gain_for(*loudness),
                .recording = Ref<Sound>(found->first)};
}

std::optional<Song> written(const SongRecipe& recipe, const Catalog<Instrument>& instruments,
                            Problems& problems) {
    std::optional<Song> song = arrange(recipe, instruments, problems);
    if (song) song->gain = gain_for(estimate_loudness(*song, instruments));
    return song;
}

}  // namespace

Catalog<Song> import_songs(const SongSources& sources, Problems& problems) {
    Catalog<Song> songs;
    for (const auto& [name, recipe] : sources.recipes) {
        auto song = recipe.score.file ? recorded(recipe, sources.sound_files, problems)
                                      : written(recipe, sources.instruments, problems);
        if (song) songs.add(Ref<Song>(name)) = std::move(*song);
    }
    return songs;
}

}  // namespace hs
